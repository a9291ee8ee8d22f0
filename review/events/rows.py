"""What the page's lists have in common."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from html import escape
from typing import TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from db.search.results import Page, Quote
from htr_core.wording import count
from server import page

_PAGE_SIZE = 20
_Row = TypeVar("_Row")
_MARK = "background:#fab00555;color:inherit;font-weight:600;border-radius:3px"


def paged(find: Callable[[int, int], Page[_Row]], key: str) -> Page[_Row]:
    """The page that `listing` is on, or else the last. `find` takes an offset and a limit."""
    found = find((st.session_state.get(key, 1) - 1) * _PAGE_SIZE, _PAGE_SIZE)
    if found.total and not found.rows:
        st.session_state[key] = _pages(found)
        return paged(find, key)
    return found


@contextmanager
def listing(found: Page[_Row], noun: str, key: str) -> Iterator[DeltaGenerator]:
    """A line with the total and the pages, over the rows. Yields room for buttons in that line."""
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(f"**{count(found.total, noun)}**", width="content")
        buttons = st.container(horizontal=True)
        if _pages(found) > 1:
            st.pagination(_pages(found), key=key)
    with st.container(gap="xsmall", key="found"):
        yield buttons


def show_row(
    name: str, place: Mapping[str, object] | None, quote: Quote, label: str, more: str
) -> None:
    """`place` is the address in Review. `label` is Markdown, and the other strings are text."""
    link, words, labelled = st.columns([2, 9, 3], vertical_alignment="center")
    link.page_link(
        page.page_at("review"),
        label=f":primary[{page.plain(name)}]" if place else page.plain(name),
        query_params={key: str(value) for key, value in (place or {}).items()},
        disabled=not place,
    )
    marked = quote.words and f'<mark style="{_MARK}">{escape(quote.words)}</mark>'
    words.html(
        f'<div style="overflow-wrap:anywhere">{escape(quote.before)}{marked}{escape(quote.after)}'
        f'<div style="opacity:.7;font-size:.87em">{escape(more)}</div></div>'
    )
    labelled.markdown(label)


def _pages(found: Page[_Row]) -> int:
    return math.ceil(found.total / _PAGE_SIZE)
