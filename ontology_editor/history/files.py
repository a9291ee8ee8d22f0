"""The ontology in and out: files, a built-in, and the guideline page."""

import streamlit as st

from db import ontologies
from htr_core.ontology import spreadsheet
from ontology_editor.desk import Desk
from ontology_editor.history import importing
from ontology_editor.history.guidelines import guideline_page
from server import page


def show_files(current: page.Current, latest: ontologies.Version) -> None:
    left, right = st.columns(2, border=True)
    with left:
        st.subheader("Import", anchor=False)
        st.write(
            "Replace the draft with a YAML file, a spreadsheet of types and roles, the labels and "
            "commonest triggers of an annotated corpus, or a built-in."
        )
        with st.container(horizontal=True):
            if st.button("Import a file", type="primary"):
                importing.import_dialog(Desk.open(current))
            for name, title in (("ace", "ACE 2005"), ("timeml", "TimeML")):
                if st.button(f"Use {title}"):
                    importing.built_in_dialog(Desk.open(current), name)
            # The mark tells Excel that the file is UTF-8, so that it saves it that way too.
            template = spreadsheet.TEMPLATE.encode("utf-8-sig")
            st.download_button(
                "Spreadsheet template", template, "ontology.csv", "text/csv", on_click="ignore"
            )
    with right:
        st.subheader("Export", anchor=False)
        st.write(
            f"Version {latest.number} as a page for annotators, with descriptions, notes, roles "
            "and accepted examples, or as YAML for `htr extract`."
        )
        with st.container(horizontal=True):
            st.download_button(
                "Guideline page",
                lambda: guideline_page(current),
                f"guidelines-v{latest.number}.html",
                "text/html",
                type="primary",
                on_click="ignore",
            )
            st.download_button(
                "YAML",
                latest.ontology.to_yaml,
                f"ontology-v{latest.number}.yaml",
                "application/yaml",
                on_click="ignore",
            )
