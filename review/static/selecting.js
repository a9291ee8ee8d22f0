// Selecting words, and what can be made of them.
import { ASKING, addArgument, setSpan, withProposal } from "./correcting.js";
import { addEvent, editable, moveOn, unlocked } from "./deciding.js";
import { doubtInFocus } from "./doubting.js";
import { rowUnder, spanAt, TRIGGER } from "./edits.js";
import { setHead } from "./mentions.js";
import { pickRoleOfNewArgument, pickTypeOfNewEvent } from "./pickers.js";

const MOST_TYPES = 4;
const MOST_ROLES = 6;

/** The events on the number keys: the proposed one, then its runners-up. */
export function proposedEvents(proposal, labels) {
  if (!proposal) return [];
  const { event, by_type } = proposal;
  const others = (event.reason?.runners_up ?? []).map(({ label, score }) => {
    return { ...event, type: label, score, arguments: by_type[label] ?? [] };
  });
  return [event, ...others].filter(({ type }) => labels.type(type)).slice(0, MOST_TYPES);
}

/** The roles on the number keys. If there are too many, those that are filled give way. */
export function rolesOnKeys({ sheet, current }) {
  const roles = current ? sheet.labels.roles(current.event.type) : [];
  const isFilled = ({ id }) => current.event.arguments.some(({ role }) => role === id);
  if (roles.length <= MOST_ROLES) return roles;
  return roles.toSorted((a, b) => isFilled(a) - isFilled(b)).slice(0, MOST_ROLES);
}

/** Add the proposed event at `index`, with its arguments. With no proposal, ask for the type. */
export function useAsEvent(bench, index, { movingOn = false } = {}) {
  const { span } = bench.selection;
  if (!unlocked(bench)) return;
  withProposal(bench, span, undefined, (proposal) => {
    const event = proposedEvents(proposal, bench.sheet.labels)[index];
    if (!event) {
      pickTypeOfNewEvent(bench, span);
      return false;
    }
    bench.proposals.remember(event);
    if (addEvent(bench, event) && movingOn && !bench.queue?.ofDoubts) moveOn(bench);
  });
}

/** Correcting the event that the card proposes takes it, as correcting a suggestion does. */
export function takeShownEvent(bench) {
  const { selection, proposals } = bench;
  if (selection && !selection.purpose && proposals.known(selection.span)) useAsEvent(bench, 0);
}

export function useInRole(bench, index) {
  const role = rolesOnKeys(bench)[index]?.id;
  if (editable(bench) && role) addArgument(bench, { role, span: take(bench) });
}

function useAsArgument(bench) {
  const { span } = bench.selection;
  if (bench.sheet.view.in_test_sample) return pickRoleOfNewArgument(bench, span);
  bench.wait(ASKING, bench.proposals.askRole(bench.current.event, span), (proposed) => {
    if (proposed) addArgument(bench, { ...proposed, span: take(bench) });
    else pickRoleOfNewArgument(bench, span);
    return Boolean(proposed);
  });
}

/** The part that the selection would become: the one that it overlaps, unless another was named. */
export function rowToRespan({ selection, current, row }) {
  return selection.purpose === "span" ? row : (rowUnder(current.event, selection.span) ?? row);
}

function take(bench) {
  const { span } = bench.selection;
  bench.selection = null;
  return span;
}

const PURPOSES = {
  event: (bench) => useAsEvent(bench, 0),
  argument: useAsArgument,
  span(bench) {
    bench.row = rowToRespan(bench);
    setSpan(bench, take(bench));
  },
  head(bench) {
    if (!bench.selection.purpose) bench.row = rowToRespan(bench);
    setHead(bench, take(bench));
  },
};

/** Use the selected words for `purpose` or, with none selected, begin selecting for it. */
export function selectFor(bench, purpose) {
  const { selection, sheet, current, row } = bench;
  if (!(purpose === "event" ? unlocked(bench) : editable(bench))) return;
  if (selection) return void PURPOSES[purpose](bench);
  const head =
    purpose === "head" && (row === TRIGGER ? current.event : current.event.arguments[row]).head;
  const doubted = !current && doubtInFocus(bench)?.span;
  const span = head || doubted || sheet.text.wordAt(current ? spanAt(current.event, row)[0] : 0);
  if (span) bench.selection = { span, purpose };
}

/** Select from one word to another, as the mouse does. Such a selection has no purpose yet. */
export function selectBetween(bench, first, second) {
  const span = [Math.min(first[0], second[0]), Math.max(first[1], second[1])];
  bench.selection = { span, purpose: bench.selection?.purpose };
  bench.picker = null;
}

/** Make the selection the part of the current event that it overlaps, or else a new argument. */
export function useAtOnce(bench) {
  const { selection, current } = bench;
  if (!current) return;
  const overlaps = rowUnder(current.event, selection.span) !== undefined;
  selectFor(bench, selection.purpose ?? (overlaps ? "span" : "argument"));
}
