"""Where the encoder runs, and in which precision."""

import os
from dataclasses import dataclass, replace

import torch

from htr_core.errors import ModelError


@dataclass(frozen=True)
class Device:
    kind: str
    precision: str

    @property
    def in_floats(self) -> "Device":
        """For an encoder that has no int8 form, and for training."""
        return replace(self, precision="float32") if self.precision == "int8" else self

    @property
    def dtype(self) -> torch.dtype:
        return torch.bfloat16 if self.precision == "bfloat16" else torch.float32

    @property
    def for_heads(self) -> str:
        """Where the small networks and the scoring run. On MPS they stay with the CPU."""
        return "cuda" if self.kind == "cuda" else "cpu"

    def __str__(self) -> str:
        name = torch.cuda.get_device_name() if self.kind == "cuda" else self.kind.upper()
        return f"{name}, {self.precision}"


def choose_device(requested: str = "auto", precision: str = "") -> Device:
    """By default the fastest device, in $HTR_PRECISION or else in its fastest precision."""
    present = {"cuda": torch.cuda.is_available(), "mps": torch.mps.is_available(), "cpu": True}
    usable = [kind for kind, there in present.items() if there]
    kind = usable[0] if requested == "auto" else requested
    if kind not in usable:
        raise ModelError(
            f"The device {requested!r} is not available here. Use one of: auto, "
            f"{', '.join(usable)}."
        )
    native = _native_precisions(kind)
    precision = precision or os.environ.get("HTR_PRECISION", "").lower() or native[0]
    if precision not in native:
        raise ModelError(
            f"The {kind.upper()} that encodes has no precision {precision!r}. Set HTR_PRECISION to "
            f"one of: {', '.join(native)}."
        )
    return Device(kind, precision)


def device_name(device: str = "auto") -> str:
    """Where the encoder will run, as in "CPU, int8"."""
    return str(choose_device(device))


def _native_precisions(kind: str) -> list[str]:
    """Those that the hardware need not emulate, the preferred one first."""
    cpu = torch.cpu.get_capabilities() if kind == "cpu" else {}
    gpu_bfloat16 = kind == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
    native = {
        "bfloat16": gpu_bfloat16 or cpu.get("avx512_bf16") or cpu.get("amx_bf16"),
        "int8": cpu.get("avx2") and torch.backends.mkldnn.is_available(),
        "float32": True,
    }
    return [precision for precision, there in native.items() if there]
