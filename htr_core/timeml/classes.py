"""TimeML's event classes, by word lists that follow the definitions in its guidelines."""

from htr_core.timeml.syntax import Syntax


def _lemmas(words: str) -> frozenset[str]:
    return frozenset(words.split())


_REPORTING = _lemmas(
    "say tell report announce state explain cite quote note comment disclose reply respond "
    "testify remark recount describe declare reiterate mention"
)
_REPORTING_A_CLAUSE = _lemmas(
    "add write confirm warn acknowledge admit argue assert claim complain concede conclude contend "
    "emphasize emphasise indicate inform insist maintain point predict recall reveal stress tweet"
)
_PERCEPTION = _lemmas("see watch hear glimpse behold view listen overhear observe witness spot")
_ASPECTUAL = _lemmas(
    "begin start commence initiate restart resume stop cease discontinue halt end terminate finish "
    "complete continue proceed persist"
)
_ASPECTUAL_OF_AN_EVENT = _lemmas("keep launch suspend interrupt conclude abandon quit renew")
_I_STATE = _lemmas(
    "believe think suspect imagine doubt feel consider know want love like desire crave hope "
    "expect aspire plan intend fear hate dread worry need require wish seem appear anticipate "
    "assume prefer understand wonder suppose mean"
)
_I_STATE_ADJECTIVES = _lemmas(
    "able unable ready eager willing unwilling reluctant afraid sure confident likely unlikely "
    "prepared hopeful certain aware optimistic"
)
_I_ACTION = _lemmas(
    "attempt try scramble investigate delay postpone defer hinder avoid prevent cancel ask order "
    "persuade request beg command urge authorize authorise promise offer assure propose agree "
    "decide swear vow pledge name nominate appoint proclaim allege suggest seek refuse decline "
    "fail help allow permit force threaten demand call accuse deny approve reject recommend "
    "encourage enable invite aim manage block ban estimate effort decision agreement proposal"
)
_STATE = _lemmas(
    "be have own remain contain include consist belong exist live stay lack possess depend "
    "involve represent resemble hold stand crisis peace presence shortage situation condition"
)


def event_class(syntax: Syntax, word: int) -> str:
    lemma, tag = syntax.lemma(word), syntax.tag(word)
    if tag in ("ADJ", "ADP", "NUM", "SYM"):
        return "I_STATE" if syntax.spelling(word) in _I_STATE_ADJECTIVES else "STATE"
    is_verb = tag in ("VERB", "AUX")
    # The intensional classes, and most words of the others, need an event as their argument.
    if _governs_an_event(syntax, word):
        if lemma in _REPORTING_A_CLAUSE and _has_a_clause(syntax, word):
            return "REPORTING"
        if lemma in _I_ACTION:
            return "I_ACTION"
        if lemma in _ASPECTUAL_OF_AN_EVENT:
            return "ASPECTUAL"
        if lemma in _I_STATE:
            return "I_STATE"
    if is_verb:
        for name, lemmas in (
            ("REPORTING", _REPORTING),
            ("ASPECTUAL", _ASPECTUAL),
            ("PERCEPTION", _PERCEPTION),
            ("I_STATE", _I_STATE),
        ):
            if lemma in lemmas:
                return name
    return "STATE" if lemma in _STATE else "OCCURRENCE"


def _has_a_clause(syntax: Syntax, word: int) -> bool:
    """In "It rained, she added", the parser may hang either verb from the other."""
    return bool(syntax.children(word, "ccomp", "parataxis")) or syntax.relation(word) == "parataxis"


def _governs_an_event(syntax: Syntax, word: int) -> bool:
    if _has_a_clause(syntax, word) or syntax.children(word, "xcomp", "acl"):
        return True
    clauses = syntax.children(word, "advcl")
    if any({"from", "of", "for", "on"} & {*syntax.spellings(each, "mark")} for each in clauses):
        return True
    return any(map(syntax.is_predicate, syntax.children(word, "obj", "nsubj:pass")))
