"""Readers for PropBank on the English Web Treebank, QANom and GENEVA."""

import re
from pathlib import Path

import yaml

from htr_core.encoding.tags import RELATIONS, TAGS, Link
from htr_core.spans import overlapping_range
from training.examples import (
    COMMON_ROLES,
    LINK_OF_COMMON_ROLE,
    PLACE,
    TIME,
    Example,
    Filler,
    Frame,
    Json,
    read_records,
)
from training.rolesets import RoleWriter
from training.thematic_roles import THEMATIC_ROLES

_COMMON = {"ARGM-LOC": PLACE, "ARGM-TMP": TIME, "where": PLACE, "when": TIME}
_DIRECTIONS = dict.fromkeys(["from", "out", "off"], "initial_location") | dict.fromkeys(
    ["to", "into", "toward", "towards", "onto"], "destination"
)
_PARTICIPANT = re.compile(r"ARG\d|ARGM-(DIR|GOL|COM)")
_AUXILIARIES = {"is", "was", "did", "does", "has", "had", "will", "would", "might", "can", "should"}
_CIRCUMSTANCE = re.compile(r"ARGM-(MNR|CAU|PRP)")


def read_propbank(data: Path, split: str) -> list[Example]:
    rolesets = read_records(data / "propbank_frames/rolesets.jsonl.gz")
    sentences = read_records(data / f"propbank_ewt/{split}.jsonl.gz")
    roles = RoleWriter(rolesets, sentences).roles
    return [_propbank_example(sentence, roles) for sentence in sentences]


def _propbank_example(sentence: Json, roles: dict[str, dict[str, list[str]]]) -> Example:
    frames = [
        _frame(
            predicate["index"],
            roles.get(predicate["roleset"], {}),
            [_propbank_filler(each, sentence["tokens"]) for each in predicate["arguments"]],
        )
        for predicate in sentence["predicates"]
        if sentence["upos"][predicate["index"]] != "AUX" and "LV" not in predicate["roleset"]
    ]
    predicates = {frame.predicate for frame in frames}
    return Example(
        sentence["tokens"],
        frames,
        is_predicate={place: place in predicates for place in range(len(sentence["tokens"]))},
        tree_is_gold=True,
        tags=[TAGS.index(tag) for tag in sentence["upos"]],
        parents=[head - 1 if head else place for place, head in enumerate(sentence["heads"])],
        relations=[_relation_id(name) for name in sentence["deprels"]],
    )


def _frame(predicate: int, roles: dict[str, list[str]], found: list[Filler | None]) -> Frame:
    fillers = [filler for filler in found if filler]
    if any(filler.role in _DIRECTIONS.values() for filler in fillers):
        roles = roles | {role: THEMATIC_ROLES[role] for role in _DIRECTIONS.values()}
    return Frame(predicate, roles | COMMON_ROLES, fillers, links_are_complete=True)


def _propbank_filler(argument: Json, words: list[str]) -> Filler | None:
    label, span = argument["label"], (argument["start"], argument["end"])
    if label in ("ARGM-DIR", "ARGM-GOL") and span[1] - span[0] > 1:
        return Filler(_DIRECTIONS.get(words[span[0]].lower()), Link.PARTICIPANT, span)
    if role := _COMMON.get(label):
        return Filler(role, LINK_OF_COMMON_ROLE[role], span)
    if _PARTICIPANT.fullmatch(label):
        return Filler(label.removeprefix("ARG"), Link.PARTICIPANT, span)
    return Filler(None, Link.CIRCUMSTANCE, span) if _CIRCUMSTANCE.fullmatch(label) else None


def _relation_id(name: str) -> int:
    known = (each for each in (name, name.split(":")[0], "dep") if each in RELATIONS)
    return RELATIONS.index(next(known))


def read_qanom(data: Path, split: str) -> list[Example]:
    return [
        Example(
            sentence["tokens"],
            [_qanom_frame(target) for target in sentence["targets"] if target["is_verbal"]],
            is_predicate={target["index"]: target["is_verbal"] for target in sentence["targets"]},
        )
        for sentence in read_records(data / f"qanom/{split}.jsonl.gz")
    ]


def _qanom_frame(target: Json) -> Frame:
    roles: dict[str, list[str]] = {}
    fillers: list[Filler | None] = []
    for question in target["questions"]:
        asks, *rest = question["question"].lower().rstrip("?").split()
        role: str | None = question["question"]
        link = Link.PARTICIPANT
        if asks == "where" and rest[-1:] and rest[-1] in _DIRECTIONS:
            role = _DIRECTIONS[rest[-1]]
        elif asks in _COMMON:
            role = _COMMON[asks]
            link = LINK_OF_COMMON_ROLE[role]
        elif asks in ("how", "why") and rest[:1] != ["much"]:
            role, link = None, Link.CIRCUMSTANCE
        else:
            roles[question["question"]] = [question["question"], *_as_statement(asks, rest)]
        fillers += [Filler(role, link, (start, end)) for start, end in question["answers"]]
    return _frame(target["index"], roles, fillers)


def _as_statement(asks: str, rest: list[str]) -> list[str]:
    """ "What did someone explain?" becomes "The thing that someone did explain."."""
    if asks not in ("who", "what") or not rest:
        return []
    if len(rest) > 2 and rest[1] in ("someone", "something") and rest[0] in _AUXILIARIES:
        rest = [rest[1], rest[0], *rest[2:]]
    return [f"The {'person who' if asks == 'who' else 'thing that'} {' '.join(rest)}."]


def read_geneva(data: Path, split: str) -> list[Example]:
    ontology = yaml.safe_load((data / "geneva/ontology.yaml").read_text(encoding="utf-8"))
    roles = {
        event_type["name"]: {role["name"]: _geneva_role(role) for role in event_type["roles"]}
        for event_type in ontology["event_types"]
    }
    return [
        _geneva_example(each, roles) for each in read_records(data / f"geneva/{split}.jsonl.gz")
    ]


def _geneva_role(role: Json) -> list[str]:
    """The definition without FrameNet's jargon, and the bare name."""
    name = role["name"].replace("_", " ").lower()
    text = role["descriptions"][0].replace("_", " ").lower()
    text = re.sub(
        r"^.{0,40}?\b(identifies|indicates|marks|is used for|is) (?=(the|an?) )", "", text
    )
    return [text.split(":")[0].capitalize(), f"The {name}."]


def _geneva_example(document: Json, roles: dict[str, dict[str, list[str]]]) -> Example:
    words = [word.span() for word in re.finditer(r"\S+", document["text"])]
    frames = [
        Frame(
            overlapping_range(words, event["trigger"])[0],
            roles[event["type"]],
            [
                Filler(
                    argument["role"], Link.PARTICIPANT, overlapping_range(words, argument["span"])
                )
                for argument in event["arguments"]
            ],
            links_are_complete=False,
        )
        for event in document["events"]
    ]
    return Example([document["text"][start:end] for start, end in words], frames)
