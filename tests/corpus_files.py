"""One small, made-up file in each annotation format, as another tool would write it."""

import json

from converting import lines

TEXT = "Zoë said rebels shelled the old port on Monday."
TOKENS = ["Zoë", "said", "rebels", "shelled", "the", "old", "port", "on", "Monday", "."]


def at(start, end, **more):
    return {"text": " ".join(TOKENS[start:end]), "start": start, "end": end, **more}


ENTITIES = [
    at(0, 1, id="E0", entity_type="PER", mention_type="NAM"),
    at(2, 3, id="E1", entity_type="PER", mention_type="NOM"),
    at(4, 7, id="E2", entity_type="FAC", mention_type="NOM"),
]
RELATION = {
    "id": "R0",
    "relation_type": "PHYS",
    "relation_subtype": "PHYS:Near",
    "arguments": [
        {"entity_id": "E0", "role": "Arg-1", "text": "Zoë"},
        {"entity_id": "E2", "role": "Arg-2", "text": "the old port"},
    ],
}
SAID = {"id": "V0", "event_type": "Say", "trigger": at(1, 2), "arguments": []}
ATTACK = {
    "id": "V1",
    "event_type": "Conflict:Attack",
    "trigger": at(3, 4),
    "arguments": [{"entity_id": "E2", "role": "Target", "text": "the old port"}],
}
COMMON = {"doc_id": "port", "tokens": TOKENS, "entity_mentions": ENTITIES}
COMMON |= {"relation_mentions": [RELATION], "event_mentions": [SAID, ATTACK]}
TEXTEE = COMMON | {"wnd_id": "port_w1", "text": TEXT, "lang": "en"}
ONEIE = COMMON | {"sent_id": "port-7", "sentence": TEXT, "pieces": ["Zo", "##ë", *TOKENS[1:]]}
ONEIE["token_lens"] = [2] + [1] * 9
WIKIEVENTS = COMMON | {"text": TEXT, "sentences": [[[[each, 90, 99] for each in TOKENS], TEXT]]}
DYGIE = {
    "doc_key": "port",
    "dataset": "news",
    "sentences": [TOKENS, ["It", "burned", "."]],
    "ner": [[[0, 0, "PER"], [4, 6, "FAC"]], []],
    "relations": [[[0, 0, 4, 6, "PHYS.Near"]], []],
    "events": [[[[1, "Say"]], [[3, "Conflict:Attack"], [4, 6, "Target"]]], []],
    "clusters": [[[4, 6], [10, 10]]],
    "_line": [4, 5],
}
NLPCL = {
    "sentence": TEXT,
    "words": TOKENS,
    "golden-entity-mentions": [
        at(4, 7, head=at(6, 7), entity_id="port-E2-1", **{"entity-type": "FAC:Plant"})
    ],
    "golden-event-mentions": [
        {"event_type": "Say", "trigger": at(1, 2), "arguments": []},
        {
            "event_type": "Conflict:Attack",
            "trigger": at(3, 4),
            "arguments": [at(4, 7, role="Target", **{"entity-type": "FAC:Plant"})],
        },
    ],
}


def region(name, label, quote, text=TEXT):
    start = text.index(quote)
    value = {"start": start, "end": start + len(quote), "text": quote, "labels": [label]}
    return {"id": name, "type": "labels", "from_name": "label", "to_name": "body", "value": value}


RESULT = [
    region("s", "Say", "said"),
    region("t", "Conflict:Attack", "shelled"),
    region("a", "FAC", "the old port"),
    {"type": "relation", "from_id": "t", "to_id": "a", "direction": "right", "labels": ["Target"]},
]
TASK = {"id": 7, "data": {"body": TEXT, "url": "x"}, "annotations": [{"result": RESULT}]}

TIMEML = """<?xml version="1.0" ?>
<TimeML>
<DOCID>port</DOCID>
<DCT><TIMEX3 tid="t0" type="DATE" value="2024-05-02" temporalFunction="false"
 functionInDocument="CREATION_TIME">May 2, 2024</TIMEX3></DCT>
<TITLE>Port <EVENT eid="e50" class="OCCURRENCE">hit</EVENT></TITLE>
<TEXT>Zoë <EVENT eid="e7" class="REPORTING" ont_type="Say" stem="say">said</EVENT> rebels \
<EVENT eid="e1" class="OCCURRENCE" ont_type="Conflict:Attack">shelled</EVENT> the old port \
<SIGNAL sid="s1">on</SIGNAL> \
<TIMEX3 tid="t3" type="DATE" value="2024-04-29" anchorTimeID="t0">Monday</TIMEX3>.</TEXT>
<MAKEINSTANCE eiid="ei9" eventID="e7" tense="PAST" aspect="NONE" pos="VERB" polarity="POS"/>
<MAKEINSTANCE eiid="ei1" eventID="e1" tense="PAST" aspect="NONE" pos="VERB" cardinality="2"/>
<MAKEINSTANCE eiid="ei50" eventID="e50" tense="PAST" aspect="NONE" pos="VERB"/>
<TLINK lid="l1" relType="IS_INCLUDED" eventInstanceID="ei1" relatedToTime="t3" signalID="s1"/>
<TLINK lid="l2" relType="BEFORE" eventInstanceID="ei9" relatedToTime="t0"/>
<SLINK lid="l3" relType="EVIDENTIAL" eventInstanceID="ei9" subordinatedEventInstance="ei1"/>
<CONFIDENCE tagType="SLINK" tagID="l3" confidenceValue="0.5"/>
<ARGUMENT eventID="e1" role="Target" start="24" end="36" text="the old port"/>
</TimeML>
"""

