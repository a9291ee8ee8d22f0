"""Trains the labeller on PropBank, QANom and GENEVA together."""

import random
from collections import Counter

import torch
from torch import Tensor
from torch.nn import functional

from htr_core.encoding.encoder import batches_by_length
from htr_core.encoding.heads import Heads
from htr_core.encoding.parsing import parse, unpadding
from htr_core.encoding.tags import Link
from training.batches import UNKNOWN, Batch, make_batch
from training.examples import EncodedExamples
from training.summaries import Summaries

_WORDS_PER_STEP = 600
_LEARNING_RATE = 2e-3


class Trainer:
    def __init__(self, heads: Heads, summaries: Summaries, seed: int) -> None:
        self._heads = heads
        self._summaries = summaries
        self._rng = random.Random(seed)

    def fit(
        self, corpora: list[EncodedExamples], epochs: int, held_out: dict[str, EncodedExamples]
    ) -> None:
        """Batches hold one corpus each, so that those without trees skip the parser's loss."""
        plans = [
            [(corpus, batch) for corpus in corpora for batch in self._plan(corpus)]
            for _ in range(epochs)
        ]
        optimiser = torch.optim.AdamW(
            self._heads.parameters(), betas=(0.9, 0.98), weight_decay=0.05, fused=True
        )
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimiser,
            _LEARNING_RATE,
            total_steps=sum(map(len, plans)),
            pct_start=0.05,
            anneal_strategy="linear",
            cycle_momentum=False,
        )
        for epoch, plan in enumerate(plans, start=1):
            self._heads.train()
            self._rng.shuffle(plan)
            for corpus, indices in plan:
                optimiser.zero_grad()
                self._loss(self._batch(corpus, indices)).backward()
                torch.nn.utils.clip_grad_norm_(self._heads.parameters(), 2.0, foreach=True)
                optimiser.step()
                schedule.step()
            for name, corpus in held_out.items():
                print(f"epoch {epoch}, {name}: {self.measure(corpus)}", flush=True)

    def add_trees(self, corpus: EncodedExamples) -> None:
        """Parse a corpus that marks only spans, so that their heads can be told."""
        self._heads.eval()
        parses = parse(self._heads.labeller, corpus.features, self._heads.standardise)
        for example, found in zip(corpus.examples, parses, strict=True):
            example.tags = found.tags.tolist()
            example.parents = found.parents.tolist()
            example.relations = found.relations.tolist()

    @torch.no_grad()
    def measure(self, corpus: EncodedExamples) -> dict[str, float]:
        """Accuracy of the syntax, and F1 of predicates, links and roles, in per cent."""
        self._heads.eval()
        counts: Counter[tuple[str, bool]] = Counter()
        for indices in self._plan(corpus):
            for name, (logits, gold) in self._outputs(self._batch(corpus, indices)).items():
                guess, gold = logits.argmax(-1)[gold != UNKNOWN], gold[gold != UNKNOWN]
                nothing = -1 if name in ("tags", "parents", "relations") else int(Link.NONE)
                counts[name, True] += 2 * int(((guess == gold) & (gold != nothing)).sum())
                counts[name, False] += int((guess != nothing).sum() + (gold != nothing).sum())
        return {
            name: round(100 * counts[name, True] / total, 1)
            for (name, is_right), total in counts.items()
            if total and not is_right
        }

    def _plan(self, corpus: EncodedExamples) -> list[list[int]]:
        sizes = [len(example.words) for example in corpus.examples]
        order = self._rng.sample(range(len(sizes)), len(sizes))
        batches = batches_by_length([sizes[index] for index in order], _WORDS_PER_STEP)
        return [[order[place] for place in batch] for batch in batches]

    def _batch(self, corpus: EncodedExamples, indices: list[int]) -> Batch:
        examples = [corpus.examples[index] for index in indices]
        features = [corpus.features[index] for index in indices]
        describer = self._summaries.varied if self._heads.training else self._summaries.plain
        return make_batch(examples, features, describer, self._rng)

    def _loss(self, batch: Batch) -> Tensor:
        weights = {"links": 0.7, "roles": 1.0, "roles alone": 0.4, "predicates": 1.0}
        losses = [
            weights.get(name, 0.4)
            * functional.cross_entropy(logits, gold, ignore_index=UNKNOWN, reduction="sum")
            for name, (logits, gold) in self._outputs(batch).items()
        ]
        return torch.stack(losses).sum() / _WORDS_PER_STEP

    def _outputs(self, batch: Batch) -> dict[str, tuple[Tensor, Tensor]]:
        """Logits beside their targets, for each task."""
        heads, labeller = self._heads, self._heads.labeller
        features = heads.standardise(batch.features)
        padded = labeller.read(features, batch.lengths)
        real, starts = unpadding(batch.lengths)
        states = padded[real]
        with torch.set_grad_enabled(labeller.training and bool(batch.parents[0] != UNKNOWN)):
            arcs = labeller.arcs(padded, batch.lengths)[real]
            parents = arcs.argmax(-1) + starts
            relations = labeller.relations(states, parents)
        tags, predicate = labeller.tag(states)
        alone = labeller.fit_alone(states)
        parent_is_right = parents - starts == batch.parents
        outputs = {
            "tags": (tags, batch.tags),
            "parents": (arcs, batch.parents),
            "relations": (relations, batch.relations.where(parent_is_right, UNKNOWN)),
            "predicates": (functional.pad(predicate[:, None], (1, 0)), batch.is_predicate),
            "links alone": (alone.links, batch.word_links),
        }
        if not batch.descriptions:
            return outputs
        pair, _ = labeller.relate(
            states, parents, relations.argmax(-1), batch.predicates, batch.words
        )
        described = heads.describe(self._summaries.stack(batch.descriptions))
        meanings = heads.meanings(features[real])
        inventory = batch.inventories[batch.frames]

        with_trigger = heads.matcher(
            pair.roles, described, meanings[batch.words], meanings[batch.predicates]
        )
        without = heads.matcher(alone.roles, described, meanings).index_select(0, batch.words)

        def over_roles(logits: Tensor) -> Tensor:
            logits = logits.gather(1, inventory.clamp(min=0))
            return functional.pad(logits.masked_fill(inventory < 0, -1e4), (1, 0))

        return outputs | {
            "links": (pair.links, batch.links),
            "roles": (over_roles(with_trigger), batch.roles),
            "roles alone": (over_roles(without), batch.roles),
        }
