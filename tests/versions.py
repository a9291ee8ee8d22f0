"""Several people's versions of the story, for tests of agreement and adjudication."""

import uuid

from seeding import STORY, span_of

from db import adjudication, annotations, gold, labels
from db.decisions import Decision
from htr_core import Argument, Document, Event


def event(event_type, trigger, text=STORY, **roles):
    arguments = [Argument(role=role, span=span_of(text, words)) for role, words in roles.items()]
    return Event(type=event_type, trigger=span_of(text, trigger), arguments=arguments)


def attack(**roles):
    roles = {"Attacker": "Rebels", "Target": "the old port"} | roles
    return event("Conflict:Attack", "shelled", **{k: words for k, words in roles.items() if words})


def arrest(event_type="Justice:Arrest-Jail"):
    return event(event_type, "arrested", Place="Tolvik")


def death():
    return event("Life:Die", "died", Victim="Four workers")


def bare(name):
    """A story with no suggestions."""
    return Document(id=name, text=f"{STORY} {name}")


def annotate(person, *events, index=0, finish=True):
    """Make these, labelled by name, that person's events in the document."""
    view = person.view(index)
    if view.finished_version:
        person.do("reopen", index=index)
    for key, decision in view.decisions.items():
        if decision.verdict == "confirmed":
            rejection = decision.model_copy(update={"verdict": "rejected"})
            person.do("edit", key, index, decision=rejection)
    to_ids = labels.names_to_ids(person.version.ontology)
    for each in events:
        made = to_ids.apply(each).model_copy(update={"origin": "hand-made"})
        person.do(
            "add", uuid.uuid4().hex, index, decision=Decision(verdict="confirmed", event=made)
        )
    if finish:
        person.do("finish", index=index)


def rule_for(owner, side, index=0):
    """Settle every open difference as the annotator at that position has it."""
    arguments = owner.database, owner.layer, owner.ids[index]
    case = adjudication.case(*arguments)
    choices = {
        question.key: option.choice
        for question in case.merged.questions
        for option in question.options
        if side in option.sides and question.key not in case.rulings
    }
    adjudication.rule(*arguments, choices)
    adjudication.conclude(*arguments, list(case.annotators))


def settled(owner, index=0):
    """The project's version of a document, as each type with the words in its roles."""
    document_id = owner.ids[index]
    layer_id = gold.settle(owner.database, owner.project.id).layers[document_id]
    with owner.database.read() as session:
        names = labels.ids_to_names(session, owner.project.id)
        events = annotations.events_in(session, [layer_id], [document_id])[document_id, layer_id]
    return {
        each.type: {a.role: STORY[slice(*a.span)] for a in each.arguments}
        for each in map(names.apply, events)
    }


def standing(owner, index=0):
    return gold.settle(owner.database, owner.project.id).standings.get(owner.ids[index])
