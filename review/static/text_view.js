// The document with its events. Marks take no room in a line, so the text never moves; and only
// sentences whose marks have changed are drawn again, so a long document stays quick.
import { h, runs } from "./dom.js";
import { spanAt, TRIGGER } from "./edits.js";
import { hue } from "./labels.js";
import { overlap } from "./text.js";

export const STATE_SIGNS = { suggested: "?", confirmed: "✓", rejected: "✕" };
const LANES = 3;
const TAG_GAP_PX = 4;

export class TextView {
  element = h("div.text", { "aria-label": "Document" });
  #text = null;
  #drawn = [];

  constructor() {
    new ResizeObserver(() => fitTags([...this.element.children])).observe(this.element);
  }

  paint(bench, scroll) {
    const { text } = bench.sheet;
    if (text !== this.#text) {
      this.#text = text;
      this.#drawn = [];
      this.element.replaceChildren();
      for (const _ of text.blocks) this.element.append(h("p.sentence", { dir: "auto" }));
    }
    const changed = [];
    marksByBlock(bench).forEach((marks, index) => {
      const signature = JSON.stringify(marks);
      if (signature === this.#drawn[index]) return;
      this.#drawn[index] = signature;
      const block = this.element.children[index];
      block.replaceChildren(...pieces(text, text.blocks[index], marks));
      changed.push(block);
    });
    fitTags(changed);
    if (scroll) this.#scrollToFocus(bench);
  }

  #scrollToFocus({ selection, current, row }) {
    const span = selection?.span ?? (current && spanAt(current.event, row));
    const piece = span && this.element.querySelector(`[data-start="${span[0]}"]`);
    if (!piece) return;
    const [pane, box] = [this.element, piece].map((each) => each.getBoundingClientRect());
    if (box.top < pane.top + 2 * box.height || box.bottom > pane.bottom - 2 * box.height) {
      this.element.scrollTop += box.top - pane.top - pane.height / 3;
    }
  }
}

function marksByBlock({ sheet, current, row, selection }) {
  const { text, labels } = sheet;
  const marks = sheet.items.map(({ key, state, event }) => ({
    kind: "trigger",
    span: event.trigger,
    key,
    state,
    name: labels.shortTypeName(event.type),
    title: `${labels.typeName(event.type)}, ${state}`,
    hue: labels.typeHue(event.type),
    current: key === current?.key,
    focused: key === current?.key && row === TRIGGER,
  }));
  const shown = current?.event.arguments ?? [];
  const lanes = [];
  shown.forEach(({ role, span }, index) => {
    const taken = lanes.filter((_, other) => overlap(shown[other].span, span));
    lanes.push([...Array(LANES).keys()].find((lane) => !taken.includes(lane)) ?? LANES - 1);
    marks.push({
      kind: "argument",
      span,
      index,
      lane: lanes[index],
      name: labels.roleName(current.event.type, role),
      hue: hue(index + 1),
      focused: index === row,
    });
  });
  if (selection) marks.push({ kind: "selection", span: selection.span });

  const byBlock = text.blocks.map(() => []);
  for (const mark of marks) {
    const last = text.blockIndex(mark.span[1] - 1);
    for (let index = text.blockIndex(mark.span[0]); index <= last; index++) byBlock[index].push(mark);
  }
  return byBlock;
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
    "data-selected": of("selection").length > 0,
    style: tinted && `--hue:${tinted.hue}`,
  };
  return h(
    "span.piece",
    attributes,
    words,
    of("argument").map((mark) => h("i.lane", { style: `--hue:${mark.hue};--lane:${mark.lane}` })),
    tags("above", starting("trigger").map(triggerTag)),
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

const argumentTag = (mark) =>
  tag(mark, { ...runs("row", mark.index), "data-current": mark.focused, title: mark.name }, mark.name);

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
