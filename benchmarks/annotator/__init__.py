"""A simulated annotator, who turns annotated sets into their gold with Review's keys."""
