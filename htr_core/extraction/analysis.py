"""Documents that have been encoded once, and what can then be asked of them cheaply."""

import threading
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
from cachetools import LRUCache

from htr_core.documents import Argument, Document, Event, Span
from htr_core.encoding.hub import Progress
from htr_core.encoding.reader import Reader
from htr_core.encoding.shards import Array
from htr_core.encoding.stems import StemIndex
from htr_core.errors import HtrError, InputError, OntologyError
from htr_core.extraction.contexts import contexts_in
from htr_core.extraction.corpus import EncodedCorpus
from htr_core.extraction.default import DefaultMethod
from htr_core.extraction.learner import Learner
from htr_core.extraction.learning import learn
from htr_core.extraction.phrases import trigger_head
from htr_core.extraction.pipeline import ArgumentMemo, Pipeline, Placed, Triggers
from htr_core.extraction.prototypes import encode_types
from htr_core.extraction.scoring import TYPES_REMEMBERED, Method, Scorer
from htr_core.extraction.truth import Review
from htr_core.ontology import Ontology
from htr_core.timeml import Architecture
from htr_core.timeml.attributes import learn_classes
from htr_core.timeml.detector import teach_detector
from htr_core.timeml.lessons import Lesson
from htr_core.timeml.scorer import ExtentsMemo, OpenScorer

_DETECTIONS_REMEMBERED = 6


