"""`htr convert`: documents and their annotations from one format to another."""

from cli import inputs
from cli.options import Encoding, Output, OutputFormat
from htr_core.formats import Columns, check_output, write_path


def convert(
    paths: inputs.Paths,
    out: Output = None,
    format: OutputFormat = "jsonl",
    source_format: inputs.InputFormat = None,
    spans: inputs.Spans = "extent",
    text_column: inputs.TextColumn = None,
    id_column: inputs.IdColumn = None,
    date_column: inputs.DateColumn = None,
    date_order: inputs.DateOrder = None,
    encoding: Encoding = None,
) -> None:
    """Write documents and their annotations in another format. Needs no workspace."""
    check_output(format, out)
    inputs.protect(paths, out, format)
    columns = Columns(text_column, id_column, date_column, date_order)
    given = inputs.Inputs(encoding, source_format, columns)
    inputs.tell_written(write_path(given.stream(paths), format, out, spans=spans), out)
    given.exit_if_skipped()
