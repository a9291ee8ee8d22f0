"""Candidate arguments of triggers, as the labeller sees them. No ontology is involved."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from htr_core.encoding.labeller import Fit, Labeller
from htr_core.encoding.shards import Array
from htr_core.encoding.stems import word_codes
from htr_core.encoding.tags import FUNCTION_TAGS, NOMINAL_TAGS, Link, relation_ids
from htr_core.encoding.words import WordTable

TRIGGERS_AT_ONCE = 1000
"""Keeps the memory for pairs flat, however large the corpus is."""

_FAINT_LINK = 0.03
_PARTS_OF_A_NAME = relation_ids("flat", "fixed")
_RELATIVE_PRONOUNS = word_codes(["who", "whom", "which", "that", "where", "when"])


@dataclass(frozen=True)
class Pairs:
    """One row for each trigger and word that might be its argument."""

    triggers: Array
    owners: Array
    """Places in `triggers`, in rising order."""
    words: Array
    direct: Fit
    alone: Fit
    """Without regard to the trigger."""
    edges: Tensor
    given: bool


def pair_up(
    table: WordTable, labeller: Labeller, triggers: Array, given: tuple[Array, Array] | None = None
) -> Pairs:
    """Pairs with the likely words of each trigger's passage, or with `given` owners and words."""
    if given:
        owners, words = given
    else:
        words, owners = table.rows_of(table.passage[triggers])
        possible = ~np.isin(table.tag[words], FUNCTION_TAGS) & (words != triggers[owners])
        possible &= ~np.isin(table.relation[words], _PARTS_OF_A_NAME)
        possible &= ~np.isin(table.lemma[words], _RELATIVE_PRONOUNS)
        owners, words = owners[possible], words[possible]

    rows, _ = table.rows_of(np.unique(table.passage[np.concatenate([triggers, words])]))
    states = table.states(rows)

    def local(each: Array) -> Tensor:
        return torch.from_numpy(np.searchsorted(rows, each))

    tree = local(table.parent[rows]), torch.from_numpy(table.relation[rows]).long()
    direct, edges = labeller.relate(states, *tree, local(triggers[owners]), local(words))
    if not given:
        linked = direct.links.softmax(-1)[:, Link.NONE].numpy() < 1 - _FAINT_LINK
        kept = linked | np.isin(table.tag[words], NOMINAL_TAGS)
        owners, words, same = owners[kept], words[kept], torch.from_numpy(kept)
        direct, edges = Fit(direct.links[same], direct.roles[same]), edges[same]
    alone = labeller.fit_alone(states[local(words)])
    return Pairs(triggers, owners, words, direct, alone, edges, given is not None)
