"""Which words a corpus marks as events, and how often."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from htr_core.corpora.tagging import PARTS_OF_SPEECH, Words
from htr_core.documents import Document, Span
from htr_core.formats import WriteReport
from htr_core.formats.conll.reading import Columns


class Word(NamedTuple):
    form: str
    """In lower case."""
    part_of_speech: str


class Occurrence(NamedTuple):
    word: Word
    document: Document
    span: Span
    """The word's, or that of the trigger that it heads."""
    type: str | None


class Marking:
    """The annotated documents of one corpus, word by word."""

    def __init__(self, documents: Sequence[Document], words: Sequence[Words]) -> None:
        self._annotated = list(zip(documents, words, strict=True))
        self.occurrences: Counter[Word] = Counter()
        self.marked: Counter[Word] = Counter()
        """Anywhere in a trigger."""
        self.uses: defaultdict[Word, Counter[str | None]] = defaultdict(Counter)
        """How often a word heads a trigger of each type, and (under None) is in no trigger."""
        for document, its_words in self._annotated:
            spelled = _spell(document, its_words)
            covered, heads = _triggers(document, its_words)
            self.occurrences.update(spelled)
            self.marked.update(spelled[place] for place in covered)
            for place, (_, type_name) in heads.items():
                self.uses[spelled[place]][type_name] += 1
        for word, unmarked in (self.occurrences - self.marked).items():
            self.uses[word][None] = unmarked

    def ambiguity(self, part_of_speech: str | None = None) -> float | None:
        """Over the forms that are ever an event, the mean share of their uses that are one."""
        occurrences: Counter[str] = Counter()
        marked: Counter[str] = Counter()
        for word, count in self.occurrences.items():
            if part_of_speech in (None, word.part_of_speech):
                occurrences[word.form] += count
                marked[word.form] += self.marked[word]
        shares = [count / occurrences[form] for form, count in marked.items() if count]
        return fmean(shares) if shares else None

    def find(self, wanted: Collection[Word]) -> Iterator[Occurrence]:
        """The occurrences that `uses` counts, in order."""
        for document, its_words in self._annotated:
            covered, heads = _triggers(document, its_words)
            for place, word in enumerate(_spell(document, its_words)):
                if word in wanted and place in heads:
                    yield Occurrence(word, document, *heads[place])
                elif word in wanted and place not in covered:
                    yield Occurrence(word, document, tuple(its_words.spans[place].tolist()), None)


def _spell(document: Document, words: Words) -> list[Word]:
    tagged = zip(words.spans.tolist(), words.parts_of_speech.tolist(), strict=True)
    text = document.text
    return [Word(text[start:end].lower(), PARTS_OF_SPEECH[part]) for (start, end), part in tagged]


def _triggers(document: Document, words: Words) -> tuple[set[int], dict[int, tuple[Span, str]]]:
    """The places of the words in triggers, and each head's trigger and first type."""
    # CoNLL can mark a trigger with a gap, as in "took it off". Its event has only the first part.
    detached = [span for span, _ in Columns.load(document, "conll", WriteReport()).detached]
    spans = [event.trigger for event in document.events] + detached
    covered = {place for span in spans for place in words.within(span)}
    heads: dict[int, tuple[Span, str]] = {}
    for event in sorted(document.events, key=lambda event: event.type):
        if (head := words.head(event.trigger)) is not None:
            heads.setdefault(head, (event.trigger, event.type))
    return covered, heads
