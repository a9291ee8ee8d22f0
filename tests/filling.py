"""A small workspace with a row in every table.

A new schema version N needs its fixture:

    PYTHONPATH=tests python -m filling > tests/db/workspaces/N.sql
"""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from seeding import Seeded, add_account, assign, story
from sqlalchemy import select
from versions import annotate, attack, rule_for

from db import accounts, comparisons, doubts, learning, logins, uploaded_corpora
from db.deleting import deletions
from db.models import Base
from db.people import Right
from db.team.sending_back import send_back
from htr_core import Ontology
from server.workspace import DATABASE_FILE, open_workspace

_TYPES = ["Conflict:Attack", "Justice:Arrest-Jail", "Life:Die", "Life:Injure"]


def fill(workspace):
    """The owner of the project Harbour, whose documents are finished, begun and new."""
    small = Ontology.load("ace")
    small.event_types = list(map(small.event_type, [*_TYPES, "Conflict:Demonstrate"]))
    endings = {"finished": "", "begun": " \0 😀", "new": " More.", "deleted": " Gone."}
    with patch.object(Ontology, "load", return_value=small):
        owner = Seeded(workspace, *map(story, endings, endings.values()), name="Harbour")
    database, project_id = owner.database, owner.project.id
    add_account(database, "olga")
    ann = owner.member("ann", Right.ANNOTATE)
    deletions.delete_documents(database, owner.layer, [owner.ids.pop()])
    assign(owner, ann, overlap=100)

    owner.accept_all_and_finish()
    owner.do("reject", next(iter(owner.view(1).suggestions)), 1)
    ann.accept_all_and_finish()
    annotate(ann, attack(Target="port"))
    rule_for(owner, 0)
    ann.accept_all_and_finish(1)
    send_back(database, ann.layer, ann.ids[1], "Look again.", owner.layer.user_id)
    doubt = doubts.Doubt(document_id=owner.ids[1], span=(7, 14), why="An attack?")
    doubts.add(database, owner.layer, learning.MISTAKES, [doubt])
    owner.publish(lambda draft: draft.event_types[0].anchors.append("pound"))

    point = learning.CurvePoint("cross-validation", 20, 20, 0.6, 0.4, 0.5, 0.3)
    learning.end_check(database, project_id, 20, [point])
    uploaded_corpora.add(database, owner.layer, "other", [story()])
    comparisons.ask(database, owner.layer, "unknown kind", {})
    logins.begin(database, owner.layer.user_id, accounts.named(database, "olga").password_hash)
    logins.note_attempt(database, "ann", "127.0.0.1")
    return owner


def every_row(database, but=()):
    with database.read() as session:
        return {
            table.name: session.execute(select(table).order_by(*table.primary_key)).all()
            for table in Base.metadata.sorted_tables
            if table.name not in but
        }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        fill(open_workspace(Path(folder))).database.close()
        with closing(sqlite3.connect(Path(folder, DATABASE_FILE))) as connection:
            print(*connection.iterdump(), sep="\n")
