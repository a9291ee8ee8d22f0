"""Agreement between two sets of documents, such as two annotators' files."""

from collections import defaultdict
from collections.abc import Iterable

from htr_core.documents import Document
from htr_core.errors import InputError
from htr_core.formats import UNCHECKED_TYPES
from htr_core.metrics.agreement import BLIND, Comparison
from htr_core.metrics.evaluation import refuse, refuse_repeats
from htr_core.metrics.figures import Agreement


class FileAgreement(Agreement):
    only_first: int
    only_second: int
    """How many documents one set alone holds. They are left out."""
    blind: Agreement | None = None
    assisted: Agreement | None = None
    """The same figures apart, if the sets mark some of their documents as blind."""


def measure_agreement(first: Iterable[Document], second: Iterable[Document]) -> FileAgreement:
    """Compare the documents that both hold. They are matched by id, or else by their text."""
    first, second = list(first), list(second)
    pairs = _align(first, second)
    overall, blind, assisted = Comparison(), Comparison(), Comparison()
    for one, other in pairs:
        is_blind = all(each.meta.get(BLIND) is True for each in (one, other))
        (blind if is_blind else assisted).add(one, other, [*_unchecked(one), *_unchecked(other)])
    overall.update(blind)
    overall.update(assisted)
    return FileAgreement(
        **dict(overall.result()),
        only_first=len(first) - len(pairs),
        only_second=len(second) - len(pairs),
        blind=blind.result() if blind.documents else None,
        assisted=assisted.result() if blind.documents and assisted.documents else None,
    )


def _unchecked(document: Document) -> list[str]:
    types = document.meta.get(UNCHECKED_TYPES)
    return types if isinstance(types, list) else []


def _align(first: list[Document], second: list[Document]) -> list[tuple[Document, Document]]:
    refuse_repeats(first, "first")
    refuse_repeats(second, "second")
    free = {each.id: each for each in second}
    partners = {
        each.id: free.pop(each.id)
        for each in first
        if each.id in free and free[each.id].text == each.text
    }
    by_text: defaultdict[str, list[Document]] = defaultdict(list)
    for each in reversed(free.values()):
        by_text[each.text].append(each)
    for each in first:
        if each.id not in partners and by_text.get(each.text):
            partners[each.id] = free.pop(by_text[each.text].pop().id)
    refuse(
        [each.id for each in first if each.id not in partners and each.id in free],
        "The two texts of a document differ, so their offsets cannot be compared",
        "Both people must annotate the same text.",
    )
    if not partners:
        raise InputError(
            "The two have no document in common, by id or by text. Agreement needs two "
            "annotations of the same documents."
        )
    return [(each, partners[each.id]) for each in first if each.id in partners]
