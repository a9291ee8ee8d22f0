"""Learns from people's decisions, over cached vectors: no sentence is encoded again."""

import logging
from dataclasses import replace

import numpy as np
import torch

from htr_core.encoding.stems import StemIndex
from htr_core.errors import InputError
from htr_core.extraction.cases import Annotated
from htr_core.extraction.corpus import EncodedCorpus
from htr_core.extraction.correction import Correction, Kernel, Label, Observations, fit_correction
from htr_core.extraction.default import DefaultMethod, DefaultScorer
from htr_core.extraction.edge_evidence import HeadWords
from htr_core.extraction.edges import Edges, fit_edges
from htr_core.extraction.learner import Learner, role_labels, type_label
from htr_core.extraction.mixing import Mixing, refit
from htr_core.extraction.phrases import argument_head
from htr_core.extraction.truth import Review
from htr_core.extraction.views import pair_views, word_views
from htr_core.ontology import Ontology

_FIRMNESS = 10.0
_HOPELESS = -4.5
"""A word whose logit is lower, and that nobody marked, has nothing to teach."""
_ARGUMENT_THRESHOLD = 0.4
"""Learnt scores are the project's own chances. Dropping a wrong argument takes one action, and
adding a missing one takes one or two."""

# The rates go with `word_views` and `pair_views`, and the scales with the labels' groups.
_TRIGGER_KERNEL = Kernel(terms=((2.0, (4, 0)), (1.5, (0, 4)), (0.5, (2, 2))), group_scales=(0.5, 1))
_ROLE_KERNEL = Kernel(
    terms=((3.0, (2, 1, 0, 0)), (3.0, (0, 1, 2, 0)), (3.0, (0, 0, 2, 2))),
    group_scales=(0.7, 0.7, 0.7),
)

logger = logging.getLogger(__name__)


def learn(
    corpus: EncodedCorpus,
    method: DefaultMethod,
    ontology: Ontology,
    contexts: StemIndex,
    review: Review,
) -> Learner:
    """Reweighs the evidence for roles, then learns where scores are wrong and spans end."""
    _check_types(corpus, ontology)
    untaught = method.untaught
    annotated = Annotated(corpus, method.scorer(ontology, contexts, untaught), review)
    marked = {
        event_type.id: truth.triggers
        for event_type, truth in zip(ontology.event_types, annotated.truths, strict=True)
        if len(truth.triggers) and not event_type.open
    }
    learner = Learner(
        _reweighed(untaught.mixing, annotated),
        {type_id: corpus.words.meanings(words) for type_id, words in marked.items()},
        {type_id: set(corpus.words.stem[words].tolist()) for type_id, words in marked.items()},
    )
    scorer = method.scorer(ontology, contexts, learner)
    return replace(
        learner,
        triggers=_correct_triggers(annotated, scorer),
        roles=_correct_roles(annotated, scorer, learner.mixing),
        edges=_learn_edges(annotated),
    )


def _check_types(corpus: EncodedCorpus, ontology: Ontology) -> None:
    marked = {event.type for document in corpus.documents for event in document.events}
    unknown = marked - {event_type.name for event_type in ontology.event_types}
    names = ", ".join(sorted(unknown))
    if marked and unknown == marked:
        raise InputError(
            f"There is nothing to learn: the documents' event types ({names}) are not in the "
            "ontology. Give both the same names."
        )
    if unknown:
        logger.warning("Nothing is learnt for types that the ontology lacks: %s.", names)


def _reweighed(mixing: Mixing, annotated: Annotated) -> Mixing:
    """Roles only: the triggers of a few documents say too little about those of the rest."""
    if not annotated.roles:
        return mixing
    refitted = {
        step: refit(mixing[step], [each.for_step(step) for each in annotated.roles], _FIRMNESS)
        for step in ("participant", "time and place")
    }
    return mixing | refitted | {"thresholds": {"argument": _ARGUMENT_THRESHOLD}}


def _correct_triggers(annotated: Annotated, scorer: DefaultScorer) -> Correction | None:
    parts = []
    for place, truth in enumerate(annotated.truths):
        if scorer.types[place].open:
            continue
        words = np.union1d(scorer.shortlist(place).words, truth.rejected)
        right, known = truth.of_triggers(words)
        logits = scorer.trigger_logits(words, [place])[:, 0]
        labels = torch.full((len(words),), place)
        rows = Observations(
            torch.from_numpy(words), labels, logits, right, annotated.documents(words)
        )
        parts.append(rows.only(known))
    if not any(len(part.items) for part in parts):
        return None
    rows = Observations(*map(torch.cat, zip(*parts, strict=True)))
    distinct, items = rows.items.unique(return_inverse=True)
    views = word_views(annotated.table, distinct.numpy())
    types = [type_label(event_type) for event_type in scorer.types]
    return fit_correction(_TRIGGER_KERNEL, views, types, rows._replace(items=items))


def _correct_roles(
    annotated: Annotated, scorer: DefaultScorer, mixing: Mixing
) -> Correction | None:
    """Only a span's head counts as right: `Edges` grows each span from that word."""
    parts, by_type, labels, pairs_before = [], [], list[Label](), 0
    for each in annotated.roles:
        logits, right = each.logits(mixing), each.verdicts.right
        telling = (logits.amax(1) > _HOPELESS) | right.any(1)
        pair, role = torch.ones_like(right[telling]).nonzero(as_tuple=True)
        documents = annotated.documents(each.pairs.words)[telling][pair]
        cells = logits[telling].ravel(), right[telling].ravel()
        parts.append(Observations(pair + pairs_before, role + len(labels), *cells, documents))
        by_type.append([view[telling] for view in pair_views(annotated.table, each.pairs)])
        labels += role_labels(scorer.types[each.place])
        pairs_before += int(telling.sum())
    if not pairs_before:
        return None
    views = [*map(torch.cat, zip(*by_type, strict=True))]
    return fit_correction(
        _ROLE_KERNEL, views, labels, Observations(*map(torch.cat, zip(*parts, strict=True)))
    )


def _learn_edges(annotated: Annotated) -> Edges | None:
    table = annotated.table
    marked = [
        (argument_head(table, words), trigger, role, (words[0], words[-1]))
        for truth in annotated.truths
        for trigger, role, words in truth.marked_arguments()
        if table.passage[words[0]] == table.passage[words[-1]]
    ]
    if not marked:
        return None
    heads, triggers, roles, runs = zip(*marked, strict=True)
    return fit_edges(table, HeadWords(np.array(heads), np.array(triggers), roles), np.array(runs))
