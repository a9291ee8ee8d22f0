"""The errors whose messages are written for users."""

from collections.abc import Callable


class HtrError(Exception):
    """A failure that a user can act on. Interfaces show its message and no traceback."""


class InputError(HtrError):
    """A document or annotation file cannot be used."""


class OntologyError(HtrError):
    """An ontology is invalid, or lacks a label that is asked for."""


class ModelError(HtrError):
    """A model or device is not available."""


OnError = Callable[[InputError], None]
"""Told of each part of the input that is passed over."""
