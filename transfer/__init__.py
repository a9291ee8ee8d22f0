"""Files into and out of a project: the Documents and Export pages."""
