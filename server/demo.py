"""A project to try things on: invented news stories and the ACE ontology."""

from pathlib import Path

from db import importing, projects
from htr_core import Document, Ontology
from server.workspace import Workspace

NAME = "Demo"


def create_demo(workspace: Workspace) -> projects.Project:
    lines = Path(__file__).with_name("demo.jsonl").read_bytes().splitlines()
    project = projects.create(workspace.database, NAME, Ontology.load("ace"), workspace.user_id)
    stories = map(Document.model_validate_json, lines)
    importing.add_documents(workspace.database, workspace.layer(project.id), stories)
    return project
