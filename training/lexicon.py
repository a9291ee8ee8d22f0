"""Fits the space in which words are compared, and tabulates common words' senses in it."""

from collections import defaultdict

import numpy as np
import torch
from sklearn.cluster import KMeans
from torch import Tensor

from htr_core.encoding.heads import MEANING_WIDTH, Heads
from htr_core.encoding.model import pack_directions
from htr_core.encoding.parsing import parse
from htr_core.encoding.shards import Arrays
from htr_core.encoding.stems import word_codes
from htr_core.encoding.tags import tag_ids
from htr_core.extraction.lexicon import MOST_USES
from htr_core.extraction.senses import eventiveness
from htr_core.segmentation import stem_of
from training.examples import EncodedExamples

_CONTENT_TAGS = tag_ids("ADJ", "NOUN", "PROPN", "VERB")
_FEWEST_USES = 3
_USES_PER_SENSE = 8
_MOST_SENSES = 4


@torch.no_grad()
def fit_meaning(heads: Heads, corpora: list[EncodedExamples]) -> None:
    """The principal components of content words."""
    sample = [
        features[torch.from_numpy(np.isin(example.tags, _CONTENT_TAGS))]
        for corpus in corpora
        for example, features in zip(corpus.examples[::2], corpus.features[::2], strict=True)
    ]
    words = heads.standardise(torch.cat(sample))
    components = torch.linalg.eigh(words.T.cov())[1][:, -MEANING_WIDTH:].flip(1).T
    heads.projection.weight.copy_(components)
    heads.projection.bias.copy_(-components @ words.mean(0))


@torch.no_grad()
def tabulate_senses(heads: Heads, corpora: list[EncodedExamples], seed: int) -> Arrays:
    meanings: list[Tensor] = []
    logits: list[Tensor] = []
    uses_of: dict[str, list[int]] = defaultdict(list)
    for corpus in corpora:
        parses = parse(heads.labeller, corpus.features, heads.standardise)
        logits += [each.predicate_logits for each in parses]
        meanings += [heads.meanings(heads.standardise(f)) for f in corpus.features]
    spelled = (word for corpus in corpora for each in corpus.examples for word in each.words)
    for place, word in enumerate(spelled):
        if word.isalpha() and word.islower():
            uses_of[stem_of(word)].append(place)
    vectors, weights = torch.cat(meanings).numpy(), eventiveness(torch.cat(logits).numpy()).numpy()

    rng = np.random.default_rng(seed)
    rows = []
    for stem, uses in uses_of.items():
        if len(uses) >= _FEWEST_USES:
            kept = rng.permutation(uses)[:MOST_USES]
            for sense in _senses(vectors[kept], weights[kept], seed):
                words = kept[sense]
                share = len(words) / len(kept)
                centre = weights[words] @ vectors[words]
                rows.append(
                    (int(word_codes([stem])[0]), centre, weights[words].sum(), share * len(uses))
                )
    stems, centres, totals, counts = zip(*sorted(rows, key=lambda row: row[0]), strict=True)
    return {
        "stem": np.array(stems, np.int64),
        "meaning": pack_directions(np.stack(centres)),
        "weight": np.array(totals, np.float32),
        "uses": np.rint(counts).astype(np.int32),
    }


def _senses(vectors: np.ndarray, weights: np.ndarray, seed: int) -> list[np.ndarray]:
    count = min(_MOST_SENSES, len(np.unique(vectors, axis=0)) // _USES_PER_SENSE)
    if count < 2:
        return [np.arange(len(vectors))]
    labels = KMeans(count, n_init=1, random_state=seed).fit_predict(vectors, sample_weight=weights)
    return [np.flatnonzero(labels == label) for label in np.unique(labels)]
