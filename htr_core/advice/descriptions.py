"""The four steps that turn a role's first description into label-related ones."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from htr_core.advice.anatomy import Anatomy, dissect
from htr_core.advice.definitions import some_events
from htr_core.advice.vocabulary import dictionary_form
from htr_core.encoding.tags import tag_ids
from htr_core.extraction.analysis import Analysis
from htr_core.extraction.anchors import anchors_of, label_words, parse_anchor
from htr_core.ontology import EventType, Ontology, Role
from htr_core.segmentation import lemma_of, spell_words, stem_of

StepName = Literal["include the label", "replace a vague label", "stress", "detach"]

_VAGUE = frozenset(
    "agent arg argument artifact entity individual item object one org people person "  # noqa: SIM905
    "somebody someone something subject theme thing".split()
)
_NOUN = tag_ids("NOUN")[0]
_MOST_NOUNS = 4


@dataclass(frozen=True)
class Step:
    name: StepName
    is_done: bool
    rewrites: list[list[str]] = field(default_factory=list)
    """Ways to take the step: each is the role's whole list of descriptions."""


@dataclass(frozen=True)
class DescriptionCheck:
    role: Role
    anatomies: list[Anatomy]
    steps: list[Step]


def check_descriptions(
    analysis: Analysis, ontology: Ontology, event_type: EventType, *, threshold: float | None = None
) -> list[DescriptionCheck]:
    """One for each role but those of time and place, which the labeller finds by itself."""
    fillers = _filling_nouns(analysis, ontology, event_type, threshold)
    checks = []
    for role in event_type.roles:
        if not role.group:
            anatomies = _anatomies_of(analysis, role.descriptions, event_type)
            steps = [
                _include_label(role, anatomies),
                _replace_vague_label(role, anatomies, fillers.get(role.name, [])),
                Step("stress", bool(anatomies) and all(each.has_character for each in anatomies)),
                _detach(role, anatomies),
            ]
            checks.append(DescriptionCheck(role, anatomies, steps))
    return checks


def _anatomies_of(
    analysis: Analysis, descriptions: list[str], event_type: EventType
) -> list[Anatomy]:
    scene = {stem for anchor in anchors_of(event_type) for stem in anchor.stems}
    scene.update(parse_anchor(" ".join(label_words(event_type.name))).stems)
    table = analysis.reader.read_definitions(descriptions)
    return [dissect(table, passage, scene) for passage in range(len(descriptions))]


def _is_vague(noun: str) -> bool:
    return lemma_of(noun) in _VAGUE or noun.lower() in _VAGUE


def _include_label(role: Role, anatomies: list[Anatomy]) -> Step:
    """A vague label need not appear, since the next step would take it out again."""
    label = label_words(role.name)
    if not anatomies:
        return Step("include the label", False, [[f"The {' '.join(label) or role.name}."]])
    written = {stem_of(word) for text in role.descriptions for word in spell_words(text)}
    if all(map(_is_vague, label)) or written.issuperset(map(stem_of, label)):
        return Step("include the label", True)
    first = _renamed(anatomies[0], " ".join(label), keep=True)
    return Step("include the label", False, [[first, *role.descriptions[1:]]] if first else [])


def _replace_vague_label(role: Role, anatomies: list[Anatomy], nouns: list[str]) -> Step:
    kinds = [kind for each in anatomies for kind in each.kinds] or label_words(role.name)
    if not kinds or not all(map(_is_vague, kinds)):
        return Step("replace a vague label", True)
    if not all(map(_is_vague, label := label_words(role.name))):
        nouns = [" ".join(label), *nouns]
    firsts = [_renamed(each, noun, keep=False) for each in anatomies[:1] for noun in nouns]
    rewrites = [[first, *role.descriptions[1:]] for first in firsts if first]
    return Step("replace a vague label", False, rewrites)


def _detach(role: Role, anatomies: list[Anatomy]) -> Step:
    pairs = zip(role.descriptions, anatomies, strict=True)
    detached = [text for whole, anatomy in pairs for text in anatomy.detached or [whole]]
    is_done = detached == role.descriptions
    return Step("detach", is_done, [] if is_done else [detached])


def _renamed(anatomy: Anatomy, noun: str, keep: bool) -> str | None:
    """The description with `noun` before its entity type, or in place of it."""
    texts = [text for text, _ in anatomy.pieces]
    named = [place for place, (_, part) in enumerate(anatomy.pieces) if part == "entity type"]
    if not named:
        return None
    if named[0] == 0:
        texts[0], noun = texts[0].lower(), f"The {noun}"
    if keep and not all(map(_is_vague, anatomy.kinds)):
        texts[named[0]] = noun + (", " if len(named) > 1 else " or ") + texts[named[0]]
    else:
        texts[named[0] : named[-1] + 1] = [noun]
    if texts[0].lower() in ("a", "an"):
        texts[0] = "The"
    return "".join(texts)


def _filling_nouns(
    analysis: Analysis, ontology: Ontology, event_type: EventType, threshold: float | None
) -> dict[str, list[str]]:
    """For each role, the common nouns that fill it most often in the documents."""
    corpus, counts = analysis.corpus, Counter[tuple[str, str]]()
    for index, event in some_events(analysis, ontology, event_type, threshold):
        for argument in event.arguments:
            word = corpus.words_at(index, argument.head or argument.span)[-1]
            noun = dictionary_form(corpus.words, word)
            if corpus.words.tag[word] == _NOUN and not _is_vague(noun):
                counts[argument.role, noun] += 1
    nouns: dict[str, list[str]] = {}
    for (role, noun), _ in counts.most_common():
        nouns.setdefault(role, []).append(noun)
    return {role: its[:_MOST_NOUNS] for role, its in nouns.items()}
