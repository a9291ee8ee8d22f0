"""Figures for several sets as Markdown tables, ready for the docs."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from statistics import fmean


def print_table(title: str, names: Sequence[str], rows: Mapping[str, Sequence[float]]) -> None:
    """Shares from 0 to 1 are printed in per cent, with their mean."""
    print(f"\n| {title} | {' | '.join(names)} | mean |\n{'|---' * (len(names) + 2)}|")
    for label, values in rows.items():
        cells = " | ".join(f"{100 * value:.1f}" for value in [*values, fmean(values)])
        print(f"| {label} | {cells} |", flush=True)


def print_rows(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print()
    for row in chain([headings, ["---"] * len(headings)], rows):
        print(f"| {' | '.join(map(str, row))} |", flush=True)
