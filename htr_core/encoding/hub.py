"""Finding a pretrained model: in a folder, in the Hugging Face cache, or by download."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from htr_core.errors import ModelError

Progress = Callable[[int, int], None]
"""Told how much is done, and the total."""

DEFAULT_ENCODER = "FacebookAI/roberta-base"
_WEIGHTS = "model.safetensors"
_SETTINGS = ["*.json", "*.txt"]


def encoder_name() -> str:
    return os.environ.get("HTR_ENCODER") or DEFAULT_ENCODER


def model_is_cached(name: str | None = None) -> bool:
    """Whether the encoder can be loaded without a download."""
    return _local_folder(name or encoder_name()) is not None


def download_model(progress: Progress | None = None, name: str | None = None) -> Path:
    """The model's folder. The network is used only if the model is not here yet."""
    name = name or encoder_name()
    return _local_folder(name) or _download(name, progress)


def _local_folder(name: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache
    from huggingface_hub.errors import HFValidationError

    if Path(name).is_dir():
        return Path(name)
    try:
        weights = try_to_load_from_cache(name, _WEIGHTS)
    except HFValidationError:
        return None
    return Path(weights).parent if isinstance(weights, str) else None


def _download(name: str, progress: Progress | None) -> Path:
    from huggingface_hub import hf_hub_download, snapshot_download
    from tqdm import tqdm

    class ReportingBar(tqdm):  # type: ignore[misc]
        def __init__(self, *args: Any, name: str = "", **options: Any) -> None:
            super().__init__(*args, **options | {"disable": False})

        def display(self, *_args: Any, **_options: Any) -> None:
            if progress:
                progress(self.n, self.total or 0)

    try:
        # The weights come last, so that their presence means that the model is whole.
        snapshot_download(name, allow_patterns=_SETTINGS)
        weights = hf_hub_download(name, _WEIGHTS, tqdm_class=ReportingBar if progress else None)
    except Exception as error:  # The hub client raises errors of several libraries.
        raise ModelError(
            f"The model {name!r} is neither a folder nor in the Hugging Face cache, and could not "
            f"be downloaded ({type(error).__name__}). Connect to the internet once and try again, "
            "or copy the model's folder from another machine and name it in HTR_ENCODER "
            "(for --method paper, in HTR_PAPER_ENCODER)."
        ) from error
    return Path(weights).parent
