"""Downloading the finished documents."""

from server import page
from transfer import export_view


def render() -> None:
    current = page.require_project()
    page.heading("Export", current)
    export_view.show(current)
