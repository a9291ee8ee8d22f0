// Flags, and the doubts that a check of the work has raised.
import { addEvent, edit, unlocked } from "./deciding.js";
import { flagKey } from "./sheet.js";
import { overlap } from "./text.js";

/** The key of the doubt that the queue has come to, while it is open. */
export function queuedDoubt({ queue, sheet }) {
  const { document, key } = queue?.entry ?? {};
  return document === sheet.view.id && sheet.doubts.has(key) ? key : undefined;
}

/** The key of the flag on the words in focus. */
export function flagInFocus({ sheet, current, currentKey, selection }) {
  const span = selection?.span ?? current?.event.trigger;
  return sheet.flags.find(([key, flag]) =>
    span ? overlap(flag.span, span) : key === currentKey,
  )?.[0];
}

export const doubtInFocus = (bench) =>
  bench.sheet.doubts.get(queuedDoubt(bench) ?? bench.currentKey);

export function dismiss(bench, key) {
  const doubt = bench.sheet.doubts.get(key);
  return bench.submit(
    "dismiss",
    key,
    { doubt },
    `the note on “${bench.sheet.text.quote(doubt.span)}”`,
  );
}

/** Returns whether the proposed event now stands. It leaves what the model does not predict. */
export function takeProposed(bench, doubt) {
  const { proposed } = doubt;
  const item = bench.sheet.itemDoubted(doubt);
  if (!item) return unlocked(bench) && addEvent(bench, proposed);
  bench.focus(item.key);
  const { attributes, cluster } = item.event;
  return edit(bench, () => ({
    ...proposed,
    attributes: { ...proposed.attributes, ...attributes },
    cluster,
  }));
}

export function beginFlag(bench) {
  const { sheet, selection, current } = bench;
  const flag = sheet.doubts.get(flagInFocus(bench));
  const focused = selection?.span ?? current?.event.trigger ?? doubtInFocus(bench)?.span;
  const span = flag?.span ?? focused ?? sheet.text.wordAt(0);
  if (span) Object.assign(bench, { comment: { span, text: flag?.why ?? "" }, selection: null });
}

export function saveFlag(bench) {
  const { span, text } = bench.comment;
  const { view, doubts } = bench.sheet;
  const doubt = { document_id: view.id, span, why: text.trim() };
  const unchanged = doubts.get(flagKey(span))?.why === doubt.why;
  const subject = `“${bench.sheet.text.quote(span)}”`;
  if (unchanged || bench.submit("flag", flagKey(span), { doubt }, subject)) bench.comment = null;
}

export function removeFlag(bench) {
  const key = flagInFocus(bench);
  if (key) dismiss(bench, key);
  else bench.notice = "There is no flag here.";
}
