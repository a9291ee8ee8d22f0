"""TimeML's events: a trainable detector for them, and rules for their attributes."""

from typing import Literal, get_args

Architecture = Literal["default", "bilstm-crf"]
ARCHITECTURES: tuple[Architecture, ...] = get_args(Architecture)

EVENT = "EVENT"
"""The name of TimeML's one event type."""
