"""The examples in the README and in docs/ work, and their links lead somewhere."""

import re
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import unquote

import manual
import pytest
import typer
from converting import event_on
from transferring import run

import htr_core
from cli.main import htr
from htr_core import Document, Ontology
from htr_core.formats import write_path

ATTACK, MEETING = "Rebels shelled the old port.", "Ministers met in Oslo."
DOCUMENTS = [
    Document(text=ATTACK, events=[event_on(ATTACK, "Conflict:Attack", "shelled")]),
    Document(text=MEETING, events=[event_on(MEETING, "Contact:Meet", "met", ("Place", "Oslo"))]),
]
ANNOTATED_FILES = {
    "jsonl": ["b.jsonl", "gold.jsonl", "corpus/a.jsonl"],
    "conll": [f"{name}/{part}.conll" for name in ("te3", "meantime") for part in ("train", "test")],
    "timeml": ["timebank"],
    "apf": ["ace_2005_td_v7/data/English/nw/timex2norm"],
}
TEXT_FILES = {"a.txt": ATTACK, "news/a.txt": ATTACK, "news.csv": "text\nPolice raided a depot.\n"}
# These wait for a person, or need another server or a folder outside the test's own.
NOT_RUN = re.compile(r"^(serve|user)\b|--database|--scheduler| [/~]")
PLACEHOLDER = re.compile(r"\[|\.\.\.|…|\b[A-Z]+\b")


def pages_with(find):
    pages = [page for page in manual.PAGES if find(page)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def runnable_lines(page):
    lines = ((words, " ".join(words)) for words in manual.command_lines(page))
    return [
        words for words, line in lines if not (NOT_RUN.search(line) or PLACEHOLDER.search(line))
    ]


@pytest.fixture
def readers_folder(tmp_path, monkeypatch):
    """Tiny files under the names that the examples use, and the manual's own ontologies."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HTR_WORKSPACE", str(tmp_path / "workspace"))
    for format, names in ANNOTATED_FILES.items():
        for path in map(Path, names):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_path(DOCUMENTS, format, path)
    untyped = Document(text=ATTACK, events=[event_on(ATTACK, "EVENT", "shelled")])
    write_path([untyped], "timeml", Path("annotated"))
    Path("news").mkdir()
    for name, text in TEXT_FILES.items():
        Path(name).write_text(text)
    for text in (text for page in manual.PAGES for text in manual.blocks(page, "yaml")):
        Path(f"{Ontology.from_yaml(text, 'An example').name}.yaml").write_text(text, "utf-8")


def taken_for_granted(page):
    """What a page's Python examples use without making it."""
    if page.name == "advice.md":
        return {"analysis": htr_core.analyze(DOCUMENTS), "ontology": Ontology.load("ace")}
    names = {
        "corpora.md": ["our_documents", "their_documents"],
        "timeml.md": ["annotated_documents", "documents"],
    }
    return dict.fromkeys(names.get(page.name, ()), DOCUMENTS)


@pages_with(lambda page: manual.blocks(page, "python"))
def test_python_examples_run(page, readers_folder):
    exec(
        compile("\n".join(manual.blocks(page, "python")), page.name, "exec"),
        taken_for_granted(page),
    )


@pages_with(lambda page: manual.blocks(page, "yaml"))
def test_ontology_examples_load(page):
    for text in manual.blocks(page, "yaml"):
        assert Ontology.from_yaml(text, page.name).event_types


@pages_with(runnable_lines)
def test_commands_run(page, readers_folder):
    lines = runnable_lines(page)
    if "import" not in (words[0] for words in lines):
        lines.insert(0, ["import", "gold.jsonl", "--project", "News"])
    for words in lines:
        result = run(*words)
        assert result.code == 0, f"htr {' '.join(words)}: {result.said}"


def check_command(words, *, is_whole):
    """Only parsed, since an option's callback may connect to what it names."""
    line, command = f"htr {' '.join(words)}", typer.main.get_command(htr)
    while hasattr(command, "commands") and words and re.fullmatch("[a-z]+", words[0]):
        assert words[0] in command.commands, line
        command, words = command.commands[words[0]], words[1:]
    words = [word.strip("[].") for word in words]
    options = {name: each for each in command.params for name in each.opts if name[0] == "-"}
    for name, value in zip(words, [*words[1:], ""], strict=False):
        if name.startswith("-") and name != "--help":
            assert name in options, f"{line}: {name}"
            choices = options[name].type_descriptor.choices
            assert not (choices and value.islower()) or {*value.split("|")} <= {*choices}, line
    if is_whole and "--help" not in words:
        given, spare, _ = command.make_parser(typer.Context(command)).parse_args(words)
        assert not spare, line
        for name in (each.name for each in command.params if each.required):
            assert isinstance(given.get(name), str | list | tuple) and given[name], (
                f"{line}: {name}"
            )


@pages_with(lambda page: manual.command_lines(page) or manual.command_mentions(page))
def test_commands_and_their_options_exist(page):
    for words in manual.command_lines(page):
        check_command(words, is_whole=not any("[" in word for word in words))
    for words in manual.command_mentions(page):
        check_command(words, is_whole=False)


@pytest.mark.parametrize(
    "line",
    ["extrct a", "convert a --too ace", "convert a --spans all", "extract a", "agreement a b c"],
)
def test_a_wrong_command_would_be_noticed(line):
    with pytest.raises(AssertionError):
        check_command(line.split(), is_whole=True)


@pages_with(manual.modules_run)
def test_benchmarks_exist(page):
    assert [name for name in manual.modules_run(page) if not find_spec(name)] == []


@pages_with(manual.links)
def test_links_and_anchors_resolve(page):
    def resolves(link):
        path, _, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        return target.exists() and (not anchor or anchor in manual.anchors(target))

    assert [link for link in manual.links(page) if not resolves(link)] == []
