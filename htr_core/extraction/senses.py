"""What an anchor means for one type, drawn from its uses in the user's text and in general."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import normalize, pad

from htr_core.encoding.reader import Reader
from htr_core.encoding.shards import Array
from htr_core.encoding.stems import StemIndex
from htr_core.extraction.anchors import Anchor
from htr_core.extraction.lexicon import Senses, load_lexicon

CONTEXTS_PER_ANCHOR = 30
ALIKE = 0.7
"""Two uses of a word that are nearer than this mostly share a sense."""

_TEMPLATES = ("They {} it last week.", "The {} took place last week.", "He was {} last week.")
_PRIOR_USES = 4.0
"""The most that the lexicon or the templates count for, in uses in the user's own text."""
_SHARPNESS = 8.0
_UNCOMMON = 50
"""Uses in the half a million words behind the lexicon."""


def eventiveness(predicate_logits: Array) -> Tensor:
    """A word's weight in a mean. It is never zero: an anchor may be "after" or "dead"."""
    return torch.from_numpy(predicate_logits).sigmoid() + 0.02


def nearest_of(meanings: Tensor, vectors: Tensor) -> Tensor:
    """Each meaning's largest cosine with any of the vectors; -1 if there are none."""
    return pad(meanings @ vectors.T, (1, 0), value=-1).amax(1)


def uncommon_stems(anchors: list[Anchor]) -> Tensor:
    lexicon = load_lexicon()
    words = [anchor.stems[0] for anchor in anchors if len(anchor.stems) == 1]
    return torch.tensor([stem for stem in words if lexicon.uses(stem) < _UNCOMMON]).long()


def sentences_for(anchor: Anchor, contexts: StemIndex) -> list[str]:
    """All that has to be encoded for an anchor."""
    return [*contexts.sample(anchor.stems, CONTEXTS_PER_ANCHOR), *_templates(anchor)]


def anchor_vectors(
    anchors: list[Anchor], contexts: StemIndex, reader: Reader, guide: Tensor, unwanted: Tensor
) -> Tensor:
    """Each anchor's mean use, leaning to `guide` and the other anchors, not to `unwanted`."""
    uses = [_without(_uses(anchor, contexts, reader), unwanted) for anchor in anchors]
    plain = normalize(torch.stack([each.weights @ each.vectors for each in uses]))
    others = normalize(plain.sum(0) - plain + guide)
    leaning = [
        (each.weights * (_SHARPNESS * each.vectors @ rest).exp()) @ each.vectors
        for each, rest in zip(uses, others, strict=True)
    ]
    return normalize(torch.stack(leaning))


def _without(uses: Senses, unwanted: Tensor) -> Senses:
    resembles = nearest_of(uses.vectors, unwanted) > ALIKE
    return Senses(uses.vectors, uses.weights.where(~resembles, uses.weights / 100))


def _templates(anchor: Anchor) -> list[str]:
    """Made-up sentences, for a phrase or for a word that the lexicon does not know as an event."""
    senses = load_lexicon().senses(anchor.stems[0])
    is_known = len(anchor.stems) == 1 and senses.weights.sum() >= _PRIOR_USES / 2
    return [] if is_known else [template.format(anchor.text.lower()) for template in _TEMPLATES]


def _uses(anchor: Anchor, contexts: StemIndex, reader: Reader) -> Senses:
    own = _uses_in(anchor, contexts.sample(anchor.stems, CONTEXTS_PER_ANCHOR), reader)
    if templates := _templates(anchor):
        prior = _uses_in(anchor, templates, reader)
    else:
        prior = load_lexicon().senses(anchor.stems[0])
    share = (_PRIOR_USES / prior.weights.sum()).clamp(max=1)
    return Senses(
        torch.cat([own.vectors, prior.vectors]), torch.cat([own.weights, prior.weights * share])
    )


def _uses_in(anchor: Anchor, sentences: Sequence[str], reader: Reader) -> Senses:
    table = reader.read_definitions(sentences)
    found = anchor.find(table)
    return Senses(found.meanings(table), eventiveness(table.predicate_logit[found.heads]))
