"""Dates as people type them, in ISO form wherever that takes no guess."""

import re
import warnings
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Literal

from dateutil import parser

DateOrder = Literal["dmy", "mdy"]

_NUMERIC = re.compile(r"(\d\d?)([./-])(\d\d?)\2\d\d(\d\d)?\b")
_ISO = re.compile(r"\d{4}-\d\d-\d\d(T\S+)?")
_SERIAL = re.compile(r"[2-6]\d{4}")  # a spreadsheet's count of days, from 1954 to 2091
_SERIAL_ZERO = date(1899, 12, 30)
# A part that the text lacks comes from the default, so two defaults tell whether it is whole.
_DEFAULTS = (datetime(2001, 1, 1), datetime(2002, 3, 3))
_LONGEST = 60


@lru_cache(maxsize=4096)
def iso_date(typed: str, order: DateOrder | None = None) -> str:
    """Anything but a whole, certain date comes back as it was typed."""
    typed = typed.strip()
    if _ISO.fullmatch(typed) or len(typed) > _LONGEST or (not order and is_ambiguous(typed)):
        return typed
    if _SERIAL.fullmatch(typed):
        return (_SERIAL_ZERO + timedelta(int(typed))).isoformat()
    day_first = bool(_NUMERIC.match(typed)) and (order or _order_of(typed)) == "dmy"
    try:
        with warnings.catch_warnings(action="ignore"):  # about unknown time zones
            first, second = (
                parser.parse(typed, default=each, dayfirst=day_first) for each in _DEFAULTS
            )
    except (ValueError, ArithmeticError):
        return typed
    return first.isoformat().removesuffix("T00:00:00") if first == second else typed


def is_ambiguous(typed: str) -> bool:
    """Such as 01/02/2024."""
    match = _NUMERIC.match(typed.strip())
    return bool(match and int(match[1]) != int(match[3]) and not _order_of(match[0]))


def order_shown_by(dates: Iterable[str]) -> DateOrder | None:
    """The order that some dates of a column show, if they agree."""
    orders = {_order_of(each.strip()) for each in dates} - {None}
    return orders.pop() if len(orders) == 1 else None


def _order_of(typed: str) -> DateOrder | None:
    if not (match := _NUMERIC.match(typed)):
        return None
    if int(match[3]) > 12:
        return "mdy"
    return "dmy" if int(match[1]) > 12 or match[2] == "." else None
