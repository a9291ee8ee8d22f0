from seeding import Seeded, add_account, assign, story

from db import documents, people
from db.people import Right
from server.next_step import next_step
from server.page import Current


def buttons(*team):
    found = []
    for person in team:
        with person.database.read() as session:
            user = people.user_in(session, person.layer.user_id)
        current = Current(person.workspace, person.project, person.layer, user)
        own = documents.count_by_status(person.database, person.layer)
        found.append(next_step(current, person.version, own).url_path)
    return found


def test_each_role_is_led_through_a_project(workspace):
    owner = Seeded(workspace)
    add_account(workspace.database, "olga")
    dee, ann = owner.member("dee", Right.DESIGN), owner.member("ann", Right.ANNOTATE)
    team = owner, dee, ann
    assert buttons(*team) == ["documents", "documents", ""]

    owner.add(story())
    owner.add(story("other", " More."))
    assert buttons(*team) == ["team", "review", "review"]

    assign(ann, most=1)
    assert buttons(*team) == ["team", "ontology", "review"]
    ann.accept_all_and_finish(0)
    assert buttons(*team) == ["team", "ontology", "events"]

    assign(ann, dee, overlap=100)
    ann.accept_all_and_finish(1)
    for key in dee.view(1).suggestions:
        dee.do("reject", key, 1)
    dee.do("finish", index=1)
    assert buttons(*team) == ["adjudication", "ontology", "events"]


def test_working_alone_ends_in_an_export(seeded):
    assert buttons(seeded) == ["review"]
    seeded.accept_all_and_finish()
    assert buttons(seeded) == ["export"]
