"""Small pieces of English."""


def count(number: int, noun: str) -> str:
    """Such as `1 event` or `1,200 events`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
