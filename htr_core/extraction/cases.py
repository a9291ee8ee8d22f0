"""Evidence beside the truth, for each step of scoring: the input of learning and fitting."""

from typing import NamedTuple

import torch
from torch import Tensor

from htr_core.encoding.shards import Array
from htr_core.encoding.tags import Link
from htr_core.encoding.words import WordTable
from htr_core.extraction.corpus import EncodedCorpus
from htr_core.extraction.default import DefaultScorer
from htr_core.extraction.mixing import Cases, Evidence, Mixing
from htr_core.extraction.pairs import Pairs
from htr_core.extraction.role_evidence import RoleVectors, rivalry_evidence, role_logits
from htr_core.extraction.truth import Review, Truth, Verdicts

_OUT_OF_REACH = -2.5


class RoleCases(NamedTuple):
    """The marked events of one type, with every word that might be an argument."""

    place: int
    pairs: Pairs
    roles: RoleVectors
    evidence: Evidence
    verdicts: Verdicts

    def for_step(self, step: str) -> Cases:
        in_step = (self.roles.links == Link.PARTICIPANT) == (step == "participant")
        return Cases.of(self.evidence, self.verdicts.right, self.verdicts.known & in_step)

    def logits(self, mixing: Mixing) -> Tensor:
        return role_logits(mixing, self.evidence, self.roles)

    def for_rivalry(self, table: WordTable, logits: Tensor) -> Cases:
        """Only words that could be suggested, judged as a suggestion is: any word of a span."""
        evidence = rivalry_evidence(table, self.pairs, logits)
        right, known = self.verdicts
        stands_in = ~known & (evidence["outdone"] == 0)
        in_reach = (logits > _OUT_OF_REACH) & (logits == logits.amax(1, keepdim=True))
        return Cases.of(evidence, right | stands_in, (known | stands_in) & in_reach)


class Annotated:
    """A corpus's own events, as seen by a scorer."""

    def __init__(self, corpus: EncodedCorpus, scorer: DefaultScorer, review: Review) -> None:
        self.table = corpus.words
        self._scorer = scorer
        self._document_of = corpus.document_of
        self.truths = [Truth(corpus, event_type, review) for event_type in scorer.types]
        self.roles = [
            self._role_cases(scorer, place)
            for place, truth in enumerate(self.truths)
            if len(truth.triggers) and scorer.types[place].roles
        ]

    def documents(self, words: Array) -> Tensor:
        return torch.from_numpy(self._document_of[words]).long()

    def trigger_cases(self, place: int) -> Cases:
        words = self._scorer.shortlist(place).words
        evidence = self._scorer.trigger_evidence(words, place)
        return Cases.of(evidence, *self.truths[place].of_triggers(words))

    def _role_cases(self, scorer: DefaultScorer, place: int) -> RoleCases:
        truth = self.truths[place]
        pairs, roles = scorer.pairs(truth.triggers), scorer.role_vectors(place)
        return RoleCases(
            place, pairs, roles, scorer.role_evidence(pairs, roles), truth.of_roles(pairs)
        )
