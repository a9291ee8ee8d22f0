"""How inconsistent words are introduced."""

from htr_core.corpora.inconsistencies import Inconsistencies, InconsistentWord, Usage
from htr_core.wording import count

UNMARKED = "no event"
NOTHING_ANNOTATED = "No corpus has annotated events, so no word can be inconsistent."


def list_title(found: Inconsistencies) -> str:
    return "Between corpora" if found.corpus is None else f"Within {found.corpus}"


def list_caption(found: Inconsistencies) -> str:
    if not found.total:
        return "No word is annotated in more than one way."
    what = (
        "marked far more often in one corpus than in another"
        if found.corpus is None
        else "annotated in more than one way"
    )
    verb = "is" if found.total == 1 else "are"
    shown = f" Here are the top {len(found.words):,}." if found.total > len(found.words) else ""
    return f"{count(found.total, 'word')} {verb} {what}.{shown} Context may explain some of it."


def word_title(word: InconsistentWord) -> str:
    return f"{word.word} ({word.part_of_speech})"


def usage_line(usage: Usage) -> str:
    """Such as `te3: 13 EVENT, 65 no event`."""
    counts = [*usage.by_type.items(), (UNMARKED, usage.unmarked)]
    return f"{usage.corpus}: " + ", ".join(f"{times:,} × {name}" for name, times in counts if times)
