"""How often the rules give an event the attributes that people gave it.

python -m benchmarks.timeml_attributes TIMEML_FILES TRAIN
"""

from collections import Counter
from itertools import accumulate
from pathlib import Path

import typer

import htr_core
from benchmarks.corpora import read
from benchmarks.tables import print_rows
from htr_core import Document, Event, Ontology
from htr_core.ontology.timeml_attributes import TIMEML_VALUES
from htr_core.timeml import EVENT
from training.examples import Json, read_records

_PARTS_OF_SPEECH = {"VERB": "VERB", "NOUN": "NOUN", "PROPN": "NOUN", "ADJ": "ADJECTIVE"}
_TENSES = {
    "VBD": "PAST",
    "VBZ": "PRESENT",
    "VBP": "PRESENT",
    "VBG": "PRESPART",
    "VBN": "PASTPART",
    "VB": "INFINITIVE",
}


def main(timeml_files: Path, train: Path) -> None:
    """TIMEML_FILES holds annotated .tml files, and TRAIN holds propbank_ewt/."""
    compare("TimeML files", read(timeml_files))
    treebank = read_records(train / "propbank_ewt/test.jsonl.gz")
    compare("English Web Treebank", [*map(_from_treebank, treebank)])


def compare(title: str, documents: list[Document]) -> None:
    found = htr_core.analyze(documents).extract(Ontology.load("timeml"), given_triggers=True)
    pairs = [
        (theirs.attributes, ours.attributes)
        for given, each in zip(documents, found, strict=True)
        for theirs, ours in zip(given.events, each.events, strict=True)
    ]
    rows = []
    for name in TIMEML_VALUES:
        # An event with a tense and no modality has no modal.
        values = [
            (theirs.get(name) or "NONE", ours[name])
            for theirs, ours in pairs
            if ("tense" if name == "modality" else name) in theirs
        ]
        if values:
            ((commonest, count),) = Counter(theirs for theirs, _ in values).most_common(1)
            right = [theirs for theirs, ours in values if theirs.lower() == ours.lower()]
            rarer = f"{len(right) - right.count(commonest):,} of {len(values) - count:,}"
            shares = (f"{100 * each / len(values):.1f}" for each in (len(right), count))
            rows.append([name, f"{len(values):,}", *shares, rarer])
    print_rows([title, "events", "right", "commonest value", "other values found"], rows)


def _from_treebank(sentence: Json) -> Document:
    """PropBank's predicates, with what the treebank's own tags and tree imply for them."""
    text = " ".join(sentence["tokens"])
    starts = [*accumulate((len(token) + 1 for token in sentence["tokens"]), initial=0)]
    events = [
        Event(
            type=EVENT,
            trigger=(starts[word], starts[word + 1] - 1),
            attributes={"pos": _PARTS_OF_SPEECH[tag]} | (_grammar(sentence, word) or {}),
        )
        for word in (predicate["index"] for predicate in sentence["predicates"])
        if (tag := sentence["upos"][word]) in _PARTS_OF_SPEECH
    ]
    return Document(text=text, sentences=[(0, len(text))], events=events)


def _grammar(sentence: Json, word: int) -> dict[str, str] | None:
    """None where the tree does not settle it: conjuncts, and what follows "have" or "going"."""
    tags, lemmas, relations = sentence["xpos"], sentence["lemmas"], sentence["deprels"]
    governor = lemmas[sentence["heads"][word] - 1] if relations[word] == "xcomp" else None
    if tags[word] not in _TENSES or relations[word] == "conj" or governor in ("have", "go"):
        return None
    children = [at for at, head in enumerate(sentence["heads"]) if head == word + 1]
    group = [*(at for at in children if relations[at].startswith("aux")), word]
    first, modal = group[0], lemmas[group[0]] if tags[group[0]] == "MD" else "NONE"
    tense = "NONE" if "Mood=Imp" in sentence["feats"][first] else _TENSES.get(tags[first], "NONE")
    if modal in ("will", "shall"):
        tense, modal = "FUTURE", "NONE"
    aspects = ["PERFECTIVE"] * any(lemmas[at] == "have" for at in group[:-1])
    aspects += ["PROGRESSIVE"] * any(tags[at] == "VBG" for at in group[1:])
    negated = any(lemmas[at] in ("not", "never", "without") for at in children)
    return {
        "tense": tense,
        "aspect": "_".join(aspects) or "NONE",
        "polarity": "NEG" if negated else "POS",
        "modality": modal,
    }


if __name__ == "__main__":
    typer.run(main)
