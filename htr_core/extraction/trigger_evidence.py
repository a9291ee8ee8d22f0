"""What speaks for a word being a trigger of one type."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from htr_core.encoding.shards import Array
from htr_core.encoding.tags import tag_ids
from htr_core.encoding.words import WordTable
from htr_core.extraction.mixing import Evidence
from htr_core.extraction.prototypes import TypeVectors
from htr_core.extraction.senses import ALIKE, nearest_of

_VERB = tag_ids("VERB")
_SUGGESTED = 0.3
_NEAR_MISS = 0.14
_USUAL_FILL = 0.2
"""What one role adds for a middling trigger. It stands in where a type has no roles."""


class Candidates(NamedTuple):
    """Some words, as possible triggers."""

    meanings: Tensor
    stems: Tensor
    is_predicate: Tensor
    is_verb: Tensor
    is_phrase: Tensor
    """Whether it heads one of the type's anchors of several words."""
    fillers: Tensor
    """The meanings of each word's likeliest arguments, scaled by their chances."""

    @classmethod
    def of(cls, table: WordTable, words: Array) -> "Candidates":
        fillers = words[:, None] + table.take("fillers", words)
        strengths = torch.from_numpy(table.take("strengths", words)).float()
        meanings = table.meanings(fillers.ravel()).unflatten(0, fillers.shape)
        return cls(
            table.meanings(words),
            torch.from_numpy(table.stem[words]),
            torch.from_numpy(table.predicate_logit[words] > 0),
            torch.from_numpy(np.isin(table.tag[words], _VERB)),
            torch.zeros(len(words), dtype=torch.bool),
            meanings * strengths[:, :, None],
        )


def trigger_evidence(candidates: Candidates, vectors: TypeVectors) -> Evidence:
    meanings = candidates.meanings
    fill = (candidates.fillers @ vectors.kinds.T).amax(1).clamp(min=0).sum(1)
    return {
        "centroid": meanings @ vectors.centroid,
        "nearest anchor": nearest_of(meanings, vectors.anchor_vectors),
        "tightness": torch.tensor(vectors.tightness),
        "verb": candidates.is_verb.float(),
        "roles filled": fill if len(vectors.kinds) else torch.tensor(2 * _USUAL_FILL),
    }


def with_anchor_floor(logits: Tensor, candidates: Candidates, vectors: TypeVectors) -> Tensor:
    """An anchor that is unlike its fellows lies far from their centroid, yet the designer meant it.

    A phrase or an uncommon verb has few senses, so its uses are suggested anyway. Other anchors'
    uses become near misses, which the designer can mark.
    """
    floor = torch.zeros_like(logits)
    words = [anchor.stems[0] for anchor in vectors.anchors if len(anchor.stems) == 1]
    is_use = torch.isin(candidates.stems, torch.tensor(words, dtype=torch.long))
    in_its_sense = nearest_of(candidates.meanings, vectors.anchor_vectors) > ALIKE
    floor[is_use & candidates.is_predicate & in_its_sense] = _NEAR_MISS
    is_telling = torch.isin(candidates.stems, vectors.uncommon_stems) & candidates.is_verb
    floor[is_telling | candidates.is_phrase] = _SUGGESTED
    # A slight slope keeps the order of the uses that are lifted.
    return torch.maximum(logits, floor.logit(eps=1e-9) * 0.98 + 0.02 * logits)


def pull_of_examples(meanings: Tensor, vectors: TypeVectors) -> Tensor:
    """What to add to the logit. It is decisive for a marked use, and fades with distance.

    A counter-example also takes the uses that are nearer to it than to anything wanted, which is
    how a few of them switch off one sense of an anchor and leave its other senses alone.
    """
    right = nearest_of(meanings, vectors.examples)
    wrong = nearest_of(meanings, vectors.counter_examples)
    wanted = torch.maximum(right, nearest_of(meanings, vectors.anchor_vectors))
    marked = ((right - 1) / 0.1).exp() - ((wrong - 1) / 0.05).exp()
    return 8 * marked - 5 * torch.sigmoid((wrong - wanted.clamp(min=0.5)) / 0.03)
