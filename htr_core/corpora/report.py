"""Every measure that needs no training."""

from collections.abc import Sequence
from itertools import permutations

from pydantic import BaseModel

from htr_core.corpora import inconsistencies
from htr_core.corpora.corpus import Corpus, Progress, check_names, silent
from htr_core.corpora.inconsistencies import Inconsistencies
from htr_core.corpora.pairs import Pair, compare_pair
from htr_core.corpora.profiles import Profile, profile
from htr_core.corpora.summary import summarise
from htr_core.corpora.survey import Survey


class Report(BaseModel):
    """Shares run from 0 to 1."""

    summary: list[str]
    corpora: list[Profile]
    pairs: list[Pair]
    """One for each two corpora in each direction."""
    inconsistent: list[Inconsistencies]
    """Between the annotated corpora, and then within each."""


def compare(corpora: Sequence[Corpus], *, words: int = 50, progress: Progress = silent) -> Report:
    """Measure each corpus and each pair. Each list of inconsistent words holds at most `words`."""
    check_names([corpus.name for corpus in corpora])
    surveys = [Survey(corpus, progress) for corpus in corpora]
    progress("Comparing", 0, 0)
    profiles = [profile(survey) for survey in surveys]
    pairs = [compare_pair(source, target) for source, target in permutations(surveys, 2)]
    annotated = [survey for survey in surveys if survey.events]
    between = [inconsistencies.between(annotated, words)] if len(annotated) > 1 else []
    return Report(
        summary=summarise(profiles, pairs),
        corpora=profiles,
        pairs=pairs,
        inconsistent=between + [inconsistencies.within(survey, words) for survey in annotated],
    )
