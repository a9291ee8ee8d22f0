"""Which tool a JSON record comes from, by its keys."""

from htr_core.formats.json_text import Record, keys_of


def layout_of(record: Record) -> str | None:
    """The name of its format, or None for a record that holds no known annotations."""
    keys = keys_of(record)
    if "golden-event-mentions" in keys or "golden-entity-mentions" in keys:
        return "nlpcl"
    if {"doc_key", "sentences"} <= keys:
        return "dygie"
    if "event_mentions" in keys or {"wnd_id", "tokens"} <= keys:
        return "oneie" if "sent_id" in keys else "wikievents" if "sentences" in keys else "ace"
    if _is_label_studio_task(record, keys):
        return "label-studio"
    return "jsonl" if "text" in keys else None


def _is_label_studio_task(record: Record, keys: set[str]) -> bool:
    has_data = any(key.lower() == "data" and isinstance(record[key], dict) for key in record)
    has_work = not keys.isdisjoint({"annotations", "completions", "predictions"})
    return has_data and (has_work or keys <= {"id", "data", "meta"})
