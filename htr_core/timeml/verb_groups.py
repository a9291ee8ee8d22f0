"""Tense, aspect, polarity and modality, read from a word's auxiliaries."""

from typing import NamedTuple

from htr_core.timeml.syntax import Syntax

_HELPERS = ("aux", "aux:pass", "cop")
_SUBJECTS = ("nsubj", "nsubj:pass", "csubj", "expl")
_MODALS = {each: each for each in ("would", "could", "may", "might", "can", "must", "should")} | {
    "d": "would",
    "ca": "can",
    "cannot": "can",
    "ought": "should",
}
_FUTURE = {"will", "wo", "ll", "shall"}
_HAVE = {"have", "has", "had", "having", "ve"}
_BE = {"be", "am", "is", "are", "was", "were", "been", "being", "m", "re", "s"}
_NEGATIONS = {"not", "n't", "nt", "never", "no", "neither", "nor", "without", "cannot"}
_NOBODY = {"nobody", "none", "nothing", "neither"}
_PAST_LIKE_PRESENT = {
    "bet", "bid", "broadcast", "burst", "cast", "cost", "cut", "forecast", "hit", "hurt", "let",
    "put", "quit", "read", "set", "shed", "shut", "split", "spread", "upset", "beat",
}  # fmt: skip
_PAST_BUT_OWN_LEMMA = {"bent", "drunk"}


class VerbGroup(NamedTuple):
    tense: str
    aspect: str
    polarity: str
    modality: str


def verb_group(syntax: Syntax, word: int) -> VerbGroup:
    """A noun or adjective takes the tense of its copula, and has none without one."""
    is_helper = syntax.relation(word) in _HELPERS
    clause = syntax.parents[word] if is_helper else _sharing_helpers(syntax, word)
    helpers = [each for each in syntax.children(clause, *_HELPERS) if not is_helper or each < word]
    is_verb = syntax.tag(word) in ("VERB", "AUX")
    verbs = [syntax.spelling(each) for each in helpers + [word] * is_verb]
    negated = _is_negated(syntax, word) or _is_negated(syntax, clause) or "cannot" in verbs
    if not verbs:
        return VerbGroup("NONE", "NONE", "NEG" if negated else "POS", "NONE")

    group, modality = [*helpers, word], "NONE"
    if helpers and verbs[0] == "d" and _form(syntax, group[1]) == "past":
        verbs[0], tense = "had", "PAST"
    elif helpers and verbs[0] in _MODALS:
        tense, modality = "NONE", _MODALS[verbs[0]]
    else:
        tense = _tense(syntax, clause, group[0])
    governor = syntax.parents[clause]
    # A predicted tree may have cycles, so the rules only ever look leftwards.
    if (
        tense == "INFINITIVE"
        and syntax.relation(clause) == "xcomp"
        and governor < min(word, clause)
    ):
        if syntax.spelling(governor) in _HAVE:
            outer = verb_group(syntax, governor)
            tense, modality, negated = outer.tense, "have_to", negated or outer.polarity == "NEG"
        elif syntax.spelling(governor) == "going":
            tense, negated = "FUTURE", negated or _is_negated(syntax, governor)
    return VerbGroup(tense, _aspect(verbs), "NEG" if negated else "POS", modality)


def _sharing_helpers(syntax: Syntax, word: int) -> int:
    """In "was arrested and charged", the first verb's auxiliaries serve both."""
    first = syntax.parents[word]
    if syntax.relation(word) != "conj" or syntax.children(word, *_HELPERS, *_SUBJECTS, "mark"):
        return word
    if syntax.tag(word) != syntax.tag(first):
        return word
    return (
        first if syntax.tag(word) != "VERB" or _form(syntax, word) == _form(syntax, first) else word
    )


def _form(syntax: Syntax, word: int) -> str:
    """One of base, s, ing and past, which stands for the past participle too."""
    spelled = syntax.spelling(word)
    if spelled in ("am", "is", "are", "m", "re", "ve", "s", "has"):
        return "s"
    if spelled in _PAST_BUT_OWN_LEMMA or (spelled.endswith("ed") and not spelled.endswith("eed")):
        return "past"
    if spelled.endswith("ing") and len(spelled) > 4 and spelled not in ("bring", "spring", "swing"):
        return "ing"
    if spelled == syntax.lemma(word):
        return "base"
    return "s" if spelled.endswith("s") and spelled != "was" else "past"


def _tense(syntax: Syntax, clause: int, first: int) -> str:
    """`first` is the group's first verb, which carries the tense."""
    spelled, form = syntax.spelling(first), _form(syntax, first)
    if spelled in _FUTURE and first != clause:
        return "FUTURE"
    if form in ("s", "ing"):
        return "PRESENT" if form == "s" else "PRESPART"
    if "to" in syntax.spellings(clause, "mark"):
        return "INFINITIVE"
    is_past = form == "past" or spelled in _PAST_LIKE_PRESENT
    has_subject = bool(syntax.children(clause, *_SUBJECTS))
    if has_subject or first != clause or syntax.relation(clause) in ("acl:relcl", "parataxis"):
        return "PAST" if is_past else "PRESENT"
    if syntax.relation(clause) in ("root", "ccomp", "conj"):
        return "PAST" if is_past else "NONE"  # An imperative has no tense.
    return "PASTPART" if is_past else "INFINITIVE"


def _aspect(verbs: list[str]) -> str:
    helpers, after = verbs[:-1], verbs[1:]
    perfect = any(each in _HAVE for each in helpers) or verbs[:2] == ["s", "been"]
    progressive = any(
        helper in _BE and verb.endswith("ing") for helper, verb in zip(helpers, after, strict=True)
    )
    return "_".join(["PERFECTIVE"] * perfect + ["PROGRESSIVE"] * progressive) or "NONE"


def _is_negated(syntax: Syntax, word: int) -> bool:
    beside = syntax.spellings(word, "advmod", "det", "mark", "case", "cc")
    if _NEGATIONS.intersection(beside) and "only" not in beside:
        return True
    return any(
        syntax.spelling(each) in _NOBODY
        or (syntax.spelling(each) == "one" and "no" in syntax.spellings(each, "det"))
        for each in syntax.children(word, "nsubj", "nsubj:pass", "obj")
    ) or any("no" in syntax.spellings(each, "advmod") for each in syntax.children(word, "advmod"))
