"""Any label as a brat name, which has only ASCII letters, digits, `-` and `_`, and back.

A colon is written `__`, and any other character as its code, such as `_x20_` for a space.
"""

import re
import sys

UNTYPED = "Entity"
"""The name of a mention whose entity type is not known."""

_ESCAPE = re.compile(r"__|_x([0-9A-F]{0,6})_")


def to_name(label: str) -> str:
    name = re.sub(r"[^A-Za-z0-9_:-]|^-", _escape, label).replace(":", "__")
    if to_label(name) != label:
        name = re.sub(r"[^A-Za-z0-9]", _escape, label)
    return name or "_x_"


def to_role_name(role: str) -> str:
    """brat numbers a repeated role, so no role's own name may end in a digit."""
    name = to_name(role)
    return name if not name[-1].isdigit() else re.sub(r"[^A-Za-z]", _escape, role)


def to_entity_name(entity_type: str | None) -> str:
    if entity_type == UNTYPED:
        return re.sub("^.", _escape, UNTYPED)
    return UNTYPED if entity_type is None else to_name(entity_type)


def to_label(name: str) -> str:
    return _ESCAPE.sub(_unescape, name)


def without_number(name: str, names: set[str]) -> str:
    """`Place2` is a second `Place` only in an event that has a first."""
    shortest = len(name.rstrip("0123456789"))
    starts = (name[:length] for length in range(shortest, min(len(name), shortest + 10)))
    return next((each for each in starts if each in names), name)


def _escape(match: re.Match[str]) -> str:
    return f"_x{ord(match[0]):02X}_"


def _unescape(match: re.Match[str]) -> str:
    if not match[1]:
        return ":" if match[1] is None else ""
    code = int(match[1], 16)
    return match[0] if code > sys.maxunicode or 0xD800 <= code <= 0xDFFF else chr(code)
