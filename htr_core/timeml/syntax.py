"""One passage's cached tags and tree, by name, for rules to read."""

from htr_core.encoding.tags import RELATIONS, TAGS
from htr_core.encoding.words import WordTable
from htr_core.segmentation import lemma_of


class Syntax:
    """Words count from the start of the passage."""

    def __init__(self, table: WordTable, passage: int) -> None:
        self.start = int(table.starts[passage])
        rows = slice(self.start, self.start + int(table.sizes[passage]))
        self._text = table.texts[passage]
        self._spans: list[list[int]] = table.span[rows].tolist()
        self._tags: list[int] = table.tag[rows].tolist()
        self._relations: list[int] = table.relation[rows].tolist()
        self._predicate_logits = table.predicate_logit[rows]
        self.parents: list[int] = (table.parent[rows] - self.start).tolist()
        self._children: list[list[int]] = [[] for _ in self.parents]
        for word, parent in enumerate(self.parents):
            if parent != word:
                self._children[parent].append(word)

    def spelling(self, word: int) -> str:
        """In lower case. "'ve" is "ve", as in tokenised text, which sets its apostrophe apart."""
        start, end = self._spans[word]
        return self._text[start:end].lower().replace("’", "'").removeprefix("'") or "'"

    def lemma(self, word: int) -> str:
        return lemma_of(self.spelling(word))

    def tag(self, word: int) -> str:
        return TAGS[self._tags[word]]

    def relation(self, word: int) -> str:
        return RELATIONS[self._relations[word]]

    def is_predicate(self, word: int) -> bool:
        return bool(self._predicate_logits[word] > 0)

    def children(self, word: int, *relations: str) -> list[int]:
        return [each for each in self._children[word] if self.relation(each) in relations]

    def spellings(self, word: int, *relations: str) -> list[str]:
        """Those of its children."""
        return [self.spelling(each) for each in self.children(word, *relations)]
