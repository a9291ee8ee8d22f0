// Changes to an event, each as a new object. A `row` is an argument's index, or TRIGGER.
import { overlap, sameSpan } from "./text.js";

export const TRIGGER = -1;

export const spanAt = (event, row) => (row === TRIGGER ? event.trigger : event.arguments[row].span);

/** Without what only the model can say. */
export function asDecided(event, origin) {
  const strip = ({ score, reason, ...rest }) => rest;
  return { ...strip(event), origin, arguments: event.arguments.map(strip) };
}

/** The old head while the span holds it; a single word is its own head. */
export function headOf(text, span, old) {
  if (old && span[0] <= old[0] && old[1] <= span[1]) return old;
  return text.wordsIn(span).length === 1 ? span : null;
}

export function withSpan(event, row, span, text) {
  if (row === TRIGGER) return { ...event, trigger: span, head: headOf(text, span, event.head) };
  return withArgument(event, row, { span, head: headOf(text, span, event.arguments[row].head) });
}

export function withArgument(event, row, changes) {
  return { ...event, arguments: event.arguments.with(row, { ...event.arguments[row], ...changes }) };
}

export function withAddedArguments(event, added) {
  const has = (each) =>
    event.arguments.some(({ role, span }) => role === each.role && sameSpan(span, each.span));
  return { ...event, arguments: [...event.arguments, ...added.filter((each) => !has(each))] };
}

export function withAttribute(event, id, value) {
  const { [id]: _old, ...others } = event.attributes;
  return { ...event, attributes: value == null ? others : { ...others, [id]: value } };
}

/** Arguments stay where the new type has a role of the same name or group. */
export function withType(event, type, labels) {
  const kept = event.arguments.flatMap((argument) => {
    const name = labels.roleName(event.type, argument.role);
    const group = labels.roles(event.type).find((each) => each.id === argument.role)?.group;
    const roles = labels.roles(type);
    const role =
      roles.find((each) => each.name === name) ?? roles.find((each) => group && each.group === group);
    return role ? [{ ...argument, role: role.id }] : [];
  });
  return { ...event, type, arguments: kept };
}

/** What the model said of this row, with `label` for its type or role, while that still applies. */
export function predictionFor({ event, suggestion }, row) {
  if (!suggestion) return null;
  if (row === TRIGGER) return { ...suggestion, label: suggestion.type };
  if (suggestion.type !== event.type) return null;
  const { span } = event.arguments[row];
  const found =
    suggestion.arguments.find((each) => sameSpan(each.span, span)) ??
    suggestion.arguments.find((each) => overlap(each.span, span));
  return found && { ...found, label: found.role };
}

const MOST_ALTERNATIVES = 4;

/** The labels on the number keys. One that is taken gives its place to the suggested label. */
export function alternatives(item, row, labels) {
  const { event } = item;
  const current = row === TRIGGER ? event.type : event.arguments[row].role;
  const known = (row === TRIGGER ? labels.types : labels.roles(event.type)).map(({ id }) => id);
  const predicted = predictionFor(item, row);
  const choices = (row === TRIGGER && item.lookAgain?.types) || [];
  const runnersUp = (predicted?.reason?.runners_up ?? [])
    .map((each) => (each.label === current ? predicted : each))
    .filter(({ label }) => !choices.includes(label));
  const ranked = [...choices.map((label) => ({ label })), ...runnersUp];
  const listed = (label) => ranked.some((each) => each.label === label);
  const rest = row === TRIGGER ? [] : known.filter((id) => !listed(id)).map((label) => ({ label }));
  return [...ranked, ...rest]
    .filter(({ label }) => label !== current && known.includes(label))
    .slice(0, MOST_ALTERNATIVES);
}
