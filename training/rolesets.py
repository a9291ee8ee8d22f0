"""PropBank's terse role names, rewritten as the sentences that ontology designers write."""

import re
import zlib
from collections import Counter, defaultdict

from training.examples import Json
from training.thematic_roles import THEMATIC_ROLES

_PREPOSITIONS = {"GOL": "to", "DIR": "from", "SRC": "from", "LOC": "in", "COM": "with"}
_JARGON = re.compile(r"arg\s*-?\d|\bext\b|\?|secondary pred", re.IGNORECASE)
_SIBLINGS = 2


class RoleWriter:
    """Describes the roles of the rolesets that a treebank uses."""

    def __init__(self, rolesets: list[Json], sentences: list[Json]) -> None:
        self._forms: dict[tuple[str, str], str] = {}
        self._prepositions: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._people: dict[tuple[str, str], Counter[bool]] = defaultdict(Counter)
        for sentence in sentences:
            self._observe(sentence)
        used = {each["roleset"] for sentence in sentences for each in sentence["predicates"]}
        kept = [roleset for roleset in rolesets if roleset["id"] in used]
        self.roles = {
            roleset["id"]: {role["number"]: self._write(roleset, role) for role in roleset["roles"]}
            for roleset in kept
        }
        self._borrow_from_siblings(kept)

    def _observe(self, sentence: Json) -> None:
        words = [word.lower() for word in sentence["tokens"]]
        for word, lemma, tag in zip(words, sentence["lemmas"], sentence["xpos"], strict=True):
            if word.isalpha():
                self._forms.setdefault((lemma, tag), word)
        for predicate in sentence["predicates"]:
            for argument in predicate["arguments"]:
                key = predicate["roleset"], argument["label"].removeprefix("ARG")
                first = argument["start"]
                if sentence["upos"][first] == "ADP":
                    self._prepositions[key][words[first]] += 1
                is_person = words[first] in {"i", "you", "he", "she", "we", "me", "him", "us"}
                self._people[key][is_person] += 1

    def _write(self, roleset: Json, role: Json) -> list[str]:
        key = roleset["id"], role["number"]
        names = [name.strip() for name in re.split(r"[,;/(:]", role["description"].lower())]
        names = [name for name in names if name and not _JARGON.search(name)] or ["thing"]
        name = re.sub(r"^(the|an?) ", "", names[0])
        frame_names = [link["role"] for link in role["links"] if link["resource"] == "FrameNet"]
        is_person = self._people[key][True] > 0.15 * self._people[key].total()
        short = [each for each in [name, *names[1:]] if " " not in each and each[-2:] != "ed"]
        nouns = [*short[:1], *(re.sub(r"[_\d]+", " ", each).strip() for each in frame_names[:1])]
        nouns = list(dict.fromkeys([*nouns, "person" if is_person else "thing"]))[:2]
        verb = next((each["text"] for each in roleset["aliases"] if each["pos"] == "v"), None)
        themes = [link["role"] for link in role["links"] if link["resource"] == "VerbNet"]
        general = THEMATIC_ROLES.get(themes[0] if themes else "", [])
        turn = zlib.crc32(roleset["id"].encode()) % max(len(general), 1)
        plain = [f"The {name}.", *(general[turn:] + general[:turn])[:2]]
        if verb is None:
            return plain
        clause = self._clause(roleset, role, verb)
        pronoun = "who" if is_person or role["function"] == "PAG" else "that"
        return [
            *plain,
            *(f"The {noun} {'that' if noun == 'thing' else pronoun} {clause}." for noun in nouns),
        ]

    def _clause(self, roleset: Json, role: Json, verb: str) -> str:
        verb, *particle = verb.split("_")
        does = self._forms.get((verb, "VBZ")) or re.sub(r"(?<=[^aeiou])y$", "ie", verb) + "s"
        done = self._forms.get((verb, "VBN")) or re.sub(r"(?<=[^aeiou])y$|e$", "", verb) + "ed"
        does, done = " ".join([does, *particle]), " ".join([done, *particle])
        numbers = sorted(each["number"] for each in roleset["roles"])
        if role["number"] == numbers[0]:
            return does
        if role["function"] == "MNR":
            return f"is used to {verb}"
        seen = self._prepositions[roleset["id"], role["number"]].most_common(1)
        preposition = seen[0][0] if seen else _PREPOSITIONS.get(role["function"])
        if role["number"] == "1" or preposition is None:
            return f"is {done}"
        subject = f"something is {done}" if numbers[0] == "0" else f"something {does}"
        return f"{subject} {preposition}"

    def _borrow_from_siblings(self, rolesets: list[Json]) -> None:
        """A description rarely uses the trigger's own verb, so share them within a frame."""
        members: dict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
        for roleset in rolesets:
            for role in roleset["roles"]:
                links = [link for link in role["links"] if link["resource"] == "FrameNet"]
                for link in links[:1]:
                    members[link["class"], link["role"]].append((roleset["id"], role["number"]))
        for group in members.values():
            own = [self.roles[roleset][number][-1] for roleset, number in group]
            for place, (roleset_id, number) in enumerate(group):
                others = own[place + 1 :] + own[:place]
                self.roles[roleset_id][number].extend(others[:_SIBLINGS])
