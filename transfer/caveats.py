"""What a reader of an export must know is missing from it, or not yet final."""

from collections.abc import Collection
from itertools import islice

from db.finished_work import FinishedWork
from htr_core.wording import count

_NAMED = 10


def caveats(work: FinishedWork) -> list[str]:
    lines = _of_settlement(work)
    documents, events = work.unfinished()
    if documents:
        lines.append(
            f"Left out: {count(documents, 'unfinished document')}, with "
            f"{count(events, 'confirmed event')} and every suggestion."
        )
    lines += [
        f"{name} is not checked in {count(documents, 'finished document')}, since it was added, "
        "redefined or split later. Until their short pass in Review is done, its events may be "
        "missing or out of date there."
        for name, documents in work.unchecked_types.items()
    ]
    lines += [
        f"Left out: {count(number, 'argument')} in the deleted role {role} of {name}."
        if role
        else f"Left out: {count(number, 'event')} of the deleted type {name}."
        for (name, role), number in work.set_aside.items()
    ]
    return lines


def nothing_to_export(work: FinishedWork) -> str:
    if work.settlement and work.settlement.disputed:
        return " ".join(["No document is settled, so there is nothing to export.", *caveats(work)])
    advice = "No document is finished, so there is nothing to export. Finish one in Review."
    return " ".join([advice, *caveats(work)])


def _of_settlement(work: FinishedWork) -> list[str]:
    if not (settled := work.settlement):
        return []
    lines = []
    if disputed := settled.disputed:
        lines.append(
            f"Left out: {_some(work, disputed)} with unresolved disagreements. Settle them on the "
            "Adjudication page, or export one annotator's work."
        )
    if outdated := settled.outdated:
        lines.append(
            f"Exported as adjudicated, although an annotator's work has changed since: "
            f"{_some(work, outdated)}."
        )
    if awaited := [id_ for id_ in settled.awaited if id_ in work.layers]:
        lines.append(f"Exported, although an annotator has yet to finish: {_some(work, awaited)}.")
    return lines


def _some(work: FinishedWork, ids: Collection[int]) -> str:
    names = ", ".join(work.names_of(list(islice(ids, _NAMED))))
    return f"{count(len(ids), 'document')} ({names}{' and others' if len(ids) > _NAMED else ''})"
