"""Column types and naming rules that SQLite and PostgreSQL treat alike."""

from datetime import UTC, datetime
from typing import Annotated, Any, ClassVar

from sqlalchemy import JSON, DateTime, Dialect, ForeignKey, MetaData, Text, TypeDecorator
from sqlalchemy.orm import DeclarativeBase, mapped_column

_ESCAPE = "\uffff"


class AnyText(TypeDecorator[str]):
    """Text that may hold NUL, which PostgreSQL refuses. It stays searchable with LIKE."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace(_ESCAPE, _ESCAPE + "1").replace("\0", _ESCAPE + "0")

    def process_result_value(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace(_ESCAPE + "0", "\0").replace(_ESCAPE + "1", _ESCAPE)


def now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def reference(table: str) -> ForeignKey:
    """A key with no cascade: deleting what a decision points to fails instead of taking it."""
    return ForeignKey(f"{table}.id")


Id = Annotated[int, mapped_column(primary_key=True)]
Created = Annotated[datetime, mapped_column(DateTime, default=now)]  # in UTC
# JSON rather than JSONB, which refuses an escaped NUL.
Json = Annotated[Any, mapped_column(JSON(none_as_null=True), nullable=False)]
OptionalJson = Annotated[Any, mapped_column(JSON(none_as_null=True), nullable=True)]


class Base(DeclarativeBase):
    type_annotation_map: ClassVar = {str: AnyText}
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
