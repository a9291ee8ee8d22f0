"""Where the encoder runs, and in which precision."""

from dataclasses import dataclass

import torch

from htr_core.errors import ModelError


@dataclass(frozen=True)
class Device:
    kind: str
    dtype: torch.dtype

    @property
    def precision(self) -> str:
        return str(self.dtype).removeprefix("torch.")

    def __str__(self) -> str:
        name = torch.cuda.get_device_name() if self.kind == "cuda" else self.kind.upper()
        return f"{name}, {self.precision}"


def choose_device(requested: str = "auto") -> Device:
    """The device asked for, or the fastest one. bfloat16 is used only where it is not emulated."""
    present = {"cuda": torch.cuda.is_available(), "mps": torch.mps.is_available(), "cpu": True}
    usable = [kind for kind, there in present.items() if there]
    kind = usable[0] if requested == "auto" else requested
    if kind not in usable:
        raise ModelError(
            f"The device {requested!r} is not available here. Use one of: auto, "
            f"{', '.join(usable)}."
        )
    return Device(kind, torch.bfloat16 if _has_bfloat16(kind) else torch.float32)


def device_name(device: str = "auto") -> str:
    """Where the encoder will run, as in "CPU, float32"."""
    return str(choose_device(device))


def _has_bfloat16(kind: str) -> bool:
    if kind == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    features = torch.cpu.get_capabilities()
    return kind == "cpu" and bool(features.get("avx512_bf16") or features.get("amx_bf16"))
