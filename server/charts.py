"""What every Plotly chart needs."""

import html


def as_text(text: str) -> str:
    """Plotly reads tags and entities, and Streamlit swaps `#000001` and the like for colours."""
    return html.escape(text, quote=False).replace("#", "&#35;")
