"""Role descriptions as the matcher reads them, with made-up variants that name a kind of thing.

The corpora describe a role by what it does. Designers as often name what fills it ("the drug that
is given"), in a clause that may have little to do with the trigger. A variant puts a common noun
close to the true filler in the place of the description's own, and sometimes a stranger's clause.
"""

import random
from collections import Counter
from collections.abc import Callable

import torch
from torch import Tensor

from htr_core.encoding.descriptions import summarise
from htr_core.encoding.heads import Heads
from htr_core.encoding.tags import tag_ids
from htr_core.segmentation import lemma_of, spell_words
from training.examples import COMMON_ROLES, EncodedExamples, Frame
from training.features import FeatureStore
from training.span_heads import heads_of

Description = tuple[str, int | None]
"""A text, and the place of the kind that replaces its own."""
Describer = Callable[[Frame, list[str], random.Random], list[Description]]

_KINDS = 700
_KINDS_PER_FILLER = 4
_FRAMES_WITH_KINDS = 0.35
_ROLES_WITH_KINDS = 0.8
_STRANGE_CLAUSES = 0.4
_KIND_SHARE_OF_THE_WHOLE = 0.15
_NOUN, _NAME = tag_ids("NOUN", "PROPN")


class Summaries:
    def __init__(
        self,
        heads: Heads,
        store: FeatureStore,
        corpora: list[EncodedExamples],
        tagged: EncodedExamples,
    ) -> None:
        """`tagged` supplies the common nouns."""
        self._heads = heads
        frames = [frame for corpus in corpora for each in corpus.examples for frame in each.frames]
        texts = sorted({t for frame in frames for texts in frame.roles.values() for t in texts})
        self._summaries = dict(zip(texts, self._summarise(texts, store), strict=True))
        self._clauses = [text for text in texts if " that " in text or " who " in text]
        nouns = Counter(
            lemma_of(word)
            for example in tagged.examples
            for word, tag in zip(example.words, example.tags, strict=True)
            if tag == _NOUN and word.isalpha() and len(word) > 2
        )
        kinds = [f"The {noun} that is involved." for noun, _ in nouns.most_common(_KINDS)]
        self._kinds = torch.stack(self._summarise(kinds, store))[:, 0]

    def add_kinds(self, corpus: EncodedExamples) -> None:
        """Note the kinds that are nearest in meaning to each filler that is a noun."""
        kinds = self._heads.meanings(self._kinds)
        for example, features in zip(corpus.examples, corpus.features, strict=True):
            nouns = [
                (filler, head)
                for frame in example.frames
                for filler in frame.fillers
                for head in heads_of(example, filler.span)[:1]
                if example.tags[head] in (_NOUN, _NAME)
            ]
            standardised = self._heads.standardise(features[[head for _, head in nouns]])
            nearest = (self._heads.meanings(standardised) @ kinds.T).topk(_KINDS_PER_FILLER + 1)
            for (filler, _), places in zip(nouns, nearest.indices.tolist(), strict=True):
                filler.kinds = places[1:]  # The nearest is often the word itself.

    def plain(self, frame: Frame, roles: list[str], rng: random.Random) -> list[Description]:
        return [(rng.choice(frame.roles[role]), None) for role in roles]

    def varied(self, frame: Frame, roles: list[str], rng: random.Random) -> list[Description]:
        described = self.plain(frame, roles, rng)
        if rng.random() > _FRAMES_WITH_KINDS:
            return described
        kinds_of = {filler.role: filler.kinds for filler in frame.fillers}
        for place, role in enumerate(roles):
            # Unfilled roles get kinds too, or a concrete kind would give the answer away.
            kinds = kinds_of.get(role, [rng.randrange(len(self._kinds))])
            if kinds and role not in COMMON_ROLES and rng.random() < _ROLES_WITH_KINDS:
                is_strange = rng.random() < _STRANGE_CLAUSES
                text = rng.choice(self._clauses) if is_strange else described[place][0]
                described[place] = text, rng.choice(kinds)
        return described

    def stack(self, descriptions: list[Description]) -> Tensor:
        summaries = torch.stack([self._summaries[text] for text, _ in descriptions])
        varied = [place for place, (_, kind) in enumerate(descriptions) if kind is not None]
        kinds = self._kinds[[kind for _, kind in descriptions if kind is not None]]
        summaries[varied, 1] += _KIND_SHARE_OF_THE_WHOLE * (kinds - summaries[varied, 0])
        summaries[varied, 0] = kinds
        return summaries

    def _summarise(self, texts: list[str], store: FeatureStore) -> list[Tensor]:
        sentences = [spell_words(text) for text in texts]
        return [
            summarise(words, self._heads.standardise(features))
            for words, features in zip(sentences, store.features(sentences), strict=True)
        ]
