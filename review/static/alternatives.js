// What the model said of the row in focus, and the labels on the number keys.
import { TRIGGER } from "./edits.js";
import { overlap, sameSpan } from "./text.js";

const MOST_ALTERNATIVES = 4;

/** With `label` for its type or role, while that still applies. */
export function predictionFor({ current, row, proposals }) {
  const { event, suggestion } = current;
  if (row === TRIGGER) {
    const predicted = suggestion ?? proposals.known(event.trigger)?.event;
    return predicted && { ...predicted, label: predicted.type };
  }
  const { span } = event.arguments[row];
  const suggested = suggestion?.type === event.type ? suggestion.arguments : [];
  const found =
    suggested.find((each) => sameSpan(each.span, span)) ??
    proposals.argumentAt(event, span) ??
    suggested.find((each) => overlap(each.span, span));
  return found && { ...found, label: found.role };
}

/** One that is taken gives its place to the suggested label. */
export function alternatives(bench) {
  const { current, row, sheet } = bench;
  const { event } = current;
  const taken = row === TRIGGER ? event.type : event.arguments[row].role;
  const all = row === TRIGGER ? sheet.labels.types : sheet.labels.roles(event.type);
  const known = all.map(({ id }) => id);
  const predicted = predictionFor(bench);
  const choices = (row === TRIGGER && current.lookAgain?.types) || [];
  const runnersUp = (predicted?.reason?.runners_up ?? [])
    .map((each) => (each.label === taken ? predicted : each))
    .filter(({ label }) => !choices.includes(label));
  const ranked = [...choices.map((label) => ({ label })), ...runnersUp];
  const listed = (label) => ranked.some((each) => each.label === label);
  const rest = row === TRIGGER ? [] : known.filter((id) => !listed(id)).map((label) => ({ label }));
  return [...ranked, ...rest]
    .filter(({ label }) => label !== taken && known.includes(label))
    .slice(0, MOST_ALTERNATIVES);
}
