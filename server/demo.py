"""A project to try things on: invented news stories and the ACE ontology."""

from pathlib import Path

from db import Database, importing, projects
from htr_core import Document, Ontology

NAME = "Demo"


def create_demo(database: Database, user_id: int) -> projects.Project:
    lines = Path(__file__).with_name("demo.jsonl").read_bytes().splitlines()
    project = projects.create(database, NAME, Ontology.load("ace"), user_id)
    stories = map(Document.model_validate_json, lines)
    importing.add_documents(database, projects.layer_of(database, project.id, user_id), stories)
    return project
