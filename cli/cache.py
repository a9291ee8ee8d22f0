"""`htr cache`: how much room the vectors take, and clearing them."""

import shutil
from typing import Annotated

import typer
from rich.filesize import decimal

from htr_core.encoding.cache import vectors_folder


def cache(
    clear: Annotated[bool, typer.Option("--clear", help="Delete every cached vector.")] = False,
) -> None:
    """Show the vector cache, or clear it. No work is lost: text is encoded again when needed."""
    folder = vectors_folder()
    size = decimal(sum(path.stat().st_size for path in folder.glob("*/*")))
    if clear and folder.exists():
        shutil.rmtree(folder)
    print(f"Freed {size} in {folder}." if clear else f"{folder} holds {size} of vectors.")
