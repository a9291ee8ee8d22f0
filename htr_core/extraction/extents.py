"""Arguments whose spans come from learnt edges, and the likeliest of those that were not chosen."""

import numpy as np

from htr_core.encoding.shards import Array
from htr_core.extraction.arguments import Fields, best_roles, explain
from htr_core.extraction.corpus import EncodedCorpus
from htr_core.extraction.edge_evidence import REACH, HeadWords
from htr_core.extraction.edges import Edges
from htr_core.extraction.pairs import Pairs
from htr_core.extraction.phrases import Run, Tree
from htr_core.extraction.scoring import Ranking

_CELLS_CONSIDERED = 24
_RUNS_FOR_A_HEAD = 4
_FAINTEST_OFFER = 0.02


def choose_extents(
    corpus: EncodedCorpus,
    pairs: Pairs,
    ranking: Ranking,
    roles: list[str],
    threshold: float,
    edges: Edges,
) -> list[list[Fields]]:
    """For each trigger, its arguments in text order. The likelier of two gets a contested word."""
    best = ranking.scores.max(1)
    rows = np.flatnonzero(best >= threshold)
    rows = rows[np.lexsort((-best[rows], pairs.owners[rows]))]
    chances = _chances(corpus, pairs, rows, ranking.scores[rows].argmax(1), roles, edges)
    chosen: list[dict[Run, Fields]] = [{} for _ in pairs.triggers]
    for row, fields, (starts, ends) in zip(
        rows.tolist(), best_roles(ranking, roles, rows), chances, strict=True
    ):
        head, taken = int(pairs.words[row]), chosen[pairs.owners[row]]
        if any(first <= head <= last for first, last in taken):
            continue
        before = min((head - last for _, last in taken if last < head), default=REACH)
        after = min((first - head for first, _ in taken if first > head), default=REACH)
        run = head - int(starts[:before].argmax()), head + int(ends[:after].argmax())
        taken[run] = fields | _spans(corpus, head, run)
    return [[taken[run] for run in sorted(taken)] for taken in chosen]


def rank_extents(
    corpus: EncodedCorpus, pairs: Pairs, ranking: Ranking, roles: list[str], edges: Edges
) -> list[Fields]:
    """The possible arguments of one trigger, by the chance that both role and span are right."""
    cells = np.argsort(-ranking.scores, axis=None, kind="stable")[:_CELLS_CONSIDERED]
    rows, chosen = np.divmod(cells, len(roles))
    found: list[tuple[float, int, Run, str, Fields]] = []
    for row, role, reason, (starts, ends) in zip(
        rows.tolist(),
        chosen.tolist(),
        explain(ranking, roles, rows, chosen),
        _chances(corpus, pairs, rows, chosen, roles, edges),
        strict=True,
    ):
        head, joint = int(pairs.words[row]), ranking.scores[row, role] * np.outer(starts, ends)
        for cell in np.argsort(-joint, axis=None)[:_RUNS_FOR_A_HEAD].tolist():
            left, right = divmod(cell, REACH)
            found.append((joint.item(cell), head, (head - left, head + right), roles[role], reason))
    distinct: dict[tuple[Run, str], Fields] = {}
    for score, head, run, name, reason in sorted(found, key=lambda each: -each[0]):
        if score >= _FAINTEST_OFFER and (run, name) not in distinct:
            labelled = {"role": name, "score": score, "reason": reason}
            distinct[run, name] = labelled | _spans(corpus, head, run)
    return list(distinct.values())


def _chances(
    corpus: EncodedCorpus, pairs: Pairs, rows: Array, chosen: Array, roles: list[str], edges: Edges
) -> Array:
    if not len(rows):
        return np.zeros((0, 2, REACH))
    triggers, names = pairs.triggers[pairs.owners[rows]], [roles[each] for each in chosen]
    return edges.chances(corpus.words, HeadWords(pairs.words[rows], triggers, names))


def _spans(corpus: EncodedCorpus, head: int, run: Run) -> Fields:
    first, last = Tree(corpus.words, corpus.words.passage[head]).name(head)
    return {"span": corpus.span(*run), "head": corpus.span(max(first, run[0]), min(last, run[1]))}
