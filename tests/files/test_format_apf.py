"""ACE pairs. The document is made up, in the markup of ACE 2005."""

import re
from pathlib import Path

import pytest
from converting import (
    annotated,
    event_on,
    events_of,
    quoted,
    read_one,
    round_trip,
    span_of,
    write,
    written,
)
from corpus_files import FILES
from lxml import etree

from htr_core import Ontology
from htr_core.formats import Notice, read_bytes, read_paths

SGM = """<DOC>
<DOCID> web_20050226.2350 </DOCID>
<DOCTYPE SOURCE="usenet"> WEB TEXT </DOCTYPE>
<DATETIME> 2005-02-26T23:50:00 </DATETIME>
<BODY>
<HEADLINE>
Salt & pepper
</HEADLINE>
<TEXT>
<POST>
<POSTER> Zoë &lt;z@example.org&gt; </POSTER>
<QUOTE PREVIOUSPOST="
&gt; Any news?
">
A judge fined the firm Salt &amp;
Sons $900 on Monday. The penalty stands
</TEXT>
</BODY>
</DOC>
"""
# What the offsets count, spelt out so that the test does not cut tags as the reader does.
COUNTED = (
    "\n web_20050226.2350 \n WEB TEXT \n 2005-02-26T23:50:00 \n\n\nSalt & pepper\n\n\n\n"
    " Zoë &lt;z@example.org&gt; \n\n"
    "A judge fined the firm Salt &amp;\nSons $900 on Monday. The penalty stands\n\n\n\n"
)
FIRM = "the firm Salt &amp;\nSons"


def part(tag, quoted):
    start = COUNTED.index(quoted)
    offsets = f'START="{start}" END="{start + len(quoted) - 1}"'
    return f"<{tag}><charseq {offsets}>{quoted}</charseq></{tag}>"


APF = f"""<?xml version="1.0"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="web.sgm" SOURCE="usenet" TYPE="text" ENCODING="UTF-8">
<document DOCID="web_20050226.2350">
<entity ID="E1" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC"><entity_mention ID="E1-1">
{part("extent", FIRM)}{part("head", FIRM[9:])}</entity_mention></entity>
<entity ID="E2" TYPE="PER"><entity_mention ID="E2-1">{part("head", "Zoë")}</entity_mention></entity>
<value ID="V1" TYPE="Numeric" SUBTYPE="Money"><value_mention ID="V1-1">
{part("extent", "$900")}</value_mention></value>
<timex2 ID="T1" VAL="2005-02-21"><timex2_mention ID="T1-1">
{part("extent", "Monday")}</timex2_mention></timex2>
<event ID="EV1" TYPE="Justice" SUBTYPE="Fine" MODALITY="Asserted" POLARITY="Positive"
 GENERICITY="Specific" TENSE="Past">
<event_argument REFID="E1" ROLE="Entity"/>
<event_mention ID="EV1-2">{part("anchor", " penalty")}</event_mention>
<event_mention ID="EV1-1">{part("anchor", "fined")}
<event_mention_argument REFID="E1-1" ROLE="Entity">{part("extent", FIRM)}</event_mention_argument>
<event_mention_argument REFID="V1-1" ROLE="Money"/>
<event_mention_argument REFID="T1-1" ROLE="Time-Starting"/>
<event_mention_argument REFID="T1-1" ROLE="Time-Ending"/>
</event_mention></event>
</document>
</source_file>
"""


def save(stem, apf=APF, sgm=SGM, **how):
    stem.parent.mkdir(parents=True, exist_ok=True)
    for suffix, content in ((".apf.xml", apf), (".sgm", sgm)):
        Path(f"{stem}{suffix}").write_text(content, **{"encoding": "utf-8", "newline": ""} | how)
    return Path(f"{stem}.apf.xml")


def read(*paths):
    errors = []
    return list(read_paths(paths, on_error=errors.append)), errors


@pytest.fixture
def document(tmp_path):
    [found] = read_paths([save(tmp_path / "clean/web")], on_error=pytest.fail)
    return found


def test_each_event_mention_becomes_an_event(document):
    assert (document.id, document.date) == ("web_20050226.2350", "2005-02-26")
    assert [(document.quote(event.trigger), event.cluster) for event in document.events] == [
        ("fined", "EV1"),
        ("penalty", "EV1"),
    ]
    assert [
        (
            a.role,
            document.quote(a.span),
            a.head and document.quote(a.head),
            a.entity_type,
            a.cluster,
        )
        for a in document.events[0].arguments
    ] == [
        ("Entity", "the firm Salt &\nSons", "Salt &\nSons", "ORG", "E1"),
        ("Money", "$900", None, "Numeric", "V1"),
        ("Time", "Monday", None, "Time", "T1"),
    ]


