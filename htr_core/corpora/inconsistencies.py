"""Words that are annotated in more than one way, within a corpus or between corpora."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence

from pydantic import BaseModel

from htr_core.corpora.marking import Occurrence, Word
from htr_core.corpora.survey import Survey
from htr_core.documents import Span
from htr_core.metrics import BLIND

_GAP = 0.5  # between the shares that two corpora mark, for them to disagree on a word
_STOP_WORD_WEIGHT = 0.25  # since "has" and "is" rightly vary, as auxiliaries and as full verbs
_EXAMPLES = 3  # of each way to annotate a word
_MOST_OUTLIERS = 100
_CONTEXT = 300


class Example(BaseModel):
    document: str
    before: str
    text: str
    after: str
    type: str | None


class Outlier(BaseModel):
    """An occurrence that goes against the word's usual annotation."""

    document: str
    span: Span
    type: str | None


class Usage(BaseModel):
    """How one corpus annotates a word."""

    corpus: str
    by_type: dict[str, int]
    unmarked: int
    examples: list[Example]
    outliers: list[Outlier]

    @property
    def marked(self) -> int:
        return sum(self.by_type.values())


class InconsistentWord(BaseModel):
    word: str
    part_of_speech: str
    usages: list[Usage]


class Inconsistencies(BaseModel):
    corpus: str | None
    """The one that they are within, or None for those between corpora."""
    total: int
    words: list[InconsistentWord]
    """Those with most occurrences against the usual annotation."""


_Expected = dict[Word, set[str | None]]
"""The ways to annotate each word that make no outlier."""


def within(survey: Survey, most: int) -> Inconsistencies:
    """A word's usual annotation is its commonest type, or none. An event wins a tie."""
    uses = {word: its for word, its in survey.marking.uses.items() if len(its) > 1}
    evidence = {
        word: (its.total() - max(its.values())) * _weight(survey, word)
        for word, its in uses.items()
    }
    listed = _strongest_first(evidence)
    expected = {word: {uses[word].most_common(1)[0][0]} for word in listed[:most]}
    return _gather(survey.name, listed, most, [(survey, expected)])


def between(surveys: Sequence[Survey], most: int) -> Inconsistencies:
    """Each corpus is held against the others together. Types are ignored, since names differ."""
    everywhere = Counter[Word]()
    unmarked = Counter[Word]()
    for survey in surveys:
        for word, uses in survey.marking.uses.items():
            everywhere[word] += uses.total()
            unmarked[word] += uses[None]
    evidence: defaultdict[Word, float] = defaultdict(float)
    expectations: list[tuple[Survey, _Expected]] = [(survey, {}) for survey in surveys]
    for survey, expected in expectations:
        for word, uses in survey.marking.uses.items():
            here, elsewhere = uses.total(), everywhere[word] - uses.total()
            gap = elsewhere and uses[None] / here - (unmarked[word] - uses[None]) / elsewhere
            expected[word] = set(uses)
            if abs(gap) >= _GAP:
                expected[word] = expected[word] - {None} if gap > 0 else {None}
                strength = _weight(survey, word) * abs(gap) / (1 / here + 1 / elsewhere)
                evidence[word] = max(evidence[word], strength)
    return _gather(None, _strongest_first(evidence), most, expectations)


def _weight(survey: Survey, word: Word) -> float:
    return 1 if word.form in survey.vocabulary else _STOP_WORD_WEIGHT


def _strongest_first(evidence: dict[Word, float]) -> list[Word]:
    return sorted(evidence, key=lambda word: (-evidence[word], word))


def _gather(
    corpus: str | None, words: list[Word], most: int, expectations: list[tuple[Survey, _Expected]]
) -> Inconsistencies:
    usages: dict[Word, list[Usage]] = {word: [] for word in words[:most]}
    for survey, expected in expectations:
        found: defaultdict[Word, list[Occurrence]] = defaultdict(list)
        for occurrence in survey.marking.find(usages):
            # No check may sway the work on the blind test sample.
            if not occurrence.document.meta.get(BLIND):
                found[occurrence.word].append(occurrence)
        for word, its_usages in usages.items():
            if word in expected:
                its_usages.append(_usage(survey, word, found[word], expected[word]))
    listed = [
        InconsistentWord(word=word.form, part_of_speech=word.part_of_speech, usages=its_usages)
        for word, its_usages in usages.items()
    ]
    return Inconsistencies(corpus=corpus, total=len(words), words=listed)


def _usage(survey: Survey, word: Word, found: list[Occurrence], expected: set[str | None]) -> Usage:
    uses = survey.marking.uses[word]
    outliers = [each for each in found if each.type not in expected][:_MOST_OUTLIERS]
    shown = [each for each in found if each.document.id not in survey.corpus.withheld]
    return Usage(
        corpus=survey.name,
        by_type={name: times for name, times in uses.most_common() if name is not None},
        unmarked=uses[None],
        examples=[
            _example(each)
            for name in uses
            for each in [each for each in shown if each.type == name][:_EXAMPLES]
        ],
        outliers=[Outlier(document=o.document.id, span=o.span, type=o.type) for o in outliers],
    )


def _example(occurrence: Occurrence) -> Example:
    document, (start, end) = occurrence.document, occurrence.span
    sentences = document.sentences or [occurrence.span]
    first, last = sentences[max(bisect_right(sentences, start, key=lambda span: span[0]) - 1, 0)]
    return Example(
        document=document.id,
        before="…" * (first < start - _CONTEXT)
        + document.text[max(first, start - _CONTEXT) : start],
        text=document.quote(occurrence.span),
        after=document.text[end : min(last, end + _CONTEXT)] + "…" * (last > end + _CONTEXT),
        type=occurrence.type,
    )
