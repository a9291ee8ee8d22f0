"""The tables of the experiments that train detectors."""

from collections.abc import Iterator, Sequence

from htr_core.corpora.display.tables import MISSING, Cell, Section, Table, cells, figure
from htr_core.corpora.portability.results import Loss, Portability, Result, Spread
from htr_core.wording import count

_SEEN = "Inflated: some test sentences also stand in the training text, or nearly."


def experiments(found: Portability) -> Section:
    seeds = count(found.seeds, "seed")
    tables = [
        _matrix(
            "Portability",
            f"Exact-span F1 of the {found.detector} detector, trained on the row and tested on the "
            f"column: the mean of {seeds}, ± the standard deviation.",
            found.matrix,
        ),
        _matrix("Reusability", "The same, trained on corpora joined.", found.reusability),
        _losses(found.losses),
        _details([*found.matrix, *found.reusability]),
        _errors(found.matrix),
        _parts(found),
    ]
    notes = [f"{each.name}: {note}" for each in found.corpora for note in each.notes]
    return Section("Portability and reusability", [each for each in tables if each.rows], notes)


def _spread(spread: Spread | None, form: str = ".3f", inflated: bool = False) -> Cell:
    if spread is None:
        return Cell(MISSING)
    deviation = "" if spread.deviation is None else f" ± {spread.deviation:{form}}"
    return Cell(f"{spread.mean:z{form}}{deviation}", inflated=inflated)


def _trained_on(result: Result) -> str:
    return " + ".join(result.train)


def _matrix(title: str, caption: str, results: Sequence[Result]) -> Table:
    rows: dict[tuple[str, ...], list[Cell]] = {}
    for each in results:
        row = rows.setdefault(tuple(each.train), [Cell(_trained_on(each))])
        row.append(Cell(_spread(each.f1).text, each.f1.mean, bool(each.seen_sentences)))
    columns = ["Train ↓ Test →", *dict.fromkeys(each.test for each in results)]
    return Table(title, columns, list(rows.values()), caption, _SEEN)


def _losses(losses: Sequence[Loss]) -> Table:
    def row(loss: Loss) -> Iterator[Cell]:
        yield Cell(f"{loss.source} → {loss.target}")
        parts = (loss.expected_f1, loss.expected_loss, loss.observed_loss, loss.annotation_loss)
        yield from (_spread(each, inflated=bool(loss.seen_sentences)) for each in parts)
        yield Cell(figure(loss.annotation_share, ".0%"))

    return Table(
        "Loss from the text, and from the annotation",
        ["", "Expected F1", "Expected loss", "Observed loss", "Added", "Due to annotation"],
        [list(row(loss)) for loss in losses],
        "Losses are against the test corpus's own detector. The expected one (reverse "
        "classification accuracy) comes from training on the other corpus's text as that detector "
        "labels it, so only the text differs. What the observed loss adds is due to annotation.",
        _SEEN,
    )


def _details(results: Sequence[Result]) -> Table:
    rows = [
        [
            Cell(f"{_trained_on(each)} → {each.test}"),
            *(
                _spread(score, inflated=bool(each.seen_sentences))
                for score in (each.precision, each.recall, each.f1)
            ),
            _spread(each.unseen_f1),
        ]
        for each in results
    ]
    caption = "Unseen sentences stand in no corpus's training part, not even nearly."
    columns = ["", "Precision", "Recall", "F1", "F1 on unseen sentences"]
    return Table("Precision and recall", columns, rows, caption, _SEEN)


def _errors(results: Sequence[Result]) -> Table:
    rows = [
        [
            *cells(f"{_trained_on(each)} → {each.test}", part, f"{errors.events:,}"),
            _spread(errors.false_positives, ".1f"),
            _spread(errors.missed, ".1f"),
            _spread(errors.f1, inflated=bool(each.seen_sentences)),
        ]
        for each in results
        for part, errors in each.by_part_of_speech.items()
        if errors.events or errors.false_positives.mean
    ]
    columns = ["", "Word", "Events", "False positives", "Missed", "F1"]
    return Table("Errors by part of speech", columns, rows, flag_note=_SEEN)


def _parts(found: Portability) -> Table:
    rows = [
        cells(
            each.name,
            f"{each.train_sentences:,} ({each.train_events:,})",
            f"{each.test_sentences:,} ({each.test_events:,})",
            MISSING
            if each.unseen_sentences is None
            else f"{each.unseen_sentences:,} ({each.unseen_events:,})",
        )
        for each in found.corpora
    ]
    return Table("Sentences (and events) in each part", ["", "Train", "Test", "Unseen"], rows)
