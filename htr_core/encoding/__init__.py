"""From text to cached word vectors. Nothing here depends on an ontology."""
