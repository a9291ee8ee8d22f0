"""The report as HTML that loads nothing and runs nothing. Every value is escaped."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2

from htr_core.corpora.display import measures, words
from htr_core.corpora.display.portability import experiments
from htr_core.corpora.display.tables import FLAG, Section
from htr_core.corpora.inconsistencies import Usage
from htr_core.corpora.portability.results import Portability
from htr_core.corpora.report import Report

_FOLDER = Path(__file__).with_name("templates")
_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_FOLDER),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals |= {"words": words, "FLAG": FLAG}


def report_file(report: Report, portability: Portability | None = None) -> bytes:
    """A whole page, for a browser to open with no server."""
    sections = measures.sections(report)
    page = _templates.get_template("report.html").render(
        report=report,
        portability=portability,
        sections=sections + ([experiments(portability)] if portability else []),
        style=style(),
    )
    return page.encode()


def style() -> str:
    """The rules that the fragments below need."""
    return (_FOLDER / "report.css").read_text(encoding="utf-8")


def section_fragment(section: Section) -> str:
    return _fragment("section", section)


def summary_fragment(lines: Sequence[str]) -> str:
    return _fragment("summary", lines)


def examples_fragment(usage: Usage) -> str:
    return _fragment("examples", usage)


def _fragment(macro: str, value: Any) -> str:
    html = getattr(_templates.get_template("parts.html").module, macro)(value)
    return f'<div class="corpora">{html}</div>'
