"""Which files of an ACE corpus to read. It holds a document once for each stage of annotation."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from htr_core.errors import OnError
from htr_core.formats.report import Notice

HALVES = (".apf.xml", ".sgm")
STAGES = ("timex2norm", "adj", "fp1", "fp2")
"""The best first."""

_WORKING_FILES = (".ag.xml", ".tab")
_NOT_ENGLISH_DATA = ("docs", "dtd", "index.html", "data/Arabic", "data/Chinese")


def is_half(name: str) -> bool:
    return name.lower().endswith(HALVES)


def passed_over(files: Sequence[Path], on_error: OnError) -> set[int]:
    """The positions of the files that are no document, or repeat one. A notice gives the counts."""
    paths = [Path(os.path.abspath(file)) for file in files]  # noqa: PTH100 (links keep their name)
    pairs = {_pair(path) for path in paths if is_half(path.name)}
    if not pairs:
        return set()
    extras = {extra for pair in pairs for extra in _extras(pair)}
    others = {at for at, path in enumerate(paths) if not extras.isdisjoint((path, *path.parents))}
    versions = {at for at, path in enumerate(paths) if is_half(path.name)} - others
    best: dict[Path, int] = {}
    for at in sorted(versions, key=lambda at: (_rank(paths[at]), at)):
        best.setdefault(_document(paths[at]), at)

    notes = []
    if repeats := len({_pair(paths[at]) for at in versions}) - len(best):
        stages = Counter(paths[at].parent.name for at in best.values())
        counts = ", ".join(f"{stages[stage]:,} from {stage}" for stage in STAGES if stages[stage])
        notes.append(
            f"Each ACE document is read once, from its best version: {counts}. "
            f"Other versions passed over: {repeats:,}."
        )
    if others:
        notes.append(
            f"Files passed over that are not English ACE documents: {len(others):,}, "
            f"such as {files[min(others)]}."
        )
    if notes:
        on_error(Notice(" ".join(notes)))
    return others | (versions - set(best.values()))


def _stem(path: Path) -> str:
    suffix = next(each for each in HALVES if path.name.lower().endswith(each))
    return path.name[: -len(suffix)]


def _pair(path: Path) -> Path:
    """What the two halves have in common."""
    return path.parent / _stem(path)


def _document(path: Path) -> Path:
    """What all versions of a document have in common."""
    is_staged = path.parent.name in STAGES
    return path.parent.with_name(STAGES[0]) / _stem(path) if is_staged else _pair(path)


def _rank(path: Path) -> int:
    return STAGES.index(path.parent.name) if path.parent.name in STAGES else 0


def _extras(pair: Path) -> Iterator[Path]:
    """The files and folders that come with a pair in `data/English/<genre>/<stage>`."""
    yield from (Path(f"{pair}{suffix}") for suffix in _WORKING_FILES)
    if pair.parent.name in STAGES:
        yield pair.parents[1] / "FileList"
        if pair.parts[-5:-3] == ("data", "English"):
            yield from (pair.parents[4] / each for each in _NOT_ENGLISH_DATA)
