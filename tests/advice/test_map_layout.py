"""The map's points and their places."""

import numpy as np
import pytest
from advising import ARRESTS, COOKING, TEXTS

import htr_core
from htr_core import DEFAULT_THRESHOLD
from htr_core.advice.uses import lots_of, sample
from ontology_editor import changes
from ontology_editor.advice.judgements import Judgement
from ontology_editor.map import fitting, layout
from ontology_editor.map.points import KINDS, gather


def cloud_of(analysis, ontology, judged=()):
    return gather(analysis, ontology, DEFAULT_THRESHOLD, list(judged))


def places_of(analysis, ontology, fitted):
    """By word, or for an anchor or a type by its text."""
    cloud = cloud_of(analysis, ontology)
    names = [point.text if point.word is None else point.word for point in cloud.points]
    return dict(zip(names, fitted.place(cloud.keys, cloud.vectors), strict=True))


def distance(place, others):
    return np.linalg.norm(place - np.mean(others, axis=0))


@pytest.fixture
def fitted(analysis, ontology):
    return fitting.fit(cloud_of(analysis, ontology).to_fit(analysis))


def test_every_kind_of_point_is_there_and_verdicts_win(analysis, ontology):
    points = cloud_of(analysis, ontology).points
    assert {point.kind for point in points} == {*KINDS}
    arrested = next(point for point in points if point.text == "arrested")
    cooked = next(point for point in points if point.text == "cooked")
    assert (arrested.type, arrested.state, cooked.type) == (0, "Unreviewed", None)

    arrest, attack = (each.id for each in ontology.event_types)
    judged = [
        Judgement([arrested.word], arrested.word, arrest, confirmed=False),
        Judgement([cooked.word], cooked.word, attack, confirmed=True),
    ]
    after = cloud_of(analysis, ontology, judged).points
    assert len(after) == len(points)
    assert arrested._replace(state="Rejected") in after
    assert cooked._replace(kind="Triggers", type=1, state="Confirmed") in after


def test_a_fit_is_repeatable(fitted):
    assert np.array_equal(fitting.fit(fitted).places, fitted.places)


def test_an_edited_type_moves_and_the_rest_stays_still(analysis, ontology, fitted):
    before = places_of(analysis, ontology, fitted)
    ontology.event_types[0].anchors = ["cook", "bake"]
    ontology.event_types[0].description = "Someone cooks food."
    after = places_of(analysis, ontology, fitted)
    moved = [name for name in {*before} & {*after} if distance(before[name], [after[name]]) > 1e-3]
    assert moved == ["Arrest"]

    table = analysis.corpus.words
    words = {name: table.texts[table.passage[name]] for name in before if isinstance(name, int)}
    cooking = [before[word] for word, text in words.items() if text in COOKING]
    arrests = [before[word] for word, text in words.items() if text in ARRESTS]
    assert distance(before["Arrest"], arrests) < distance(before["Arrest"], cooking)
    assert distance(after["Arrest"], cooking) < distance(after["Arrest"], arrests)


def test_a_new_sentence_lands_beside_its_kind(ontology, fitted):
    grown = htr_core.analyze(["My aunt cooked some beans.", *TEXTS])
    changes.add_type(ontology, "Cook", anchors=["cook"])
    places = places_of(grown, ontology, fitted)
    assert distance(places[2], [places["Cook"]]) < distance(places[2], [places["Arrest"]])


def test_a_sample_is_bounded_and_ignores_order_and_repeats(analysis):
    def drawn(table):
        return lots_of(table, sample(table, np.arange(len(table)), 25)).tolist()

    assert len(drawn(analysis.corpus.words)) == 25
    assert drawn(htr_core.analyze(TEXTS[::-1] * 2).corpus.words) == drawn(analysis.corpus.words)


def test_a_layout_is_kept_and_a_damaged_one_is_forgotten(fitted, tmp_path):
    path = layout.path_of(tmp_path, 1)
    assert layout.load(path) is None
    layout.save(fitted, path)
    assert all(map(np.array_equal, layout.load(path), fitted))
    whole = path.read_bytes()
    for damaged in (b"", b"text", whole[: len(whole) // 2]):
        path.write_bytes(damaged)
        assert layout.load(path) is None
