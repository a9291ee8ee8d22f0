"""JSON objects one at a time, whether on lines, in an array or indented."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import IO, Any

from pydantic_core import from_json

from htr_core.errors import InputError, OnError

SUFFIXES = (".json", ".jsonl", ".ndjson")
MAX_RECORD_CHARACTERS = 100_000_000

Records = Iterator[tuple[str, dict[str, Any]]]

_BLOCK = 1 << 18
_JSON_START = re.compile(r'\s*(\[\s*)?\{\s*"[^"\n]*"\s*:')
_ASIDES = ("```", "//", "#")  # a Markdown fence, or a comment
_BETWEEN = re.compile(rf"(?:[\s,\ufeff]+|(?:{'|'.join(_ASIDES)}).*(?:\n|$))*+")
_WRAPPERS = ("documents", "docs", "data", "articles", "items", "records", "results", "rows")
_LONGEST_LITERAL = len("-Infinity")


def starts_like_json(start: str) -> bool:
    return bool(_JSON_START.match(start))


def has_one_per_line(start: str) -> bool:
    """Indented JSON breaks its first line after a bracket or comma, and never goes on with `{`."""
    lines = (line for line in re.findall(r"\S[^\r\n]*", start) if not line.startswith(_ASIDES))
    first, second = next(lines, ""), next(lines, "")
    is_broken = first.rstrip().endswith((",", "{", "[")) or second.startswith('"')
    return not first.startswith("[") and (second.startswith("{") or not is_broken)


def on_lines(lines: Iterable[tuple[int, str]], name: str, on_error: OnError) -> Records:
    """A bad line costs only itself."""
    for number, line in lines:
        # Joined files keep a BOM at the start of each part.
        content = line.strip("\ufeff").strip().removesuffix(",")
        if content and not content.startswith(_ASIDES):
            yield from _parse(content, f"{name}, line {number}", on_error)


def in_stream(file: IO[str], name: str, on_error: OnError) -> Records:
    """The entries of arrays, and objects that stand alone. Nothing is read past bad syntax."""
    window, in_array = _Window(file, name), False
    while next_character := window.peek():
        if next_character == "[]"[in_array]:
            in_array = not in_array
            window.take(1)
        else:
            place = window.place
            yield from _parse(window.take_value(), place, on_error)
    if in_array:
        raise InputError(f"{window.place}: the file ends inside an array. Export it again.")


def _parse(content: str, place: str, on_error: OnError) -> Records:
    try:
        value = from_json(content)
    except ValueError as error:
        cause = re.sub(r"line 1 (?=column)| at line \d\d+ .*| at line [2-9] .*", "", str(error))
        on_error(InputError(f"{place}: not valid JSON ({cause}). Correct it, or remove it."))
        return
    if not isinstance(value, dict):
        example = '{"text": "Rebels shelled the port."}'
        on_error(InputError(f"{place}: expected an object, such as {example}."))
    elif entries := _wrapped(value):
        yield from ((f"{place}, entry {number}", each) for number, each in enumerate(entries, 1))
    else:
        yield place, value


def _wrapped(record: dict[str, Any]) -> list[dict[str, Any]]:
    """The documents of a file like `{"articles": [...]}`, as web services give them."""
    if "text" not in record:
        for entries in map(record.get, _WRAPPERS):
            if isinstance(entries, list) and all(isinstance(each, dict) for each in entries):
                return entries
    return []


class _Window:
    """The part of a file that is read and not yet taken."""

    def __init__(self, file: IO[str], name: str) -> None:
        self._file, self._name = file, name
        self._text, self._at, self._line = "", 0, 1

    @property
    def place(self) -> str:
        return f"{self._name}, line {self._line}"

    def peek(self) -> str:
        """The next character that is no separator, or nothing at the end."""
        while True:
            gap = _BETWEEN.match(self._text, self._at)
            self.take(len(gap[0]) if gap else 0)
            if self._at < len(self._text) or not self._extend():
                return self._text[self._at : self._at + 1]

    def take(self, length: int) -> str:
        taken = self._text[self._at : self._at + length]
        self._at += length
        self._line += taken.count("\n") or taken.count("\r")
        return taken

    def take_value(self) -> str:
        while True:
            try:
                return self.take(json.JSONDecoder().raw_decode(self._text, self._at)[1] - self._at)
            except json.JSONDecodeError as error:
                at_end = error.pos >= len(self._text) - _LONGEST_LITERAL
                if not ((at_end or error.msg.startswith("Unterminated")) and self._extend()):
                    self.take(error.pos - self._at)
                    raise self._fault(f"not valid JSON ({error.msg.removesuffix(' at')})") from None
            except (RecursionError, ValueError):
                raise self._fault("not valid JSON (too deep, or a number too long)") from None

    def _extend(self) -> bool:
        rest = self._text[self._at :]
        if len(rest) > MAX_RECORD_CHARACTERS:
            raise self._fault(f"a record is over the limit of {MAX_RECORD_CHARACTERS:,} characters")
        if more := self._file.read(max(_BLOCK, len(rest))):
            self._text, self._at = rest + more, 0
        return bool(more)

    def _fault(self, cause: str) -> InputError:
        return InputError(f"{self.place}: {cause}. The rest of the file was not read. Correct it.")
