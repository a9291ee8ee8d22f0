"""A damaged file gives documents that can be exported, or an error that names it. Never a crash."""

import os
import random
import re

import pytest
from converting import read, read_one, write
from corpus_files import FILES

from htr_core.formats.registry import READABLE, WRITABLE

ROUNDS = 1200 if os.environ.get("HTR_FULL_TESTS") == "1" else 60
STRAYS = [
    *(
        "",
        " ",
        "\n",
        "\t",
        "0",
        "-1",
        "7",
        "9" * 30,
        "1e999",
        "null",
        "true",
        "[]",
        "{}",
        '""',
        "[[]]",
    ),
    *(
        "é",
        "😀",
        "\0",
        "\\ud800",
        "&#0;",
        "&x;",
        "<a/>",
        "<?a b?>",
        ":",
        ";",
        "#",
        "_x110000_",
        "nan",
    ),
]


def mutated(text, chance):
    for _ in range(chance.choice([1, 1, 2, 4])):
        pattern = chance.choice(
            [r"\w+", r"\d+", r'"[^"\n]*"', r"\[[^][]*\]", r"<[^<>]*>", r".*\n", "."]
        )
        if parts := list(re.finditer(pattern, text)):
            part = chance.choice(parts)
            new = chance.choice([chance.choice(STRAYS), chance.choice(parts)[0], part[0] * 2, ""])
            text = text[: part.start()] + new + text[part.end() :]
    return text


def starting_points(format):
    if format in FILES:
        yield FILES[format]
    for source in ("apf", "timeml", "brat") if format in WRITABLE else ():
        document = read_one(FILES[source])
        document.events[0].score, document.meta = 0.5, {"a": 1}
        files, _ = write(format, document)
        yield {name: data.decode() for name, data in files.items() if name != "annotation.conf"}


@pytest.mark.parametrize("format", READABLE)
def test_damaged_files(format):
    chance, starts = random.Random(format), list(starting_points(format))
    for _ in range(ROUNDS):
        files = dict(chance.choice(starts))
        name = chance.choice(list(files))
        files[name] = mutated(files[name], chance)
        found, errors, _ = read(files)
        assert all(any(each in error for each in files) for error in errors), errors
        for document in found:
            for target in {format, chance.choice(WRITABLE)} & set(WRITABLE):
                assert write(target, document)[0]
