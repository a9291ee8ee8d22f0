"""Turns role scores into arguments: one role for a word, each with its phrase and its reason."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any

import numpy as np

from htr_core.encoding.shards import Array
from htr_core.extraction.corpus import EncodedCorpus
from htr_core.extraction.pairs import Pairs
from htr_core.extraction.phrases import Tree
from htr_core.extraction.scoring import Ranking

Fields = dict[str, Any]
"""An argument or a reason as plain data, which can be kept and shared where a model cannot."""

_RUNNERS_UP = 4


def explain(ranking: Ranking, labels: list[str], rows: Array, chosen: Array) -> Iterator[Fields]:
    """For each row, what its chosen label matched, and the labels that come next."""
    scores = ranking.scores[rows]
    best = np.argsort(-scores, axis=1, kind="stable")[:, : _RUNNERS_UP + 1]
    for label, matched, order, values in zip(
        chosen.tolist(),
        ranking.matched[rows, chosen].tolist(),
        best.tolist(),
        np.take_along_axis(scores, best, axis=1).clip(0, 1).tolist(),
        strict=True,
    ):
        others = [
            {"label": labels[other], "score": score}
            for other, score in zip(order, values, strict=True)
            if other != label
        ]
        yield {"matched": ranking.texts[matched], "runners_up": others[:_RUNNERS_UP]}


def best_roles(ranking: Ranking, roles: list[str], rows: Array) -> list[Fields]:
    """The role, score and reason of some pairs."""
    chosen = ranking.scores[rows].argmax(1)
    scores = ranking.scores[rows, chosen].tolist()
    return [
        {"role": roles[role], "score": score, "reason": reason}
        for role, score, reason in zip(
            chosen.tolist(), scores, explain(ranking, roles, rows, chosen), strict=True
        )
    ]


def choose_arguments(
    corpus: EncodedCorpus, pairs: Pairs, ranking: Ranking, roles: list[str], threshold: float
) -> list[list[Fields]]:
    """For each trigger, its arguments in text order."""
    rows = np.flatnonzero(ranking.scores.max(1) >= threshold)
    found = zip(
        pairs.owners[rows].tolist(),
        pairs.words[rows].tolist(),
        best_roles(ranking, roles, rows),
        strict=True,
    )
    arguments: list[list[Fields]] = [[] for _ in pairs.triggers]
    for owner, group in groupby(found, key=itemgetter(0)):
        by_head = {head: fields for _, head, fields in group}
        arguments[owner] = _with_phrases(corpus, int(pairs.triggers[owner]), by_head)
    return arguments


def _with_phrases(corpus: EncodedCorpus, trigger: int, by_head: dict[int, Fields]) -> list[Fields]:
    tree = Tree(corpus.words, corpus.words.passage[trigger])
    kept: list[int] = []
    for head in sorted(by_head, key=lambda head: -by_head[head]["score"]):
        if not any(_repeats(tree, head, other, by_head) for other in kept):
            kept.append(head)
    return [
        by_head[head]
        | {
            "span": corpus.span(*tree.phrase(head, [trigger, *kept])),
            "head": corpus.span(*tree.name(head)),
        }
        for head in sorted(kept)
    ]


def _repeats(tree: Tree, head: int, other: int, by_head: dict[int, Fields]) -> bool:
    """Two words of one name are one argument, and so are two of one phrase in the same role."""
    same_role = by_head[head]["role"] == by_head[other]["role"]
    for inner, outer in ((head, other), (other, head)):
        first, last = tree.phrase(outer, ()) if same_role else tree.name(outer)
        if first <= inner <= last:
            return True
    return False
