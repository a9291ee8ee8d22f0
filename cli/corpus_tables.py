"""A comparison of corpora, printed for a terminal."""

from collections.abc import Iterable, Iterator

from rich.console import Console

from cli.tables import new_table
from cli.terminal import plain
from htr_core.corpora.display import words
from htr_core.corpora.display.tables import FLAG, Section, Table, cells
from htr_core.corpora.inconsistencies import Inconsistencies, InconsistentWord

_WORDS = 5


def print_findings(sections: Iterable[Section], summary: Iterable[str]) -> None:
    """The summary comes last, where it stays in sight."""
    console = Console()
    for section in (*sections, Section("Summary", [], list(summary))):
        console.print(plain(f"{section.title}\n{'=' * len(section.title)}\n"), style="bold")
        for table in section.tables:
            _print_table(console, table)
        for note in section.notes:
            console.print(plain(f"{note}\n"))


def word_section(lists: list[Inconsistencies]) -> Section:
    tables = []
    for found in (each.model_copy(update={"words": each.words[:_WORDS]}) for each in lists):
        rows = [cells(words.word_title(word), "\n".join(_lines(word))) for word in found.words]
        title, caption = words.list_title(found), words.list_caption(found)
        tables.append(Table(title, ["Word", "Its uses"], rows, caption, holds_text=True))
    note = "--html and --json list more words and sentences." if lists else words.NOTHING_ANNOTATED
    return Section("Inconsistent words", tables, [note])


def _lines(word: InconsistentWord) -> Iterator[str]:
    """Each corpus's counts, and a few words of one sentence for each way to annotate."""
    for usage in word.usages:
        yield words.usage_line(usage)
        for each in {example.type: example for example in usage.examples}.values():
            around = [*each.before.split()[-4:], f"[{each.text}]", *each.after.split()[:3]]
            yield f"  {each.type or words.UNMARKED}: {' '.join(around)}"


def _print_table(console: Console, table: Table) -> None:
    drawn = new_table(*[""] * len(table.columns))
    drawn.show_edge, drawn.leading = False, table.holds_text
    for column, name in zip(drawn.columns, table.columns, strict=True):
        column.header, column.no_wrap, column.overflow = plain(name), False, "fold"
        column.justify = "left" if table.holds_text else column.justify
    for row in table.rows:
        drawn.add_row(*(plain(cell.text + FLAG * cell.inflated) for cell in row))
    console.print(plain(table.title), style="bold")
    if table.rows:
        console.print(drawn)
    caption = table.caption + f" {FLAG} {table.flag_note}" * table.has_flags
    console.print(plain(f"{caption.strip()}\n" if caption else ""), style="dim")