ANN = """T1\tPerson 0 3\tZoë
T2\tPerson 9 15\trebels
T3\tFacility 24 36\tthe old port
T4\tSay 4 8\tsaid
T5\tConflict__Attack 16 23\tshelled
E4\tSay:T4
E1\tConflict__Attack:T5 Target:T3
R1\tNear Arg1:T1 Arg2:T3
A1\tNegated E1
A2\tNamed T1
N1\tReference T3 Places:12\tOld Port
*\tEquiv T1 T2
#1\tAnnotatorNotes E4\tcheck the source
"""

SGM = f"<DOC>\n<DOCID>port</DOCID>\n<TEXT>\n{TEXT}\n</TEXT>\n</DOC>\n"


def part(tag, quote):
    start = len("\nport\n\n") + TEXT.index(quote)
    offsets = f'START="{start}" END="{start + len(quote) - 1}"'
    return f"<{tag}><charseq {offsets}>{quote}</charseq></{tag}>"


APF = f"""<source_file URI="port.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="port">
<entity ID="E1" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
<entity_mention ID="E1-1" TYPE="NAM">{part("extent", "Zoë")}{part("head", "Zoë")}</entity_mention>
<entity_attributes>{part("name", "Zoë")}</entity_attributes></entity>
<entity ID="E2" TYPE="FAC" SUBTYPE="Plant" CLASS="SPC"><entity_mention ID="E2-1" TYPE="NOM">
{part("extent", "the old port")}{part("head", "port")}</entity_mention></entity>
<timex2 ID="T1" VAL="2024-04-29"><timex2_mention ID="T1-1">{part("extent", "Monday")}
</timex2_mention></timex2>
<relation ID="R1" TYPE="PHYS" SUBTYPE="Near">
<relation_argument REFID="E1" ROLE="Arg-1"/><relation_argument REFID="E2" ROLE="Arg-2"/>
<relation_mention ID="R1-1">{part("extent", TEXT)}
<relation_mention_argument REFID="E1-1" ROLE="Arg-1"/>
<relation_mention_argument REFID="E2-1" ROLE="Arg-2"/></relation_mention></relation>
<event ID="EV1" TYPE="Contact" SUBTYPE="Phone-Write" MODALITY="Asserted" POLARITY="Positive"
 GENERICITY="Specific" TENSE="Past"><event_argument REFID="T1" ROLE="Time-After"/>
<event_mention ID="EV1-1">{part("extent", TEXT)}{part("anchor", "said")}
<event_mention_argument REFID="T1-1" ROLE="Time-After">{part("extent", "Monday")}
</event_mention_argument></event_mention></event>
<event ID="EV2" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive"
 GENERICITY="Specific" TENSE="Past">
<event_argument REFID="E1" ROLE="Attacker"/><event_argument REFID="E2" ROLE="Target"/>
<event_mention ID="EV2-5">{part("extent", "rebels shelled the old port")}
{part("ldc_scope", TEXT)}{part("anchor", "shelled")}
<event_mention_argument REFID="E2-1" ROLE="Target">{part("extent", "the old port")}
</event_mention_argument></event_mention></event>
</document></source_file>
"""

CONLL = (
    "Zoë NNP nsubj O\nsaid VBD root B-Say\nshelled VBD ccomp B-Conflict:Attack\n\nYes UH root O\n"
)

FILES = {
    "ace": {"port.jsonl": lines(TEXTEE)},
    "oneie": {"port.json": lines(ONEIE)},
    "wikievents": {"port.jsonl": lines(WIKIEVENTS)},
    "dygie": {"port.jsonl": lines(DYGIE)},
    "nlpcl": {"port.json": json.dumps([NLPCL], indent=1, ensure_ascii=False)},
    "label-studio": {"port.json": json.dumps([TASK], indent=1, ensure_ascii=False)},
    "timeml": {"port.tml": TIMEML},
    "brat": {"port.ann": ANN, "port.txt": TEXT},
    "apf": {"port.apf.xml": APF, "port.sgm": SGM},
    "conll": {"port.conll": CONLL},
}
