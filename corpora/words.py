"""The lists of inconsistent words, from which a project's go to Review."""

import math
from collections.abc import Sequence

import streamlit as st

from corpora import sending
from corpora.requests import Request
from db import projects, queues
from db.people import Right
from htr_core.corpora.display import html, words
from htr_core.corpora.inconsistencies import Inconsistencies, InconsistentWord
from htr_core.wording import count
from server import page
from server.accounts import access

_PAGE_SIZE = 10


@st.fragment
def show_words(current: page.Current, request: Request, lists: list[Inconsistencies]) -> None:
    if not lists:
        st.info(words.NOTHING_ANNOTATED)
        return
    if news := st.session_state.pop("corpora-sent", None):
        st.toast(page.plain(news))
    by_title = {words.list_title(each): each for each in lists}
    with st.container(horizontal=True, vertical_alignment="center"):
        title = st.selectbox("Words", by_title, label_visibility="collapsed", width=300)
        found = by_title[title]
        own = {name: each.id for name, each in request.sources.items() if each.kind == "project"}
        for name, project_id in own.items():
            _send_button(found.words, name, project_id, f"{title}-all")
        for name, project_id in own.items():
            _queue_link(current, name, project_id)
    from_files = "" if found.corpus in (None, *own) else " To fix them, import it into a project."
    st.caption(words.list_caption(found) + (from_files if found.words else ""))
    listing = st.container(gap="xsmall")
    pages = math.ceil(len(found.words) / _PAGE_SIZE)
    first = (st.pagination(pages, key=f"corpora-{title}") - 1) * _PAGE_SIZE if pages > 1 else 0
    for word in found.words[first : first + _PAGE_SIZE]:
        usages = page.plain(" · ".join(map(words.usage_line, word.usages)))
        with listing.expander(f"**{page.plain(words.word_title(word))}** &nbsp; {usages}"):
            for usage in word.usages:
                st.html(html.examples_fragment(usage))
                if usage.corpus in own:
                    key = f"{title}-{words.word_title(word)}"
                    _send_button([word], usage.corpus, own[usage.corpus], key)


def _send_button(listed: Sequence[InconsistentWord], name: str, project_id: int, key: str) -> None:
    if number := sum(1 for _ in sending.outliers(listed, name)):
        st.button(
            f"Send {count(number, 'doubtful use')} in {page.plain(name)} to review",
            key=f"corpora-send-{project_id}-{key}",
            on_click=_send,
            args=(listed, name, project_id),
        )


def _send(listed: Sequence[InconsistentWord], name: str, project_id: int) -> None:
    current = page.require_project()
    access.require(current.user, project_id, Right.DESIGN)
    sender = projects.layer_of(current.database, project_id, current.user.id)
    sent = sending.send(current.database, sender, listed, name)
    shares = (
        f"{number:,} to {'your queue' if person == current.user.name else person}"
        for person, number in sent.items()
    )
    st.session_state["corpora-sent"] = (
        f"Sent {', '.join(shares)}." if sent else "These were sent before, or are being reviewed."
    )


def _queue_link(current: page.Current, name: str, project_id: int) -> None:
    layer = projects.layer_of(current.database, project_id, current.user.id)
    if waiting := queues.sizes(current.database, layer).get(sending.QUEUE):
        st.page_link(
            page.page_at("review"),
            label=f":primary[Review {waiting:,} in {page.plain(name)}]",
            icon=":material/arrow_forward:",
            query_params={"project": str(project_id), "queue": sending.QUEUE},
        )
