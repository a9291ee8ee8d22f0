"""The paper's method with one part changed, as in its ablations."""

import re
from collections.abc import Callable
from pathlib import Path

import torch
import yaml
from torch import Tensor
from torch.nn.functional import normalize

from htr_core import Analysis, Learner, Ontology, Role
from htr_core.encoding.stems import StemIndex
from htr_core.extraction.anchors import label_words, parse_anchor
from htr_core.extraction.paper import PaperMethod, PaperScorer, largest_cluster, uses_of
from htr_core.extraction.scoring import Scorer
from htr_core.segmentation import spell_words, stem_of

STEPS = ("initial", "label included", "label refined", "character stressed", "characters detached")
_USES_OF_A_ROLE_ANCHOR = 10


class AnchorsOnly(PaperScorer):
    role_weight = 0.0


class RolesOnly(PaperScorer):
    anchor_weight = 0.0


class TypesByDescription(AnchorsOnly):
    def type_vector(self, place: int) -> Tensor:
        event_type = self._types[place]
        return normalize(self._vectors.described([event_type.description or event_type.name]))[0]


class RolesByAnchor(PaperScorer):
    """A role is the masked uses of the last word of its name, as arguments are masked words."""

    def role_vectors(self, roles: list[Role]) -> tuple[list[str], Tensor, list[int]]:
        centres = []
        for role in roles:
            anchor = parse_anchor((label_words(role.name) or [role.name])[-1])
            uses = uses_of(anchor, self._contexts)[:_USES_OF_A_ROLE_ANCHOR]
            masks = self._vectors.masked([(spell_words(text), at, at) for text, at in uses])
            centres.append(largest_cluster(masks).mean(0))
        return [role.name for role in roles], normalize(torch.stack(centres)), [1] * len(roles)


class AllRolesMatched(PaperScorer):
    labeller_gives_time_and_place = False


def with_scorer(analysis: Analysis, variant: type[PaperScorer]) -> Analysis:
    assert isinstance(analysis.method, PaperMethod)
    method: PaperMethod = analysis.method

    class Varied:
        contexts_per_anchor = method.contexts_per_anchor

        def scorer(self, ontology: Ontology, contexts: StemIndex, _: Learner | None, /) -> Scorer:
            return variant(method, ontology, contexts)

    return Analysis(analysis.corpus, analysis.reader, Varied())


def reworded(ontology: Ontology, write: Callable[[str, Role], list[str]]) -> Ontology:
    """`write` gives a role's descriptions from its type's name and the role."""
    changed = ontology.model_copy(deep=True)
    for event_type in changed.event_types:
        for role in event_type.roles:
            role.descriptions = write(event_type.name, role)
    return changed


def label_only(_type: str, role: Role) -> list[str]:
    return [" ".join(label_words(role.name)) or role.name]


def description_only(_type: str, role: Role) -> list[str]:
    """The label, and the refined label that opens the description, become "entity"."""
    stems = {stem_of(word) for word in label_words(role.name)}
    return [
        re.sub(
            r"\w+",
            lambda word: "entity" if stem_of(word.group()) in stems else word.group(),
            re.sub(r"^The .*? (?=who|that|where|when)", "The entity ", text),
        )
        for text in role.descriptions
    ]


def at_step(step: int) -> Callable[[str, Role], list[str]]:
    def write(type_name: str, role: Role) -> list[str]:
        steps = refinements().get(type_name, {}).get(role.name)
        if steps is None:
            return role.descriptions
        texts = steps[step]
        return [texts] if isinstance(texts, str) else texts

    return write


def refinements() -> dict[str, dict[str, list[str | list[str]]]]:
    text = Path(__file__).with_name("description_steps.yaml").read_text(encoding="utf-8")
    steps: dict[str, dict[str, list[str | list[str]]]] = yaml.load(text, yaml.CSafeLoader)
    return steps


Cases = dict[str, tuple[type[PaperScorer], Callable[[str, Role], list[str]] | None]]

TYPE_CASES: Cases = {
    "anchors": (AnchorsOnly, None),
    "description": (TypesByDescription, None),
    "anchors and roles": (PaperScorer, None),
}
ROLE_CASES: Cases = {
    "anchors": (RolesByAnchor, None),
    "label only": (PaperScorer, label_only),
    "description only": (PaperScorer, description_only),
    "label and description": (PaperScorer, None),
}
STEP_CASES: Cases = {name: (PaperScorer, at_step(step)) for step, name in enumerate(STEPS)}
