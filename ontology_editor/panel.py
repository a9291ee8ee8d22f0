"""HTML whose buttons call Python. A list of 200 types is then one element, not 200 widgets."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
import streamlit as st

from htr_core.wording import count
from ontology_editor.sentences import highlighted, starred

_FOLDER = Path(__file__).parent
_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_FOLDER / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals |= {"highlighted": highlighted, "starred": starred}
_templates.filters |= {"count": count, "percent": "{:.0%}".format, "number": "{:,}".format}


@cache
def static(name: str) -> str:
    return (_FOLDER / "static" / name).read_text(encoding="utf-8")


def render(name: str, /, **values: Any) -> str:
    """`templates/<name>.html`, with every value escaped."""
    return _templates.get_template(f"{name}.html").render(values)


def show_panel(name: str, actions: Mapping[str, Callable[..., object]], **values: Any) -> None:
    """Draw `templates/<name>.html`. An element's `data-do` names an action and its arguments.

    Streamlit drops a trigger that the next one overtakes. So the browser repeats each action
    until it is reported done, and those that are done are skipped here.
    """
    key = f"panel-{name}"
    done: list[str] = st.session_state.setdefault(f"{key}-done", [])

    def act() -> None:
        sent = st.session_state[key].get("actions") or []
        fresh = [each for each in sent if each["id"] not in done]
        done[:] = [each["id"] for each in sent] or done
        for each in fresh:
            action, *arguments = each["action"]
            actions[action](*arguments)

    html = render(name, **values)
    css = static("panel.css") + static(f"{name}.css")
    component = st.components.v2.component(key, js=static("panel.js"), css=css)
    component(data={"html": html, "done": done}, key=key, on_actions_change=act)