class Analysis:
    """Spans are code points, end exclusive. One analysis may serve several threads."""

    def __init__(self, corpus: EncodedCorpus, reader: Reader, method: Method) -> None:
        self.corpus, self.reader, self.method = corpus, reader, method
        self._arguments: ArgumentMemo = LRUCache(TYPES_REMEMBERED)
        self._extents: ExtentsMemo = LRUCache(_DETECTIONS_REMEMBERED)
        self._lock = threading.Lock()

    @property
    def documents(self) -> list[Document]:
        """The documents as given, with their sentences filled in."""
        return self.corpus.documents

    def extract(
        self,
        ontology: Ontology,
        *,
        contexts: Sequence[str] | None = None,
        threshold: float | None = None,
        given_triggers: bool = False,
        given_spans: bool = False,
        learner: Learner | None = None,
        types: Collection[str] | None = None,
    ) -> list[Document]:
        """Copies of the documents, with suggested events in place of any that they had.

        `contexts` are sentences that give anchors their meaning; the default is the documents'
        own. `given_triggers` keeps the documents' triggers and types and finds their arguments.
        `given_spans` keeps every span and ranks its labels. `types` limits the result, though
        all types still compete.
        """
        marked = [(index, e) for index, each in enumerate(self.documents) for e in each.events]
        found: list[Placed] = []
        if ontology.event_types:
            with self._lock:
                pipeline = self._pipeline(ontology, contexts, learner)
                if given_spans:
                    found = pipeline.relabel(marked)
                elif given_triggers:
                    found = pipeline.complete([(at, e.trigger, e.type) for at, e in marked])
                else:
                    found = pipeline.find(threshold, types)
        events: list[list[Event]] = [[] for _ in self.documents]
        for index, event in found:
            events[index].append(event)
        return [
            document.model_copy(update={"events": its_events})
            for document, its_events in zip(self.documents, events, strict=True)
        ]

    def triggers(
        self,
        ontology: Ontology,
        *,
        contexts: Sequence[str] | None = None,
        threshold: float | None = None,
        learner: Learner | None = None,
    ) -> Triggers:
        """The first half of `extract`, which builds no objects. Scores ignore the threshold."""
        if not ontology.event_types:
            return Triggers.none()
        with self._lock:
            return self._pipeline(ontology, contexts, learner).triggers(threshold)

    def events(
        self,
        ontology: Ontology,
        triggers: Triggers,
        *,
        contexts: Sequence[str] | None = None,
        learner: Learner | None = None,
    ) -> list[Event]:
        """The second half of `extract`: arguments and reasons, for as few triggers as needed."""
        if not len(triggers.words):
            return []
        with self._lock:
            return self._pipeline(ontology, contexts, learner).events(triggers)

    def propose(
        self,
        ontology: Ontology,
        document_index: int,
        trigger_span: Span,
        *,
        event_type: str | None = None,
        contexts: Sequence[str] | None = None,
        learner: Learner | None = None,
    ) -> Event:
        """The arguments of a trigger that a person selected, and its type unless one is given."""
        if not ontology.event_types:
            raise OntologyError("The ontology has no event types. Add one first.")
        with self._lock:
            pipeline = self._pipeline(ontology, contexts, learner)
            return pipeline.complete([(document_index, trigger_span, event_type)])[0][1]

    def offer_arguments(
        self,
        ontology: Ontology,
        document_index: int,
        event: Event,
        *,
        contexts: Sequence[str] | None = None,
        learner: Learner | None = None,
    ) -> list[Argument]:
        """What might be an argument of the event, by the chance that role and span are exact."""
        with self._lock:
            return self._pipeline(ontology, contexts, learner).offers(document_index, event)

    def propose_roles(
        self,
        ontology: Ontology,
        document_index: int,
        event: Event,
        *,
        contexts: Sequence[str] | None = None,
        learner: Learner | None = None,
    ) -> list[Argument]:
        """The event's arguments, each with the role that suits its span, whatever it had."""
        with self._lock:
            return self._pipeline(ontology, contexts, learner).roles(document_index, event)

    def learn(
        self,
        ontology: Ontology,
        *,
        contexts: Sequence[str] | None = None,
        finished_for: Sequence[Collection[str]] | None = None,
        rejected: Sequence[tuple[int, Span, str]] = (),
        detector: Architecture = "default",
        progress: Progress | None = None,
    ) -> Learner:
        """Learn from the documents' own events, taking whatever is unmarked to be no event.

        For work in progress, `finished_for` names the types that each document is complete for.
        Elsewhere only marked events count, and the `rejected` (document index, span, type).
        `detector` is the tagger to train for an open type, and `progress` counts its epochs.
        """
        if not isinstance(self.method, DefaultMethod):
            raise HtrError("The paper's method does not learn. Use the default method.")
        open_type = ontology.open_type
        if detector != "default" and not open_type:
            raise OntologyError(
                f"The detector {detector!r} is for an open type, and this ontology has none. "
                "Use the timeml ontology, or the default detector."
            )
        with self._lock:
            index, review = self.context_index(contexts), Review(finished_for, rejected)
            learner = learn(self.corpus, self.method, ontology, index, review)
        learner = replace(learner, classes=learn_classes(self.corpus))
        if not open_type:
            return learner
        lesson = Lesson.of(
            self.corpus,
            None if finished_for is None else [open_type.name in names for names in finished_for],
            [(document, span) for document, span, name in rejected if name == open_type.name],
        )
        return replace(learner, detector=teach_detector(lesson, detector, progress))

    def context_sentences(self, ontology: Ontology) -> list[str]:
        """The bounded, repeatable sample of sentences that gives the anchors their meaning."""
        return contexts_in(self.corpus.words.stems, ontology, self.method.contexts_per_anchor)

    def context_index(self, contexts: Sequence[str] | None) -> StemIndex:
        return self.corpus.words.stems if contexts is None else _index_of(tuple(contexts))

    def trigger_vectors(self, spans: Sequence[tuple[int, Span]]) -> Array:
        """A unit vector for each document index and span."""
        table = self.corpus.words
        heads = [trigger_head(table, self.corpus.words_at(*each)) for each in spans]
        return table.meanings(np.array(heads, np.int64)).numpy()

    def type_vectors(self, ontology: Ontology, *, contexts: Sequence[str] | None = None) -> Array:
        """A unit vector for each event type, in the space of `trigger_vectors`."""
        types = encode_types(ontology.event_types, self.context_index(contexts), self.reader)
        return np.array([each.centroid.numpy() for each in types], np.float32)

    def _pipeline(
        self, ontology: Ontology, contexts: Sequence[str] | None, learner: Learner | None
    ) -> Pipeline:
        setting = ontology, self.context_index(contexts), learner
        scorer: Scorer
        if ontology.open_type:
            scorer = OpenScorer(
                self.corpus.words, self.reader, self.method, *setting, self._extents
            )
        else:
            scorer = self.method.scorer(*setting)
        labeller = self.reader.model.heads.labeller
        return Pipeline(self.corpus, labeller, ontology, scorer, self._arguments, learner)


def analyze(
    documents: Iterable[str | Document],
    *,
    method: str = "default",
    device: str = "auto",
    cache: bool = True,
    progress: Progress | None = None,
) -> Analysis:
    """Encode texts or documents. With `cache`, sentences that were seen before cost nothing."""
    if isinstance(documents, str | Document):
        raise InputError("analyze takes a list of texts or documents. Put this one in a list.")
    if method not in ("default", "paper"):
        raise HtrError(f"There is no method {method!r}. Choose 'default' or 'paper'.")
    reader = Reader(device, cache)
    given = [Document(text=each) if isinstance(each, str) else each for each in documents]
    corpus = EncodedCorpus(given, reader, progress)
    if method == "paper":
        from htr_core.extraction.paper import PaperMethod

        return Analysis(corpus, reader, PaperMethod(corpus.words, reader, progress))
    return Analysis(corpus, reader, DefaultMethod(corpus.words, reader))


@lru_cache(maxsize=4)
def _index_of(sentences: tuple[str, ...]) -> StemIndex:
    return StemIndex.of_sentences(sentences)
