"""The advice panels of the Ontology page. Importing them loads torch."""

from ontology_editor.advice.anchors import render_anchor_advice
from ontology_editor.advice.descriptions import render_description_advice
from ontology_editor.advice.whole_ontology import render_ontology_advice

__all__ = ["render_anchor_advice", "render_description_advice", "render_ontology_advice"]
