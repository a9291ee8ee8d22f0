"""The tables of the measures that need no training."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import log

from htr_core.corpora.display.tables import MISSING, Cell, Section, Table, cells, figure
from htr_core.corpora.overlap import SentenceOverlap
from htr_core.corpora.pairs import Pair
from htr_core.corpora.profiles import Profile
from htr_core.corpora.report import Report

_MOST_TYPES = 40
_REPEATS = "Inflated by sentences that the corpus repeats."


def sections(report: Report) -> list[Section]:
    return [_contents(report), _similarity(report), _overlap(report)]


def _contents(report: Report) -> Section:
    profiles = report.corpora
    tables = [
        _sizes(profiles),
        _ambiguity(profiles),
        _counts("Events by part of speech", profiles, lambda each: each.by_part_of_speech),
        _counts("Events by extent", profiles, lambda each: each.by_extent),
        _counts("Events by type", profiles, lambda each: each.by_type),
    ]
    notes = [f"{each.name}: {note}" for each in profiles for note in each.notes]
    return Section("Size and events", [table for table in tables if table.rows], notes)


def _similarity(report: Report) -> Section:
    if not report.pairs:
        return Section("Similarity", [], ["Divergence and vocabulary compare two corpora or more."])
    divergence = _heat_map(
        "Jensen-Shannon divergence",
        "How far their word frequencies differ: 0 if not at all, 0.693 with no word in common.",
        report,
        lambda pair: (pair.js_divergence, ".3f", log(2)),
    )
    unknown = _heat_map(
        "Out-of-vocabulary rate",
        "The share of the column's distinct words that the row lacks.",
        report,
        lambda pair: (pair.oov_rate, ".1%", 1),
    )
    return Section("Similarity", [divergence, unknown, *_marking(report)])


def _overlap(report: Report) -> Section:
    found: list[tuple[str, SentenceOverlap]] = [("", pair) for pair in report.pairs]
    found += [(f"{each.name}: ", part) for each in report.corpora for part in each.split_overlap]
    rows = [
        cells(
            f"{corpus}{each.target} in {each.source}",
            f"{each.target_sentences:,}",
            f"{each.shared_sentences:,}",
            f"{each.nearly_shared_sentences:,}",
        )
        for corpus, each in found
        if each.seen_sentences
    ]
    if not rows:
        what = "shared or nearly shared between these corpora, or between the parts that they name"
        return Section("Shared sentences", [], [f"No sentence is {what}."])
    caption = "Shared sentences differ at most in letter case and spacing."
    tables = [Table("Counts", ["", "Sentences", "Shared", "Nearly shared"], rows, caption)]
    for pair in _each_pair_once(report):
        if pair.examples:
            examples = [cells(each.source, each.target) for each in pair.examples]
            tables.append(Table("Examples", [pair.source, pair.target], examples, holds_text=True))
    return Section("Shared sentences", tables)


def _sizes(profiles: Sequence[Profile]) -> Table:
    figures: dict[str, Callable[[Profile], str]] = {
        "Documents": lambda each: f"{each.documents:,}",
        "Sentences": lambda each: f"{each.sentences:,}",
        "Repeated sentences": lambda each: f"{each.repeated_sentences:,}",
        "Tokens": lambda each: f"{each.tokens:,}",
        "Events": lambda each: f"{each.events:,}",
        "Event density (per token)": lambda each: figure(each.event_density, ".1%"),
        "Events per sentence": lambda each: figure(each.events_per_sentence, ".2f"),
    }
    rows = [cells(title, *map(shown, profiles)) for title, shown in figures.items()]
    return Table("Size and density", _columns(profiles), rows)


def _ambiguity(profiles: Sequence[Profile]) -> Table:
    values = [(each.aea, each.aea_verbs, each.aea_nouns) for each in profiles]
    rows = [
        [Cell(title)]
        + [
            Cell(figure(value), inflated=value is not None and each.repeats_much)
            for each, value in zip(profiles, row, strict=True)
        ]
        for title, *row in zip(("Overall", "Verbs", "Nouns"), *values, strict=True)
    ]
    caption = (
        "How often a word is an event, on average over the words that ever are. Near 1 is "
        "consistent. A small corpus scores higher, since more of its words occur only once."
    )
    return Table("Average event ambiguity", _columns(profiles), rows, caption, _REPEATS)


def _counts(
    title: str, profiles: Sequence[Profile], counts_of: Callable[[Profile], dict[str, int]]
) -> Table:
    totals = Counter[str]()
    for each in profiles:
        totals.update(counts_of(each))
    shown = [name for name, _ in totals.most_common(_MOST_TYPES)]

    def share(each: Profile, name: str) -> str:
        number = counts_of(each).get(name, 0)
        return f"{number:,} ({number / each.events:.0%})" if counts_of(each) else MISSING

    rows = [cells(name, *(share(each, name) for each in profiles)) for name in shown]
    caption = f"The {len(shown)} commonest of {len(totals):,}." if len(totals) > len(shown) else ""
    return Table(title, _columns(profiles), rows, caption)


def _heat_map(
    title: str,
    caption: str,
    report: Report,
    measure: Callable[[Pair], tuple[float | None, str, float]],
) -> Table:
    """`measure` gives a pair's value, its format and the greatest possible value."""
    found = {}
    for pair in report.pairs:
        value, form, most = measure(pair)
        if value is not None:
            cell = Cell(figure(value, form), value / most, bool(pair.seen_sentences))
            found[pair.source, pair.target] = cell
    names = [each.name for each in report.corpora]
    rows = [
        [Cell(row), *(found.get((row, column), Cell(MISSING)) for column in names)] for row in names
    ]
    note = "Shared sentences make these two look more alike."
    return Table(title, _columns(report.corpora), rows, caption, note)


def _marking(report: Report) -> Iterator[Table]:
    rows = [
        [
            *cells(f"{pair.source} and {pair.target}, {'word' if part == 'all' else part}s"),
            *cells(f"{each.source_marked:.1%}", f"{each.target_marked:.1%}"),
            Cell(f"{each.overlap:.0%}", inflated=bool(pair.seen_sentences)),
        ]
        for pair in _each_pair_once(report)
        for part, each in pair.marking.items()
    ]
    if rows:
        yield Table(
            "Annotation of the words that both use",
            ["", "First", "Second", "Overlap"],
            rows,
            "The share of them that each marks as events, and how far they mark the same ones.",
            "Inflated by shared sentences.",
        )


def _each_pair_once(report: Report) -> list[Pair]:
    order = [each.name for each in report.corpora]
    return [pair for pair in report.pairs if order.index(pair.source) < order.index(pair.target)]


def _columns(profiles: Sequence[Profile]) -> list[str]:
    return ["", *(each.name for each in profiles)]
