"""How the time and peak memory of import and export grow with the number of documents.

python -m benchmarks.transfer [--sizes 10000 100000] [--to jsonl]
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.tables import print_rows

_WORDS = ("crews", "rebels", "police", "owners", "farmers", "pilots", "nurses", "judges")
_TYPES = {"met": "Contact:Meet", "sued": "Justice:Sue", "attacked": "Conflict:Attack"}
_SENTENCES, _EVENTS = 6, 3


def invented(size: int) -> Iterator[dict[str, object]]:
    """Documents of six sentences, with three events of two arguments each."""
    chance = random.Random(0)
    for number in range(size):
        text, events = "", []
        for sentence in range(_SENTENCES):
            (first, second), verb = chance.sample(_WORDS, 2), chance.choice(list(_TYPES))
            start = len(text) + len("The ")
            trigger = (start + len(first) + 1, start + len(first) + 1 + len(verb))
            arguments = [
                {"role": "Agent", "span": (start, trigger[0] - 1)},
                {"role": "Other", "span": (trigger[1] + 1, trigger[1] + 1 + len(second))},
            ]
            text += f"The {first} {verb} {second} at gate {number} on day {chance.random():.6f}. "
            if sentence < _EVENTS:
                events.append({"type": _TYPES[verb], "trigger": trigger, "arguments": arguments})
        yield {"id": f"story-{number}", "text": text.strip(), "events": events}


def measure(*arguments: str | Path) -> tuple[float, float]:
    """The CPU seconds and peak megabytes of one `htr` command."""
    process = subprocess.Popen([sys.executable, "-m", "htr", *arguments], stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"htr {arguments[0]} failed.")
    unit = 1 if sys.platform == "darwin" else 1024
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6


def run(size: int, format: str) -> dict[str, tuple[float, float]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        source, workspace = folder / "in.jsonl", ("--workspace", folder / "workspace")
        with source.open("w") as file:
            file.writelines(json.dumps(each) + "\n" for each in invented(size))
        return {
            "import": measure("import", source, *workspace),
            "export": measure("export", *workspace, "--to", format, "-o", folder / "exported"),
            "convert": measure("convert", source, "--to", format, "-o", folder / "converted"),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs=2, default=[10_000, 100_000])
    parser.add_argument("--to", default="jsonl")
    options = parser.parse_args()
    few, many = (run(size, options.to) for size in options.sizes)
    sizes = [f"{size:,}" for size in options.sizes]
    headings = ["Command", *(f"CPU s, {each}" for each in sizes), "Ratio"]
    headings += [*(f"Peak MB, {each}" for each in sizes), "Ratio"]
    rows = [
        [command]
        + [
            cell
            for small, large in zip(few[command], many[command], strict=True)
            for cell in (f"{small:.1f}", f"{large:.1f}", f"{large / small:.2f}")
        ]
        for command in few
    ]
    print_rows(headings, rows)


if __name__ == "__main__":
    main()
