"""The score from which a trigger is a hit. It is part of the draft, and is published with it."""

from db import ontologies
from server.page import Current


def read(current: Current) -> float:
    return ontologies.draft_threshold(current.database, current.project.id)


def write(current: Current, value: float) -> None:
    ontologies.save_threshold(current.database, current.project.id, value)
