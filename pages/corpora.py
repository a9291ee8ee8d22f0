"""Whether corpora can be used together."""

from corpora.view import render_corpora
from server import page


def render() -> None:
    current = page.require_project()
    page.heading("Corpora", current)
    render_corpora(current)
