"""How two words stand to each other in a dependency tree, as embedding indices."""

import torch
from torch import Tensor

from htr_core.encoding.tags import RELATIONS

_DEPTH = 5
_STEPS = 3
_DISTANCE_EDGES = torch.tensor([-24, -14, -8, -5, -3, -2, -1, 0, 1, 2, 3, 4, 6, 9, 15, 25])
_SIZES = [(_DEPTH + 1) ** 2, len(_DISTANCE_EDGES) + 1, *[len(RELATIONS) + 1] * 2 * _STEPS]
_OFFSETS = torch.tensor([0, *_SIZES[:-1]]).cumsum(0)

PATH_FEATURES = sum(_SIZES)


def tree_paths(
    parents: Tensor, relations: Tensor, predicates: Tensor, words: Tensor
) -> tuple[Tensor, Tensor]:
    """Feature indices and the number of edges between each `predicates[i]` and `words[i]`.

    `parents` indexes words, with a root as its own parent. Ancestors are followed for a fixed
    number of steps, so a cycle in a predicted tree does no harm.
    """
    chain = [torch.arange(len(parents))]
    for _ in range(_DEPTH - 1):
        chain.append(parents[chain[-1]])
    ancestors = torch.stack(chain, dim=1).int()
    above_predicate, above_word = ancestors[predicates], ancestors[words]

    steps = torch.arange(_DEPTH)
    cost = (steps[:, None] + steps[None, :]).to(torch.int8)
    meets = above_predicate[:, :, None] == above_word[:, None, :]
    edges, meeting = torch.where(meets, cost, 2 * _DEPTH).flatten(1).min(1)
    apart = edges == 2 * _DEPTH
    up = (meeting // _DEPTH).masked_fill(apart, _DEPTH)
    down = (meeting % _DEPTH).masked_fill(apart, _DEPTH)

    def relations_on(side: Tensor, length: Tensor) -> Tensor:
        on_path = steps[:_STEPS] < length[:, None]
        return torch.where(on_path, relations[side[:, :_STEPS]], len(RELATIONS))

    features = torch.column_stack(
        [
            up * (_DEPTH + 1) + down,
            torch.bucketize(words - predicates, _DISTANCE_EDGES.to(words.device), right=True),
            relations_on(above_predicate, up),
            relations_on(above_word, down),
        ]
    )
    return features + _OFFSETS.to(words.device), edges.long()
