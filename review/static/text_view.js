// A document with marks on it. Marks take no room in a line, so the text never moves; and they are
// drawn only near the screen, and only when they change, so a long document stays quick.
import { h, runs } from "./dom.js";
import { firstIndex, overlap } from "./text.js";

export const STATE_SIGNS = { suggested: "?", confirmed: "✓", rejected: "✕" };
const TAG_GAP_PX = 4;
const MARGIN_PX = 300;

export class TextView {
  element = h("div.text", { "aria-label": "Document" });
  #text = null;
  #marks = [];
  /** By the index of each block that has its marks, what they were. */
  #drawn = new Map();

  constructor() {
    this.element.addEventListener("scroll", () => this.#draw());
    new ResizeObserver(() => {
      this.#draw();
      fitTags([...this.#drawn.keys()].map((index) => this.element.children[index]));
    }).observe(this.element);
  }

  /** marks.js shows what a mark is. `focus` is a span to scroll to, if any. */
  paint(text, marks, focus) {
    if (text !== this.#text) {
      this.#drawn.clear();
      const sentences = document.createDocumentFragment();
      for (const block of text.blocks)
        sentences.append(h("p.sentence", { dir: "auto" }, text.quote(block)));
      this.element.replaceChildren(sentences);
    }
    [this.#text, this.#marks] = [text, marks];
    const index = focus && text.blockIndex(focus[0]);
    if (focus && !this.#drawn.has(index)) this.#scrollTo(this.element.children[index]);
    this.#draw();
    if (focus && this.#scrollTo(this.element.querySelector(`[data-start="${focus[0]}"]`)))
      this.#draw();
  }

  #draw() {
    if (!this.#text) return;
    const { children, scrollTop, clientHeight } = this.element;
    const { blocks } = this.#text;
    const first = Math.max(
      firstIndex(children, (each) => each.offsetTop > scrollTop - MARGIN_PX) - 1,
      0,
    );
    const end = firstIndex(
      children,
      (each) => each.offsetTop > scrollTop + clientHeight + MARGIN_PX,
    );
    for (const index of this.#drawn.keys()) {
      if (first <= index && index < end) continue;
      children[index].replaceChildren(this.#text.quote(blocks[index]));
      this.#drawn.delete(index);
    }
    const near = this.#marks.filter(
      ({ span }) => end && overlap(span, [blocks[first][0], blocks[end - 1][1]]),
    );
    const changed = [];
    for (let index = first; index < end; index++) {
      const marks = near.filter(({ span }) => overlap(span, blocks[index]));
      const signature = JSON.stringify(marks);
      if (signature === this.#drawn.get(index)) continue;
      this.#drawn.set(index, signature);
      children[index].replaceChildren(...pieces(this.#text, blocks[index], marks));
      changed.push(children[index]);
    }
    fitTags(changed);
  }

  /** Returns whether it had to. */
  #scrollTo(element) {
    if (!element) return false;
    const [pane, { top }] = [this.element, element].map((each) => each.getBoundingClientRect());
    if (top > pane.top + pane.height / 12 && top < pane.bottom - pane.height / 6) return false;
    this.element.scrollTop += top - pane.top - pane.height / 3;
    return true;
  }
}

/** The block, cut at every edge of a word or a mark. */
function pieces(text, block, marks) {
  const spans = [block, ...text.wordsIn(block), ...marks.map((mark) => mark.span)];
  const inside = spans.flat().filter((offset) => block[0] <= offset && offset <= block[1]);
  const cuts = [...new Set(inside)].sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => {
    const span = [cuts[index], end];
    const over = marks.filter((mark) => overlap(mark.span, span));
    const words = text.quote(span);
    return over.length || words.trim() ? piece(words, span[0], over) : words;
  });
}

function piece(words, start, marks) {
  const of = (kind) => marks.filter((mark) => mark.kind === kind);
  const starting = (kind) => of(kind).filter((mark) => mark.span[0] === start);
  const triggers = of("trigger");
  const top =
    triggers.find((mark) => mark.current) ??
    triggers.find((mark) => mark.state !== "rejected") ??
    triggers[0];
  const tinted = top ?? of("argument").find((mark) => mark.focused);
  const attributes = {
    "data-start": start,
    "data-state": top?.state,
    "data-current": top?.current,
    "data-focused": marks.some((mark) => mark.focused),
    "data-linked": of("linked").length > 0,
    "data-doubted": of("doubt").length > 0,
    "data-selected": of("selection").length > 0,
    style: tinted && `--hue:${tinted.hue}`,
  };
  return h(
    "span.piece",
    attributes,
    words,
    of("argument").map((mark) => h("i.lane", { style: `--hue:${mark.hue};--lane:${mark.lane}` })),
    tags("above", [...starting("doubt").map(doubtTag), ...starting("trigger").map(triggerTag)]),
    tags("below", starting("argument").map(argumentTag)),
  );
}

const tags = (side, children) => children.length > 0 && h(`span.tags.${side}`, {}, children);

const tag = (mark, attributes, label) =>
  h("button.tag", { tabindex: -1, style: `--hue:${mark.hue}`, ...attributes }, label);

const triggerTag = (mark) =>
  tag(
    mark,
    {
      ...runs("event", mark.key),
      "data-state": mark.state,
      "data-current": mark.current,
      title: mark.title,
    },
    `${STATE_SIGNS[mark.state]} ${mark.name}`,
  );

const doubtTag = ({ key, title }) =>
  h("button.sign", { ...runs("event", key), tabindex: -1, title }, "⚑");

const argumentTag = (mark) =>
  tag(
    mark,
    { ...runs("row", mark.index), "data-current": mark.focused, title: mark.name },
    mark.name,
  );

/** Shorten each tag to the room before the next on its line. All reads come before any write. */
function fitTags(blocks) {
  const rooms = blocks.flatMap((block) =>
    ["above", "below"].flatMap((side) => {
      const groups = [...block.querySelectorAll(`.${side}`)];
      const boxes = groups.map((group) => group.getBoundingClientRect());
      return groups.map((group, index) => {
        const [box, next] = [boxes[index], boxes[index + 1]];
        const crowded = next && Math.abs(next.top - box.top) < box.height && next.left > box.left;
        const limit = crowded ? next.left : block.getBoundingClientRect().right;
        return [group, limit - box.left - TAG_GAP_PX];
      });
    }),
  );
  for (const [group, room] of rooms) group.style.maxWidth = `${room}px`;
}
