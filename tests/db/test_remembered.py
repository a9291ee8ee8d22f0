"""What is kept from one opening of a page to the next follows every change."""

from seeding import Seeded
from versions import annotate, attack, bare, death

from db import agreement


def test_agreement_follows_each_document_that_changes(workspace):
    owner = Seeded(workspace, bare("one"), bare("two"))
    ana, ben, project = (
        owner.as_user("ana"),
        owner.as_user("ben"),
        (owner.database, owner.project.id),
    )

    def figures():
        overall = agreement.of_project(*project).modes["assisted"].overall
        scores = agreement.against_gold(*project)
        with_gold = {name: each.documents for (name, _), each in scores.items()}
        return overall.documents, overall.trigger_f1, with_gold

    for each in (ana, ben):
        annotate(each, attack(), death())
    assert figures() == figures() == (1, 1, {"ana": 1, "ben": 1})
    annotate(ben, attack())
    assert figures() == (1, 2 / 3, {})
    for each in (ana, ben):
        annotate(each, death(), index=1)
    assert figures() == (2, 4 / 5, {"ana": 1, "ben": 1})
    ben.do("reopen")
    assert figures() == (1, 1, {"ana": 1, "ben": 1})
