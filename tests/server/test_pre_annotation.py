"""With the real model."""

from seeding import STORY, Seeded

from db import documents, importing, jobs, ontologies, people, projects, review
from htr_core import Document, Ontology
from review.proposals import propose
from server import demo
from server.analyses import project_analysis
from server.jobs import run_next
from server.pre_annotation import pre_annotate


def run(workspace, project_id):
    run_next(workspace, jobs.PRE_ANNOTATION, pre_annotate)
    job = jobs.current(workspace.database, project_id, jobs.PRE_ANNOTATION)
    assert (job.state, job.error) == ("done", "")


def suggested(view):
    names = {each.id: each.name for each in view.ontology.event_types}
    return {
        (names[event.type], view.document.quote(event.head or event.trigger)): key
        for key, event in view.suggestions.items()
    }


def test_the_demo_gets_a_wide_spread_of_suggestions(workspace):
    user_id = people.first_user(workspace.database).id
    project = demo.create_demo(workspace.database, user_id)
    assert project_analysis(workspace.database, project.id) is None
    run(workspace, project.id)
    layer = projects.layer_of(workspace.database, project.id, user_id)
    assert documents.count_by_status(workspace.database, layer)["to review"] == 30
    analysed = project_analysis(workspace.database, project.id)
    assert project_analysis(workspace.database, project.id) is analysed
    views = [review.view(workspace.database, layer, each) for each in analysed.document_ids]
    assert len({name for view in views for name, _ in suggested(view)}) >= 20


def test_publishing_refreshes_suggestions_and_leaves_decisions(workspace):
    project = Seeded(workspace)
    project.publish(lambda draft: None)
    run(workspace, project.project.id)
    assert project.version.contexts is None, "there is no text to freeze yet"

    importing.add_documents(project.database, project.layer, [Document(text=STORY)])
    run(workspace, project.project.id)
    assert project.version.contexts is not None
    project.ids = documents.encoded_ids(project.database, project.project.id)
    project.do("reject", suggested(project.view())["Justice:Arrest-Jail", "arrested"])
    assert ("Life:Die", "died") in suggested(project.view())

    version = project.publish(lambda draft: draft.event_types.remove(draft.event_type("Life:Die")))
    run(workspace, project.project.id)
    view = project.view()
    assert view.stamp.suggested_version == version.id
    assert not {"Life:Die", "Justice:Arrest-Jail"} & {name for name, _ in suggested(view)}
    assert [each.verdict for each in view.decisions.values()] == ["rejected"]

    assert view.suggestions
    ontologies.save_threshold(project.database, project.project.id, 1.0)
    project.publish(lambda draft: None)
    run(workspace, project.project.id)
    assert project.view().suggestions == {}


def test_an_empty_ontology_still_encodes_documents_for_the_preview(workspace):
    user_id = people.first_user(workspace.database).id
    project = projects.create(workspace.database, "Empty", Ontology(), user_id)
    layer = projects.layer_of(workspace.database, project.id, user_id)
    importing.add_documents(workspace.database, layer, [Document(text=STORY)])
    run(workspace, project.id)
    [document_id] = project_analysis(workspace.database, project.id).document_ids
    assert propose(workspace.database, layer, document_id, (7, 14), None) is None
