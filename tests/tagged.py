"""Small corpora with their own words and tags, for the tests that compare corpora."""

import random

from htr_core import Document, Event

_VERBS = "attacked visited closed approved opened criticised inspected funded".split()  # noqa: SIM905
_NOUNS = "explosion election meeting strike collapse trial".split()  # noqa: SIM905
_PEOPLE = "rebels police workers ministers farmers doctors sailors teachers judges".split()  # noqa: SIM905
_THINGS = "port bridge school factory station market hospital museum library".split()  # noqa: SIM905


def tagged(name, *sentences, **fields):
    """A document from words like `rose/VBD`, or `rose/VBD/Move` for an event."""
    text, spans, tokens, pos, events = "", [], [], [], []
    for sentence in sentences:
        start = len(text)
        for word in sentence.split():
            form, tag, *kind = word.rsplit("/", 2) if "</" not in word else (word, "NN")
            tokens.append((len(text), len(text) + len(form)))
            pos.append(tag)
            events += [Event(type=each, trigger=tokens[-1]) for each in kind]
            text += f"{form} "
        spans.append((start, len(text) - 1))
    return Document(
        id=name, text=text, sentences=spans, tokens=tokens, pos=pos, events=events, **fields
    )


def news(name, documents, seed, marks="verbs", kind="EVENT"):
    """Documents of two sentences. `marks` is "verbs", "verbs and nouns" or "nothing"."""
    pick = random.Random(seed).choice
    verb, noun = (f"/{kind}" * (part in marks) for part in ("verbs", "nouns"))

    def sentence():
        return (
            f"{pick(_PEOPLE)}/NNS {pick(_VERBS)}/VBD{verb} the/DT {pick(_THINGS)}/NN near/IN a/DT "
            f"{pick(_THINGS)}/NN after/IN the/DT {pick(_NOUNS)}/NN{noun} of/IN "
            f"{pick(range(1900, 2000))}/CD ./."
        )

    return [tagged(f"{name}-{number}", sentence(), sentence()) for number in range(documents)]
