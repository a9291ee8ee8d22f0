// Spans are [start, end) in code points, as on the server. JavaScript strings count UTF-16 units,
// so text is only ever cut here.

const LONGEST_BLOCK_WORDS = 150;

export const overlap = (a, b) => a[0] < b[1] && b[0] < a[1];
export const sameSpan = (a, b) => a[0] === b[0] && a[1] === b[1];

/** The index of the first item that passes `test`, in a list where all later ones pass too. */
export function firstIndex(items, test) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

export class Text {
  constructor(text, sentences, words) {
    this.characters = Array.from(text);
    this.words = words;
    /** Spans that cover the whole text: its sentences, with very long ones cut up. */
    this.blocks = blocksOf(this.characters.length, sentences, words);
  }

  quote([start, end]) {
    return this.characters.slice(start, end).join("");
  }

  /** The first word that ends after `offset`, or else the last. */
  wordAt(offset) {
    return this.words[this.#wordIndex(offset)] ?? this.words.at(-1);
  }

  wordsIn([start, end]) {
    return this.words.slice(
      this.#wordIndex(start),
      firstIndex(this.words, (w) => w[0] >= end),
    );
  }

  blockIndex(offset) {
    return firstIndex(this.blocks, (block) => block[1] > offset);
  }

  /** `span` with its start (edge 0) or end (edge 1) moved by a word, where there is room. */
  moveEdge(span, edge, direction) {
    const { words } = this;
    const word =
      direction > 0
        ? words[firstIndex(words, (each) => each[edge] > span[edge])]
        : words[firstIndex(words, (each) => each[edge] >= span[edge]) - 1];
    const moved = word ? span.with(edge, word[edge]) : span;
    return moved[0] < moved[1] ? moved : span;
  }

  /** The word after or before `span`. */
  stepWord(span, direction) {
    const index = direction > 0 ? this.#wordIndex(span[1]) : this.#wordIndex(span[0]) - 1;
    return this.words[index] ?? span;
  }

  /** The first word of the sentence after or before `span`. */
  stepBlock(span, direction) {
    const block = this.blocks[this.blockIndex(span[0]) + direction];
    return block ? this.wordAt(block[0]) : span;
  }

  #wordIndex(offset) {
    return firstIndex(this.words, (word) => word[1] > offset);
  }
}

function blocksOf(length, sentences, words) {
  const sentenceStarts = new Set(sentences.map(([start]) => start));
  const starts = [0];
  let size = 0;
  for (const [start] of words) {
    if (size >= LONGEST_BLOCK_WORDS || (size && sentenceStarts.has(start))) {
      starts.push(start);
      size = 0;
    }
    size += 1;
  }
  return starts.map((start, index) => [start, starts[index + 1] ?? length]);
}
