"""Which words a corpus marks as events, and how often."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, compress, count
from statistics import fmean
from typing import NamedTuple

from htr_core.corpora.tagging import PARTS_OF_SPEECH, Words
from htr_core.documents import Document, Event, Span
from htr_core.formats import WriteReport
from htr_core.formats.conll import reading as conll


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


class _Marked(NamedTuple):
    document: Document
    words: Words
    codes: Sequence[int]
    """For each word, its place in `Marking.occurrences`."""
    covered: set[int]
    """The places of the words in triggers."""
    heads: dict[int, Event]
    """By its head's place, a trigger's first event."""


class Marking:
    """The annotated documents of one corpus, word by word."""

    def __init__(self, documents: Sequence[Document], words: Sequence[Words]) -> None:
        codes: defaultdict[tuple[str, int], int] = defaultdict(count().__next__)
        self._documents = [_mark(*each, codes) for each in zip(documents, words, strict=True)]
        known = [Word(form, PARTS_OF_SPEECH[part]) for form, part in codes]
        times = Counter(chain.from_iterable(each.codes for each in self._documents))
        self.occurrences = Counter({word: times[code] for code, word in enumerate(known)})
        self.marked = Counter(
            known[each.codes[place]] for each in self._documents for place in each.covered
        )
        """Anywhere in a trigger."""
        self.uses: defaultdict[Word, Counter[str | None]] = defaultdict(Counter)
        """How often a word heads a trigger of each type, and (under None) is in no trigger."""
        for each in self._documents:
            for place, event in each.heads.items():
                self.uses[known[each.codes[place]]][event.type] += 1
        for word, unmarked in (self.occurrences - self.marked).items():
            self.uses[word][None] = unmarked

    def ambiguity(self, part_of_speech: str | None = None) -> float | None:
        """Over the forms that are ever an event, the mean share of their uses that are one."""
        occurrences: Counter[str] = Counter()
        marked: Counter[str] = Counter()
        for word, times in self.occurrences.items():
            if part_of_speech in (None, word.part_of_speech):
                occurrences[word.form] += times
                marked[word.form] += self.marked[word]
        shares = [times / occurrences[form] for form, times in marked.items() if times]
        return fmean(shares) if shares else None

    def find(self, wanted: Collection[Word]) -> Iterator[Occurrence]:
        """The occurrences that `uses` counts, in order."""
        by_code = {code: word for code, word in enumerate(self.occurrences) if word in wanted}
        for document, words, codes, covered, heads in self._documents:
            for place in compress(count(), map(by_code.__contains__, codes)):
                word = by_code[codes[place]]
                if event := heads.get(place):
                    yield Occurrence(word, document, event.trigger, event.type)
                elif place not in covered:
                    yield Occurrence(word, document, (words.starts[place], words.ends[place]), None)


def _mark(document: Document, words: Words, codes: defaultdict[tuple[str, int], int]) -> _Marked:
    text, tagged = document.text, zip(words.starts, words.ends, words.parts_of_speech, strict=True)
    coded = array("i", [codes[text[start:end].lower(), part] for start, end, part in tagged])
    # CoNLL can mark a trigger with a gap, as in "took it off". Its event has only the first part.
    detached = [
        span for span, _ in conll.Leftovers.load(document, conll.KEY, WriteReport()).detached
    ]
    spans = [event.trigger for event in document.events] + detached
    covered = {place for span in spans for place in words.within(span)}
    heads: dict[int, Event] = {}
    for event in sorted(document.events, key=lambda event: event.type):
        if (head := words.head(event.trigger)) is not None:
            heads.setdefault(head, event)
    return _Marked(document, words, coded, covered, heads)
