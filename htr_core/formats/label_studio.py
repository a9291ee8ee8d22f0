"""Label Studio's JSON export. A relation leads from a trigger to an argument, and names a role."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from htr_core.documents import Document, Event, Span
from htr_core.errors import InputError, OnError
from htr_core.formats.checks import UNSTATED_SCORE, check_quote, checked, checked_document
from htr_core.formats.json_text import Foreign, Record
from htr_core.formats.mentions import MENTIONS, Mention, Mentions
from htr_core.formats.recounting import best_counting
from htr_core.formats.report import Notice
from htr_core.formats.sources.source import Source
from htr_core.timeml import EVENT

_ENTITY_CONTROL = re.compile(r"(?<![a-z])(ner(?![a-z])|entit|arg)", re.IGNORECASE)
_Offset = Annotated[int | str | None, Field(union_mode="left_to_right")]
"""An HTML task has a path here."""


class _Value(Foreign):
    start: _Offset = None
    end: _Offset = None
    text: str | list[str] | None = None
    labels: list[str] = []
    choices: list[str] = []


class _Result(Foreign):
    id: str = ""
    type: str = "labels"
    from_name: str = ""
    to_name: str = ""
    source: str = ""
    value: _Value = _Value()
    from_id: str = ""
    to_id: str = ""
    direction: str = "right"
    labels: list[str] = []
    score: float | None = None


class _Work(Foreign):
    result: list[_Result] = []
    was_cancelled: bool = False
    ground_truth: bool = False
    score: float | None = None


class _Task(Foreign):
    id: str = ""
    data: Record
    annotations: list[_Work] = []
    completions: list[_Work] = []
    predictions: list[_Work | int] = []
    """An export may list only their ids."""


_ById = dict[str, tuple[_Result, Mention]]


def read(source: Source, on_error: OnError) -> Iterator[Document]:
    for number, (place, record) in enumerate(source.records(on_error), start=1):
        warnings: list[str] = []
        try:
            document = _document(checked(_Task, record), f"{source.stem}-{number}", warnings)
        except InputError as error:
            on_error(InputError(f"{place}: {error}"))
            continue
        for warning in warnings:
            on_error(Notice(f"{place}: in the task {document.id!r}, {warning}."))
        yield document


def _document(task: _Task, spare_id: str, warnings: list[str]) -> Document:
    done = [each for each in task.annotations or task.completions if not each.was_cancelled]
    predicted = [each for each in task.predictions if isinstance(each, _Work)]
    work = max(reversed(done or predicted), key=lambda each: each.ground_truth, default=_Work())
    if len(done) > 1:
        chosen = "the ground truth" if work.ground_truth else "the last"
        warnings.append(f"only {chosen} of {len(done)} annotations was read")
    key = _text_key(task.data, work)
    regions = _Regions(task.data[key], work, is_predicted=not done)
    meta = {name: value for name, value in task.data.items() if name != key} | regions.choices
    fields: dict[str, Any] = {"id": task.id or spare_id, "text": regions.text, "meta": meta}
    for what, count in regions.remarks.items():
        warnings += [f"{what}: {count:,}"] if count else []
    # A document that states no events is one that nobody has annotated.
    if done or regions.events:
        fields["events"] = regions.events
    return checked_document(preserved=Mentions(mentions=regions.mentions).under(MENTIONS), **fields)


def _text_key(data: Record, work: _Work) -> str:
    """The project's configuration names it, and is not in the export."""
    texts = {key: value for key, value in data.items() if isinstance(value, str)}
    named = (name for each in work.result for name in (each.source.lstrip("$"), each.to_name))
    if not texts:
        raise InputError("the task's 'data' holds no text. Export a text project as JSON.")
    longest = max(texts, key=lambda key: len(texts[key]))
    return next((name for name in (*named, "text", "Text") if name in texts), longest)


