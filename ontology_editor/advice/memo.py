"""Advice for the current draft, computed once however often the page runs."""

from collections.abc import Callable
from typing import Any, TypeVar

import streamlit as st

from htr_core import Ontology
from ontology_editor import threshold
from server.analyses import Analysed
from server.page import Current

_Advice = TypeVar("_Advice")


class Adviser:
    """Calls the functions of `htr_core.advice`, and keeps each one's last answer for this tab."""

    def __init__(self, current: Current, analysed: Analysed, ontology: Ontology) -> None:
        self._analysed, self._ontology = analysed, ontology
        self._threshold = threshold.read(current)

    def ask(self, advise: Callable[..., _Advice], *args: Any, **kwargs: Any) -> _Advice:
        question = (self._analysed.document_ids, self._threshold, self._ontology, args, kwargs)
        answers: dict[str, tuple[Any, _Advice]] = st.session_state.setdefault("advice", {})
        asked, answer = answers.get(advise.__name__, (None, None))
        if answer is None or asked != question:
            with st.spinner("Reading your documents"):
                answer = advise(
                    self._analysed.analysis,
                    self._ontology,
                    *args,
                    threshold=self._threshold,
                    **kwargs,
                )
            answers[advise.__name__] = question, answer
        return answer
