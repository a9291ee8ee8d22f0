"""Pre-annotation against the alternatives, in one run: python -m benchmarks.speed NEWS"""

import os
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import Annotated

import torch
import typer
from sentence_transformers import SentenceTransformer

import htr_core
from benchmarks import timing
from benchmarks.recipe import THRESHOLDS, Recipe, as_found, sentence_f1
from cli.inputs import Inputs
from htr_core import Argument, Document, Ontology
from htr_core.encoding.model import load_model
from htr_core.extraction import prototypes
from htr_core.extraction.paper_vectors import PaperVectors
from htr_core.extraction.role_evidence import encode_roles
from htr_core.segmentation import lemma_of, sentences_of, stem_of
from training.sets import AnnotatedSet

# On one thread, CPU time is the same measure, and other programs do not disturb it.
clock = time.process_time if torch.get_num_threads() == 1 else time.perf_counter
seconds = partial(timing.seconds, clock=clock)


def first_sentences(documents: list[Document], number: int) -> tuple[list[str], list[str]]:
    """The same text twice: as raw documents, and as sentences."""
    texts: list[str] = []
    sentences: list[str] = []
    for document in documents:
        if spans := sentences_of(Document(text=document.text))[: number - len(sentences)]:
            texts.append(document.text[: spans[-1][1]])
            sentences += map(document.quote, spans)
    return texts, sentences


def pre_annotate(texts: list[str], method: str) -> tuple[float, float]:
    """With the model loaded but nothing remembered: all seconds, and those in the encoder."""
    prototypes._encoded.clear()
    encode_roles.cache_clear()
    load_model()._described.clear()
    lemma_of.cache_clear()
    stem_of.cache_clear()
    network, marks = load_model().encoder.network, []
    with (
        tempfile.TemporaryDirectory() as folder,
        network.register_forward_pre_hook(lambda *_: marks.append(-clock())),
        network.register_forward_hook(lambda *_: marks.append(clock())),
    ):
        os.environ["HTR_CACHE"] = folder
        total = seconds(
            lambda: htr_core.analyze(texts, method=method).extract(Ontology.load("ace"))
        )
    return total, sum(marks)


def score_recipe(recipe: Recipe, annotated: AnnotatedSet, number: int) -> None:
    sentences = [_alone(each, span) for each in annotated.documents for span in sentences_of(each)]
    sample = sentences[:: max(len(sentences) // number, 1)][:number]
    gold, ontology = [*map(as_found, sample)], annotated.ontology
    ours = sentence_f1(gold, [*map(as_found, htr_core.analyze(sample).extract(ontology))])
    found = [recipe.find(each.text, ontology, min(THRESHOLDS)) for each in sample]
    theirs = [
        sentence_f1(gold, [[e for e in events if e.score >= least] for events in found])
        for least in THRESHOLDS
    ]
    print(f"{len(sample)} sentences of {annotated.name}, with {sum(map(len, gold))} events")
    for measure, value in ours.items():
        best = max(each[measure] for each in theirs)
        print(f"  {measure}: HTR {value:.1%}, the recipe at its best threshold {best:.1%}")


def _alone(document: Document, sentence: tuple[int, int]) -> Document:
    start, end = sentence

    def moved(span: tuple[int, int]) -> tuple[int, int]:
        return span[0] - start, span[1] - start

    events = [
        htr_core.Event(
            type=event.type,
            trigger=moved(event.trigger),
            arguments=[
                Argument(role=each.role, span=moved(each.span))
                for each in event.arguments
                if start <= each.span[0] and each.span[1] <= end
            ],
        )
        for event in document.events
        if start <= event.trigger[0] and event.trigger[1] <= end
    ]
    return Document(text=document.quote(sentence), events=events)


def main(
    news: Path,
    size: Annotated[list[int], typer.Option(help="Sentences. Repeat it for more sizes.")],
    paper_up_to: Annotated[int, typer.Option(help="The largest size for the paper.")] = 0,
    recipe_sample: Annotated[int, typer.Option(help="Sentences to time the recipe on.")] = 0,
    recipe_set: Annotated[Path | None, typer.Option(help="A set to score the recipe on.")] = None,
    scored: Annotated[int, typer.Option(help="Sentences of that set.")] = 80,
) -> None:
    """NEWS holds documents in any format. Models are loaded before the clock starts."""
    documents = Inputs(encoding=None).documents([news])
    stock = SentenceTransformer("sentence-transformers/all-mpnet-base-v2")
    stock.encode(["A first call is slow."])
    htr_core.analyze(["A first call is slow."], cache=False)
    if paper_up_to:
        PaperVectors(load_model().encoder.device, on_disk=False)
    print(f"{htr_core.device_name()}, {torch.get_num_threads()} threads")
    recipe = Recipe() if recipe_sample or recipe_set else None
    recipe_each = 0.0
    if recipe and recipe_sample:
        pool, ace = first_sentences(documents, max(size))[1], Ontology.load("ace")
        sample = pool[:: len(pool) // recipe_sample][:recipe_sample]
        recipe_each = seconds(lambda: [recipe.find(e, ace, 0.9) for e in sample]) / len(sample)

    for number in size:
        texts, sentences = first_sentences(documents, number)
        ours, in_encoder = pre_annotate(texts, "default")
        others = {"stock mpnet": seconds(partial(stock.encode, sentences))}
        if number <= paper_up_to:
            others["--method paper"] = pre_annotate(texts, "paper")[0]
        if recipe_each:
            others[f"the recipe, scaled from {recipe_sample}"] = recipe_each * len(sentences)
        outside = 1 - in_encoder / ours
        print(f"{len(sentences):,} sentences: {ours:.1f} s, {outside:.0%} outside the encoder")
        for name, theirs in others.items():
            print(f"  {name}: {theirs:.1f} s, {theirs / ours:.2f}x", flush=True)
    if recipe and recipe_set:
        score_recipe(recipe, AnnotatedSet(recipe_set), scored)


if __name__ == "__main__":
    typer.run(main)
