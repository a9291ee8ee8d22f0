"""Trains every head, and tabulates the lexicon."""

from pathlib import Path

import safetensors.numpy
import safetensors.torch
import torch

from htr_core.encoding.heads import Heads
from training.corpora import read_geneva, read_propbank, read_qanom
from training.examples import EncodedExamples, Example
from training.features import FeatureStore
from training.labeller import Trainer
from training.lexicon import fit_meaning, tabulate_senses
from training.profiles import write_profiles
from training.summaries import Summaries

EPOCHS = 6


def train_heads(data: Path, store: FeatureStore, out: Path, seed: int) -> None:
    def encoded(examples: list[Example]) -> EncodedExamples:
        return EncodedExamples(examples, store.features([example.words for example in examples]))

    propbank, qanom = encoded(read_propbank(data, "train")), encoded(read_qanom(data, "train"))
    geneva = [encoded(read_geneva(data, split)) for split in ("train", "dev")]
    training = [propbank, qanom, *geneva]
    held_out = {
        "PropBank dev": encoded(read_propbank(data, "dev")),
        "QANom dev": encoded(read_qanom(data, "dev")),
        "GENEVA test": encoded(read_geneva(data, "test")),
    }
    every = [*training, *held_out.values()]

    write_profiles(data, store.encoder)
    torch.manual_seed(seed)
    heads = Heads()
    sample = torch.cat(propbank.features[::8] + qanom.features[::4]).float()
    heads.standardise.deviation, heads.standardise.mean = torch.std_mean(sample, dim=0)
    fit_meaning(heads, [propbank])
    summaries = Summaries(heads, store, every, tagged=propbank)

    # Only PropBank has trees. One epoch of it gives a parser that finds the others' heads.
    trainer = Trainer(heads, summaries, seed)
    trainer.fit([propbank], epochs=1, held_out={})
    for corpus in every:
        if not corpus.examples[0].tree_is_gold:
            trainer.add_trees(corpus)
    fit_meaning(heads, [propbank, qanom])
    for corpus in training:
        summaries.add_kinds(corpus)
    trainer.fit(training, EPOCHS, held_out)

    weights = {name: each.half().contiguous() for name, each in heads.state_dict().items()}
    about = {"encoder": store.encoder.fingerprint}
    senses = tabulate_senses(heads.eval(), every, seed)
    (out / "heads.safetensors").write_bytes(safetensors.torch.save(weights, about))
    (out / "lexicon.safetensors").write_bytes(safetensors.numpy.save(senses))
