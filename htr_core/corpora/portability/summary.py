"""Whether joining the corpora helped, and why, in plain sentences."""

from collections.abc import Iterator

from htr_core.corpora.duplicates import MUCH_OVERLAP
from htr_core.corpora.portability.results import Findings, Loss, Result, Sizes, Spread
from htr_core.wording import count

CLEAR = 0.01
"""A smaller difference in F1 is called no difference."""
_FEWEST_TEST_EVENTS = 50


def summarise(findings: Findings) -> list[str]:
    if not findings.matrix and not findings.reusability:
        return ["No detector could be both trained and tested. Each corpus's notes say why."]
    lines = []
    if not findings.reusability:
        lines.append("Joining is not measured: that takes two corpora with events to train on.")
    everything = findings.reusability[-1].train if findings.reusability else []
    for sizes in findings.corpora:
        own = findings.result([sizes.name], sizes.name)
        joined = findings.result(everything, sizes.name)
        lines += _overlap(sizes, own or joined)
        if joined:
            lines.append(_verdict(findings, sizes, own, joined))
        lines += [_cause(findings, loss) for loss in findings.losses if loss.target == sizes.name]
    return lines


def _overlap(sizes: Sizes, result: Result | None) -> Iterator[str]:
    if result and result.seen_sentences:
        nearly = result.nearly_shared_sentences
        line = (
            f"Scores on “{sizes.name}” are inflated: {result.shared_sentences:,} of its "
            f"{count(sizes.test_sentences, 'test sentence')} also stand in the training text"
            f"{f', and {nearly:,} more nearly do' if nearly else ''}."
        )
        if result.unseen_f1:
            line += (
                f" F1 is {result.f1.mean:.3f} on them all, and {result.unseen_f1.mean:.3f} on the "
                f"{sizes.unseen_sentences:,} that no training part holds."
            )
        yield line


def _verdict(findings: Findings, sizes: Sizes, own: Result | None, joined: Result) -> str:
    name = sizes.name
    if not own:
        alone = [each for each in findings.matrix if each.test == name]
        best = max(alone, key=lambda each: each.f1.mean, default=None)
        other = f", against {best.f1.mean:.3f} from “{best.train[0]}” alone" if best else ""
        return (
            f"“{name}” cannot train a detector of its own, so it depends on the others. Joined, "
            f"the corpora reach an F1 of {joined.f1.mean:.3f} on it{other}."
        )
    before, after, events, where = own.f1, joined.f1, sizes.test_events, ""
    if joined.seen_sentences >= MUCH_OVERLAP * sizes.test_sentences:
        if not (own.unseen_f1 and joined.unseen_f1):
            return f"Whether joining helps “{name}” cannot be told: it has no unseen test event."
        before, after, events = own.unseen_f1, joined.unseen_f1, sizes.unseen_events or 0
        where = " on unseen sentences"
    change = f"F1{where} goes from {before.mean:.3f} alone to {after.mean:.3f} joined"
    if events < _FEWEST_TEST_EVENTS:
        return (
            f"Whether joining helps “{name}” cannot be told: {change}, but that rests on only "
            f"{count(events, 'event')}."
        )
    if not _differ(before, after):
        return f"Joining makes no clear difference to “{name}”: {change}."
    return f"Joining {'helps' if after.mean > before.mean else 'hurts'} “{name}”: {change}."


def _differ(first: Spread, second: Spread) -> bool:
    noise = (first.deviation or 0) + (second.deviation or 0)
    return abs(first.mean - second.mean) >= max(CLEAR, noise)


def _cause(findings: Findings, loss: Loss) -> str:
    source, target = loss.source, loss.target
    result = findings.result([source], target)
    if not (result and loss.observed_loss):
        return (
            f"Annotated like “{target}”, the text of “{source}” should train a detector to an F1 "
            f"of about {loss.expected_f1.mean:.3f} on “{target}”, whose own reaches "
            f"{loss.own_f1.mean:.3f}."
        )
    if loss.annotation_share is None:
        return f"A detector trained on “{source}” does no worse on “{target}” than its own."
    errors = {
        wording.format(f"{part}s" if part != "other" else "other words"): spread.mean
        for part, each in result.by_part_of_speech.items()
        for wording, spread in (
            ("miss {}", each.missed),
            ("mark {} that are no events there", each.false_positives),
        )
    }
    return (
        f"A detector trained on “{source}” loses {loss.observed_loss.mean:.3f} F1 on “{target}”: "
        f"{loss.annotation_share:.0%} of that is due to how they are annotated, and "
        f"{1 - loss.annotation_share:.0%} to their texts"
        f"{', though seen sentences distort these figures' if loss.seen_sentences else ''}. "
        f"Its commonest error is to {max(errors, key=errors.__getitem__)}."
    )
