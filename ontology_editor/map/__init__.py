"""Triggers, anchors and types in one UMAP plot."""
