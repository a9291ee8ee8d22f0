import gzip
import shutil

import works
from safetensors.torch import load_file

from benchmarks import accuracy, learning
from htr_core.encoding.model import WEIGHTS
from htr_core.extraction.mixing import load_mixing
from htr_core.formats import write_path
from training import heads
from training.features import FeatureStore
from training.mixing import annotate, fit_mixing
from training.sets import find_sets


def test_a_seed_gives_the_same_weights_in_the_shipped_shape(shared, tmp_path, monkeypatch):
    data = tmp_path / "train"
    shutil.copytree(shared / "train", data, copy_function=shutil.copyfile)
    for folder in (data, *data.iterdir()):
        folder.chmod(0o700)  # The originals may be read-only.
    for path in data.glob("*/*.jsonl.gz"):
        if path.parent.name != "propbank_frames":
            lines = gzip.decompress(path.read_bytes()).splitlines(keepends=True)
            path.write_bytes(gzip.compress(b"".join(lines[:8])))
    monkeypatch.setattr(heads, "EPOCHS", 1)
    for out in (tmp_path / "first", tmp_path / "second"):
        out.mkdir()
        heads.train_heads(data, FeatureStore(tmp_path / "features"), out, seed=3)

    for name in ("heads.safetensors", "lexicon.safetensors"):
        first, second, shipped = (
            load_file(folder / name) for folder in (tmp_path / "first", out, WEIGHTS)
        )
        assert first.keys() == shipped.keys()
        for key, values in first.items():
            assert values.shape[1:] == shipped[key].shape[1:]
            assert values.float().allclose(second[key].float(), atol=1e-2)


def test_the_constants_are_fitted_and_the_benchmarks_run(tmp_path, capsys):
    for half in (0, 1):
        folder = tmp_path / f"half-{half}"
        folder.mkdir()
        write_path(works.documents()[half::2], "jsonl", folder / "dev.jsonl")
        (folder / "ontology.yaml").write_text(works.ontology().to_yaml(), encoding="utf-8")

    mixing = fit_mixing([annotate(each) for each in find_sets(tmp_path)])
    assert {step: [*each] for step, each in mixing.items()} == {
        step: [*each] for step, each in load_mixing().items()
    }
    assert mixing["participant"]["share among roles"] > 0

    accuracy.main(tmp_path)
    learning.main(tmp_path)
    printed = capsys.readouterr().out
    for title in ("constants from the other sets", "calibration error", "300 events"):
        assert f"| {title} | half-0 | half-1 | mean |" in printed