class _Regions:
    def __init__(self, text: str, work: _Work, *, is_predicted: bool) -> None:
        self.events: list[Event] = []
        self.mentions: list[Mention] = []
        self.choices: Record = {}
        self.remarks: Counter[str] = Counter()
        labelled = list(filter(_is_labelled, work.result))
        quotes = [([_offsets(each)], _quoted(each)) for each in labelled]
        counting = best_counting(text, quotes)
        self.text = counting.text
        regions: _ById = {}
        for number, (each, ([offsets], quoted)) in enumerate(zip(labelled, quotes, strict=True)):
            span = check_quote(self.text, counting.span(offsets), quoted)
            is_taken = each.id in regions and regions[each.id][1].span != span
            name = each.id if each.id and not is_taken else f"{each.id}~{number}"
            mention = Mention(id=name, span=span, entity_type=_label(each))
            # Labels from two controls on one region share its id.
            first, _ = regions.setdefault(name, (each, mention))
            first.value.labels += each.value.labels if first is not each else []
        self._sort(regions, work, is_predicted)

    def _sort(self, regions: _ById, work: _Work, is_predicted: bool) -> None:
        """Tell triggers from entities: a span in no relation is a trigger, if nothing says no."""
        roles, attributes = self._links(regions, work)
        targets = {name for links in roles.values() for _, name in links}
        entity_labels = {regions[name][1].entity_type for name in targets - roles.keys()}
        for name, (result, mention) in regions.items():
            is_entity = mention.entity_type in entity_labels or _ENTITY_CONTROL.search(
                result.from_name
            )
            if name not in roles and (name in targets or is_entity or not result.value.labels):
                self.mentions.append(mention)
                alone = "spans in no relation that were kept as entities, not events"
                self.remarks[alone] += name not in targets
                continue
            scores = (result.score, work.score, UNSTATED_SCORE) if is_predicted else ()
            arguments = [regions[target][1].filling(role) for role, target in roles.get(name, ())]
            self.events += (
                Event(
                    type=label,
                    trigger=mention.span,
                    arguments=[each.model_copy() for each in arguments],
                    attributes=attributes[name],
                    score=next((score for score in scores if score is not None), None),
                )
                for label in result.value.labels or [EVENT]
            )

    def _links(
        self, regions: _ById, work: _Work
    ) -> tuple[dict[str, list[tuple[str, str]]], dict[str, dict[str, str]]]:
        """By region: the role and target of each relation from it, and what was chosen for it."""
        roles: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
        attributes: defaultdict[str, dict[str, str]] = defaultdict(dict)
        for each in work.result:
            if each.type.lower() == "relation":
                ends = (each.from_id, each.to_id)
                origin, target = reversed(ends) if each.direction == "left" else ends
                if missing := [name for name in ends if name not in regions]:
                    raise InputError(f"a relation names {missing[0]!r}, which is no labelled span.")
                labels = each.labels or [regions[target][1].entity_type or "Argument"]
                roles[origin] += [(label, target) for label in labels]
            elif each.value.choices:
                chosen = attributes[each.id] if each.id in regions else self.choices
                chosen[each.from_name] = ", ".join(each.value.choices)
            elif not _is_labelled(each):
                self.remarks[f"results of the type {each.type!r} that were not read"] += 1
        return roles, attributes


def _is_labelled(result: _Result) -> bool:
    return bool(result.value.labels) or result.type.lower().endswith("labels")


def _offsets(result: _Result) -> Span:
    start, end = result.value.start, result.value.end
    if not (isinstance(start, int) and isinstance(end, int)):
        raise InputError(
            f"the {result.type} result {result.id!r} has no character offsets, as in an HTML, "
            "image or audio task. HTR reads projects that label plain text."
        )
    return start, end


def _quoted(result: _Result) -> str | None:
    """Label Studio writes a line break inside a span as a backslash and an n."""
    text = result.value.text
    is_whole = isinstance(text, str) and len(text) == _offsets(result)[1] - _offsets(result)[0]
    return (text if is_whole else text.replace("\\n", "\n")) if isinstance(text, str) else None


def _label(result: _Result) -> str | None:
    return next(iter(result.value.labels), None)
