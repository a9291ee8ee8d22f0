"""What one corpus holds. A measure that does not apply is None or empty, and a note says why."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations

from pydantic import BaseModel

from htr_core.corpora.duplicates import MUCH_OVERLAP, Fingerprints, find_matches
from htr_core.corpora.overlap import SentenceOverlap, count_overlap
from htr_core.corpora.parts import part_named
from htr_core.corpora.splitting import PARTS
from htr_core.corpora.survey import Survey
from htr_core.corpora.tagging import PARTS_OF_SPEECH
from htr_core.documents import Document
from htr_core.formats import UNCHECKED_TYPES
from htr_core.segmentation import sentence_texts
from htr_core.wording import count

EXTENTS = ("1 word", "2 words", "3 or more")


class Profile(BaseModel):
    name: str
    documents: int
    sentences: int
    tokens: int
    repeated_sentences: int
    events: int
    event_density: float | None
    """Events for each token of annotated text."""
    events_per_sentence: float | None
    by_part_of_speech: dict[str, int]
    by_type: dict[str, int]
    by_extent: dict[str, int]
    aea: float | None
    """Average event ambiguity."""
    aea_verbs: float | None
    aea_nouns: float | None
    split_overlap: list[SentenceOverlap]
    """Between the parts that its documents name."""
    notes: list[str]

    @property
    def repeats_much(self) -> bool:
        return self.repeated_sentences > MUCH_OVERLAP * self.sentences


def profile(survey: Survey) -> Profile:
    marking, tagged = survey.marking, survey.events and not survey.untagged_because
    events = [
        (event, words)
        for document, words in zip(survey.annotated, survey.words, strict=True)
        for event in document.events
    ]
    parts = Counter(words.part_of_speech(event.trigger) for event, words in events)
    lengths = (len(words.within(event.trigger)) for event, words in events)
    extents = Counter(EXTENTS[min(max(length, 1), len(EXTENTS)) - 1] for length in lengths)
    tokens, sentences = marking.occurrences.total(), len(sentence_texts(survey.annotated))
    return Profile(
        name=survey.name,
        documents=len(survey.documents),
        sentences=len(survey.sentences),
        tokens=survey.tokens,
        repeated_sentences=len(survey.prints) - len(set(survey.prints.digests.tolist())),
        events=survey.events,
        event_density=survey.events / tokens if tokens else None,
        events_per_sentence=survey.events / sentences if sentences else None,
        by_part_of_speech={part: parts[part] for part in PARTS_OF_SPEECH if tagged},
        by_type=dict(Counter(event.type for event, _ in events).most_common()),
        by_extent={extent: extents[extent] for extent in EXTENTS if events},
        aea=marking.ambiguity(),
        aea_verbs=marking.ambiguity("verb") if tagged else None,
        aea_nouns=marking.ambiguity("noun") if tagged else None,
        split_overlap=list(_split_overlap(survey.documents)),
        notes=[*survey.corpus.notes, *_notes(survey)],
    )


def _split_overlap(documents: list[Document]) -> Iterator[SentenceOverlap]:
    members: defaultdict[str | None, list[Document]] = defaultdict(list)
    for document in documents:
        members[part_named(document.split)].append(document)
    for source, target in combinations([part for part in PARTS if part in members], 2):
        prints = [Fingerprints(sentence_texts(members[part])) for part in (target, source)]
        yield count_overlap(source, target, find_matches(*prints))


def _notes(survey: Survey) -> Iterator[str]:
    if not survey.tokens:
        yield "It holds no text, so nothing can be measured."
        return
    if not survey.vocabulary:
        yield "It holds only stop words, so its vocabulary cannot be compared."
    if not survey.events:
        yield "It has no annotated events, so only its text is measured."
        return
    if survey.corpus.unfinished:
        yield (
            f"Events are measured on the {count(len(survey.annotated), 'finished document')} of "
            f"its {len(survey.documents):,}, and size and vocabulary on them all."
        )
    if survey.untagged_because:
        yield f"Parts of speech are not measured: they need the model. {survey.untagged_because}"
    else:
        for part in ("verb", "noun"):
            if survey.marking.ambiguity(part) is None:
                yield f"It marks no {part}, so the ambiguity of {part}s does not apply."
    if scored := sum(e.score is not None for each in survey.annotated for e in each.events):
        yield f"It holds {count(scored, 'event')} with a score: model output, not people's work."
    if unchecked := sum(UNCHECKED_TYPES in document.meta for document in survey.annotated):
        yield f"Events may be missing from {count(unchecked, 'document')} that await a short pass."
