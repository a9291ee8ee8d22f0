"""A sheet of types and roles as ontology data: a row for each type, role or further entry."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from htr_core.errors import OntologyError
from htr_core.ontology import tables
from htr_core.ontology.problems import Location

TEMPLATE = """\
Type,Description,Anchors,Examples,Notes,Role,Role description,Role group,Entity types
Conflict:Attack,A violent act that causes harm.,"attack, shell",Rebels *shelled* the port.,\
Verbal attacks do not count.,Attacker,The attacker who strikes.,,"PER, ORG"
,,,,,Target,The victim who is attacked.,,
,,,,,Target,The target that is hit.,,
,,,,,Place,The place where the attack happens.,place,
Life:Marry,Two people get married.,"marry, wedding",,,Person,The person who gets married.,,PER
"""

# Headings are compared by their letters alone, without a plural s.
_HEADINGS = {
    "type": ["type", "eventtype", "typename", "eventtypename"],
    "subtype": ["subtype", "eventsubtype", "event", "eventname", "name"],
    "description": ["description", "definition", "typedescription", "eventdescription"],
    "anchors": ["anchor", "anchorword", "trigger", "triggerword", "keyword"],
    "examples": ["example"],
    "counter_examples": ["counterexample"],
    "notes": ["note", "guideline"],
    "role": ["role", "rolename", "argument", "argumentrole"],
    "role descriptions": ["roledescription", "roledefinition", "argumentdescription"],
    "role group": ["rolegroup"],
    "role entity_types": ["entitytype", "roleentitytype"],
    "role notes": ["rolenote"],
}
_COLUMNS = {heading: column for column, headings in _HEADINGS.items() for heading in headings}
_AFTER_ROLE = {"description": "role descriptions", "notes": "role notes"}
_WORDS, _LINES = r"[,;|\n]", r"[|\n]"
_LISTS = {"anchors": _WORDS, "entity_types": _WORDS}
_LISTS |= dict.fromkeys(["examples", "counter_examples", "descriptions"], _LINES)
_ROWS_ABOVE_HEADINGS = 20


def parse(data: bytes, name: str) -> tuple[Any, dict[Location, int]]:
    """The first table that has headings, and the row on which each part of it starts."""
    for table in tables.candidates(data, name):
        rows = enumerate(table, 1)
        try:
            top = (row for _, row in islice(rows, _ROWS_ABOVE_HEADINGS))
            headings = next(filter(_columns, top))
        except (StopIteration, OntologyError):  # another sheet, or another delimiter
            continue
        return _Sheet(name, headings).read(rows)
    raise OntologyError(
        f"{name} has no row of headings. It needs a column headed Type, and another such as "
        "Description, Anchors or Role."
    )


def _columns(headings: list[str]) -> list[str | None]:
    """What each column holds. Empty if this is not the row of headings."""
    columns = [_COLUMNS.get(re.sub("[^a-z]", "", e.lower()).removesuffix("s")) for e in headings]
    known = set(filter(None, columns))
    if len(known) < 2 or not known & {"type", "subtype"}:
        return []
    # To the right of Role, a plain Description may be the role's, unless that has its own column.
    after = columns.index("role") if "role" in columns else len(columns)
    if "role descriptions" in known or "role notes" in known:
        return columns
    return columns[:after] + [f"near {e}" if e in _AFTER_ROLE else e for e in columns[after:]]


def _key(name: str) -> str:
    """A name that is typed again on a later row may differ in its case or its last stop."""
    return unicodedata.normalize("NFKC", name).casefold().rstrip(".")


class _Sheet:
    def __init__(self, name: str, headings: list[str]) -> None:
        self._name, self._headings, self._columns = name, headings, _columns(headings)
        self._types: dict[str, dict[str, Any]] = {}
        self._type = self._family = self._role = ""
        self._number = 0

    def read(self, rows: Iterable[tuple[int, list[str]]]) -> tuple[Any, dict[Location, int]]:
        for self._number, row in rows:
            # A row with no letter or digit is blank, a ruled line or a Markdown fence.
            if re.search(r"[^\W_]", "".join(row)) and row != self._headings:
                self._add(row)
        if not self._types:
            raise OntologyError(f"{self._name} has headings but no types. Add a row for each.")
        lines: dict[Location, int] = {(): 1}
        for at, event_type in enumerate(self._types.values()):
            lines["event_types", at] = event_type.pop("row")
            event_type["roles"] = list(event_type["roles"].values())
            for place, role in enumerate(event_type["roles"]):
                lines["event_types", at, "roles", place] = role.pop("row")
        return {"event_types": list(self._types.values())}, lines

    def _add(self, row: list[str]) -> None:
        """An empty Type or Role continues the one above, as merged cells do."""
        cells = list(self._cells(row))
        event_type = self._type_of(cells)
        self._role = next((text for column, text in cells if column == "role"), self._role)
        roles = self._roles_of(event_type)
        for column, text in cells:
            if column.startswith("near "):
                plain = column.removeprefix("near ")
                column = _AFTER_ROLE[plain] if len(roles) == 1 else plain
            if column == "role":
                self._role = text
                roles = self._roles_of(event_type)
            elif column.startswith("role "):
                if not roles:
                    raise self._fault(f"{text[:60]!r} belongs to no role. Name one under Role.")
                for each in roles:
                    self._put(each, column.removeprefix("role "), text)
            elif column not in ("type", "subtype"):
                self._put(event_type, column, text)

    def _type_of(self, cells: list[tuple[str, str]]) -> dict[str, Any]:
        family, subtype = (
            ":".join(dict.fromkeys(text for column, text in cells if column == wanted))
            for wanted in ("type", "subtype")
        )
        above, self._family = self._family, family or self._family
        named = ":".join(filter(None, (self._family, subtype)))
        if (subtype or self._family != above) and named != self._type:
            self._type, self._role = named, ""
        if not self._type:
            raise self._fault("there is no type. Name one in the Type column.")
        return self._types.setdefault(_key(self._type), self._part(self._type) | {"roles": {}})

    def _roles_of(self, event_type: dict[str, Any]) -> list[dict[str, Any]]:
        names = filter(None, map(str.strip, re.split(_WORDS, self._role)))
        return [event_type["roles"].setdefault(_key(each), self._part(each)) for each in names]

    def _cells(self, row: list[str]) -> Iterator[tuple[str, str]]:
        """A column that means nothing to HTR goes into the notes, so that nothing is lost."""
        if any(row[len(self._columns) :]):
            raise self._fault("more cells than headings. Put quotes around text with commas.")
        for heading, column, text in zip(self._headings, self._columns, row, strict=False):
            if text:
                yield column or "notes", text if column or not heading else f"{heading}: {text}"

    def _put(self, part: dict[str, Any], key: str, text: str) -> None:
        if key in _LISTS:
            part.setdefault(key, []).extend(re.split(_LISTS[key], text))
        elif key == "notes":
            if text not in (notes := part.get(key, "")):
                part[key] = f"{notes}\n{text}"
        elif part.setdefault(key, text) != text:
            raise self._fault(
                f"{part['name'][:60]} has a second {key}. Keep one. A role's description goes in "
                "a column headed Role description."
            )

    def _part(self, name: str) -> dict[str, Any]:
        return {"name": name, "row": self._number}

    def _fault(self, message: str) -> OntologyError:
        return OntologyError(f"{self._name}, row {self._number}: {message}")
