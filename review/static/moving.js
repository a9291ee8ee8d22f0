// Moving among events, their rows, words and documents.
import { setSpan } from "./correcting.js";
import { editable, finish } from "./deciding.js";
import { doubtInFocus } from "./doubting.js";
import { spanAt, TRIGGER } from "./edits.js";
import { goDown, goUp } from "./queue.js";
import { firstIndex } from "./text.js";

/** Left and right: by word while selecting, otherwise by event. */
export function stepAcross(bench, direction) {
  const { selection, sheet, current } = bench;
  if (selection) return void (selection.span = sheet.text.stepWord(selection.span, direction));
  const start = doubtInFocus(bench)?.span[0] ?? 0;
  const index = current
    ? sheet.items.indexOf(current) + direction
    : firstIndex(sheet.items, ({ event }) => event.trigger[0] >= start) + Math.min(direction, 0);
  bench.focus(sheet.items[index]?.key ?? bench.currentKey);
}

/** Up and down: by sentence while selecting, otherwise through the trigger and the arguments. */
export function stepDown(bench, direction) {
  const { selection, sheet, current } = bench;
  if (selection) {
    selection.span = sheet.text.stepBlock(selection.span, direction);
  } else if (current) {
    const last = current.event.arguments.length - 1;
    bench.row = Math.max(TRIGGER, Math.min(bench.row + direction, last));
  }
}

export function moveEdge(bench, edge, direction) {
  const { selection, sheet, current } = bench;
  if (selection) {
    selection.span = sheet.text.moveEdge(selection.span, edge, direction);
  } else if (editable(bench)) {
    setSpan(bench, sheet.text.moveEdge(spanAt(current.event, bench.row), edge, direction));
  }
}

/** `side` is "previous" or "next". In a queue, it goes by entry. */
export function turn(bench, side) {
  const { queue, sheet } = bench;
  if (queue && side === "previous") goUp(bench);
  else if (queue) goDown(bench, Math.min(queue.index + 1, queue.entries.length));
  else if (sheet.view[side] == null) bench.notice = `There is no ${side} document.`;
  else bench.visit(sheet.view[side]);
}

export function finishAndTurn(bench) {
  const { onward } = bench.sheet.view;
  if (!finish(bench)) return;
  if (bench.queue) goDown(bench, bench.queue.index);
  else if (onward != null) bench.visit(onward);
}

/** The Events page, showing the suggestions that have the current event's type and trigger. */
export function showSimilar(bench) {
  const { type, trigger } = bench.current.event;
  const filters = { project: bench.owner.project, type, trigger: bench.sheet.text.quote(trigger) };
  bench.wait("Saving…", bench.saved(), () => {
    location.assign(`/events?${new URLSearchParams(filters)}`);
  });
}
