"""A box to try any sentence on the draft, with the reasons for what it finds."""

from functools import partial

import streamlit as st

import htr_core
from htr_core import Document, Event
from htr_core.errors import InputError, OntologyError
from htr_core.ontology import parse_example
from htr_core.ontology.fields import MAX_SENTENCE
from ontology_editor import changes, inputs
from ontology_editor.desk import Desk
from ontology_editor.findings import NEAR_MISS_SHARE
from ontology_editor.panel import show_panel
from ontology_editor.preview import Setting
from server.analyses import Analysed


def show_trial(desk: Desk, analysed: Analysed | None) -> None:
    sentence = st.text_input(
        "Sentence to try",
        placeholder="Type any sentence. Put *stars* around a word to ask about it.",
        label_visibility="collapsed",
        live="300ms",
        autocomplete="off",
        key="trial",
        persist_state="session",
    ).strip()
    if len(sentence) > MAX_SENTENCE:
        inputs.show_problem(
            f"This has {len(sentence):,} characters, and the limit is {MAX_SENTENCE:,}. "
            "Try a sentence or two here, and add longer text on the Documents page."
        )
    elif sentence and desk.now.ontology.event_types:
        ontology = desk.now.ontology
        with st.spinner("Reading the sentence"):
            contexts = analysed.analysis.context_sentences(ontology) if analysed else []
            try:
                document, events = try_sentence(sentence, desk.now, contexts)
            except InputError:
                inputs.show_problem("There is no word between the stars. Put them around one.")
                return
        types = {each.name: each for each in ontology.event_types}
        show_panel(
            "trial",
            {"mark": partial(_mark, desk)},
            document=document,
            events=events,
            types=types,
            threshold=desk.now.threshold,
            is_asked=document.text != sentence,
            verdict_on=changes.verdict_on,
        )


def try_sentence(
    sentence: str, setting: Setting, contexts: list[str]
) -> tuple[Document, list[Event]]:
    """Its hits and near misses, or else what a starred word would be if it were a trigger."""
    try:
        text, span = parse_example(sentence)
    except OntologyError:
        text, span = sentence, None
    analysis = htr_core.analyze([text], cache=False)
    if span:
        events = [analysis.propose(setting.ontology, 0, span, contexts=contexts)]
    else:
        floor = setting.threshold * NEAR_MISS_SHARE
        events = analysis.extract(setting.ontology, contexts=contexts, threshold=floor)[0].events
    return analysis.documents[0], events


def _mark(desk: Desk, type_id: str, sentence: str, right: bool | None) -> None:
    text, span = parse_example(sentence)
    desk.attempt("page", changes.mark, type_id, [(Document(text=text), span)], right)
