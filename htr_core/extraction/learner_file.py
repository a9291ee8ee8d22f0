"""A learner in a file, for another process. Reading one runs no code from it."""

from dataclasses import replace
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import torch

from htr_core.extraction.correction import Correction, Kernel
from htr_core.extraction.edges import Edges
from htr_core.extraction.learner import Learner


def write_learner(path: Path, learner: Learner, notes: dict[str, Any]) -> None:
    """`notes` are plain data. A reader never sees half a file."""
    detector = learner.detector and bytearray(learner.detector.to_bytes())
    unfinished = path.with_suffix(".part")
    path.parent.mkdir(parents=True, exist_ok=True)
    with unfinished.open("wb") as file:
        torch.save((replace(learner, detector=None), detector, notes), file)
    unfinished.replace(path)


def read_learner(path: Path) -> tuple[Learner, dict[str, Any]]:
    with ZipFile(path) as archive:  # PyTorch would read damaged weights without a word
        if archive.testzip():
            raise BadZipFile(f"{path} is damaged")
    with torch.serialization.safe_globals([Learner, Correction, Kernel, Edges]):
        learner, detector, notes = torch.load(path, weights_only=True)
    if detector:
        from htr_core.timeml.detector import Detector

        learner = replace(learner, detector=Detector.from_bytes(bytes(detector)))
    return learner, notes
