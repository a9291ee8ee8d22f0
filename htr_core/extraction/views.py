"""The vectors that the learner sees of words and of candidate arguments."""

import torch
from torch.nn.functional import normalize

from htr_core.encoding.shards import Array
from htr_core.encoding.words import WordTable
from htr_core.extraction.correction import Views
from htr_core.extraction.pairs import Pairs


def word_views(table: WordTable, words: Array) -> Views:
    """What a word means, and what it does in its sentence."""
    return [table.meanings(words), normalize(table.states(words))]


def pair_views(table: WordTable, pairs: Pairs) -> Views:
    """The argument as a word, how it stands to its trigger, and the trigger."""
    stance = normalize(torch.cat([pairs.direct.roles, pairs.direct.links], dim=1))
    trigger = table.meanings(pairs.triggers[pairs.owners])
    return [*word_views(table, pairs.words), stance, trigger]
