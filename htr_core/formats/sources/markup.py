"""The visible text of HTML and Markdown files."""

import re
from collections.abc import Iterator

import html_text
import lxml.etree
import lxml.html
from markdown_it import MarkdownIt

from htr_core.documents import Document
from htr_core.errors import InputError, OnError
from htr_core.formats.sources.dates import iso_date
from htr_core.formats.sources.source import Source

MAX_MARKDOWN_CHARACTERS = 2_000_000

_UNSEEN = "//head | //nav | //noscript | //template | //svg | //select | //body//*[@hidden]"
_PUBLISHED = "//meta[@property='article:published_time' or @itemprop='datePublished']/@content"
# html_text puts a space at every tag, which would break up `<b>A</b>ttack` and `<a>Li</a>'s`.
_WITHIN_WORDS = (
    "a", "abbr", "b", "bdi", "big", "cite", "code", "del", "em", "font", "i", "ins", "mark", "q",
    "s", "small", "span", "strong", "sub", "time", "u", "wbr",
)  # fmt: skip
_FRONT_MATTER = re.compile(r"---[ \t]*\r?\n(?=[\w-]+:)(.*?)\n(?:---|\.\.\.)[ \t\r]*\n", re.DOTALL)
_FIELD = re.compile(r"^([\w-]+):[ \t]*(\S.*)", re.MULTILINE)


def read_html(source: Source, _on_error: OnError) -> Iterator[Document]:
    page = _parse(source.text(), source.name)
    title = " ".join((page.findtext(".//head/title") or "").split())
    date = next(map(iso_date, page.xpath(_PUBLISHED)), None)
    meta = {"title": title} if title else {}
    yield Document(id=source.stem, text=_visible(page), date=date, meta=meta)


def read_markdown(source: Source, _on_error: OnError) -> Iterator[Document]:
    text = source.text()
    if len(text) > MAX_MARKDOWN_CHARACTERS:
        limit = f"{MAX_MARKDOWN_CHARACTERS:,} characters, the limit for Markdown"
        raise InputError(f"{source.name} is over {limit}. Split it, or save it as plain text.")
    meta: dict[str, str] = {}
    if front := _FRONT_MATTER.match(text):
        meta = {key: value.strip().strip("\"'") for key, value in _FIELD.findall(front[1])}
        text = text[front.end() :]
    date = iso_date(meta.pop("date")) if "date" in meta else None
    html = MarkdownIt("js-default", {"html": True}).render(text)
    yield Document(id=source.stem, text=_visible(_parse(html, source.name)), date=date, meta=meta)


def _parse(html: str, name: str) -> lxml.html.HtmlElement:
    parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True)
    page = lxml.etree.fromstring(html.strip().encode() or b"<html/>", parser)
    # The parser stops there without raising, and the rest of the page would be lost.
    if any(fault.level_name == "FATAL" for fault in parser.error_log):
        raise InputError(f"{name} nests its tags too deeply to be read. Save it as plain text.")
    return lxml.html.Element("html") if page is None else page


def _visible(page: lxml.html.HtmlElement) -> str:
    for element in page.xpath(_UNSEEN):
        element.tag = "unseen"
    lxml.etree.strip_elements(page, "unseen", "script", "style", with_tail=False)
    lxml.etree.strip_tags(page, *_WITHIN_WORDS, lxml.etree.Comment)
    # A blank line, unlike a line break, ends a sentence.
    blocks = html_text.NEWLINE_TAGS - {"br"} | html_text.DOUBLE_NEWLINE_TAGS | {"section"}
    return str(html_text.etree_to_text(page, double_newline_tags=blocks))
