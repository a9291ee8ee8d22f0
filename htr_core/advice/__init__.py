"""Advice on an ontology, computed from the documents that it is meant for."""

from htr_core.advice.anchor_checks import AnchorCheck, check_anchors
from htr_core.advice.descriptions import DescriptionCheck, Step, check_descriptions
from htr_core.advice.new_anchors import Suggestion, suggest_anchors
from htr_core.advice.new_types import Proposal, propose_types
from htr_core.advice.overlaps import Contest, Overlap, confused_roles, overlapping_types
from htr_core.advice.senses import Sense, senses_of
from htr_core.advice.uses import Use

__all__ = [
    "AnchorCheck",
    "Contest",
    "DescriptionCheck",
    "Overlap",
    "Proposal",
    "Sense",
    "Step",
    "Suggestion",
    "Use",
    "check_anchors",
    "check_descriptions",
    "confused_roles",
    "overlapping_types",
    "propose_types",
    "senses_of",
    "suggest_anchors",
]
