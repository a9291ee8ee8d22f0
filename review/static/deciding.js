// The actions that change decisions. Each takes the workbench first.
import { count } from "./dom.js";
import * as edits from "./edits.js";
import { STATUS_KEY } from "./sheet.js";
import { sameSpan } from "./text.js";

/** Whether the document may be changed. If not, the user is told why. */
export function unfinished(bench) {
  if (bench.sheet.finished) bench.notice = "This document is finished. Reopen it with O to edit.";
  return !bench.sheet.finished;
}

export function editable(bench) {
  if (!bench.current) bench.notice = "There is no event here yet. Add one with E.";
  return unfinished(bench) && Boolean(bench.current);
}

function decide(bench, action, { key, suggestion }, verdict, event) {
  const { items, text } = bench.sheet;
  const isTwin = (other) =>
    other.key !== key &&
    other.state === "confirmed" &&
    other.event.type === event.type &&
    sameSpan(other.event.trigger, event.trigger);
  if (verdict === "confirmed" && items.some(isTwin)) {
    bench.notice = "These words already have an event of that type.";
    return false;
  }
  const decision = { verdict, event, suggestion };
  return bench.submit(action, key, { decision }, `“${text.quote(event.trigger)}”`);
}

/** Accept or reject the current event, and go to the next undecided one. */
export function judge(bench, action, verdict) {
  if (!editable(bench)) return;
  const item = bench.current;
  const event = edits.asDecided(item.event, item.event.origin ?? "accepted");
  if (item.state !== verdict && !decide(bench, action, item, verdict, event)) return;
  const { items, undecided } = bench.sheet;
  const later = items.slice(items.indexOf(bench.current)).find((each) => undecided.includes(each));
  bench.focus((later ?? undecided[0] ?? item).key);
}

/** Confirm the current event as `change` leaves it. Returns whether anything was saved. */
export function edit(bench, change) {
  if (!editable(bench)) return false;
  const item = bench.current;
  const changed = change(item.event);
  if (JSON.stringify(changed) === JSON.stringify(item.event)) return false;
  const origin = item.event.origin === "hand-made" ? "hand-made" : "corrected";
  return decide(bench, "edit", item, "confirmed", edits.asDecided(changed, origin));
}

export function retype(bench, type) {
  const before = bench.current.event;
  if (type === before.type) return;
  if (!edit(bench, (event) => edits.withType(event, type, bench.sheet.labels))) return;
  const dropped = before.arguments.length - bench.current.event.arguments.length;
  if (dropped) bench.notice = `Dropped ${count(dropped, "argument")} with no role in the new type.`;
  bench.row = edits.TRIGGER;
  offerArguments(bench);
}

export function setRole(bench, role) {
  edit(bench, (event) => edits.withArgument(event, bench.row, { role }));
}

export function setSpan(bench, span) {
  edit(bench, (event) =>
    sameSpan(span, edits.spanAt(event, bench.row))
      ? event
      : edits.withSpan(event, bench.row, span, bench.sheet.text),
  );
}

export function addArguments(bench, added) {
  if (edit(bench, (event) => edits.withAddedArguments(event, added))) {
    bench.row = bench.current.event.arguments.length - 1;
  }
}

export function dropArgument(bench, row) {
  if (edit(bench, (event) => ({ ...event, arguments: event.arguments.toSpliced(row, 1) }))) {
    bench.row = Math.min(row, bench.current.event.arguments.length - 1);
  }
}

export function addEvent(bench, trigger, type) {
  const { undecided, text } = bench.sheet;
  const same = undecided.find(({ event }) => event.type === type && sameSpan(event.trigger, trigger));
  if (same) {
    bench.focus(same.key);
    bench.notice = "That event is suggested already. Accept it with A.";
    return;
  }
  const key = crypto.randomUUID();
  const event = { type, trigger, head: edits.headOf(text, trigger), origin: "hand-made" };
  if (decide(bench, "add", { key }, "confirmed", event)) {
    bench.focus(key);
    offerArguments(bench);
  }
}

// Proposed arguments are only offered: they become a person's work when that person takes them.
async function offerArguments(bench) {
  const { key, event } = bench.current;
  const offer = { key, type: event.type, arguments: [] };
  bench.offer = offer;
  offer.arguments = (await bench.propose(event.trigger, event.type))?.arguments ?? [];
  bench.paint(false);
}

/** The proposed arguments that the current event lacks. */
export function offered({ offer, current, sheet }) {
  if (!offer || sheet.finished || offer.key !== current?.key) return [];
  if (offer.type !== current.event.type) return [];
  const taken = ({ span }) => current.event.arguments.some((each) => sameSpan(each.span, span));
  return offer.arguments.filter((each) => !taken(each));
}

export function finish(bench) {
  const { finished, undecided } = bench.sheet;
  if (undecided.length) {
    bench.focus(undecided[0].key);
    bench.notice = `Decide ${count(undecided.length, "more suggestion")} before finishing.`;
  } else if (!finished) {
    bench.submit("finish", STATUS_KEY, {}, "the work");
  }
}

export function reopen(bench) {
  if (bench.sheet.finishedVersion != null) bench.submit("reopen", STATUS_KEY, {}, "the work");
}

export function undo(bench) {
  const { sheet } = bench;
  const last = sheet.lastUndoable;
  if (!last) {
    bench.notice = `There is nothing to undo in this ${sheet.pass.length ? "pass" : "document"}.`;
  } else if (bench.submit("undo", last.key, { undoes: last.id }, "a change")) {
    const shown = (key) => sheet.items.some((item) => item.key === key);
    bench.focus([last.key, bench.currentKey, sheet.items[0]?.key].find(shown));
  }
}
