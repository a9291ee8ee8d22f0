"""How many of one text's sentences another holds."""

from pydantic import BaseModel

from htr_core.corpora.duplicates import NO_MATCH, Matches
from htr_core.wording import count


class SentenceOverlap(BaseModel):
    source: str
    target: str
    target_sentences: int
    shared_sentences: int
    """The target's sentences that the source also holds."""
    nearly_shared_sentences: int
    """Those, apart from the shared ones, that it holds with small changes."""

    @property
    def seen_sentences(self) -> int:
        return self.shared_sentences + self.nearly_shared_sentences

    def sentence(self, target: str, source: str) -> str:
        """With no full stop."""
        nearly = self.nearly_shared_sentences
        return (
            f"{target} shares {self.shared_sentences:,} of its "
            f"{count(self.target_sentences, 'sentence')} with {source}"
            f"{f', and nearly shares {nearly:,} more' if nearly else ''}"
        )


def count_overlap(source: str, target: str, matches: Matches) -> SentenceOverlap:
    return SentenceOverlap(
        source=source,
        target=target,
        target_sentences=len(matches.same),
        shared_sentences=int((matches.same != NO_MATCH).sum()),
        nearly_shared_sentences=int((matches.nearly != NO_MATCH).sum()),
    )
