"""Where files are dropped and text is pasted, and what the last import did."""

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from db.importing import add_documents
from htr_core import Document
from htr_core.formats.sources.admission import MAX_DOCUMENT_CHARACTERS
from htr_core.wording import count
from server import page
from transfer.importing import Outcome

_ROUND, _OUTCOME = "import-round", "import-outcome"
_KINDS = (
    "Text, Markdown, HTML, Word, PDF, JSON, CSV or Excel. Annotations as jsonl, ACE, TimeML, "
    "brat, CoNLL or Label Studio. Zip a folder to add it whole."
)


def show(current: page.Current) -> list[UploadedFile]:
    """Returns the files that wait for their preview."""
    upload, paste = st.tabs(["Upload files", "Paste text"])
    with upload:
        key = f"upload-{current.project.id}-{st.session_state.get(_ROUND, 0)}"
        files = st.file_uploader(
            "Files", accept_multiple_files=True, key=key, label_visibility="collapsed"
        )
        st.caption(_KINDS)
    with paste, st.form("paste", clear_on_submit=True, border=False):
        name = st.text_input("Name (optional)", max_chars=200).strip()
        text = st.text_area("Text", height=180)
        if st.form_submit_button("Import text", type="primary"):
            _add_text(current, name, text)
    # Kept in the session, since the page runs again when pre-annotation ends.
    if not files and (outcome := st.session_state.get(_outcome_key(current))):
        _show_outcome(outcome)
        dismissed = (_outcome_key(current), None)
        st.button("Dismiss", type="tertiary", on_click=st.session_state.pop, args=dismissed)
    return files or []


def start_afresh(current: page.Current, outcome: Outcome | None) -> None:
    """Empty the uploader, which only a new key can do."""
    st.session_state[_ROUND] = st.session_state.get(_ROUND, 0) + 1
    st.session_state[_outcome_key(current)] = outcome


def _outcome_key(current: page.Current) -> str:
    return f"{_OUTCOME}-{current.project.id}"


def _add_text(current: page.Current, name: str, text: str) -> None:
    if not text.strip():
        st.warning("Paste some text first.")
    elif len(text) > MAX_DOCUMENT_CHARACTERS:
        st.warning(f"The text is over the limit of {MAX_DOCUMENT_CHARACTERS:,} characters.")
    else:
        report = add_documents(current.database, current.layer, [Document(id=name, text=text)])
        st.session_state[_outcome_key(current)] = Outcome(report, [], {})


def _show_outcome(outcome: Outcome) -> None:
    report = outcome.report
    is_changed = report.added or report.joined or report.suggestions
    (st.success if is_changed else st.info)(" ".join(outcome.summary()))
    if report.problems:
        st.warning(f"**{count(len(report.problems), 'problem')}**\n{page.bullets(report.problems)}")
    if outcome.notices:
        st.info(page.bullets(outcome.notices))
    if changes := outcome.label_changes():
        with st.expander("Labels that were added or mapped"):
            st.markdown(page.bullets(changes))
