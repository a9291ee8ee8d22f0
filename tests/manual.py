"""The README and docs/ as data: their examples, commands, links and anchors."""

import re
import shlex
from collections import Counter
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

_SHELLS = ("", "sh", "bash", "console")
_COMMAND = re.compile(r"(?:^|\| |\* )(htr .*(?:\n +\[.*)*)", re.MULTILINE)
"""At the start of a line, after a pipe or in a crontab. A synopsis may go on below."""


@cache
def _tokens(page):
    return MarkdownIt("js-default").parse(page.read_text(encoding="utf-8"))


def _inline(page, *kinds):
    return [each for token in _tokens(page) for each in token.children or () if each.type in kinds]


def blocks(page, *languages):
    fences = (each for each in _tokens(page) if each.type == "fence")
    return [each.content for each in fences if each.info in languages]


def command_lines(page):
    """The words after `htr` of each command in a block, up to any pipe or redirection."""
    text = "\n".join(blocks(page, *_SHELLS)).replace("\\\n", " ")
    lines = (re.split(r" [|<>&]+ ", line)[0] for line in _COMMAND.findall(text))
    return [shlex.split(line, comments=True)[1:] for line in lines]


def command_mentions(page):
    """The same for commands within a sentence, which may lack arguments."""
    quoted = (each.content for each in _inline(page, "code_inline"))
    return [text.split()[1:] for text in quoted if text.startswith("htr ")]


def modules_run(page):
    return re.findall(r"python -m ((?:benchmarks|training)[\w.]*\w)", page.read_text("utf-8"))


def links(page):
    """Those within the repository."""
    targets = (e.attrs.get("href") or e.attrs["src"] for e in _inline(page, "link_open", "image"))
    return [target for target in targets if not re.match(r"\w+:", target)]


def anchors(page):
    """As GitHub makes them from headings."""
    tokens, uses = _tokens(page), Counter()
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            title = "".join(each.content for each in tokens[at + 1].children)
            slug = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
            yield f"{slug}-{uses[slug]}" if uses[slug] else slug
            uses[slug] += 1
