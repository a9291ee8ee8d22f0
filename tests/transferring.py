"""Running the command in this process, and reading a project's finished work back."""

import json
from types import SimpleNamespace

from typer.testing import CliRunner

from cli.main import htr
from db.finished_work import reading
from htr_core.errors import HtrError


def run(*arguments):
    """`said` is standard error, with the message of a failure."""
    result = CliRunner().invoke(htr, list(map(str, arguments)))
    failure = result.exception
    if failure and not isinstance(failure, HtrError | SystemExit):
        raise failure
    said = result.stderr + (str(failure) if isinstance(failure, HtrError) else "")
    return SimpleNamespace(code=result.exit_code, out=result.stdout_bytes, said=said)


def records(data):
    return [json.loads(line) for line in data.splitlines()]


def save_lines(path, *given):
    path.write_text("".join(json.dumps(record) + "\n" for record in given))
    return path


def finished_work(database, layer):
    with reading(database, layer.project_id, layer) as work:
        documents = list(work.documents)
        return SimpleNamespace(documents=documents, set_aside=work.set_aside)
