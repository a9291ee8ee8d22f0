"""How an ontology changes once it has annotations: publishing, reorganising and undoing."""
