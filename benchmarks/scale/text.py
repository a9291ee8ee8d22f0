"""Any amount of text from a few real sentences, and vectors for it that cost no encoding."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from htr_core import Document
from htr_core.encoding.cache import Encoded, VectorCache
from htr_core.encoding.passages import passages_in
from htr_core.segmentation import split_words

SENTENCES_PER_DOCUMENT = 10
_FEWEST_BLANKS = 10


def usable(sentences: Sequence[str], most: int) -> list[str]:
    """Those that the encoder reads in one piece, with enough blanks for a thousand copies."""
    plain = dict.fromkeys(" ".join(each.split()) for each in sentences)
    long_enough = (each for each in plain if each.count(" ") >= _FEWEST_BLANKS)
    whole = (each for each in long_enough if _is_one_passage(each))
    return list(islice(whole, most))


def copies(pool: Sequence[str], first: int, number: int) -> list[str]:
    """Part of an endless run of distinct sentences. Doubled blanks spell each copy's number."""
    found = []
    for place in range(first, first + number):
        copy, original = divmod(place, len(pool))
        words = pool[original].split(" ")
        found.append(" ".join(word + " " * (copy >> at & 1) for at, word in enumerate(words)))
    return found


def documents_of(sentences: Sequence[str]) -> Iterator[Document]:
    for start in range(0, len(sentences), SENTENCES_PER_DOCUMENT):
        text, spans = "", []
        for sentence in sentences[start : start + SENTENCES_PER_DOCUMENT]:
            spans.append((len(text), len(text) + len(sentence)))
            text += f"{sentence}\n"
        yield Document(text=text, sentences=spans)


def fill_cache(cache: Path, pool: Sequence[str], sentences: Sequence[str]) -> None:
    """Encodes the pool, and stores its rows again for each copy, with that copy's offsets."""
    from htr_core.encoding.reader import Reader

    reader = Reader("auto", cache=True)
    table, places = reader.read(pool), {text: at for at, text in enumerate(pool)}
    names = reader.model.encode(pool[:1])[0].keys()

    def copy_rows(texts: Sequence[str]) -> Encoded:
        originals = np.array([places[" ".join(each.split())] for each in texts])
        rows, _ = table.rows_of(originals)
        spans = np.array([span for each in texts for span in split_words(each)], np.int32)
        columns = {name: table.take(name, rows) for name in names}
        return columns | {"span": spans}, table.sizes[originals].tolist()

    vectors = VectorCache(cache / "vectors" / reader.model.space)
    for start in range(0, len(sentences), len(pool)):
        vectors.fetch(sentences[start : start + len(pool)], copy_rows)


def _is_one_passage(text: str) -> bool:
    return list(passages_in(text, [(0, len(text))])) == [(0, len(text))]
