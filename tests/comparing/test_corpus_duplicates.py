"""Sentences that are shared or nearly shared, and splits that keep them on one side."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from htr_core import Document, HtrError
from htr_core.corpora.duplicates import Fingerprints, find_matches
from htr_core.corpora.splitting import PARTS, split_documents

SENTENCE = "The rebels shelled the old port of Tolvik early on Monday."


def prose(seed, words=14):
    pick = random.Random(seed).randrange
    return " ".join(f"w{pick(5000)}" for _ in range(words)).capitalize() + "."


def story(number, *more):
    own = [prose(f"{number}-{place}") for place in range(3)]
    return Document(id=f"d{number}", text="\n\n".join([*own, *more]))


def test_case_and_spacing_make_no_difference_and_a_changed_word_a_small_one():
    target = [
        "the rebels shelled the old port of Tolvik early on  Monday .",
        SENTENCE.replace("Monday", "Friday"),
        f"`` {SENTENCE} ''",
        "The rebels left the old town on Monday.",
        "",
    ]
    matches = find_matches(Fingerprints(target), Fingerprints([prose(0), SENTENCE]))
    assert matches.same.tolist() == [1, -1, -1, -1, -1]
    assert matches.nearly.tolist() == [-1, 1, 1, -1, -1]


def test_near_copies_are_found_among_thousands_and_nothing_else_is():
    source = [prose(seed) for seed in range(3000)]
    edited = [" ".join([*each.split()[:5], "new", *each.split()[6:]]) for each in source[:500]]
    others = [prose(-seed - 10_000) for seed in range(500)]
    matches = find_matches(Fingerprints(edited + others), Fingerprints(source))
    assert matches.nearly.tolist() == [*range(500), *[-1] * 500]


def test_a_split_has_the_shares_asked_for_and_repeats_in_any_order():
    documents = [story(number) for number in range(50)]
    split = split_documents(iter(documents))
    assert (split.sizes, split.notes) == ({"train": 40, "dev": 5, "test": 5}, [])
    assert split_documents(reversed(documents)) == split
    assert split_documents(documents, seed=1).part_of != split.part_of
    assert split_documents(documents, (1, 0, 1)).sizes == {"train": 25, "dev": 0, "test": 25}


@pytest.mark.parametrize("seed", range(5))
def test_duplicates_stay_together_although_every_document_has_one_footer(seed):
    footer = "All rights are reserved by the publisher of this newspaper."
    documents = [story(number, footer) for number in range(20)]
    documents += [
        Document(id="copy", text=documents[0].text.upper()),
        Document(id="edited", text=documents[1].text.replace(".", " again.")),
        Document(id="quoting", text=story(99, prose("2-0"), footer).text),
    ]
    split = split_documents(documents, (50, 25, 25), seed, held_out={"d2"})
    part_of = split.part_of
    assert [part_of[name] for name in ("copy", "edited")] == [part_of["d0"], part_of["d1"]]
    assert part_of["quoting"] == part_of["d2"] == "test"
    assert min(split.sizes.values()) >= 5
    assert "still stand in two parts" in split.notes[1]


def test_a_part_that_cannot_be_filled_is_named():
    split = split_documents([Document(id=name, text=SENTENCE) for name in "abcd"])
    assert split.sizes == {"train": 4, "dev": 0, "test": 0}
    assert split.notes[-1].startswith("The test part is empty")
    assert split_documents(map(story, range(3))).sizes == dict.fromkeys(PARTS, 1)


@pytest.mark.parametrize("shares", [(0, 0, 0), (90, 20, -10), (float("nan"), 1, 1)])
def test_bad_shares_are_refused(shares):
    with pytest.raises(HtrError, match="three shares"):
        split_documents([story(1)], shares)


@given(
    st.lists(st.lists(st.integers(0, 30), max_size=3), max_size=12),
    st.tuples(*[st.integers(0, 9)] * 3).filter(any),
)
def test_every_document_has_a_part_that_was_asked_for_and_copies_have_the_same(contents, shares):
    documents = [
        Document(id=str(place), text="\n\n".join(map(prose, content)))
        for place, content in enumerate(contents)
    ]
    split = split_documents(documents, shares)
    assert sum(split.sizes.values()) == len(split.part_of) == len(documents)
    assert all(share or not split.sizes[part] for part, share in zip(PARTS, shares, strict=True))
    placed = {(each.text, split.part_of[each.id]) for each in documents if each.text}
    assert len(placed) == len({text for text, _ in placed})
