"""Failures of storage that a user can act on."""

from htr_core.errors import HtrError


class WorkspaceError(HtrError):
    """A workspace cannot be used, or lacks what was asked for."""


class ConflictError(HtrError):
    """A write was based on a state that has since changed. Nothing was written."""
