"""A small model-labelled corpus. In news.txt, stars mark every event."""

import re
from pathlib import Path

from htr_core import Document, Event


def annotated(line):
    events = []
    while mark := re.search(r"\*(.*?)\*", line):
        events.append(Event(type="EVENT", trigger=(mark.start(), mark.end() - 2)))
        line = line[: mark.start()] + mark[1] + line[mark.end() :]
    return Document(text=line, events=events)


def documents():
    lines = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    return [*map(annotated, lines)]


def words(found):
    return [each.quote(event.trigger) for each in found for event in each.events]
