"""Advice on one type's role descriptions: the steps to a good one, and roles that clash."""

from html import escape

import streamlit as st

from htr_core import EventType, Ontology, Role, advice
from htr_core.advice.anatomy import Anatomy, Part
from htr_core.advice.descriptions import StepName
from htr_core.wording import count
from ontology_editor import changes, drafts
from ontology_editor.advice.memo import Adviser
from ontology_editor.advice.quoting import show_overlap
from ontology_editor.advice.rows import section
from server import page
from server.analyses import Analysed

_TINTS: dict[Part | None, str] = {
    "scene": "247 103 7",
    "entity type": "76 110 245",
    "character": "47 158 68",
}
_GOOD: list[tuple[str, Part | None]] = [
    ("The ", None),
    ("meeting", "scene"),
    (" ", None),
    ("participants", "entity type"),
    (" ", None),
    ("who talk face to face", "character"),
    (".", None),
]
_LEGEND: list[tuple[str, Part | None]] = [
    ("Scene", "scene"),
    (": in what event. ", None),
    ("Entity type", "entity type"),
    (": who or what. ", None),
    ("Character", "character"),
    (": what it does, which tells it from the other roles.", None),
]
_STEPS: dict[StepName, tuple[str, str]] = {
    "include the label": ("Include the label", "The model reads the descriptions, not the name."),
    "replace a vague label": (
        "Replace a vague label",
        "Words such as Entity and Person fit any role. Name what fills this one.",
    ),
    "stress": (
        "Stress what this participant does",
        "Add a clause with a verb to each description, such as “who buys the goods”.",
    ),
    "detach": (
        "Detach several characters",
        "Give each thing that it may do a description of its own.",
    ),
}


def render_description_advice(
    current: page.Current, analysed: Analysed, ontology: Ontology, event_type: EventType
) -> None:
    adviser = Adviser(current, analysed, ontology)
    st.markdown("#### A good description", anchors=False)
    st.html(f"{_tinted(_GOOD)}<small>{_tinted(_LEGEND)}</small>")
    checks = adviser.ask(advice.check_descriptions, event_type)
    if not checks:
        st.caption("This type has no participant to describe. Add a role first.")
        return
    with st.container(gap="xsmall", key="description-steps"):
        for check in checks:
            _role(current, event_type, check)

    overlaps = adviser.ask(advice.confused_roles, event_type)
    note = "Give each a character that the other lacks, or merge them."
    if not overlaps:
        note = "None: no two roles share a description or often come close on an argument."
    with section("Roles that cannot be told apart", note, "confused-roles"):
        for overlap in overlaps:
            show_overlap(overlap, "argument", "description")


def _role(current: page.Current, event_type: EventType, check: advice.DescriptionCheck) -> None:
    left = [step for step in check.steps if not step.is_done]
    badge = f":orange-badge[{count(len(left), 'step')} to take]" if left else ":green-badge[Good]"
    label = f"**{page.plain(check.role.name)}** {badge}"
    with st.expander(label, expanded=bool(left)), st.container(gap="xsmall"):
        _show_anatomies(check.anatomies)
        for number, step in enumerate(check.steps, 1):
            title, hint = _STEPS[step.name]
            if step.is_done:
                st.markdown(f":green[✓] :gray[{number}\\. {title}]")
                continue
            st.markdown(f":orange[○] **{number}\\. {title}**  \n:small[{hint}]")
            for choice, rewrite in enumerate(step.rewrites):
                key = f"rewrite-{event_type.id}-{check.role.id}-{number}-{choice}"
                _offer(current, event_type, check.role, rewrite, key)


def _offer(
    current: page.Current, event_type: EventType, role: Role, rewrite: list[str], key: str
) -> None:
    new = [text for text in rewrite if text not in role.descriptions] or rewrite
    with st.container(horizontal=True, vertical_alignment="center", wrap=False, key=key):
        st.markdown("  \n".join(f"“{page.plain(text)}”" for text in new), width="stretch")
        st.button(
            "Use",
            key=f"use-{key}",
            on_click=drafts.apply,
            args=(
                current,
                changes.set_descriptions,
                event_type.id,
                role.id,
                role.descriptions,
                rewrite,
            ),
        )


def _show_anatomies(anatomies: list[Anatomy]) -> None:
    if anatomies:
        st.html("".join(_tinted(anatomy.pieces) for anatomy in anatomies))
    else:
        st.caption("It has no description yet, so the model reads only its name.")


def _tinted(pieces: list[tuple[str, Part | None]]) -> str:
    spans = (
        f'<span title="{part}" style="background:rgb({_TINTS[part]}/.18);border-radius:4px;'
        f'padding:1px 3px">{escape(text)}</span>'
        if part
        else escape(text)
        for text, part in pieces
    )
    return f'<div style="line-height:1.7;margin-bottom:.2em">{"".join(spans)}</div>'
