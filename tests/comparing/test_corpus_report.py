"""The measures that need no training."""

import math

import lxml.html
import pytest
from tagged import news, tagged

from benchmarks import corpora as benchmark
from htr_core import Document, Event, HtrError
from htr_core.corpora.corpus import Corpus
from htr_core.corpora.display.html import report_file
from htr_core.corpora.report import compare

FIRST = tagged(
    "first",
    "Prices/NNS rose/VBD/Move after/IN the/DT attack/NN/Attack",
    "The/DT Attack/NN failed/VBD/End",
    "They/PRP attack/VBP/Attack ports/NNS",
)
SECOND = tagged("second", "the/DET attack/NOUN failed/VERB/End", "Wages/NOUN rose/VERB")


def test_the_published_corpora_give_the_known_figures(shared):
    te3, meantime = benchmark.load(shared / "bench/timeml")
    parts = {"a": te3.train, "b": meantime.train, "a test": te3.test, "b test": meantime.test}
    report = compare([Corpus(*each) for each in parts.items()], words=0)
    first, second = report.corpora[:2]
    assert (first.events, first.sentences, second.events) == (10_603, 3856, 3306)
    assert list(first.by_part_of_speech.values()) == [8141, 2268, 165, 0, 29]
    ambiguity = [[round(v, 3) for v in (e.aea, e.aea_verbs, e.aea_nouns)] for e in (first, second)]
    assert ambiguity == [[0.814, 0.919, 0.668], [0.903, 0.967, 0.886]]
    pairs = [p for p in report.pairs if "test" in p.target and "test" not in p.source]
    assert [round(each.js_divergence, 3) for each in pairs] == [0.379, 0.468, 0.440, 0.277]
    assert [round(100 * each.oov_rate, 1) for each in pairs] == [34.3, 27.3, 66.3, 2.3]
    assert [each.shared_sentences for each in pairs] == [0, 0, 0, 83]
    summary = "\n".join(report.summary)
    assert "Joining “a” and “b” is unlikely to help: they are annotated differently" in summary
    assert "Joining “a” and “a test” is likely to help" in summary
    assert "“b test” shares 83 of its 96 sentences with “b”" in summary


def test_each_measure_of_two_small_corpora():
    report = compare([Corpus("a", [FIRST]), Corpus("b", [SECOND])])
    first = report.corpora[0]
    assert (first.tokens, first.events, first.event_density) == (11, 4, 4 / 11)
    assert first.by_type == {"Attack": 2, "Move": 1, "End": 1}
    assert (first.by_part_of_speech["verb"], first.by_part_of_speech["noun"]) == (3, 1)
    assert (first.aea, first.aea_verbs, first.aea_nouns) == pytest.approx((8 / 9, 1, 1 / 2))
    there, back = report.pairs
    assert (there.source, there.oov_rate, back.oov_rate) == ("a", 1 / 4, 2 / 5)
    shares = [(1 / 7, 0)] * 2 + [(1 / 7, 1 / 4)] * 2 + [(3 / 7, 1 / 4), (0, 1 / 4)]
    terms = [p * math.log(2 * p / sum(pair)) / 2 for pair in shares for p in pair if p]
    assert there.js_divergence == back.js_divergence == pytest.approx(sum(terms))
    assert (there.shared_sentences, back.shared_sentences) == (1, 1)


def test_a_trigger_of_several_words_counts_once_and_under_its_content_word():
    document = tagged("d", "It/PRP went/VBD on/IN sale/NN on/IN Monday/NNP")
    document.events = [Event(type="Sell", trigger=(8, 15))]
    report = compare([Corpus("a", [document])])
    [profile] = report.corpora
    assert (profile.by_extent["2 words"], profile.by_part_of_speech["noun"]) == (1, 1)
    assert report.inconsistent[0].total == 0


