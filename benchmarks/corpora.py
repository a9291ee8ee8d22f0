"""Our figures for TempEval-3 and MEANTIME, beside those of Caselli and Bos (2023).

python -m benchmarks.corpora ../shared/bench/timeml
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from benchmarks import corpora_paper as paper
from benchmarks.tables import print_rows
from htr_core import Document
from htr_core.corpora.corpus import Corpus, silent
from htr_core.corpora.parts import Parts
from htr_core.corpora.portability import SEEDS
from htr_core.corpora.portability.experiment import measure_portability
from htr_core.corpora.portability.results import Portability, Result, Spread
from htr_core.corpora.portability.scoring import Examiner
from htr_core.corpora.report import compare
from htr_core.errors import InputError
from htr_core.formats import Notice, read_paths
from htr_core.timeml import ARCHITECTURES

FOLDERS = {"TE3": "te3", "MNT": "meantime"}


def read(path: Path) -> list[Document]:
    def refuse(error: InputError) -> None:
        if not isinstance(error, Notice):
            raise error

    return list(read_paths([path], on_error=refuse))


def load(folder: Path, split: str = "test") -> list[Parts]:
    corpora = []
    for name, own in FOLDERS.items():
        train, test, dev = (
            read(folder / own / f"{part}.conll") for part in ("train", split, "dev")
        )
        corpora.append(Parts(name, train, test, dev))
    return corpora


def beside(ours: float | Spread | None, theirs: float | None, form: str = ".3f") -> str:
    """Ours, with the paper's in brackets."""
    if isinstance(ours, Spread):
        deviation = "" if ours.deviation is None else f" ± {ours.deviation:{form}}"
        text = f"{ours.mean:z{form}}{deviation}"
    else:
        text = "–" if ours is None else format(ours, form)
    return text if theirs is None else f"{text} ({theirs:{form}})"


def print_counts(corpora: list[Parts]) -> None:
    whole = compare([Corpus(parts.name, parts.documents) for parts in corpora], words=0).corpora
    print_rows(
        ["Table 4: size", "tokens", "events"],
        (
            [each.name, beside(each.tokens, tokens, ","), beside(each.events, events, ",")]
            for each, (tokens, events) in zip(whole, paper.SIZES.values(), strict=True)
        ),
    )
    splits = [Corpus(f"{each.name} train", each.train) for each in corpora]
    report = compare(splits + [Corpus(f"{each.name} test", each.test) for each in corpora], words=0)
    trains = dict(zip(FOLDERS, report.corpora, strict=False))
    rows = []
    for name, each in trains.items():
        counts = [*each.by_part_of_speech.values(), each.events - each.by_extent["1 word"]]
        rows.append([name, *map(beside, counts, paper.PARTS_OF_SPEECH[name], [","] * len(counts))])
    kinds = [*trains["TE3"].by_part_of_speech, "several words"]
    print_rows(["Table 3: events in train", *kinds], rows)
    pairs = {(pair.source, pair.target): pair for pair in report.pairs}
    rows = []
    for (train, test), (divergence, unknown) in paper.SIMILARITY.items():
        pair = pairs[f"{train} train", f"{test} test"]
        seen = (
            f"{pair.shared_sentences} + {pair.nearly_shared_sentences} of {pair.target_sentences}"
        )
        figures = beside(pair.js_divergence, divergence), beside(pair.oov_rate, unknown, ".1%")
        rows.append([f"{train} → {test}", *figures, seen])
    print_rows(["Tables 5 and 6", "divergence", "out of vocabulary", "shared + nearly"], rows)
    print_rows(
        ["Table 11: ambiguity in train", "overall", "verbs", "nouns"],
        (
            [name, *map(beside, (each.aea, each.aea_verbs, each.aea_nouns), paper.AMBIGUITY[name])]
            for name, each in trains.items()
        ),
    )


def print_experiments(found: Portability) -> None:
    results = {("+".join(each.train), each.test): each for each in found.matrix + found.reusability}
    print_rows(
        ["Tables 8 and 9", "precision", "recall", "F1", "F1 on unseen sentences"],
        (
            [
                " → ".join(key),
                *map(beside, (each.precision.mean, each.recall.mean), paper.SCORES[key]),
                beside(each.f1, paper.SCORES[key][2]),
                beside(each.unseen_f1, None),
            ]
            for key, each in results.items()
        ),
    )
    print_rows(
        ["Table 7", "expected F1", "expected loss", "observed loss", "due to annotation"],
        _losses(found),
    )
    print_rows(
        ["Table 10", "F1 of verbs", "F1 of nouns"],
        (
            [" → ".join(key), *map(beside, _verbs_and_nouns(results[key]), theirs)]
            for key, theirs in paper.VERBS_AND_NOUNS.items()
        ),
    )
    print("", *(f"- {line}" for line in found.summary), sep="\n")


def _losses(found: Portability) -> Iterator[list[str]]:
    for loss in found.losses:
        expected = paper.EXPECTED_F1[loss.source, loss.target]
        own, observed = (paper.SCORES[each, loss.target][2] for each in (loss.target, loss.source))
        yield [
            f"{loss.source} → {loss.target}",
            beside(loss.expected_f1, expected),
            beside(loss.expected_loss, own - expected),
            beside(loss.observed_loss, own - observed),
            beside(loss.annotation_share, (expected - observed) / (own - observed), ".0%"),
        ]


def _verbs_and_nouns(result: Result) -> list[Spread]:
    return [result.by_part_of_speech[part].f1 for part in ("verb", "noun")]


def print_shipped(corpora: list[Parts]) -> None:
    from htr_core.timeml.detector import shipped_detector

    rows = []
    for parts in corpora:
        tally = Examiner(parts, {}, silent).tally(shipped_detector().tag(parts.test))
        scores = tally.overall, *(tally.by_part_of_speech[part] for part in ("verb", "noun"))
        rows.append([parts.name, *(beside(score.f1, None) for score in scores)])
    print_rows(["Out of the box, on", "F1", "F1 of verbs", "F1 of nouns"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds te3/ and meantime/")
    parser.add_argument("--detector", choices=ARCHITECTURES, default="default")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--seeds", type=int, default=SEEDS, help="0 trains nothing")
    options = parser.parse_args()
    print("The paper's figures are in brackets. RED needs a licence, so it is not measured.")
    print_counts(load(options.folder))
    if options.seeds:
        corpora = load(options.folder, options.split)
        print(f"\nThe {options.detector} detector on {options.split}, seeds: {options.seeds}.")
        print_experiments(
            measure_portability(corpora, seeds=options.seeds, detector=options.detector)
        )
        print_shipped(corpora)


if __name__ == "__main__":
    main()
