"""Failures of storage that a user can act on."""

from htr_core.errors import HtrError


class WorkspaceError(HtrError):
    """A workspace cannot be used, or lacks what was asked for."""


class ConflictError(HtrError):
    """A write was based on a state that has since changed. Nothing was written."""


class StorageError(WorkspaceError):
    """The database itself failed. Nothing was written, and the same call may succeed later."""

    def __init__(self, name: str, cause: str, remedy: str) -> None:
        super().__init__(f"The database {name} cannot be used: {cause}. {remedy}")
        self.cause = cause


class DamagedError(StorageError):
    """The file is no database, or no longer a whole one."""


class RestoredError(WorkspaceError):
    """Ids that were read before a restore may name other things after it."""

    def __init__(self) -> None:
        super().__init__(
            "The workspace has just been restored from a backup, so this change was not made. "
            "Reload the page, or run the command again."
        )
