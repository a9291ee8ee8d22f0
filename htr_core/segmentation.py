"""Sentences and words of English text, as code-point spans, end exclusive."""

from collections.abc import Iterable
from functools import lru_cache

import regex
import sentencex
import simplemma
from snowballstemmer.english_stemmer import EnglishStemmer

from htr_core.documents import Document, Span

_WORD = regex.compile(
    r"""
      (?:\p{L}\.){2,}                       # U.S.
    | \d+(?:[.,:]\d+)+                      # 1,000.50
    | \p{L}+?(?=n['’]t\b) | n['’]t\b        # did + n't, as in the treebanks
    | (?<=\w)['’](?:s|re|ve|ll|d|m)\b
    | (?:(?=[\p{L}\p{N}_])\X)+              # whole graphemes, so accents stay attached
    | (?![\s\p{Cc}\p{Cf}])\X                # any other visible grapheme, such as one emoji
    """,
    regex.VERBOSE | regex.IGNORECASE,
)
_VISIBLE = regex.compile(r"\S(?:.*\S)?", regex.DOTALL)

# Past forms that the lemmatiser leaves alone because they are also nouns or adjectives.
_VERBS_FIRST = {
    "bit": "bite", "born": "bear", "bound": "bind", "broke": "break", "felt": "feel",
    "gone": "go", "left": "leave", "rose": "rise", "shook": "shake", "shot": "shoot",
    "shots": "shoot", "slew": "slay", "swore": "swear", "thought": "think", "won": "win",
}  # fmt: skip


def split_sentences(text: str) -> list[Span]:
    """Sentence spans, without the white space around them."""
    boundaries = sentencex.get_sentence_boundaries("en", text)
    found = (_VISIBLE.search(text, each["start_index"], each["end_index"]) for each in boundaries)
    return [match.span() for match in found if match]


def split_words(text: str, within: Span | None = None) -> list[Span]:
    """Word and punctuation spans in `text`, or in one part of it. Hyphens split words."""
    start, end = within or (0, len(text))
    return [match.span() for match in _WORD.finditer(text, start, end)]


def spell_words(text: str) -> list[str]:
    """The words of a text, as strings."""
    return [text[start:end] for start, end in split_words(text)]


def sentences_of(document: Document) -> list[Span]:
    """The document's own sentences, or else those found in its text."""
    return document.sentences or split_sentences(document.text)


def with_sentences(document: Document) -> Document:
    """A shallow copy that lists its sentences."""
    return document.model_copy(update={"sentences": sentences_of(document)})


def sentence_texts(documents: Iterable[Document]) -> list[str]:
    return [document.quote(span) for document in documents for span in sentences_of(document)]


@lru_cache(maxsize=200_000)
def lemma_of(word: str) -> str:
    """The lower-case dictionary form, so that `Attacked` matches `attack`."""
    word = word.lower()
    return word and (_VERBS_FIRST.get(word) or simplemma.lemmatize(word, lang="en").lower())


@lru_cache(maxsize=200_000)
def stem_of(word: str) -> str:
    """What a word shares with its family, so that `bombings` matches `bomb`."""
    # A stemmer holds its word as state, so threads cannot share one.
    return str(EnglishStemmer().stemWord(lemma_of(word)))
