"""The chosen type's hits, with what the last edit did to them."""

from functools import partial

from htr_core import EventType
from ontology_editor import accuracy, changes
from ontology_editor.desk import Desk
from ontology_editor.panel import show_panel
from ontology_editor.preview import ROLE_SAMPLE, Preview, Setting
from server.analyses import Analysed


def show_hits(desk: Desk, analysed: Analysed, event_type: EventType, preview: Preview) -> None:
    def compare_with(published: bool) -> None:
        desk.since_published = published
        desk.show("all")

    places, desk.page, pages = preview.page(desk.view, desk.page)
    if not desk.is_marking:
        desk.shown = places
    everywhere, effect = preview.everywhere, preview.effect
    show_panel(
        "hits",
        {"show": desk.show, "mark": partial(_mark, desk, analysed), "compare": compare_with},
        desk=desk,
        type=event_type,
        preview=preview,
        rows=preview.rows(desk.shown),
        pages=pages,
        verdict_on=partial(changes.verdict_on, event_type),
        last_edit=_describe_edit(desk.before, desk.now, event_type),
        role_sample=ROLE_SAMPLE,
        elsewhere=sum(map(len, (everywhere.gained, everywhere.lost, everywhere.moved_to)))
        - sum(map(len, (effect.gained, effect.lost, effect.moved_to))),
    )


def show_accuracy(
    desk: Desk, analysed: Analysed, event_type: EventType, preview: Preview, with_roles: bool
) -> None:
    """A role is listed when its figures changed, or `with_roles`."""
    if event_type.id not in desk.gold:
        desk.gold[event_type.id] = accuracy.load_gold(desk.current, analysed, event_type.id)
    if not (gold := desk.gold[event_type.id]):
        return
    before = accuracy.measure(preview.old_hits, event_type.id, gold)
    after = accuracy.measure(preview.hits, event_type.id, gold)
    triggers_changed = before[accuracy.TRIGGER] != after[accuracy.TRIGGER]
    labels = {accuracy.TRIGGER: "Triggers"} | {
        role.id: role.name
        for role in event_type.roles
        if (with_roles and (after[role.id].gold or after[role.id].predicted))
        or (before[role.id] != after[role.id] and not triggers_changed)
    }
    rows = [(label, before[key], after[key]) for key, label in labels.items()]
    show_panel("accuracy", {}, rows=rows, documents=len(gold))


def _describe_edit(before: Setting, now: Setting, new: EventType) -> str:
    """To follow "Effect of"."""
    old = next((each for each in before.ontology.event_types if each.id == new.id), None)
    if old is None:
        return "adding this type"
    for verb, kept, others in (("adding", new, old), ("removing", old, new)):
        if anchors := [each for each in kept.anchors if each not in others.anchors]:
            return f"{verb} “{', '.join(anchors)}”"
    return "the last edit" if before.threshold == now.threshold else "the new threshold"


def _mark(
    desk: Desk,
    analysed: Analysed,
    type_id: str,
    document: int,
    span: list[int],
    right: bool | None,
) -> None:
    use = analysed.analysis.documents[document], (span[0], span[1])
    desk.is_marking = True
    desk.attempt("page", changes.mark, type_id, [use], right, name=("mark", type_id))
