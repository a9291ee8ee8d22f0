"""Advice on one type's anchors: what to add, what to drop, and which senses to keep."""

from functools import partial

import streamlit as st

from htr_core import EventType, Ontology, advice
from htr_core.wording import count
from ontology_editor import changes, drafts
from ontology_editor.accuracy import load_gold
from ontology_editor.advice.judgements import judgements
from ontology_editor.advice.memo import Adviser
from ontology_editor.advice.quoting import show_uses
from ontology_editor.advice.rows import finding, section
from server import page
from server.analyses import Analysed

_SWITCH_SENTENCES = 3
"""So many of a sense's sentences, as counter-examples, switch it off."""
_MOST_WARNINGS = 10


def render_anchor_advice(
    current: page.Current, analysed: Analysed, ontology: Ontology, event_type: EventType
) -> None:
    adviser = Adviser(current, analysed, ontology)
    _suggestions(current, event_type, adviser.ask(advice.suggest_anchors, event_type))
    if not event_type.anchors:
        return
    judged = judgements(current, analysed)
    own = [each for each in judged if each.type_id == event_type.id]
    right = {word for each in own if each.confirmed for word in each.words}
    others = [each for each in judged if each.confirmed != (each.type_id == event_type.id)]
    wrong = {word for each in others for word in each.words}
    finished = set(load_gold(current, analysed, event_type.id))
    checks = adviser.ask(
        advice.check_anchors, event_type, right=right, wrong=wrong, finished=finished
    )
    _warnings(current, event_type, checks)
    _senses(current, adviser, event_type, [check for check in checks if check.occurrences])


def _suggestions(
    current: page.Current, event_type: EventType, suggestions: list[advice.Suggestion]
) -> None:
    note = "The closest words in your documents, with the hits that each would bring."
    if not suggestions:
        note = "No other word in your documents is close to this type and would add a hit."
    with section("Anchors to add", note, "anchor-suggestions"):
        for each in suggestions:
            label = f"**{page.plain(each.anchor)}** :green-badge[+{count(each.gained, 'hit')}]"
            if each.taken_from:
                label += f" :orange-badge[{sum(each.taken_from.values()):,} from other types]"
            if each.lost:
                label += f" :red-badge[loses {each.lost:,}]"
            add = partial(drafts.apply, current, changes.add_anchors, event_type.id, [each.anchor])
            with finding(label, "Add", each.anchor, add):
                for name, number in each.taken_from.items():
                    st.caption(f"Takes {count(number, 'hit')} from {page.plain(name)}.")
                show_uses(each.uses, each.gained)


def _warnings(
    current: page.Current, event_type: EventType, checks: list[advice.AnchorCheck]
) -> None:
    misleading = [check for check in checks if check.misleads]
    absent = [check.anchor for check in checks if not check.occurrences]
    note = "These seem to bring wrong hits." if misleading else "None seems to bring wrong hits."
    with section("Anchors to check", note, "anchor-warnings"):
        for check in misleading[:_MOST_WARNINGS]:
            badge = (
                f":red-badge[{check.wrong:,} of {check.right + check.wrong:,} reviewed were wrong]"
                if check.wrong
                else f":orange-badge[{count(check.hits, 'hit')} unlike the rest]"
            )
            anchor = check.anchor
            remove = partial(drafts.apply, current, changes.remove_anchors, event_type.id, [anchor])
            with finding(f"**{page.plain(anchor)}** {badge}", "Remove", anchor, remove):
                show_uses(check.uses, check.hits)
        if idle := [check.anchor for check in checks if check.occurrences and not check.hits]:
            st.markdown(f"No hits, though they occur: {_listed(idle)}.")
        if absent:
            st.markdown(f"Not in your documents: {_listed(absent)}.")
            st.caption("Check their spelling. They still shape the type, and may occur later.")


def _listed(anchors: list[str]) -> str:
    return ", ".join(f"**{page.plain(anchor)}**" for anchor in anchors)


def _senses(
    current: page.Current, adviser: Adviser, event_type: EventType, checks: list[advice.AnchorCheck]
) -> None:
    if not checks:
        return
    place = section("Senses", "Switch off those that are not this event.", "senses")
    uses = {check.anchor: check.occurrences for check in checks}
    anchor = place.selectbox(
        "Senses of the anchor",
        sorted(uses, key=lambda each: -uses[each]),
        format_func=lambda each: f"{each} · {count(uses[each], 'use')}",
        key=f"senses-{event_type.id}",
        label_visibility="collapsed",
    )
    for number, sense in enumerate(adviser.ask(advice.senses_of, event_type, anchor), 1):
        against = [use for use in sense.uses if changes.verdict_on(event_type, *use) is False]
        switches = sense.uses[:_SWITCH_SENTENCES]
        is_on = len(against) < len(switches)
        with place.container(border=True, gap="xsmall", key=f"sense-{number}"):
            st.toggle(
                f"**Sense {number}** · {count(len(sense.uses), 'use')}, {count(sense.hits, 'hit')}",
                is_on,
                # The state is in the key, so that the switch follows the draft.
                key=f"sense-{event_type.id}-{anchor}-{number}-{is_on}",
                on_change=drafts.apply,
                args=(current, changes.mark, event_type.id)
                + ((switches, False) if is_on else (against, None)),
            )
            show_uses(switches, len(sense.uses))
