// Choosing a type, a role or an attribute's value from a list, by number, by typing or by mouse.
import * as deciding from "./deciding.js";
import { percent } from "./dom.js";
import * as edits from "./edits.js";

const PROPOSED_TYPES = 3;

class Picker {
  query = "";
  index = 0;
  /** Listed first while nothing is typed. */
  proposed = [];

  /** An option is {value, name, detail, words}. One without a value only holds a place. */
  constructor(title, options, choose) {
    Object.assign(this, { title, options, choose });
  }

  get shown() {
    const query = simplify(this.query);
    if (!query) return [...this.proposed, ...this.options];
    const rank = ({ name, words = [] }) => {
      const last = simplify(name.split(":").at(-1));
      return [
        last === query,
        last.startsWith(query),
        simplify(name).includes(query),
        words.some((word) => simplify(word).startsWith(query)),
      ].indexOf(true);
    };
    return this.options.filter((each) => rank(each) >= 0).sort((a, b) => rank(a) - rank(b));
  }

  type(query) {
    Object.assign(this, { query, index: 0 });
  }

  move(step) {
    this.index = Math.max(0, Math.min(this.index + step, this.shown.length - 1));
  }
}

/** Without case, accents or punctuation. */
const simplify = (text) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\p{M}\p{P}\s]/gu, "");

export function pick(bench, index) {
  const { picker } = bench;
  const value = picker?.shown[index]?.value;
  if (value == null) return;
  bench.picker = bench.selection = null;
  picker.choose(value);
}

function open(bench, title, options, choose, whenEmpty) {
  bench.picker = options.length ? new Picker(title, options, choose) : null;
  if (!bench.picker) bench.notice = whenEmpty;
}

function openTypes(bench, title, choose) {
  const options = bench.sheet.labels.types.map(({ id, name, description, anchors }) => ({
    value: id,
    name,
    detail: description,
    words: anchors,
  }));
  open(bench, title, options, choose, "The published ontology has no event types yet.");
}

function openRoles(bench, span, choose) {
  const { labels, text } = bench.sheet;
  const options = labels
    .roles(bench.current.event.type)
    .map(({ id, name, descriptions }) => ({ value: id, name, detail: descriptions[0] }));
  open(bench, `Role of “${text.quote(span)}”`, options, choose, "This event type has no roles.");
}

export function pickNewType(bench) {
  const title = `Type of “${bench.sheet.text.quote(bench.current.event.trigger)}”`;
  openTypes(bench, title, (type) => deciding.retype(bench, type));
}

export async function pickTypeOfNewEvent(bench, trigger) {
  const { labels, text, pass } = bench.sheet;
  const title = `New event on “${text.quote(trigger)}”`;
  openTypes(bench, title, (type) => deciding.addEvent(bench, trigger, type));
  const { picker } = bench;
  if (!picker) return;
  if (pass.length) {
    picker.options = picker.options.filter(({ value }) => pass.includes(value));
    return;
  }
  // The places are held from the start, so that the list does not move when the answer comes.
  picker.proposed = Array(PROPOSED_TYPES).fill({ name: "Asking the model…" });
  const event = await bench.propose(trigger);
  const ranked = event ? [{ ...event, label: event.type }, ...(event.reason?.runners_up ?? [])] : [];
  const known = ranked.filter(({ label }) => labels.type(label));
  picker.proposed = picker.proposed.map((_, index) => {
    if (!known[index]) return { name: "No proposal" };
    const { label, score } = known[index];
    return { value: label, name: labels.typeName(label), detail: `Proposed ${percent(score)}` };
  });
  bench.paint(false);
}

export function pickNewRole(bench) {
  openRoles(bench, edits.spanAt(bench.current.event, bench.row), (role) =>
    deciding.setRole(bench, role),
  );
}

export function pickRoleOfNewArgument(bench, span) {
  const head = edits.headOf(bench.sheet.text, span);
  openRoles(bench, span, (role) => deciding.addArguments(bench, [{ role, span, head }]));
}

export function pickAttribute(bench) {
  const { labels } = bench.sheet;
  const option = (id, value) => ({
    value: [id, value],
    name: `${labels.attributeName(id)}: ${value ?? "unset"}`,
  });
  const options = [
    ...labels.attributes.flatMap(({ id, values }) => values.map((value) => option(id, value))),
    ...Object.keys(bench.current.event.attributes).map((id) => option(id, null)),
  ];
  const choose = (value) => deciding.edit(bench, (event) => edits.withAttribute(event, ...value));
  open(bench, "Set an attribute", options, choose, "The ontology has no event attributes.");
}
