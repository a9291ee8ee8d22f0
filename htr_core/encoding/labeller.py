"""The small network over the frozen encoder: syntax, predicates and their arguments."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from htr_core.encoding.tags import RELATIONS, TAGS, Link
from htr_core.encoding.tree_paths import PATH_FEATURES, tree_paths

LAYER_GROUPS = ((2, 3, 4), (6, 7, 8))
"""The lower group tells which word it is; the upper one, what it does in its sentence."""
FEATURE_WIDTH = 768 * len(LAYER_GROUPS)
STATE_WIDTH = 256
ROLE_WIDTH = 96

_ARC_WIDTH = 96
_PAIR_WIDTH = 192


class Fit(NamedTuple):
    """Logits over `Link`, and the vector that the matcher compares with role descriptions."""

    links: Tensor
    roles: Tensor


class _BothWays(nn.Module):
    """A BiLSTM that ignores padding. Packed sequences would miss the CPU's fused kernel."""

    def __init__(self) -> None:
        super().__init__()
        self.rightward = nn.LSTM(STATE_WIDTH, STATE_WIDTH // 2, batch_first=True)
        self.leftward = nn.LSTM(STATE_WIDTH, STATE_WIDTH // 2, batch_first=True)

    def forward(self, words: Tensor, lengths: Tensor) -> Tensor:
        mirror = (lengths[:, None] - 1 - torch.arange(words.shape[1])) % words.shape[1]
        rows = torch.arange(len(words))[:, None]
        leftward = self.leftward(words[rows, mirror])[0][rows, mirror]
        return torch.cat([self.rightward(words)[0], leftward], dim=-1)


class Labeller(nn.Module):
    """Every method takes standardised encoder features, or the states that `read` makes."""

    def __init__(self) -> None:
        super().__init__()
        fit_width = len(Link) + ROLE_WIDTH + 1
        self.entry = nn.Linear(FEATURE_WIDTH, STATE_WIDTH)
        self.context = nn.ModuleList([_BothWays(), _BothWays()])
        self.norms = nn.ModuleList([nn.LayerNorm(STATE_WIDTH) for _ in range(3)])
        self.tagger = nn.Linear(STATE_WIDTH, len(TAGS) + 1)
        self.arc_ends = nn.Sequential(nn.Linear(STATE_WIDTH, 2 * _ARC_WIDTH), nn.GELU())
        self.arc_product = nn.Linear(_ARC_WIDTH, _ARC_WIDTH)
        self.arc_distance = nn.Linear(STATE_WIDTH, 17)
        self.relation = two_layers(2 * STATE_WIDTH, 128, len(RELATIONS))
        self.as_predicate = nn.Linear(STATE_WIDTH, 2 * _PAIR_WIDTH)
        self.as_argument = nn.Linear(STATE_WIDTH, 2 * _PAIR_WIDTH)
        self.path = nn.Embedding(PATH_FEATURES, _PAIR_WIDTH)
        nn.init.normal_(self.path.weight, std=0.1)
        self.pair_fit = nn.Linear(_PAIR_WIDTH, fit_width)
        self.word_fit = two_layers(STATE_WIDTH, _PAIR_WIDTH, fit_width)

    def read(self, features: Tensor, lengths: Tensor) -> Tensor:
        """States for a padded batch of sentences."""
        states: Tensor = self.norms[0](self.entry(self._thin(features, 0.2)))
        for layer, norm in zip(self.context, self.norms[1:], strict=True):
            states = norm(states + 2 * layer(self._thin(states, 0.15), lengths))
        return self._thin(states, 0.1)

    def tag(self, states: Tensor) -> tuple[Tensor, Tensor]:
        """Logits over `TAGS`, and the logit that a word is a predicate."""
        logits = self.tagger(states)
        return logits[..., :-1], logits[..., -1]

    def arcs(self, states: Tensor, lengths: Tensor) -> Tensor:
        """For each word of a padded batch, logits over its parent. A root picks itself."""
        child, parent = self.arc_ends(states).chunk(2, dim=-1)
        places = torch.arange(states.shape[1])
        offsets = (places[None, :] - places[:, None]).clamp(-8, 8) + 8
        by_distance = self.arc_distance(states).gather(2, offsets.expand(len(states), -1, -1))
        logits: Tensor = self.arc_product(child) @ parent.transpose(1, 2) / 2 + by_distance
        return logits.masked_fill((places >= lengths[:, None])[:, None, :], -1e4)

    def relations(self, states: Tensor, parents: Tensor) -> Tensor:
        """Logits over `RELATIONS` for unpadded words."""
        logits: Tensor = self.relation(torch.cat([states, states[parents]], dim=-1))
        return logits

    def relate(
        self, states: Tensor, parents: Tensor, relations: Tensor, predicates: Tensor, words: Tensor
    ) -> tuple[Fit, Tensor]:
        """How each `words[i]` fits `predicates[i]`, and how many tree edges lie between them."""
        paths, edges = tree_paths(parents, relations, predicates, words)
        distinct, repeats = predicates.unique(return_inverse=True)
        added, gate = self.as_predicate(states[distinct]).index_select(0, repeats).chunk(2, dim=-1)
        other, gated = self.as_argument(states).index_select(0, words).chunk(2, dim=-1)
        route = functional.embedding_bag(paths, self.path.weight, mode="sum")
        return _as_fit(self.pair_fit(functional.gelu(added + other + gate * gated + route))), edges

    def fit_alone(self, states: Tensor) -> Fit:
        """How a word fits whichever predicate; it finds arguments that the syntax does not."""
        return _as_fit(self.word_fit(states))

    def _thin(self, values: Tensor, rate: float) -> Tensor:
        """Dropout with one mask for a whole sentence, which is far cheaper on a CPU."""
        if not self.training:
            return values
        mask = torch.ones_like(values[:, :1])
        return values * functional.dropout(mask, rate)


def two_layers(width: int, hidden: int, out: int) -> nn.Module:
    return nn.Sequential(nn.Linear(width, hidden), nn.GELU(), nn.Linear(hidden, out))


def _as_fit(outputs: Tensor) -> Fit:
    return Fit(outputs[..., : len(Link)], outputs[..., len(Link) :])
