// Choosing a type, a role or an attribute's value.
import { addArgument, retype, setRole } from "./correcting.js";
import { addEvent, edit } from "./deciding.js";
import * as edits from "./edits.js";
import { openPicker } from "./picker.js";

function openTypes(bench, title, types, choose) {
  const options = types.map(({ id, name, description, anchors }) => ({
    value: id,
    name,
    detail: description,
    words: anchors,
  }));
  openPicker(bench, title, options, choose, "The published ontology has no event types yet.");
}

function openRoles(bench, span, choose) {
  const { labels, text } = bench.sheet;
  const options = labels
    .roles(bench.current.event.type)
    .map(({ id, name, descriptions }) => ({ value: id, name, detail: descriptions[0] }));
  openPicker(
    bench,
    `Role of “${text.quote(span)}”`,
    options,
    choose,
    "This event type has no roles.",
  );
}

export function pickNewType(bench) {
  const { labels, text } = bench.sheet;
  const title = `Type of “${text.quote(bench.current.event.trigger)}”`;
  openTypes(bench, title, labels.types, (type) => retype(bench, type));
}

export function pickTypeOfNewEvent(bench, trigger) {
  const { labels, text, pass } = bench.sheet;
  const types = labels.types.filter(({ id }) => !pass.length || pass.includes(id));
  const title = `New event on “${text.quote(trigger)}”`;
  openTypes(bench, title, types, (type) => addEvent(bench, { type, trigger }));
}

export function pickNewRole(bench) {
  openRoles(bench, edits.spanAt(bench.current.event, bench.row), (role) => setRole(bench, role));
}

export function pickRoleOfNewArgument(bench, span) {
  openRoles(bench, span, (role) => addArgument(bench, { role, span }));
}

/** An attribute by its number and then a value by its own, or any value by typing. */
export function pickAttribute(bench, id) {
  const { labels } = bench.sheet;
  const { attributes: set } = bench.current.event;
  const valuesOf = (each) => {
    const values = labels.attributes.find((attribute) => attribute.id === each)?.values ?? [];
    return [...values, ...(each in set ? [null] : [])].map((value) => ({
      value: { id: each, value },
      name: `${labels.attributeName(each)}: ${value ?? "unset"}`,
      detail: value === set[each] ? "✓ now" : "",
    }));
  };
  const choose = (chosen) => {
    if (!("value" in chosen)) pickAttribute(bench, chosen.id);
    else edit(bench, (event) => edits.withAttribute(event, chosen.id, chosen.value));
  };
  if (id) return openPicker(bench, labels.attributeName(id), valuesOf(id), choose);
  const ids = [...new Set([...labels.attributes.map((each) => each.id), ...Object.keys(set)])];
  const options = ids.map((each) => ({
    value: { id: each },
    name: labels.attributeName(each),
    detail: set[each] ?? "unset",
  }));
  openPicker(bench, "Set an attribute", options, choose);
  bench.picker.searched = ids.flatMap(valuesOf);
}
