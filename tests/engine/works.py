"""A small model-labelled corpus. In works.txt, {Type trigger} and [Role argument] are marked."""

import re
from pathlib import Path

from htr_core import Argument, Document, Event, Ontology

HERE = Path(__file__).parent
MARK = re.compile(r"([\[{])(\w+) (.*?)[\]}]")


def annotated(line):
    event, arguments = None, []
    while mark := MARK.search(line):
        bracket, label, words = mark.groups()
        span = mark.start(), mark.start() + len(words)
        line = line[: mark.start()] + words + line[mark.end() :]
        if bracket == "{":
            event = Event(type=label, trigger=span)
        else:
            arguments.append(Argument(role=label, span=span))
    if event:
        event.arguments = arguments
    return Document(text=line, events=[event] if event else [])


def documents():
    return [*map(annotated, (HERE / "works.txt").read_text(encoding="utf-8").splitlines())]


def ontology():
    return Ontology.load(HERE / "works.yaml")


def triggers(found):
    return [(event.type, each.quote(event.trigger)) for each in found for event in each.events]


def arguments(document):
    return [(each.role, document.quote(each.span)) for each in document.events[0].arguments]
