"""Where several people's versions of a document differ, and the one version that rulings make."""

from htr_core.adjudication.merging import Merged, Side, differ, merge
from htr_core.adjudication.questions import Extent, Option, Question

__all__ = ["Extent", "Merged", "Option", "Question", "Side", "differ", "merge"]
