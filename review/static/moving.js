// Moving among events, their rows and documents, and selecting words.
import * as deciding from "./deciding.js";
import { spanAt, TRIGGER } from "./edits.js";
import * as pickers from "./pickers.js";

/** Left and right: by word while selecting, otherwise by event. */
export function stepAcross(bench, direction) {
  const { selection, sheet, current } = bench;
  if (selection) {
    selection.span = sheet.text.stepWord(selection.span, direction);
  } else if (current) {
    bench.focus((sheet.items[sheet.items.indexOf(current) + direction] ?? current).key);
  }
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
  } else if (deciding.editable(bench)) {
    deciding.setSpan(bench, sheet.text.moveEdge(spanAt(current.event, bench.row), edge, direction));
  }
}

const PURPOSES = {
  event: pickers.pickTypeOfNewEvent,
  argument: pickers.pickRoleOfNewArgument,
  span(bench, span) {
    bench.selection = null;
    deciding.setSpan(bench, span);
  },
};

/** Use the selected words for `purpose` or, with none selected, begin selecting for it. */
export function selectFor(bench, purpose) {
  const { selection, sheet, current } = bench;
  if (!(purpose === "event" ? deciding.unfinished(bench) : deciding.editable(bench))) return;
  if (selection) return void PURPOSES[purpose](bench, selection.span);
  const span = sheet.text.wordAt(current ? spanAt(current.event, bench.row)[0] : 0);
  if (span) bench.selection = { span, purpose };
}

/** Select from one word to another, as the mouse does. */
export function selectBetween(bench, first, second) {
  if (!deciding.unfinished(bench)) return;
  const span = [Math.min(first[0], second[0]), Math.max(first[1], second[1])];
  bench.selection = { span, purpose: bench.selection?.purpose ?? "event" };
  bench.picker = null;
}

/** `side` is "previous" or "next". */
export function turn(bench, side) {
  const id = bench.sheet.view[side];
  if (id == null) bench.notice = `There is no ${side} document.`;
  else bench.open(id);
}
