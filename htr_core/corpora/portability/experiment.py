"""The portability matrix, its losses and reusability, for whichever corpora allow them."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from htr_core.corpora.corpus import Progress, check_names, count_events, silent
from htr_core.corpora.duplicates import Fingerprints
from htr_core.corpora.parts import Parts
from htr_core.corpora.portability import SEEDS
from htr_core.corpora.portability.results import Findings, Loss, Portability, Sizes, Spread
from htr_core.corpora.portability.scoring import Examiner
from htr_core.corpora.portability.summary import CLEAR, summarise
from htr_core.corpora.portability.trials import FEWEST_EVENTS, Names, Saved, Trainer, Trial
from htr_core.segmentation import sentence_texts
from htr_core.timeml import Architecture
from htr_core.wording import count


def measure_portability(
    corpora: Sequence[Parts],
    *,
    seeds: int = SEEDS,
    detector: Architecture = "default",
    progress: Progress = silent,
    saved: Saved | None = None,
) -> Portability:
    """Each finished trial is added to `saved`, and those that it holds already are not repeated."""
    check_names([parts.name for parts in corpora])
    training = {parts.name: Fingerprints(sentence_texts(parts.train)) for parts in corpora}
    sets = list(_training_sets(corpora))
    examiners = {
        parts.name: Examiner(parts, training, progress)
        for parts in corpora
        if sets and count_events(parts.test)
    }
    trainer = Trainer(corpora, examiners, detector)
    trials = trainer.run(sets if examiners else [], seeds, {} if saved is None else saved, progress)
    progress("Training detectors", seeds * len(trials), seeds * len(trials))
    results = [
        examiner.result(names, [run.tests[name] for run in runs])
        for names, runs in trials.items()
        for name, examiner in examiners.items()
    ]
    findings = Findings(
        detector=detector,
        seeds=seeds,
        corpora=[_sizes(parts, examiners.get(parts.name), trials) for parts in corpora],
        matrix=[result for result in results if len(result.train) == 1],
        losses=[
            _loss(source, examiner, trials)
            for target, examiner in examiners.items()
            for source in training
            if _is_reversed(source, target, trials)
        ],
        reusability=[result for result in results if len(result.train) > 1],
    )
    return Portability(**dict(findings), summary=summarise(findings))


def _training_sets(corpora: Sequence[Parts]) -> Iterator[Names]:
    """Each alone, each two and all. One that is too small alone may still be joined to another."""
    events = {parts.name: number for parts in corpora if (number := count_events(parts.train))}
    for size in sorted({1, 2, len(events)}):
        for names in combinations(events, size):
            if sum(events[name] for name in names) >= FEWEST_EVENTS:
                yield names


def _is_reversed(source: str, target: str, trials: dict[Names, list[Trial]]) -> bool:
    return (target,) in trials and all(source in run.reversed for run in trials[target,])


def _loss(source: str, examiner: Examiner, trials: dict[Names, list[Trial]]) -> Loss:
    target = examiner.name
    own = [run.tests[target].overall.f1 for run in trials[target,]]
    expected = [run.reversed[source].overall.f1 for run in trials[target,]]
    observed = [run.tests[target].overall.f1 for run in trials.get((source,), ())]
    lost = _difference(own, observed) if observed else None
    added = _difference(expected, observed) if observed else None
    share = added.mean / lost.mean if lost and added and lost.mean >= CLEAR else None
    return Loss(
        source=source,
        target=target,
        own_f1=Spread.of(own),
        expected_f1=Spread.of(expected),
        expected_loss=_difference(own, expected),
        observed_loss=lost,
        annotation_loss=added,
        annotation_share=share and min(max(share, 0), 1),
        seen_sentences=sum(examiner.overlap([source, target])),
    )


def _difference(higher: list[float], lower: list[float]) -> Spread:
    return Spread.of(high - low for high, low in zip(higher, lower, strict=True))


def _sizes(parts: Parts, examiner: Examiner | None, trials: dict[Names, list[Trial]]) -> Sizes:
    return Sizes(
        name=parts.name,
        train_sentences=len(sentence_texts(parts.train)),
        train_events=count_events(parts.train),
        test_sentences=len(sentence_texts(parts.test)),
        test_events=count_events(parts.test),
        unseen_sentences=int(examiner.unseen.sum()) if examiner else None,
        unseen_events=examiner.tally(parts.test).unseen.gold if examiner else None,
        notes=list(_notes(parts, trials)),
    )


def _notes(parts: Parts, trials: dict[Names, list[Trial]]) -> Iterator[str]:
    if not parts.train and not parts.test:
        yield "It holds no text, so nothing can be measured."
        return
    yield from parts.notes
    events = count_events(parts.train)
    if not events:
        yield "Its training part has no annotated events, so no detector is trained on them."
    elif events < FEWEST_EVENTS:
        yield (
            f"It is too small to train on alone: its training part has {count(events, 'event')}, "
            f"and a detector needs {FEWEST_EVENTS}."
        )
    if not count_events(parts.test):
        yield "Its test part has no annotated events, so nothing is tested on it."
    for (target, *joined), runs in trials.items():
        is_tested = not joined and target != parts.name and target in runs[0].tests
        if is_tested and not _is_reversed(parts.name, target, trials):
            yield (
                f"It has no expected loss on {target}, whose detector finds fewer than "
                f"{FEWEST_EVENTS} events in its training part."
            )
