"""Sends the occurrences that go against a word's usual annotation to Review."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from db import Database, compared_projects, doubts, ontologies, projects
from db.doubts import Doubt
from db.projects import Layer
from htr_core import Event, Ontology
from htr_core.corpora.inconsistencies import InconsistentWord, Outlier, Usage

QUEUE = "inconsistent-words"
_SHOWN = 60  # characters of a word or a type's name


def outliers(
    words: Sequence[InconsistentWord], corpus: str
) -> Iterator[tuple[InconsistentWord, Usage, Outlier]]:
    for word in words:
        for usage in (each for each in word.usages if each.corpus == corpus):
            yield from ((word, usage, outlier) for outlier in usage.outliers)


def send(
    database: Database, sender: Layer, words: Sequence[InconsistentWord], corpus: str
) -> Counter[str]:
    """Each goes to a person who finished its document. Returns how many were new, by their name.

    `corpus` is the name that the sender's project has in the report.
    """
    found = list(outliers(words, corpus))
    places = compared_projects.finishers(database, sender, {each.document for *_, each in found})
    ontology = ontologies.latest(database, sender.project_id).ontology
    queues: defaultdict[int, list[Doubt]] = defaultdict(list)
    for word, usage, outlier in found:
        if outlier.document in places:
            document_id, layer_id = places[outlier.document]
            # Only where there is no event: one that it replaced would lose its arguments.
            type_id = _usual_type_id(word, usage, ontology) if outlier.type is None else None
            proposed = Event(type=type_id, trigger=outlier.span) if type_id else None
            why = _why(word, usage)
            doubt = Doubt(document_id=document_id, span=outlier.span, why=why, proposed=proposed)
            queues[layer_id].append(doubt)
    sent = Counter[str]()
    for annotator in projects.annotators(database, sender.project_id):
        if own := queues.get(annotator.layer.id):
            sent[annotator.name] = doubts.add(database, annotator.layer, QUEUE, own)
    return +sent


def _usual_type_id(word: InconsistentWord, usage: Usage, ontology: Ontology) -> str | None:
    ids = {each.name: each.id for each in ontology.event_types}
    used = (ids[name] for each in (usage, *word.usages) for name in each.by_type if name in ids)
    return next(used, ontology.open_type.id if ontology.open_type else None)


def _why(word: InconsistentWord, usage: Usage) -> str:
    """It names no other corpus, since the annotator may have no right to know of it."""
    total = usage.marked + usage.unmarked
    why = f"“{word.word[:_SHOWN]}” is an event in {usage.marked:,} of its {total:,} uses here"
    if others := [each for each in word.usages if each is not usage]:
        marked = sum(each.marked for each in others)
        elsewhere = marked + sum(each.unmarked for each in others)
        return f"{why}, but in {marked:,} of {elsewhere:,} in the corpora compared with this one."
    usual = next(iter(usage.by_type))[:_SHOWN]
    return f"{why}, most often {usual}." if len(usage.by_type) > 1 else f"{why}."
