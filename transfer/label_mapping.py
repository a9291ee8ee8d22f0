"""The offer to read a file's unknown labels as the ontology's own."""

import streamlit as st

from htr_core import Ontology
from htr_core.ontology.census import Census, Label, Renames, likeliest
from htr_core.ontology.fields import usable_name
from htr_core.wording import count
from server import page

_MOST_INPUTS = 150
_PER_ROW = 3


def count_unknown(census: Census, ontology: Ontology) -> int:
    """How many labels the ontology lacks in any letter case."""
    plain = census.completed(ontology, {})
    return sum(
        plain.get(label) not in own for label, own in census.unknown(ontology, plain).items()
    )


def choose(census: Census, ontology: Ontology) -> Renames:
    """Those that are left alone will be added to the ontology."""
    if not count_unknown(census, ontology):
        return {}
    st.markdown(
        "**Labels that the ontology lacks** &nbsp; "
        ":gray[Each is added to it, unless you choose a label that it stands for.]"
    )
    unknown = census.unknown(ontology, {})
    chosen = _ask({label: each for label, each in unknown.items() if label.kind != "role"}, census)
    # Which roles are unknown depends on what their types stand for.
    unknown = census.unknown(ontology, census.completed(ontology, chosen))
    roles = {label: choices for label, choices in unknown.items() if label.kind == "role"}
    return chosen | _ask(roles, census)


def _ask(unknown: dict[Label, list[str]], census: Census) -> dict[Label, str]:
    ordered = sorted(unknown, key=lambda label: (label.kind != "event type", label))
    asked = [label for label in ordered if unknown[label]][:_MOST_INPUTS]
    chosen = {}
    for start in range(0, len(asked), _PER_ROW):
        for place, label in zip(st.columns(_PER_ROW), asked[start:], strict=False):
            choices = unknown[label]
            guess = likeliest(label.name, choices)
            name = place.selectbox(
                f"{page.plain(_title(label))} :gray[({census.uses[label]:,})]",
                [None, *choices],
                index=choices.index(guess) + 1 if guess else 0,
                format_func=lambda each: each or "Add as new",
                key=f"label-{hash((label, *choices))}",
            )
            chosen[label] = name or usable_name(label.name)
    if others := [label for label in ordered if label not in chosen]:
        with st.expander(f"{count(len(others), 'more label')} to add"):
            st.markdown(page.bullets(list(map(_title, others))))
    return chosen


def _title(label: Label) -> str:
    owner = f" of {label.event_type}" if label.event_type else ""
    return f"{label.kind.capitalize()} {label.name}{owner}"