def test_labels_are_those_of_the_ace_ontology(document):
    ace, event = Ontology.load("ace"), document.events[0]
    [fine] = [each for each in ace.event_types if each.name == event.type]
    assert {each.role for each in event.arguments} <= {role.name for role in fine.roles}
    assert all(event.attributes[each.name] in each.values for each in ace.attributes)


def test_sentences_leave_out_the_header_and_end_at_tags(document):
    assert [document.quote(span) for span in document.sentences] == [
        "Zoë <z@example.org>",
        "A judge fined the firm Salt &\nSons $900 on Monday.",
        "The penalty stands",
    ]


def test_an_event_in_the_headline_has_its_sentence(tmp_path):
    apf = APF.replace(part("anchor", " penalty"), part("anchor", "pepper"))
    [document], _ = read(save(tmp_path / "web", apf))
    assert document.quote(document.sentences[0]) == "Salt & pepper"


@pytest.mark.parametrize(
    ("written", "date"),
    [("20030522", "2003-05-22"), ("20041130-18:20:45", "2004-11-30"), ("May", "May"), ("", None)],
)
def test_dates(tmp_path, written, date):
    sgm = SGM.replace("2005-02-26T23:50:00", written.ljust(19))
    assert read(save(tmp_path / "web", sgm=sgm))[0][0].date == date


@pytest.mark.parametrize(
    "how", [{"newline": "\r\n"}, {"encoding": "utf-8-sig"}, {"encoding": "utf-16"}], ids=str
)
def test_a_pair_is_the_same_however_it_was_saved(tmp_path, document, how):
    assert read(save(tmp_path / "web", **how)) == ([document], [])


@pytest.mark.parametrize("names", [["web.sgm"], ["."], ["web.sgm", "web.apf.xml"]])
def test_a_pair_is_read_once_however_it_is_named(tmp_path, document, names):
    assert read(*(tmp_path / "clean" / name for name in names)) == ([document], [])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (">fined<", ">freed<", r"line 18: .* says 'freed', but the .sgm file has 'fined'"),
        (">$900<", ">$901<", r"line 11: .* says '\$901'"),
        ('END="', 'END="9', "lies outside"),
        ('START="', 'START="x', "whole numbers"),
        ('REFID="V1-1"', 'REFID="V9"', "points at 'V9'"),
        (' SUBTYPE="Fine"', "", "<event> has no SUBTYPE"),
        ("anchor>", "extent>", "one <charseq> in its <anchor>"),
        ("</source_file>", "", "not well-formed XML.*line"),
        ("document", "page", "one <document>"),
        ('.dtd">', '.dtd" [<!ENTITY a "b">]>', "declares XML entities"),
    ],
)
def test_a_faulty_pair_is_reported_and_the_others_load(tmp_path, document, old, new, cause):
    faulty = save(tmp_path / "bad", APF.replace(old, new))
    documents, [error] = read(tmp_path)
    assert documents == [document]
    assert re.match(f"{re.escape(str(faulty))}.*{cause}", str(error))
    assert not isinstance(error, Notice)


def test_a_misplaced_span_outside_the_events_is_a_warning(tmp_path, document):
    documents, [notice] = read(save(tmp_path / "web", APF.replace(">Zoë<", ">Max<")))
    assert documents[0].events == document.events
    assert isinstance(notice, Notice)
    assert re.search("web.apf.xml, line 9: .*'Max'.*'Zoë'", str(notice))


def test_a_decomposed_accent_in_a_charseq_still_fits(tmp_path, document):
    [found], errors = read(save(tmp_path / "web", APF.replace("ë", "e\u0308")))
    assert (found.events, errors) == (document.events, [])


def test_the_dtd_is_not_opened(tmp_path):
    dtd = tmp_path / "apf.dtd"
    dtd.write_text('<!ENTITY verb "fined">')
    apf = APF.replace("apf.v5.1.1.dtd", dtd.as_uri()).replace(">fined<", ">&verb;<")
    documents, [error] = read(save(tmp_path / "web", apf))
    assert documents == []
    assert "'verb' not defined" in str(error)


@pytest.mark.parametrize(("kept", "lost"), [("a.sgm", "a.apf.xml"), ("a.apf.xml", "a.sgm")])
def test_half_a_pair_is_refused(tmp_path, kept, lost):
    save(tmp_path / "a")
    (tmp_path / lost).unlink()
    documents, errors = read(tmp_path)
    documents += read_bytes(kept, (tmp_path / kept).read_bytes(), on_error=errors.append)
    assert documents == []
    assert f"Put {lost} beside it" in str(errors[0])
    assert re.match(f"{kept} is one half .* Put {lost}", str(errors[1]))


