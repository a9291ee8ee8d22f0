// Heads, entity types and links. Events share a mention, so a change to it reaches them all.
import { edit } from "./deciding.js";
import { spanAt, TRIGGER } from "./edits.js";
import { newId } from "./ids.js";
import { openPicker } from "./picker.js";
import { sameSpan } from "./text.js";

/** Change the current event and every confirmed one, in one step. */
function editAll(bench, change, options) {
  const { confirmed, text } = bench.sheet;
  const own = bench.currentKey;
  edit(bench, (event) => change(event, own), options);
  for (const [key, decision] of confirmed) {
    const event = change(decision.event, key);
    if (key === own || JSON.stringify(event) === JSON.stringify(decision.event)) continue;
    bench.submit(
      "edit",
      key,
      { decision: { ...decision, event } },
      `“${text.quote(event.trigger)}”`,
    );
  }
}

const onMentions = (test, changes) => (event) => ({
  ...event,
  arguments: event.arguments.map((each) => (test(each) ? { ...each, ...changes } : each)),
});

function editMention(bench, changes, options) {
  const span = spanAt(bench.current.event, bench.row);
  editAll(
    bench,
    onMentions((each) => sameSpan(each.span, span), changes),
    options,
  );
}

export function setHead(bench, head) {
  const [start, end] = spanAt(bench.current.event, bench.row);
  if (head[0] < start || head[1] > end) {
    bench.notice = `A head must lie inside “${bench.sheet.text.quote([start, end])}”.`;
  } else if (bench.row === TRIGGER) {
    edit(bench, (event) => ({ ...event, head }));
  } else {
    editMention(bench, { head });
  }
}

export function pickEntityType(bench) {
  const { labels, text } = bench.sheet;
  const { type, arguments: all } = bench.current.event;
  const { role, span, entity_type } = all[bench.row];
  const usual = labels.role(type, role)?.entity_types ?? [];
  const options = labels.entityTypes
    .toSorted((a, b) => usual.includes(b.name) - usual.includes(a.name))
    .map(({ id, name, description }) => ({ value: id, name, detail: description }));
  if (entity_type) options.push({ value: "", name: "Unset" });
  const choose = (id) => editMention(bench, { entity_type: id || null }, { corrects: false });
  openPicker(
    bench,
    `Entity type of “${text.quote(span)}”`,
    options,
    choose,
    "The ontology has no entity types.",
  );
}

/** The events, or else the mentions, of an event, as {key, span, head, kind, cluster}. */
function partsOf(key, event, ofEvents) {
  if (ofEvents)
    return [
      { key, span: event.trigger, head: event.head, kind: event.type, cluster: event.cluster },
    ];
  return event.arguments.map(({ span, head, entity_type, cluster }) => ({
    span,
    head,
    kind: entity_type,
    cluster,
  }));
}

/** The part in focus, and the others of its sort in reading order. */
function inFocus({ sheet, current, row }) {
  const ofEvents = row === TRIGGER;
  const ownParts = partsOf(current.key, current.event, ofEvents);
  const own = ownParts[ofEvents ? 0 : row];
  const parts = [
    ...sheet.confirmed.flatMap(([key, { event }]) => partsOf(key, event, ofEvents)),
    ...ownParts,
  ];
  const others = new Map(parts.map((each) => [identity(each), each]));
  others.delete(identity(own));
  return [own, [...others.values()].sort((a, b) => a.span[0] - b.span[0])];
}

const identity = ({ key, span }) => key ?? `${span}`;

/** The spans of what is linked with the part in focus. */
export function linkedSpans(bench) {
  const { event } = bench.current;
  const { cluster } = bench.row === TRIGGER ? event : event.arguments[bench.row];
  if (!cluster) return [];
  return inFocus(bench)[1]
    .filter((each) => each.cluster === cluster)
    .map(({ span }) => span);
}

/** Link to the likeliest earlier one. If there is none, or a link already, offer a list. */
export function link(bench) {
  const { text, labels } = bench.sheet;
  const ofEvents = bench.row === TRIGGER;
  const [own, others] = inFocus(bench);
  const headWords = ({ head, span }) => text.quote(head ?? span).toLowerCase();
  const likeness = (each) => {
    const [kind, words] = [
      Boolean(own.kind) && each.kind === own.kind,
      headWords(each) === headWords(own),
    ];
    return ofEvents ? kind * (1 + words) : 2 * words + kind;
  };
  const earlier = others.filter(({ span }) => span[0] < own.span[0]).reverse();
  earlier.sort((a, b) => likeness(b) - likeness(a));
  const isLinked = Boolean(own.cluster) && earlier.some(({ cluster }) => cluster === own.cluster);
  const place = ({ span }) => `sentence ${text.blockIndex(span[0]) + 1}`;

  function join(target) {
    const cluster = target ? (target.cluster ?? newId(6)) : null;
    // The first of a chain takes the whole chain along.
    const moves = (each) =>
      [own, target].some((part) => part && identity(part) === identity(each)) ||
      (!isLinked && own.cluster != null && each.cluster === own.cluster);
    const onEvent = (event, key) =>
      moves({ key, cluster: event.cluster }) ? { ...event, cluster } : event;
    editAll(bench, ofEvents ? onEvent : onMentions(moves, { cluster }), { corrects: false });
    if (target)
      bench.notice = `The same as “${text.quote(target.span)}” in ${place(target)}. C chooses another.`;
  }

  if (!isLinked && earlier.length && likeness(earlier[0])) return join(earlier[0]);
  const options = earlier.map((each) => ({
    value: each,
    name: text.quote(each.span),
    detail: [place(each), ofEvents && labels.typeName(each.kind)].filter(Boolean).join(" · "),
  }));
  if (isLinked) options.unshift({ value: "", name: "Unlink" });
  const whenEmpty = `No earlier ${ofEvents ? "event" : "mention"} is confirmed yet.`;
  openPicker(bench, `“${text.quote(own.span)}” is the same as`, options, join, whenEmpty);
}
