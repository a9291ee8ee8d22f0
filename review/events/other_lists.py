"""A person's documents, and the open flags."""

from functools import partial

import streamlit as st

from db.documents import STATUSES
from db.people import Right
from db.search import documents, flags
from review.events import rows
from server import page


def show_documents(current: page.Current) -> None:
    searching, choosing = st.columns([3, 1])
    words = searching.text_input("Words in the name or the text", max_chars=200).strip()
    status = choosing.selectbox(
        "Status", STATUSES, index=None, format_func=str.capitalize, placeholder="Any"
    )
    key = f"documents-{current.layer.id}-{status}-{words}"
    find = partial(documents.find, current.database, current.layer, words, status)
    found = rows.paged(find, key)
    if not found.total:
        st.info("None of your documents matches.")
        return
    with rows.listing(found, "document", key):
        for each in found.rows:
            place = {"project": current.project.id, "document": each.id}
            rows.show_row(each.name, place, each.quote, each.status.capitalize(), "")


def show_flags(current: page.Current) -> None:
    key = f"flags-{current.layer.id}"
    find = partial(flags.find, current.database, current.layer, of_others=current.may(Right.OWN))
    found = rows.paged(find, key)
    if not found.total:
        st.info("No flag is open. In Review, press M to flag an event or some words.")
        return
    with rows.listing(found, "flag", key):
        for each in found.rows:
            place = {"project": current.project.id, "document": each.document_id, "event": each.key}
            author = "Yours" if each.own else page.plain(each.author)
            rows.show_row(
                each.document, place if each.own else None, each.quote, author, f"⚑ {each.comment}"
            )
