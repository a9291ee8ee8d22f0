"""The test sample, acceptance and speed."""

from datetime import date, datetime, timedelta

import pytest
from seeding import Seeded, story
from sqlalchemy import select
from versions import annotate, attack, death

from db import (
    acceptance,
    activity,
    agreement,
    documents,
    finished_types,
    sample,
    sample_scores,
    verdicts,
)
from db.models import HistoryRow
from htr_core import HtrError


@pytest.fixture
def project(workspace):
    return Seeded(workspace, story("first", " 1"), story("second", " 2"))


def test_the_sample_is_drawn_among_unbegun_documents_and_feeds_no_preview(project):
    database, project_id = project.database, project.project.id
    project.accept_all_and_finish()
    with pytest.raises(HtrError, match="nobody has begun"):
        sample.draw(database, project_id, 2)
    sample.draw(database, project_id, 1)
    sample.put_back(database, project_id)
    assert sample.describe(database, project.layer).size == 0
    sample.draw(database, project_id, 1)
    assert sample.describe(database, project.layer).next_id == project.ids[1]

    annotate(project, attack(), death(), index=1)
    sample.put_back(database, project_id)
    assert sample.describe(database, project.layer) == sample.SampleState(1, 1, 1, 0, None)
    seen = verdicts.seen_by(database, project.layer)
    assert {each.document_id for each in seen} == {project.ids[0]}
    finished = finished_types.events_of_type(database, project.layer, seen[0].type_id, 9)
    assert list(finished) == documents.encoded_ids(database, project_id) == [project.ids[0]]
    assert not acceptance.of_layers(database, project_id, [project.layer.id]).added

    scored = sample_scores.load(database, project.layer)
    types = [
        [each.type for each in document.events]
        for versus in (scored.settled, scored.individual["assisted"])
        for [document] in (versus.people, versus.model)
    ]
    suggested = ["Conflict:Attack", "Justice:Arrest-Jail"]
    assert list(map(sorted, types)) == [["Conflict:Attack", "Life:Die"], *[suggested] * 3]


def test_blind_and_assisted_agreement_are_apart(project):
    ana = project.as_user("ana")
    for person in (project, ana):
        person.accept_all_and_finish()
    sample.draw(project.database, project.project.id, 1)
    annotate(project, attack(), index=1)
    annotate(ana, death(), index=1)
    summary = agreement.of_project(project.database, project.project.id).summary()
    assert {mode: each["trigger_f1"] for mode, each in summary.items()} == {
        "blind": 0,
        "assisted": 1,
    }


def test_acceptance_tells_the_fates_of_suggestions_apart(project):
    types = {each.name: each for each in project.version.ontology.event_types}
    shelled, arrested = sorted(project.view().suggestions, key=lambda key: int(key.split(":")[-1]))
    project.do("accept", shelled)
    project.do("reject", arrested)
    recast, retyped = (project.operation("accept", key, 1) for key in (shelled, arrested))
    place = next(role.id for role in types["Conflict:Attack"].roles if role.name == "Place")
    recast.decision.event = event = recast.decision.event.model_copy(deep=True)
    event.origin, event.arguments[1].role = "corrected", place
    update = {"origin": "corrected", "type": types["Justice:Sue"].id, "arguments": []}
    retyped.decision.event = retyped.decision.event.model_copy(update=update)
    assert project.apply(recast, retyped) == {}
    annotate(project.as_user("ana"), death(), finish=False)

    layers = [project.layer.id, project.as_user("ana").layer.id]
    found = acceptance.of_layers(project.database, project.project.id, layers)
    assert found.outcomes == {
        "Conflict:Attack": {"Accepted": 1, "Corrected": 1},
        "Justice:Arrest-Jail": {"Rejected": 1, "Given another type": 1},
    }
    assert found.added == {"Life:Die": 1}
    assert {(each.first, each.second) for each in found.confusions} == {
        ("Justice:Arrest-Jail", "Justice:Sue"),
        ("Target", "Place"),
    }


def test_speed_leaves_breaks_out(project):
    project.accept_all_and_finish(0)
    project.accept_all_and_finish(1)
    with project.database.write() as session:
        entries = session.scalars(select(HistoryRow).order_by(HistoryRow.id))
        for entry, seconds in zip(entries, (0, 10, 30, 86_400, 86_405, 86_412), strict=True):
            entry.created = datetime(2026, 3, 1, 9) + timedelta(seconds=seconds)
    work, layer_id = activity.of_project(project.database, project.project.id), project.layer.id
    days = date(2026, 3, 1), date(2026, 3, 2)
    assert work.days == [
        activity.Day(layer_id, days[0], 1, 30),
        activity.Day(layer_id, days[1], 1, 12),
    ]
    assert work.finished == [(layer_id, day, 1) for day in days]
    assert (work.finished_documents, work.events) == (2, {layer_id: 4})
