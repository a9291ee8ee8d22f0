"""TIMEX3 for a document's date and for Time arguments, with a value only where it is certain."""

import datetime
import re
from collections.abc import Iterable

from htr_core.documents import Argument, Document, Span
from htr_core.formats.xml import Element, text_of

UNKNOWN_DATE = "XXXX-XX-XX"
CREATION = {"type": "DATE", "functionInDocument": "CREATION_TIME"}

_ISO_DATE = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d))?)?(?=$|[T ]\d\d:)", re.ASCII)
_TIME_LABEL = re.compile(r"(time|date|when|timex[23]?|tim)\b", re.IGNORECASE)
_MONTHS = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
)  # fmt: skip
_DAY, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<year>[12]\d{3})"
_MONTH = r"(?P<month>[a-z]{3,9})\.?"
_DATES = [
    re.compile(rf"(?:(?:in|on) )?{pattern}", re.ASCII)
    for pattern in (
        rf"{_MONTH} {_DAY}(?:,? {_YEAR})?",
        rf"(?:the )?{_DAY} (?:of )?{_MONTH}(?:,? {_YEAR})?",
        rf"{_MONTH},? {_YEAR}",
        rf"{_YEAR}(?:-(?P<month>\d\d)-(?P<day>\d\d))?",
    )
]
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_UNITS = {"year": "P{}Y", "month": "P{}M", "week": "P{}W", "day": "P{}D", "hour": "PT{}H"}
_DURATION = re.compile(rf"for ([0-9]{{1,4}}|{'|'.join(_COUNTS)}) ({'|'.join(_UNITS)})s?")


def date_value(date: str | None) -> str:
    """A document's date counts only as an ISO year, month or day."""
    match = _ISO_DATE.match((date or "").strip())
    return match[0] if match and _exists(*match.groups()) else UNKNOWN_DATE


def creation_time(elements: Iterable[Element]) -> Element | None:
    timexes = (timex for element in elements for timex in element.iter("TIMEX3"))
    return next(
        (each for each in timexes if each.get("functionInDocument") == "CREATION_TIME"), None
    )


def date_of(timex: Element) -> str | None:
    """Its text where that says all that its value does, and else its value."""
    value, text = timex.get("value", UNKNOWN_DATE), text_of(timex).strip()
    date = text if date_value(text) == value else value
    return None if date in ("", UNKNOWN_DATE) else date


def time_spans(document: Document) -> list[Span]:
    """Those of the arguments whose role or entity type names a time."""
    arguments = (each for event in document.events for each in event.arguments)
    return sorted({each.span for each in arguments if _is_time(each)})


def timex_attributes(phrase: str) -> dict[str, str]:
    """Phrases like `Monday` or `01/02/2024` depend on more than their words, and stay unknown."""
    words = " ".join(phrase.lower().split())
    if duration := _DURATION.fullmatch(words):
        count = _COUNTS.index(duration[1]) + 1 if duration[1] in _COUNTS else int(duration[1])
        return {"type": "DURATION", "value": _UNITS[duration[2]].format(count)}
    match = next(filter(None, (pattern.fullmatch(words) for pattern in _DATES)), None)
    return {"type": "DATE", "value": _written_date(**match.groupdict()) if match else UNKNOWN_DATE}


def _written_date(year: str | None, month: str | None, day: str | None = None) -> str:
    if month and not month.isdigit():
        numbers = (str(at) for at, name in enumerate(_MONTHS, start=1) if name.startswith(month))
        month = next(numbers, "0")
    # A leap year stands in for an unknown one, so that 29 February exists.
    if not _exists(year or "2000", month, day):
        return UNKNOWN_DATE
    return "-".join([year or "XXXX", *(part.zfill(2) for part in (month, day) if part)])


def _exists(*parts: str | None) -> bool:
    try:
        datetime.date(*(int(part or 1) for part in parts))
    except ValueError:
        return False
    return True


def _is_time(argument: Argument) -> bool:
    return any(_TIME_LABEL.match(label or "") for label in (argument.role, argument.entity_type))
