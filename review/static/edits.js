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
  return {
    ...event,
    arguments: event.arguments.with(row, { ...event.arguments[row], ...changes }),
  };
}

export const hasArgument = (event, { role, span }) =>
  event.arguments.some((each) => each.role === role && sameSpan(each.span, span));

export function withAddedArguments(event, added) {
  const lacking = added.filter((each) => !hasArgument(event, each));
  return { ...event, arguments: [...event.arguments, ...lacking] };
}

/** The arguments that they overlap give way. */
export function withReplacingArguments(event, added) {
  const kept = event.arguments.filter(
    ({ span }) => !added.some((each) => overlap(each.span, span)),
  );
  return withAddedArguments({ ...event, arguments: kept }, added);
}

/** Words that are new to the event, and a mention in one of the `others`, are that mention. */
export function withKnownMentions(event, before, others) {
  const at = (span) => (each) => sameSpan(each.span, span);
  const known = (argument) => {
    if (before?.arguments.some(at(argument.span))) return argument;
    const mention = others.find((each) => each.arguments.some(at(argument.span)));
    const { head, entity_type, cluster } = mention?.arguments.find(at(argument.span)) ?? {};
    const set = Object.entries({ head, entity_type, cluster }).filter(([, value]) => value);
    return { ...argument, ...Object.fromEntries(set) };
  };
  return { ...event, arguments: event.arguments.map(known) };
}

/** The row whose span is most like `span`, or undefined if none overlaps it. */
export function rowUnder(event, span) {
  const likeness = (row) => {
    const [start, end] = spanAt(event, row);
    const shared = Math.min(end, span[1]) - Math.max(start, span[0]);
    return shared / (Math.max(end, span[1]) - Math.min(start, span[0]));
  };
  const rows = [...event.arguments.keys(), TRIGGER].filter((row) => likeness(row) > 0);
  return rows.sort((a, b) => likeness(b) - likeness(a))[0];
}

export function withAttribute(event, id, value) {
  const { [id]: _old, ...others } = event.attributes;
  return { ...event, attributes: value == null ? others : { ...others, [id]: value } };
}

/** Arguments stay where the new type has a role of the same name or group. */
export function withType(event, type, labels) {
  const kept = event.arguments.flatMap((argument) => {
    const name = labels.roleName(event.type, argument.role);
    const group = labels.role(event.type, argument.role)?.group;
    const roles = labels.roles(type);
    const role =
      roles.find((each) => each.name === name) ??
      roles.find((each) => group && each.group === group);
    return role ? [{ ...argument, role: role.id }] : [];
  });
  return { ...event, type, arguments: kept };
}
