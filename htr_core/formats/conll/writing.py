"""A document's triggers as BIO labels."""

import re
from urllib.parse import quote

from htr_core.documents import Document, Event, Span
from htr_core.formats.conll.reading import DOCUMENT_START, KEY, NO_TAG, Leftovers
from htr_core.formats.report import WriteReport
from htr_core.formats.tokens import inherited, tokens_for, within
from htr_core.segmentation import sentences_of
from htr_core.spans import merge_overlapping, overlapping_range

_WORD = re.compile(r"[^\s\x00-\x1f\ufeff]+")
_UNSAFE = re.compile(r"[\s\x00-\x1f%]")


def write(document: Document, report: WriteReport) -> bytes:
    triggers = [event.trigger for event in document.events]
    sentences = merge_overlapping(sentences_of(document) + triggers)
    tokens = [
        word.span()
        for token in tokens_for(document, triggers, report, sentences)
        for word in _WORD.finditer(document.text, *token)
    ]
    words = [document.quote(token) for token in tokens]
    if reserved := sum(word.upper() == DOCUMENT_START for word in words):
        report.note(f"Words that read {DOCUMENT_START}, shortened", document.id, reserved)
        words = [word[1:] if word.upper() == DOCUMENT_START else word for word in words]
    pos = [re.sub(r"\s", "_", tag) or NO_TAG for tag in inherited(document, document.pos, tokens)]
    kept = Leftovers.load(document, KEY, report)
    others = inherited(document, kept.others, tokens)
    middle = [pos or [NO_TAG] * len(tokens), others] if others else [pos] if pos else []

    edges = {edge for span in sentences for edge in overlapping_range(tokens, span)}
    starts = sorted(edges | {0, len(tokens)})
    parts = list(map(slice, starts, starts[1:]))
    labels = _labels(document, tokens, report)
    detached = dict(kept.detached)
    lost = len(detached) - sum(_restore(labels, tokens, part, detached) for part in parts)
    report.note("Detached words left out with the trigger that they continued", document.id, lost)
    rows = ["\t".join(filter(None, row)) + "\n" for row in zip(words, *middle, labels, strict=True)]
    rebuilt = "\n".join(" ".join(words[part]) for part in parts)
    if rebuilt != document.text:
        report.note("Documents whose spacing was lost, which moves their offsets", document.id)
    _note_losses(document, report)
    header = f"{DOCUMENT_START}\tid={_escaped(document.id)}\tO\n"
    return ("\n".join([header, *("".join(rows[part]) for part in parts)]) + "\n").encode()


def _labels(document: Document, tokens: list[Span], report: WriteReport) -> list[str]:
    labels = ["O"] * len(tokens)
    for event in sorted(document.events, key=lambda each: (each.trigger[0], -each.trigger[1])):
        first, last = overlapping_range(tokens, event.trigger)
        if first >= last:
            report.note("Events left out because their trigger is blank", document.id)
        elif labels[first] != "O":
            report.note("Events left out because their trigger overlaps another", document.id)
        else:
            name = _escaped(event.type)
            labels[first:last] = [f"B-{name}"] + [f"I-{name}"] * (last - first - 1)
            if not _fills(tokens, event):
                report.note("Triggers that lost white space at an edge", document.id)
    return labels


def _restore(
    labels: list[str], tokens: list[Span], sentence: slice, detached: dict[Span, str]
) -> int:
    """Label each detached word that still follows a trigger of its type, and count them."""
    begun, count = set(), 0
    for at in range(sentence.start, sentence.stop):
        if labels[at] != "O":
            begun.add(labels[at][2:])
        elif (name := _escaped(detached.get(tokens[at], ""))) in begun:
            labels[at] = f"I-{name}"
            count += 1
    return count


def _fills(tokens: list[Span], event: Event) -> bool:
    own = within(tokens, event.trigger)
    return (own[0][0], own[-1][1]) == event.trigger


def _note_losses(document: Document, report: WriteReport) -> None:
    arguments = sum(len(event.arguments) for event in document.events)
    report.note("Arguments left out, as BIO labels hold triggers only", document.id, arguments)
    report.note_left_out(document, "date", "split", "meta", kept=[KEY])
    report.note_left_out_of_events(document, "head", "attributes", "cluster", "origin", "score")


def _escaped(label: str) -> str:
    return _UNSAFE.sub(lambda match: quote(match[0]), label)
