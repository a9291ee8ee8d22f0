"""JSON as HTR writes it, and as other tools' records are read."""

from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator
from pydantic_core import to_json

Record = dict[str, Any]
SCORE_DIGITS = 4


class Foreign(BaseModel):
    """Another tool's record. Its keys may be in any letter case, and `null` means unset."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, record: Any) -> Any:
        if not isinstance(record, dict):
            return record
        fields = cls.__pydantic_fields__
        return {
            field if (field := key.lower().replace("-", "_")) in fields else key: value
            for key, value in record.items()
            if value is not None
        }

    @property
    def unknown(self) -> Record:
        return self.model_extra or {}


def keys_of(record: Record) -> set[str]:
    return {key.lower() for key in record}


def json_line(record: Record) -> bytes:
    return json_text(record).encode() + b"\n"


def json_text(value: object) -> str:
    """Compact JSON that XML can hold, and one line to readers that split at any line break."""
    text = to_json(value, inf_nan_mode="null").decode()
    for character in "\x85\u2028\u2029\ufffe\uffff":
        text = text.replace(character, f"\\u{ord(character):04x}")
    return text


def only_set(**values: Any) -> Record:
    """Those that say something. A score is rounded."""
    if values.get("score") is not None:
        values["score"] = round(values["score"], SCORE_DIGITS)
    return {key: value for key, value in values.items() if value not in (None, {}, [])}
