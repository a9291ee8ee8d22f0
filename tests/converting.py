"""Documents to write, and the shortest way to write and read them in any annotation format."""

import json

from hypothesis import strategies as st

from htr_core.documents import Argument, Document, Event
from htr_core.formats import Notice, Reading, WriteReport
from htr_core.formats.registry import FORMATS

PIECES = [
    *("war", "No. ", " ", "\u00a0", "\r\n", "\n", "\t", "e\u0301", "é", "👩🏽‍⚕️", "𝒜", "ب"),
    *(
        "<a>",
        "&amp;",
        "&",
        "]]>",
        '"',
        "\\n",
        "#",
        "\0",
        "\f",
        "\u2028",
        "\x85",
        "\ufeff",
        "\uffff",
    ),
]
LABELS = st.sampled_from(
    [
        *("A:B", "A__B", "_x41_", "A_:_B", 'say "<x>" & y', "two\nlines", " é ", "Arg", "Arg2"),
        *("EVENT", "Entity", "Time", "class", "tense", "PAST", "polarity", "NEG", "true", "50%20"),
    ]
)
# Enough that a few control characters do not make a text look like a binary file.
OPENING = "The harbour was quiet for most of the long grey afternoon, and nobody came to it. " * 3


@st.composite
def documents(draw):
    start = draw(st.sampled_from(["", " ", "\ufeff"])) + OPENING
    text = start + "".join(draw(st.lists(st.sampled_from(PIECES), min_size=1, max_size=20)))
    offsets = st.integers(len(start) - 8, len(text))
    anywhere = st.lists(offsets, min_size=2, max_size=2, unique=True).map(sorted).map(tuple)
    spans = anywhere | st.sampled_from(draw(st.lists(anywhere, min_size=1, max_size=2)))
    shared = {
        "head": st.none() | spans,
        "cluster": st.sampled_from([None, "c1", "c 2"]),
        "score": st.sampled_from([None, 0.0, 0.25]),
    }
    arguments = st.builds(
        Argument, role=LABELS, span=spans, entity_type=st.none() | LABELS, **shared
    )
    events = st.builds(
        Event,
        type=LABELS,
        trigger=spans,
        arguments=st.lists(arguments, max_size=3),
        attributes=st.dictionaries(LABELS, LABELS | st.just(""), max_size=3),
        origin=st.sampled_from([None, "corrected"]),
        **shared,
    )
    own = st.none() | st.lists(spans, min_size=1, max_size=4)
    return Document(
        id="d",
        text=text,
        events=draw(st.lists(events, max_size=4)),
        sentences=draw(own),
        tokens=draw(own),
        date=draw(st.sampled_from([None, "2024", "2024-05-02T10:00Z", "May <5>"])),
        split=draw(st.sampled_from([None, "dev"])),
        meta=draw(st.sampled_from([{}, {"by": ["é\0", 1]}])),
    )


def span_of(text, quote):
    return text.index(quote), text.index(quote) + len(quote)


def event_on(text, type, trigger, *arguments, **fields):
    """Each argument is a role and a quotation."""
    made = [Argument(role=role, span=span_of(text, quote)) for role, quote in arguments]
    return Event(type=type, trigger=span_of(text, trigger), arguments=made, **fields)


def annotated(text, *events, **fields):
    return Document(id="d", text=text, events=[event_on(text, *each) for each in events], **fields)


def write(format, *documents):
    """The files by name, and the notes."""
    report, files = WriteReport(), {}
    for name, data in FORMATS[format].write(documents, report):
        name = name or f"out{FORMATS[format].suffix}"
        files[name] = files.get(name, b"") + data
    return files, "\n".join(report.notes)


def written(format, *documents):
    """The text of the file that holds the annotations."""
    files, _ = write(format, *documents)
    [data] = [data for name, data in files.items() if name.endswith(FORMATS[format].suffix)]
    return data.decode()


def read(files):
    """The documents, errors and warnings of some files, given as text or bytes."""
    faults = []
    data = {name: each.encode() if isinstance(each, str) else each for name, each in files.items()}
    found = list(Reading(faults.append).of_files(data))
    errors = [str(each) for each in faults if not isinstance(each, Notice)]
    return found, errors, [str(each) for each in faults if isinstance(each, Notice)]


def read_one(files):
    found, errors, _ = read(files)
    assert errors == []
    [document] = found
    # As a project stores it.
    document.preserved = json.loads(json.dumps(document.preserved))
    return document


def round_trip(format, document):
    return read_one(write(format, document)[0])


def lines(*records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def events_of(document):
    """All that they say, in an order that does not depend on the file's."""
    return sorted(json.dumps(event.model_dump(), sort_keys=True) for event in document.events)


def quoted(document):
    """Each event as `annotated` takes it."""
    return [
        (
            e.type,
            document.quote(e.trigger),
            *((a.role, document.quote(a.span)) for a in e.arguments),
        )
        for e in document.events
    ]
