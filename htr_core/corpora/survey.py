"""One reading of a corpus, from which all its measures and those of its pairs are taken."""

from collections import Counter

from htr_core.corpora.corpus import Corpus, Progress, count_events
from htr_core.corpora.duplicates import Fingerprints
from htr_core.corpora.marking import Marking
from htr_core.corpora.tagging import Words, own_words, tagged_words, word_spans
from htr_core.errors import ModelError
from htr_core.segmentation import sentence_texts, with_sentences


class Survey:
    def __init__(self, corpus: Corpus, progress: Progress) -> None:
        from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS  # slow to import

        self.corpus, self.name = corpus, corpus.name
        progress("Counting words", 0, 0)
        self.documents = [
            with_sentences(document) for document in (*corpus.documents, *corpus.unfinished)
        ]
        self.sentences = sentence_texts(self.documents)
        self.prints = Fingerprints(self.sentences)
        forms = Counter(
            document.text[start:end].lower()
            for document in self.documents
            for start, end in word_spans(document)
        )
        self.tokens = forms.total()
        self.vocabulary = Counter(
            {
                form: count
                for form, count in forms.items()
                if len(form) > 1 and form not in ENGLISH_STOP_WORDS
            }
        )
        self.events = count_events(corpus.documents)
        self.annotated = self.documents[: len(corpus.documents)] if self.events else []
        self.untagged_because: str | None = None
        self.words = self._tag(progress)
        self.marking = Marking(self.annotated, self.words)

    def _tag(self, progress: Progress) -> list[Words]:
        try:
            return tagged_words(self.annotated, progress)
        except ModelError as error:
            self.untagged_because = str(error)
            return [own_words(document) for document in self.annotated]
