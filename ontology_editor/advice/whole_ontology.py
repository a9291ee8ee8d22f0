"""Advice on the ontology as a whole: types that it lacks, and types that overlap."""

from functools import partial

from htr_core import Ontology, advice
from htr_core.wording import count
from ontology_editor import changes, drafts
from ontology_editor.advice.memo import Adviser
from ontology_editor.advice.quoting import show_overlap, show_uses
from ontology_editor.advice.rows import finding, section
from server import page
from server.analyses import Analysed

_MOST_OVERLAPS = 20


def render_ontology_advice(current: page.Current, analysed: Analysed, ontology: Ontology) -> None:
    adviser = Adviser(current, analysed, ontology)
    _proposals(current, adviser.ask(advice.propose_types))
    overlaps = adviser.ask(advice.overlapping_types)
    note = "Give each anchors or counter-examples that set it apart, or merge them."
    if not overlaps:
        note = "None: no two types share an anchor or often come close on a hit."
    with section("Types that overlap", note, "overlapping-types"):
        for overlap in overlaps[:_MOST_OVERLAPS]:
            show_overlap(overlap, "hit", "anchor")


def _proposals(current: page.Current, proposals: list[advice.Proposal]) -> None:
    note = "Frequent event words that no type covers, grouped by meaning."
    if not proposals:
        note = "None: your types cover every event word that is frequent in your documents."
    with section("Types to add", note, "proposed-types"):
        for each in proposals:
            label = (
                f"**{page.plain(each.name)}** :blue-badge[{count(each.occurrences, 'use')}] "
                f":gray[{page.plain(', '.join(each.anchors))}]"
            )
            with finding(label, "Add type", each.name, partial(drafts.apply, current, _add, each)):
                show_uses(each.uses, each.occurrences)


def _add(ontology: Ontology, proposal: advice.Proposal) -> None:
    changes.add_type(ontology, proposal.name, anchors=proposal.anchors)
