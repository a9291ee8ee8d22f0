"""The corpora that a command line names: files, folders and projects."""

from contextlib import closing
from pathlib import Path

from cli.inputs import Inputs
from cli.terminal import tell
from htr_core import Document, HtrError
from htr_core.corpora.corpus import Corpus, distinct_names
from htr_core.corpora.parts import Parts, part_named, parts_of, read_in_parts
from htr_core.errors import InputError
from htr_core.formats import EmptyError

_PROJECT = "project:"


class Corpora:
    def __init__(self, workspace: Path | None, encoding: str | None) -> None:
        self.inputs = Inputs(encoding)
        self.paths: list[Path] = []
        self._workspace = workspace

    def whole(self, arguments: list[str]) -> list[Corpus]:
        """Each is `CORPUS` or `NAME=CORPUS`."""
        named = [_name_and_place(argument) for argument in arguments]
        stems = [_stem(place) for _, place in named]
        names = [
            name or (stem if stems.count(stem) == 1 else _with_folder(place))
            for (name, place), stem in zip(named, stems, strict=True)
        ]
        places = [place for _, place in named]
        return list(map(self._load, distinct_names(names), places))

    def in_parts(self, argument: str) -> Parts:
        """From `NAME=TRAIN,TEST`, `NAME=TRAIN,TEST,DEV` or `NAME=CORPUS`."""
        name, _, rest = argument.partition("=")
        places = [rest] if Path(rest).expanduser().exists() else rest.split(",")
        if not (name.strip() and all(places) and rest and len(places) <= 3):
            raise HtrError(
                f"--corpus takes NAME=TRAIN,TEST, such as news=train.conll,test.conll, and not "
                f"{argument!r}."
            )
        corpora = [self._load(name.strip(), place.strip()) for place in places]
        if len(corpora) == 1:
            return parts_of(corpora[0])
        train, test, *development = (each.documents or each.unfinished for each in corpora)
        return Parts(corpora[0].name, train, test, development[0] if development else ())

    def _load(self, name: str, place: str) -> Corpus:
        name = name.encode(errors="replace").decode()  # a file's may hold bytes that are not text
        path = Path(place).expanduser()
        if place.startswith(_PROJECT) and not path.exists():
            return self._project(name, place.removeprefix(_PROJECT))
        self.paths.append(path)
        entries = sorted(each.name for each in path.glob("[!.]*"))

        def read(names: list[str]) -> list[Document]:
            is_whole = len(names) == len(entries)
            try:
                return self.inputs.documents([path] if is_whole else [path / n for n in names])
            except InputError as error:
                # An empty corpus is measured too, and so are parts that lie beside a stray file.
                if not isinstance(error, EmptyError) and (is_whole or part_named(names[0])):
                    raise
                tell(str(error), "Warning")
                return []

        return Corpus(name, list(read_in_parts(entries, read)))

    def _project(self, name: str, project: str) -> Corpus:
        from db import compared_projects, projects
        from server.workspace import open_workspace

        with closing(open_workspace(self._workspace, create=False).database) as database:
            project_id = projects.named(database, project).id
            return compared_projects.load(database, project_id, name, viewer=None)


def _name_and_place(argument: str) -> tuple[str, str]:
    name, equals, place = argument.partition("=")
    is_plain = not (equals and place) or Path(argument).exists() or name.startswith(_PROJECT)
    return ("", argument) if is_plain else (name, place)


def _stem(place: str) -> str:
    if place.startswith(_PROJECT):
        return place.removeprefix(_PROJECT)
    path = Path(place).resolve()
    return path.name if path.is_dir() else path.stem


def _with_folder(place: str) -> str:
    """Such as `te3/train`."""
    folder = Path(place).resolve().parent.name
    return place if place.startswith(_PROJECT) else f"{folder}/{_stem(place)}"
