"""The `annotation.conf` that lets brat show and edit every label of a collection."""

from collections import defaultdict
from collections.abc import Sequence

from htr_core.formats.brat.labels import UNTYPED
from htr_core.formats.brat.lines import Line

_OVERLAP = "<OVERLAP>\tArg1:<ANY>, Arg2:<ANY>, <OVL-TYPE>:<ANY>"
_EQUIVALENCE = "Arg1:<ANY>, Arg2:<ANY>, <REL-TYPE>:symmetric-transitive"


class Configuration:
    def __init__(self) -> None:
        self._entities = {UNTYPED}
        self._relations: dict[str, str] = {}
        self._roles: defaultdict[str, set[str]] = defaultdict(set)
        self._values: defaultdict[tuple[str, str], set[str]] = defaultdict(set)

    def add(self, lines: Sequence[Line]) -> None:
        triggers = {line.pairs[0][1] for line in lines if line.kind == "E"}
        for line in lines:
            name = line.words[0]
            if line.kind == "T" and line.id not in triggers:
                self._entities.add(name)
            elif line.kind == "E":
                (name, _), *pairs = line.pairs
                self._roles[name].update(role.rstrip("0123456789") or role for role, _ in pairs)
            elif line.kind == "R":
                self._relations[name] = ", ".join(f"{role}:<ANY>" for role, _ in line.pairs)
            elif line.kind == "*":
                self._relations[name] = _EQUIVALENCE
            elif line.kind == "A":
                owner = "<EVENT>" if line.words[1].startswith("E") else "<ENTITY>"
                self._values[name, owner].update(line.words[2:])

    def text(self) -> str:
        sections = {
            "entities": sorted(self._entities),
            "relations": [_OVERLAP, *map("\t".join, sorted(self._relations.items()))],
            "events": [
                f"{name}\t{', '.join(f'{role}*:<ANY>' for role in sorted(roles))}".rstrip()
                for name, roles in sorted(self._roles.items())
            ],
            "attributes": [
                f"{name}\tArg:{owner}" + (f", Value:{'|'.join(sorted(values))}" if values else "")
                for (name, owner), values in sorted(self._values.items())
            ],
        }
        return "\n".join(
            "".join(f"{line}\n" for line in [f"[{title}]", *lines])
            for title, lines in sections.items()
        )
