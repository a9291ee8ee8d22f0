"""Example sentences, in which stars mark the trigger."""

import re

from htr_core.documents import Span
from htr_core.errors import OntologyError

_STARS = re.compile(r"(?<!\\)\*+")


def parse_example(example: str) -> tuple[str, Span]:
    r"""The sentence without its stars, and the trigger's span in it (code points, end exclusive).

    `Rebels *shelled* it.` gives `("Rebels shelled it.", (7, 14))`. `\*` is a literal star.
    """
    parts = [part.replace("\\*", "*") for part in _STARS.split(example)]
    if len(parts) != 3 or not parts[1].strip():
        raise OntologyError(
            "An example needs one pair of stars around its trigger, as in "
            '"Rebels *shelled* the port." Write any other star as \\*.'
        )
    before, trigger, after = parts
    start = len(before) + len(trigger) - len(trigger.lstrip())
    return before + trigger + after, (start, start + len(trigger.strip()))
