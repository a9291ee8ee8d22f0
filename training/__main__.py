"""Rebuilds the shipped weights: python -m training TRAIN SETS"""

import json
from pathlib import Path

import typer

from htr_core import cache_folder
from htr_core.encoding.model import WEIGHTS
from training.features import FeatureStore
from training.heads import train_heads
from training.mixing import annotate, fit_mixing
from training.sets import find_sets


def main(train: Path, sets: Path, seed: int = 0, mixing_only: bool = False) -> None:
    """TRAIN holds the training corpora and SETS the development sets; see docs/accuracy.md."""
    development = find_sets(sets)
    if not mixing_only:
        train_heads(train, FeatureStore(cache_folder() / "training"), WEIGHTS, seed)
    mixing = fit_mixing([annotate(each) for each in development])
    (WEIGHTS / "mixing.json").write_text(json.dumps(mixing, indent=2) + "\n", encoding="utf-8")


typer.run(main)
