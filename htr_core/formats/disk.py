"""Files and folders that appear whole or not at all."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from htr_core.errors import HtrError
from htr_core.formats.file_names import Parts
from htr_core.formats.report import WriteReport


def check_writable(out: Path) -> None:
    if not is_device(out):
        with _staging(out.resolve()):
            pass


def is_device(out: Path) -> bool:
    """A pipe or `/dev/null` is written to, and must never be replaced."""
    return out.is_char_device() or out.is_fifo()


def write_file(parts: Parts, path: Path) -> None:
    with path.open("wb") as file:
        file.writelines(data for _, data in parts)


def replace_file(parts: Parts, out: Path) -> None:
    with _staging(out) as staging:
        staged = staging / out.name
        write_file(parts, staged)
        with staged.open("ab") as file:
            os.fsync(file.fileno())
        if out.exists():
            shutil.copymode(out, staged)
        staged.replace(out)


def write_folder(parts: Parts, out: Path, suffix: str, report: WriteReport) -> None:
    with _staging(out) as staging:
        staged = staging / "files"
        staged.mkdir()
        for name, data in parts:
            (staged / name).write_bytes(data)
        if not out.exists():
            staged.rename(out)
            return
        for name in sorted(entry.name for entry in os.scandir(out)):
            if not (staged / name).exists():
                if name.endswith(suffix):
                    report.note(f"Older {suffix} files that are still in the folder", name)
            elif (out / name).is_dir():
                raise HtrError(f"Cannot write {out / name}: it is a folder. Move it away.")
            else:
                report.note("Files replaced", name)
        for name in [entry.name for entry in os.scandir(staged)]:
            (staged / name).replace(out / name)


@contextmanager
def _staging(out: Path) -> Iterator[Path]:
    """A hidden folder on the file system of `out`, from which a move is atomic."""
    with tempfile.TemporaryDirectory(
        prefix=".htr-", dir=out if out.is_dir() else out.parent
    ) as name:
        yield Path(name)


@contextmanager
def explaining(out: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise HtrError(
            f"Cannot write {out}: {error.strerror}. "
            "Check that its folder exists, may be written to and has room."
        ) from error
