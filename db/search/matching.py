"""Matching words in SQL, alike on SQLite and PostgreSQL."""

from typing import Any

from sqlalchemy import ColumnElement, func, literal, or_

from db.models import DocumentRow
from db.models.base import AnyText

# A NUL is stored as two characters, which would shift every later offset.
_TEXT = func.replace(DocumentRow.text, literal("\0", AnyText), " ", type_=AnyText)


def cut(start: Any, end: Any) -> ColumnElement[str]:
    """Part of the document's text."""
    return func.substr(_TEXT, start + 1, end - start, type_=AnyText)


def equals(text: Any, words: str) -> ColumnElement[bool]:
    """In any letter case."""
    return func.lower(text).in_([func.lower(each) for each in _casings(words)])


def contains(text: Any, words: str) -> ColumnElement[bool]:
    """In any letter case."""
    escaped = words.replace("/", "//").replace("%", "/%").replace("_", "/_")
    return or_(*(text.icontains(each, escape="/") for each in _casings(escaped)))


def _casings(words: str) -> list[ColumnElement[str]]:
    """SQLite folds only ASCII letters, so the others are tried in their usual cases."""
    cased = {words, words.lower(), words.capitalize(), words.title(), words.upper()}
    return [literal(each, AnyText) for each in ([words] if words.isascii() else cased)]
