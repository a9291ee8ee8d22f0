"""The counts of an evaluation, and the shares from 0 to 1 that follow from them."""

from pydantic import BaseModel, computed_field

RANKS = (1, 3, 5)


class Score(BaseModel):
    """A share of nothing is 0."""

    right: int = 0
    predicted: int = 0
    gold: int = 0

    @computed_field  # type: ignore[prop-decorator]
    @property
    def precision(self) -> float:
        return self.right / max(self.predicted, 1)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def recall(self) -> float:
        return self.right / max(self.gold, 1)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def f1(self) -> float:
        return 2 * self.right / max(self.predicted + self.gold, 1)


class Levels(BaseModel):
    """`head` needs the predicted head word inside the gold span, and `exact` the same span."""

    head: Score = Score()
    exact: Score = Score()

    def add(self, *, predicted: int = 0, gold: int = 0, right: int = 0, exact: int = 0) -> None:
        for score, found in ((self.head, right), (self.exact, exact)):
            score.predicted += predicted
            score.gold += gold
            score.right += found


class Measures(BaseModel):
    """Identification ignores an item's own label. Classification needs it to be right."""

    identification: Levels = Levels()
    classification: Levels = Levels()


class HitsAtK(BaseModel):
    """How often the gold label is among the first k, over `items` with a gold span."""

    items: int
    at: dict[int, float]

    @classmethod
    def from_ranks(cls, ranks: list[int | None]) -> "HitsAtK":
        found = [rank for rank in ranks if rank is not None]
        shares = {k: sum(rank <= k for rank in found) / max(len(ranks), 1) for k in RANKS}
        return cls(items=len(ranks), at=shares)


class Evaluation(BaseModel):
    documents: int
    trigger: Measures
    argument: Measures
    by_type: dict[str, Levels]
    """Trigger classification for each event type."""
    by_role: dict[str, Levels]
    """Argument classification for each role name, across event types."""
    type_hits: HitsAtK
    role_hits: HitsAtK