def test_inconsistent_words_come_with_their_sentences_and_their_outliers():
    same = tagged(
        "same", "An/DT attack/NN/Attack", "No/DT attack/NN/Harm", "My/DT attack/NN/Attack"
    )
    report = compare([Corpus("a", [FIRST, same], withheld={"same"}), Corpus("b", [SECOND])])
    between, within, _ = report.inconsistent
    [word] = within.words
    [usage] = word.usages
    assert (word.word, word.part_of_speech) == ("attack", "noun")
    assert (usage.by_type, usage.unmarked) == ({"Attack": 3, "Harm": 1}, 1)
    assert [(o.document, o.type) for o in usage.outliers] == [("first", None), ("same", "Harm")]
    shown = [(each.before, each.text, each.after) for each in usage.examples]
    assert shown == [("Prices rose after the ", "attack", ""), ("The ", "Attack", " failed")]
    outliers = {w.word: [len(u.outliers) for u in w.usages] for w in between.words}
    assert outliers == {"attack": [4, 1], "rose": [1, 1]}


def test_the_summary_tells_corpora_that_are_annotated_alike_from_those_that_are_not():
    large = Corpus("large", [*news("a", 40, 1), tagged("more", "Wages/NNS fell/VBD/EVENT")])
    broad = Corpus("broad", news("b", 15, 2, "verbs and nouns", kind="Happening"))
    summary = compare([large, Corpus("alike", news("c", 15, 3)), broad]).summary
    alike, unlike, _ = (line for line in summary if line.startswith("Joining"))
    assert alike.startswith("Joining “large” and “alike” is likely to help “alike”")
    assert "Of the nouns that both use, “large” marks 0% as events and “broad”" in unlike
    assert "types would need mapping" in unlike


def test_parts_that_share_sentences_are_flagged():
    parts = [
        FIRST.model_copy(update={"split": "Train"}),
        SECOND.model_copy(update={"split": "test"}),
    ]
    report = compare([Corpus("a", parts)])
    assert "The test part of “a” shares 1 of its 2 sentences with the train" in report.summary[1]


def test_empty_and_unannotated_corpora_get_what_applies_and_a_reason():
    plain = Corpus("plain", [], [Document(text="Prices rose. Nobody knew why.")])
    report = compare([Corpus("a", [FIRST]), plain, Corpus("empty", [])])
    _, unannotated, empty = report.corpora
    assert (unannotated.sentences, unannotated.aea, unannotated.event_density) == (2, None, None)
    assert "no annotated events" in unannotated.notes[0]
    assert "no text" in empty.notes[0]
    assert [pair.oov_rate for pair in report.pairs[:2]] == [1 / 3, None]
    assert "cannot help: “empty” is empty" in report_file(report).decode()
    with pytest.raises(HtrError, match="named 'plain'"):
        compare([plain, plain])


def test_a_corpus_without_known_tags_gets_them_from_the_model():
    text = "Rebels shelled the port. The attack failed."
    events = [Event(type="Attack", trigger=span) for span in ((7, 14), (29, 35))]
    unknown_tags = tagged("d", "Rebels/S shelled/V/A it/P after/C an/D attack/S/A")
    corpora = [Corpus("a", [Document(text=text, events=events)]), Corpus("b", [unknown_tags])]
    for profile in compare(corpora).corpora:
        assert (profile.by_part_of_speech["verb"], profile.by_part_of_speech["noun"]) == (1, 1)


def test_the_html_file_loads_nothing_and_keeps_text_as_text():
    markup = "<img src=x>"
    sentence = "<script>alert(1)</script> <b>/NN{} now/RB"
    document = tagged(markup, sentence.format("/<i>"), sentence.format(""))
    report = compare([Corpus(markup, [document]), Corpus("</style>", [document])])
    page = lxml.html.fromstring(report_file(report))
    assert not page.xpath("//script | //img | //i | //link | //*[@src or @href]")
    assert "url(" not in page.text_content()
    assert "<script>alert(1)</script> <b> now" in page.text_content()
    assert page.xpath("//td[@class='heat']")
