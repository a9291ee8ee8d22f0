"""The Export page: the choices, what they give, and the download."""

import io
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path

import streamlit as st

from db import finished_work, projects
from htr_core.formats import FORMATS, WRITABLE
from htr_core.formats.file_names import safe_stem
from htr_core.formats.mentions import Spans
from server import page
from transfer import exporting
from transfer.caveats import caveats, nothing_to_export
from transfer.exporting import Choices
from transfer.manifest import Manifest

_PREPARED_AT_ONCE = 300
"""A project with more finished documents is exported only when the user asks."""
_SPANS: dict[Spans, str] = {"extent": "Whole phrase", "head": "Head only"}
_SHARES = {"Train": 80, "Development": 10, "Test": 10}


@dataclass(frozen=True)
class _Download:
    file_name: str
    data: bytes
    manifest: Manifest


def show(current: page.Current) -> None:
    left, right = st.columns([1, 2], gap="large")
    with left:
        choices = _choices(current)
    layer = choices.annotator.layer if choices.annotator else None
    with right:
        with finished_work.reading(current.database, current.project.id, layer) as work:
            size = len(work.layers)
            notes = caveats(work) if size else [nothing_to_export(work)]
        if not size:
            st.info(page.plain(notes[0]))
            page.link("review", "Review documents")
            return
        asking = st.empty()
        if size > _PREPARED_AT_ONCE:
            with asking.container():
                st.metric("Finished documents", f"{size:,}", border=True, width=240)
                is_asked = st.button("Prepare the export", type="primary")
                if notes:
                    st.warning(page.bullets(notes))
            if not is_asked:
                return
        with asking, st.spinner("Writing the files"):
            download = _prepare(current, choices)
        asking.empty()
        _offer(download, choices)


def _choices(current: page.Current) -> Choices:
    format = st.radio("Format", WRITABLE, format_func=lambda each: FORMATS[each].title)
    annotators = projects.annotators(current.database, current.project.id)
    by_name = {each.name: each for each in annotators}
    name = None
    if len(annotators) > 1:
        name = st.selectbox(
            "Whose work",
            by_name,
            index=None,
            placeholder="The project's settled work",
            help="Settled work is what was adjudicated, or what all who finished it agree on.",
        )
    spans = st.radio("Arguments", _SPANS, format_func=_SPANS.__getitem__, horizontal=True)
    shares, seed = None, 0
    if st.toggle("Split into train, development and test"):
        *places, last = st.columns(4, gap="xsmall")
        train, dev, test = (
            place.number_input(part, 0, 100, share)
            for place, (part, share) in zip(places, _SHARES.items(), strict=True)
        )
        shares, seed = (train, dev, test), last.number_input("Seed", 0, 10**9, 0)
        st.caption("Duplicates stay on one side, and the test sample goes to the test part.")
    return Choices(format, spans, by_name[name] if name else None, shares, seed)


def _prepare(current: page.Current, choices: Choices) -> _Download:
    name = safe_stem(current.project.name) + FORMATS[choices.format].suffix
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, name)
        manifest = exporting.export(current.database, current.project, choices, out)
        if not choices.is_folder:
            return _Download(name, out.read_bytes(), manifest)
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for file in sorted(out.rglob("*")):
                archive.write(file, file.relative_to(out))
    return _Download(f"{name}.zip", buffer.getvalue(), manifest)


def _offer(download: _Download, choices: Choices) -> None:
    manifest = download.manifest
    left, right = st.columns(2)
    left.metric("Finished documents", f"{manifest.documents:,}", border=True)
    right.metric("Confirmed events", f"{manifest.events:,}", border=True)
    with st.container(horizontal=True, vertical_alignment="center"):
        name = download.file_name
        st.download_button("Download", download.data, name, type="primary", on_click="ignore")
        if choices.is_folder:
            st.caption("A zip archive, with the manifest inside.")
        else:
            name = f"{name}.{exporting.MANIFEST_NAME}"
            st.download_button("Manifest", manifest.to_json(), name, on_click="ignore")
    origins = [f"{n:,} {origin}" for origin, n in manifest.events_by_origin.items() if n]
    st.caption(
        "An export holds whole finished documents, with their event-free sentences, and only "
        f"the events that a person confirmed{': ' if origins else ''}{', '.join(origins)}. "
        f"The ontology is version {manifest.ontology['version']}."
    )
    if manifest.left_out:
        st.warning(page.bullets(manifest.left_out))
    if manifest.split_notes:
        st.info(page.bullets(manifest.split_notes))
    if manifest.changes:
        st.info(f"What this format changes or leaves out:\n{page.bullets(manifest.changes)}")