def test_a_missing_file_is_called_missing(tmp_path):
    assert "Cannot read" in str(read(tmp_path / "gone.sgm")[1][0])


def test_a_corpus_gives_each_english_document_once(tmp_path):
    stages = {"a": ["fp1", "fp2", "adj", "timex2norm"], "b": ["fp1", "adj"], "c": ["fp2", "fp1"]}
    for name, folders in stages.items():
        for stage in folders:
            stem = tmp_path / "data/English/un" / stage / name
            save(stem, APF.replace("web_20050226.2350", f"{name} {stage}"))
            stem.with_suffix(".tab").touch()
            stem.with_suffix(".ag.xml").touch()
    save(tmp_path / "data/Chinese/nw/adj/z")
    for name in ["docs/README", "dtd/apf.dtd", "data/English/un/FileList", "mine.txt"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("Troops left.")
    documents, [notice] = read(tmp_path)
    assert sorted(each.id for each in documents) == ["a timex2norm", "b adj", "c fp1", "mine"]
    assert isinstance(notice, Notice)
    assert "1 from timex2norm, 1 from adj, 1 from fp1. Other versions passed over: 5" in str(notice)
    assert [each.id for each in read(tmp_path / "data/English/un/fp2")[0]] == ["a fp2", "c fp2"]


def shape(text):
    """An APF file's elements, whatever their spacing and the order of their parts."""

    def of(element):
        children = sorted(map(of, element.iterchildren("*")))
        return element.tag, sorted(element.items()), (element.text or "").strip(), children

    return of(etree.fromstring(text.encode()))


def test_a_pair_survives_whole(document):
    files, _ = write("apf", read_one(FILES["apf"]))
    assert files["port.sgm"].decode() == FILES["apf"]["port.sgm"]
    assert shape(files["port.apf.xml"].decode()) == shape(FILES["apf"]["port.apf.xml"])

    apf = written("apf", document)
    assert write("apf", document)[0]["web_20050226.2350.sgm"].decode() == SGM
    assert (apf.count("<event "), apf.count("Time-Starting"), apf.count("Time-Ending")) == (1, 2, 2)
    assert events_of(round_trip("apf", document)) == events_of(document)


def test_a_new_argument_joins_the_entity_on_its_span_or_gets_its_own():
    document = read_one(FILES["apf"])
    document.events.append(event_on(document.text, "A:B", "old", ("X", "Zoë"), ("Y", "rebels")))
    known, new = round_trip("apf", document).events[2].arguments
    assert (known.entity_type, known.cluster, new.entity_type, new.cluster) == (
        "PER",
        "E1",
        None,
        None,
    )


def test_an_extent_that_no_longer_holds_its_trigger_is_made_again():
    document = read_one(FILES["apf"])
    document.events[1].trigger = span_of(document.text, "said rebels shelled")
    mention = etree.fromstring(written("apf", document).encode()).find(".//*[@ID='EV2-5']")
    assert mention.findtext("extent/charseq") == "said rebels shelled the old port"
    assert mention.findtext("ldc_scope/charseq") == document.text.strip().split("\n")[-1]


def test_required_attributes_are_filled_in_and_do_not_come_back():
    document = annotated("A & B <met>\r\n&amp; Al.", ("Meet", "met", ("Time", "Al")))
    files, notes = write("apf", document)
    event = etree.fromstring(files["d.apf.xml"]).find("document/event")
    assert (event.get("POLARITY"), event.find("event_argument").get("ROLE")) == (
        "Positive",
        "Time-Within",
    )
    counted = re.sub("<[^>]*>", "", files["d.sgm"].decode())
    for charseq in event.iterfind("*/anchor/charseq"):
        assert counted[int(charseq.get("START")) : int(charseq.get("END")) + 1] == charseq.text
    back = read_one(files)
    assert (back.text, events_of(back), back.preserved) == (document.text, events_of(document), {})
    assert "defaults, not annotations: 4 (d)" in notes
    assert "a type or role that ACE's DTD lacks: 1 (d)" in notes


def test_a_cluster_whose_mentions_disagree_is_split(document):
    document.events[1].attributes["Polarity"] = "Negative"
    back = round_trip("apf", document)
    assert quoted(back) == quoted(document)
    assert [event.attributes["Polarity"] for event in back.events] == ["Positive", "Negative"]
    assert "Clusters renamed or split" in write("apf", document)[1]


def test_the_shared_sample(shared):
    [document] = read_paths([shared / "formats/hard/accent.sgm"], on_error=pytest.fail)
    [event] = document.events
    assert (event.type, event.trigger) == ("Conflict:Demonstrate", (21, 28))
    assert [document.quote(each.span) for each in event.arguments] == ["Café owners", "Tolvik"]
