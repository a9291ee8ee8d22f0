"""A person's latest comparison: its progress, its findings and the training that may follow."""

from collections.abc import Collection
from functools import partial

import streamlit as st

from corpora import requests
from corpora.choosing import choose
from corpora.requests import PORTABILITY, REPORT, Request, Source, TrainingRequest
from corpora.words import show_words
from db import comparisons
from db.comparisons import SavedComparison
from htr_core.corpora.display import html, measures
from htr_core.corpora.display.portability import experiments
from htr_core.corpora.display.tables import Section
from htr_core.corpora.portability import MOST_SEEDS, SEEDS
from htr_core.corpora.portability.results import Portability
from htr_core.corpora.report import Report
from htr_core.timeml import ARCHITECTURES
from server import page


def render_corpora(current: page.Current) -> None:
    st.html(f"<style>{html.style()}</style>")
    offered = requests.on_offer(current.database, current.user, current.layer)
    comparison = _latest(current, REPORT, offered)
    request = Request.model_validate(comparison.request) if comparison else None
    with st.container():
        choose(current, offered, request)
    with st.container():  # so that what follows keeps its place as the bar comes and goes
        _follow(current, comparison, REPORT, "Comparison")
    if not (comparison and request):
        st.info(
            "Corpora that follow one standard can still differ enough to hurt a model. Choose two "
            "or more to see whether joining them would help, or one to check its consistency."
        )
    elif comparison.result:
        training = _latest(current, PORTABILITY, offered)
        if training and Request.model_validate(training.request) != request:
            training = None
        _findings(current, request, comparison, training)


def _latest(
    current: page.Current, kind: str, offered: Collection[Source]
) -> SavedComparison | None:
    """None, too, once one of its corpora is gone or no longer this person's to see."""
    found = comparisons.latest(current.database, current.layer, kind)
    sources = Request.model_validate(found.request).sources.values() if found else ()
    return found if all(source in offered for source in sources) else None


def _follow(
    current: page.Current, comparison: SavedComparison | None, kind: str, title: str
) -> None:
    if comparison and comparison.error:
        st.error(f"{title} failed. {page.plain(comparison.error)}")
    elif comparison and not comparison.result:
        page.show_job(current, kind, title)
        arguments = (current.database, current.layer, kind)
        st.button("Stop", key=f"stop-{kind}", on_click=comparisons.withdraw, args=arguments)
        # The job may have ended since the comparison was read, and then nothing follows it.
        if comparisons.latest(*arguments) != comparison:
            st.rerun()


def _findings(
    current: page.Current,
    request: Request,
    comparison: SavedComparison,
    training: SavedComparison | None,
) -> None:
    report = Report.model_validate(comparison.result)
    trained = Portability.model_validate(training.result) if training and training.result else None
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(f"As they stood on {_when(comparison)}. Compare again to bring this up to date.")
        st.download_button(
            "Download the report",
            partial(html.report_file, report, trained),
            "corpus-report.html",
            "text/html",
            on_click="ignore",
        )
    sections = measures.sections(report)
    titles = ["Summary", *(each.title for each in sections), "Inconsistent words", "Portability"]
    summary, *tabs, inconsistent, portability = st.tabs(titles)
    with summary:
        if trained:
            st.markdown("**From training detectors**")
            st.html(html.summary_fragment(trained.summary))
            st.markdown("**From the counts alone**")
        st.html(html.summary_fragment(report.summary))
        if not trained and report.pairs:
            st.caption("This is judged from counts. The Portability tab measures it by training.")
    for tab, section in zip(tabs, sections, strict=True):
        with tab:
            _show(section)
    with inconsistent:
        show_words(current, request, report.inconsistent)
    with portability:
        _train(current, request, training)
        if training and trained:
            st.caption(f"Trained on the corpora as they stood on {_when(training)}.")
            st.html(html.summary_fragment(trained.summary))
            _show(experiments(trained))


def _train(current: page.Current, request: Request, training: SavedComparison | None) -> None:
    is_running = bool(training and not training.result and not training.error)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        seeds = st.number_input("Seeds", 1, MOST_SEEDS, SEEDS, width=130, disabled=is_running)
        detector = st.selectbox(
            "Detector",
            ARCHITECTURES,
            width=170,
            disabled=is_running,
            help="bilstm-crf is the paper's tagger. It takes minutes, and the default seconds.",
        )
        asked = TrainingRequest(sources=request.sources, seeds=seeds, detector=detector)
        arguments = (current.database, current.layer, PORTABILITY, asked.model_dump())
        st.button("Train and test", disabled=is_running, on_click=comparisons.ask, args=arguments)
    with st.container():
        _follow(current, training, PORTABILITY, "Portability")
        if not (training and training.result):
            st.caption(
                "A trigger detector is trained on each corpus and on them joined, and tested on "
                "each. This runs in the background, and carries on after a restart."
            )


def _show(section: Section) -> None:
    st.html(html.section_fragment(section))


def _when(comparison: SavedComparison) -> str:
    return f"{comparison.created:%Y-%m-%d at %H:%M} UTC"
