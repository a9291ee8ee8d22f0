// Accepting, rejecting, adding and finishing. Each action takes the workbench first.
import { count } from "./dom.js";
import * as edits from "./edits.js";
import { newId } from "./ids.js";
import { goDown } from "./queue.js";
import { STATUS_KEY } from "./sheet.js";
import { sameSpan } from "./text.js";

/** Whether the document may be changed. If not, the user is told why. */
export function unlocked(bench) {
  if (bench.sheet.locked) bench.notice = "This document is finished. Reopen it with O to edit.";
  return !bench.sheet.locked;
}

export function editable(bench) {
  if (!bench.current) bench.notice = "There is no event here. Select its trigger, or press E.";
  return unlocked(bench) && Boolean(bench.current);
}

function decide(bench, action, { key, suggestion }, verdict, event) {
  const { confirmed, decisions, text } = bench.sheet;
  const others = confirmed.filter(([other]) => other !== key).map(([, decision]) => decision.event);
  if (verdict === "confirmed") {
    if (
      others.some(({ type, trigger }) => type === event.type && sameSpan(trigger, event.trigger))
    ) {
      bench.notice = "These words already have an event of that type.";
      return false;
    }
    event = edits.withKnownMentions(event, decisions.get(key)?.event, others);
  }
  const decision = { verdict, event, suggestion };
  return bench.submit(action, key, { decision }, `“${text.quote(event.trigger)}”`);
}

/** Accept or reject the current event. Returns whether it now has that verdict. */
export function judge(bench, action, verdict) {
  if (!editable(bench)) return false;
  const item = bench.current;
  const event = edits.asDecided(item.event, item.event.origin ?? "accepted");
  return item.state === verdict || decide(bench, action, item, verdict, event);
}

/** Go to the next thing that needs work, which may be the current one unless it is skipped. */
export function moveOn(bench, { skipping = false } = {}) {
  const { queue, current, sheet } = bench;
  if (queue) return goDown(bench, Math.min(queue.index + Number(skipping), queue.entries.length));
  const later = sheet.items.slice(sheet.items.indexOf(current) + 1);
  const next = later.find(({ state }) => state === "suggested") ?? sheet.undecided[0];
  bench.focus(next?.key ?? bench.currentKey);
}

/** Confirm the current event as `change` leaves it. Returns whether anything was saved. */
export function edit(bench, change, { corrects = true } = {}) {
  if (!editable(bench)) return false;
  const item = bench.current;
  const changed = change(item.event);
  if (JSON.stringify(changed) === JSON.stringify(item.event)) return false;
  const before = item.event.origin ?? "accepted";
  const origin = corrects && before !== "hand-made" ? "corrected" : before;
  return decide(bench, "edit", item, "confirmed", edits.asDecided(changed, origin));
}

/** `event` needs a type and a trigger. */
export function addEvent(bench, event) {
  const { undecided, text } = bench.sheet;
  const { type, trigger } = event;
  const same = undecided.find(
    (each) => each.event.type === type && sameSpan(each.event.trigger, trigger),
  );
  if (same) {
    bench.focus(same.key);
    bench.notice = "That event is suggested already. Accept it with A.";
    return false;
  }
  const key = newId();
  const whole = { head: edits.headOf(text, trigger), arguments: [], attributes: {}, ...event };
  if (!decide(bench, "add", { key }, "confirmed", edits.asDecided(whole, "hand-made")))
    return false;
  bench.focus(key);
  return true;
}

/** Returns whether the document is now finished. */
export function finish(bench) {
  const { finished, undecided } = bench.sheet;
  if (!undecided.length) return finished || bench.submit("finish", STATUS_KEY, {}, "the work");
  bench.focus(undecided[0].key);
  bench.notice = `Decide ${count(undecided.length, "more suggestion")} before finishing.`;
  return false;
}

export function reopen(bench) {
  if (bench.sheet.finishedVersion != null) bench.submit("reopen", STATUS_KEY, {}, "the work");
}
