"""From cached word vectors and an ontology to suggested events."""
