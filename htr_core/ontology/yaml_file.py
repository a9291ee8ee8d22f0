"""Ontology YAML as plain data, in which every scalar stays the text that was typed."""

from pathlib import Path
from typing import Any

import yaml

from htr_core.decoding import decode
from htr_core.errors import InputError, OntologyError
from htr_core.ontology.problems import Location

MAX_SIZE = 10_000_000
MAX_DEPTH = 20

_BUILT_IN = {path.stem: path for path in Path(__file__).with_name("built_in").glob("*.yaml")}
_NULLS = {"", "~", "null", "Null", "NULL"}
_ONE_LINE_LISTS = {"anchors", "entity_types", "values"}
_SIZE_OF_A_VALUE = 20
_SYNTAX_ADVICE = (
    "Indent with plain spaces (no tabs or no-break spaces), line up the keys of one entry, and "
    "put quotes around text that holds ': ' or starts with a star or another symbol."
)


def read(source: str | Path) -> bytes:
    """The content of a file. A built-in's name, given as a string, means that built-in."""
    path = _BUILT_IN.get(source, Path(source)) if isinstance(source, str) else source
    try:
        with path.open("rb") as file:
            return file.read(MAX_SIZE + 1)
    except OSError as error:
        raise OntologyError(
            f"Cannot read the ontology {source}: {error.strerror}. "
            f"Give a YAML file, a spreadsheet or a built-in: {', '.join(sorted(_BUILT_IN))}."
        ) from error


def parse(data: bytes | str, name: str) -> tuple[Any, dict[Location, int]]:
    """The file's data, and the line on which each part of it starts."""
    if len(data) > MAX_SIZE:
        raise OntologyError(f"{name} is over {MAX_SIZE // 10**6} MB, the limit for an ontology.")
    try:
        text = decode(data, name) if isinstance(data, bytes) else data
        root = yaml.compose(text, Loader=yaml.CBaseLoader)
        if root is None:
            raise OntologyError(f"{name} is empty. An ontology starts with 'event_types:'.")
        expansion = _Expansion()
        return expansion.value(root, ()), expansion.lines
    except InputError as error:
        raise OntologyError(f"{name} is not text. Save the ontology as YAML in UTF-8.") from error
    except _Refusal as error:
        raise OntologyError(f"{name}, line {error.args[0].line + 1}: {error.args[1]}") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        context = ""
        if error.context_mark and error.context_mark.line + 1 != line:
            context = f" ({error.context} from line {error.context_mark.line + 1})"
        raise OntologyError(
            f"{name}, line {line}: invalid YAML: {error.problem}{context}. {_SYNTAX_ADVICE}"
        ) from error
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise OntologyError(f"{name}, line {line}: remove the control character.") from error


def dump(data: dict[str, Any]) -> str:
    """Readable YAML: keys in their order, and a line for each sentence or list of words."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=MAX_SIZE)


class _Refusal(Exception):
    """Holds a position in the file and a message."""


class _Expansion:
    """Turns nodes into data on a budget, since aliases can make a small file enormous."""

    def __init__(self) -> None:
        self.lines: dict[Location, int] = {}
        self._budget = MAX_SIZE

    def value(self, node: yaml.Node, location: Location) -> Any:
        self._spend(node, len(location))
        self.lines.setdefault(location, node.start_mark.line + 1)
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, location)
        if isinstance(node, yaml.SequenceNode):
            return [self.value(item, (*location, index)) for index, item in enumerate(node.value)]
        return node.value

    def _spend(self, node: yaml.Node, depth: int) -> None:
        self._budget -= _SIZE_OF_A_VALUE + len(node.value)
        if self._budget < 0 or depth > MAX_DEPTH:
            message = "too large or too deep with its aliases written out. Use fewer of them."
            raise _Refusal(node.start_mark, message)

    def _mapping(self, node: yaml.MappingNode, location: Location) -> dict[str, Any]:
        own: dict[str, Any] = {}
        for key_node, item in node.value:
            self._spend(key_node, len(location))
            if not isinstance(key_node, yaml.ScalarNode):
                raise _Refusal(key_node.start_mark, f"a key must be a word. {_SYNTAX_ADVICE}")
            key = key_node.value.lower().replace(" ", "_").replace("-", "_")
            if key in own:
                message = f"{key[:60]!r} appears twice. Join the two, or start an entry with '- '."
                raise _Refusal(key_node.start_mark, message)
            self.lines[*location, key] = key_node.start_mark.line + 1
            value = self.value(item, (*location, key))
            is_plain = isinstance(item, yaml.ScalarNode) and not item.style
            own[key] = None if is_plain and key != "name" and value in _NULLS else value
        if isinstance(own.get("<<"), dict):
            own = own.pop("<<") | own
        return {key: value for key, value in own.items() if value is not None}


class _Dumper(yaml.CSafeDumper):
    def represent_entry(self, data: dict[str, Any]) -> yaml.Node:
        node = self.represent_dict(data)
        for key, value in node.value:
            if key.value in _ONE_LINE_LISTS:
                value.flow_style = all(isinstance(item, yaml.ScalarNode) for item in value.value)
        return node

    def represent_text(self, text: str) -> yaml.Node:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(dict, _Dumper.represent_entry)
_Dumper.add_representer(str, _Dumper.represent_text)
