"""What every preview of a change is made of: the difference, its hits and its annotations."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from db import passes
from db.history import usage
from db.ontologies import Gaps, Version
from htr_core import Document, Event, HtrError, Ontology
from htr_core.wording import count
from ontology_editor.comparison import Comparison, compare
from ontology_editor.findings import find
from ontology_editor.history.difference import describe
from ontology_editor.panel import render, static
from ontology_editor.preview import Setting
from server import page
from server.analyses import project_analysis

_SAMPLES = 3


def show_html(template: str, **values: Any) -> None:
    st.html(f"<style>{static('history.css')}</style>{render(f'history/{template}', **values)}")


def show_difference(old: Setting, new: Setting) -> None:
    differences = describe(old.ontology, new.ontology, (old.threshold, new.threshold))
    show_html("difference", differences=differences)


def show_effect(current: page.Current, old: Setting, new: Setting) -> None:
    """Call it last, since it may have to load the model."""
    try:
        with st.spinner("Finding the effect on your documents"):
            analysed = project_analysis(current.database, current.project.id)
            sides = [find(analysed.analysis, *each) for each in (old, new)] if analysed else []
    except HtrError as error:
        page.show_failure(error)
        return
    if not sides:
        st.caption("The effect on hits shows here once the model has read some documents.")
        return
    comparison = compare(*sides)
    show_html("effect", before=sides[0], after=sides[1], kinds=_kinds(comparison))


def show_annotations(
    current: page.Current, ontology: Ontology, type_id: str, role_id: str | None
) -> None:
    """A few of the confirmed events that a type or role has."""
    found = usage.examples(current.database, current.layer, type_id, role_id, _SAMPLES)
    if found:
        show_html("annotations", examples=with_role_names(found, ontology, role_id))


def with_role_names(
    examples: list[tuple[Document, Event]], ontology: Ontology, only_role_id: str | None = None
) -> list[tuple[Document, Event]]:
    names = {(each.id, role.id): role.name for each in ontology.event_types for role in each.roles}
    for _, event in examples:
        event.arguments = [
            each.model_copy(update={"role": names[event.type, each.role]})
            for each in event.arguments
            if (event.type, each.role) in names and only_role_id in (None, each.role)
        ]
    return examples


def consequences(
    current: page.Current,
    base: Version,
    ontology: Ontology,
    gaps: Gaps,
    shifts: Mapping[tuple[str, str | None], int],
) -> list[str]:
    """What publishing `ontology` means for annotations, once they have moved by `shifts`."""
    lines = []
    used = usage.count(current.database, current.project.id)
    old, new = _label_names(base.ontology), _label_names(ontology)
    for key, name in (old | new).items():
        role_id, whole, shift = key[1], (key[0], None), shifts.get(key, 0)
        total = used[key].annotations + shift
        if not total or (role_id and (whole not in old or whole not in new)):
            continue
        name += f" ({new[whole]})" if role_id else ""
        subject = f"{in_words(total, role_id)} of {name}"
        if key not in new:
            lines.append(f"Kept, but set aside from exports: {subject}.")
        elif shift > 0:
            lines.append(f"Moved to {name}: {in_words(shift, role_id)}.")
        elif key not in old:
            lines.append(f"Back in use: {subject}.")
        elif old[key] != new[key]:
            lines.append(f"Shown and exported under the new name: {subject}.")
    queued = passes.newly_queued(current.database, current.project.id, base.gaps, gaps)
    return lines + [
        f"Queued for a short pass for {new[type_id, None]}: {count(number, 'finished document')}."
        for type_id, number in queued.items()
        if (type_id, None) in new
    ]


def in_words(annotations: int, role_id: str | None) -> str:
    return count(annotations, "argument" if role_id else "confirmed event")


def _label_names(ontology: Ontology) -> dict[tuple[str, str | None], str]:
    return {
        (each.id, role.id if role else None): (role or each).name
        for each in ontology.event_types
        for role in [None, *each.roles]
    }


def _kinds(comparison: Comparison) -> dict[str, dict[str, Any]]:
    """For hits gained, lost and moved: how many, by type name, and the surest few."""
    kinds = {}
    sides = {"gained": comparison.gained, "lost": comparison.lost, "moved": comparison.moved_to}
    for kind, found in sides.items():
        names = {each.id: each.name for each in found.ontology.event_types}
        samples = []
        for row in (-found.triggers.scores).argsort(kind="stable")[:_SAMPLES].tolist():
            label = found.type_at(row).name
            if kind == "moved":
                label = f"{comparison.moved_from.type_at(row).name} → {label}"
            document = found.analysis.documents[int(found.triggers.documents[row])]
            samples.append((label, document, tuple(found.triggers.spans[row].tolist())))
        by_type = [(names[id_], number) for id_, number in found.counts().most_common() if number]
        kinds[kind] = {"total": len(found), "by_type": by_type, "samples": samples}
    return kinds
