// Changing the current event's type, spans, roles and arguments.
import { edit } from "./deciding.js";
import { count } from "./dom.js";
import * as edits from "./edits.js";
import { sameSpan } from "./text.js";

export function retype(bench, type) {
  const before = bench.current.event;
  if (type === before.type) return;
  if (!edit(bench, (event) => edits.withType(event, type, bench.sheet.labels))) return;
  const dropped = before.arguments.length - bench.current.event.arguments.length;
  if (dropped) bench.notice = `Dropped ${count(dropped, "argument")} with no role in the new type.`;
  bench.row = edits.TRIGGER;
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

export function addArgument(bench, argument) {
  const whole = { head: edits.headOf(bench.sheet.text, argument.span), ...argument };
  if (edit(bench, (event) => edits.withAddedArguments(event, [whole]))) focusLast(bench);
}

export function dropArgument(bench, row) {
  if (edit(bench, (event) => ({ ...event, arguments: event.arguments.toSpliced(row, 1) }))) {
    const last = bench.current.event.arguments.length - 1;
    bench.row = Math.min(bench.row > row ? bench.row - 1 : bench.row, last);
  }
}

/** Take the offer at `index`, or else all that the model would have suggested. */
export function takeOffers(bench, index) {
  const { event } = bench.current;
  withProposal(bench, event.trigger, event.type, (proposal) => {
    const offers = bench.proposals.offersFor(event);
    const chosen = index == null ? proposal?.event.arguments : offers.slice(index, index + 1);
    const lacking = (chosen ?? []).filter((each) => !edits.hasArgument(event, each));
    bench.proposals.remember({ ...event, arguments: lacking });
    if (!lacking.length) bench.notice = "The model has no such argument to offer.";
    else if (edit(bench, () => edits.withReplacingArguments(event, lacking))) focusLast(bench);
  });
}

/** Run `then` at once if the model has answered, or else as soon as it does. */
export function withProposal(bench, trigger, type, then) {
  const known = bench.proposals.known(trigger, type);
  if (known !== undefined) then(known);
  else bench.wait(ASKING, bench.proposals.ask(trigger, type), then);
}

export const ASKING = "Asking the model… Esc cancels.";

function focusLast(bench) {
  bench.row = bench.current.event.arguments.length - 1;
}
