// The side card of the current event. Its buttons come first, so they stay where they are.
import { button, keyCap, row } from "./controls.js";
import { offered } from "./deciding.js";
import { h, percent, runs } from "./dom.js";
import { alternatives, predictionFor, spanAt, TRIGGER } from "./edits.js";
import { hue } from "./labels.js";
import { STATE_SIGNS } from "./text_view.js";

export function eventCard(bench) {
  const { sheet, current } = bench;
  const off = { disabled: sheet.finished };
  const rows = [TRIGGER, ...current.event.arguments.keys()];
  return [
    row(
      button("accept", "Accept", { ...off, look: ".primary.wide" }),
      button("reject", "Reject", { ...off, look: ".wide" }),
    ),
    row(
      button("type", "Type", off),
      button("span", "Span", off),
      button("addArgument", "Argument", off),
      button("attribute", "Attribute", off),
    ),
    heading(sheet.labels, current),
    h("div.rows", {}, rows.map((index) => spanRow(bench, index)), attributes(sheet.labels, current)),
    explanation(bench),
    offer(bench),
  ];
}

function heading(labels, item) {
  const { state, event, lookAgain } = item;
  const type = labels.type(event.type);
  const status = lookAgain ? "look again" : state === "confirmed" ? event.origin : state;
  const score = state === "suggested" ? ` ${percent(event.score)}` : "";
  const definition = type ? type.description : "This type is no longer in the ontology.";
  return h(
    "header.event",
    { style: `--hue:${labels.typeHue(event.type)}` },
    h("h2", { title: labels.typeName(event.type) }, labels.typeName(event.type)),
    h("span.state", { "data-state": state }, `${STATE_SIGNS[state]} ${status}${score}`),
    h("p.definition", { title: definition }, definition),
  );
}

function spanRow({ sheet, current, row: focused }, index) {
  const { event } = current;
  const argument = event.arguments[index];
  const words = sheet.text.quote(spanAt(event, index));
  const name = argument ? sheet.labels.roleName(event.type, argument.role) : "Trigger";
  const editable = argument && !sheet.finished;
  const colour = argument ? hue(index + 1) : sheet.labels.typeHue(event.type);
  return h(
    "div.row",
    { ...runs("row", index), "aria-current": index === focused, style: `--hue:${colour}` },
    editable
      ? h("button.role", { ...runs("role", index), title: `${name}: change the role` }, name)
      : h("span.role", { title: name }, name),
    h("span.words", { title: words }, words),
    h("span.muted", {}, percent(argument?.score)),
    editable && h("button.drop", { ...runs("drop", index), "aria-label": `Drop ${name}` }, "✕"),
  );
}

function attributes(labels, { event }) {
  const chips = Object.entries(event.attributes).map(([id, value]) =>
    h("button.chip", runs("attribute"), `${labels.attributeName(id)}: ${value}`),
  );
  return chips.length > 0 && h("div.attributes", {}, chips);
}

/** Why the model chose the label in focus, what came next, and the guideline for it. */
function explanation({ sheet, current, row: focused }) {
  const { labels } = sheet;
  const { type } = current.event;
  const onTrigger = focused === TRIGGER;
  const nameOf = (id) => (onTrigger ? labels.typeName(id) : labels.roleName(type, id));
  const predicted = predictionFor(current, focused);
  const defined = onTrigger
    ? labels.type(type)
    : labels.roles(type).find(({ id }) => id === current.event.arguments[focused].role);
  const others = sheet.finished ? [] : alternatives(current, focused, labels);
  return h(
    "section.explanation",
    {},
    current.lookAgain && h("p.why", {}, `${current.lookAgain.why}.`),
    !current.lookAgain &&
      predicted?.reason &&
      h("p.reason", {}, `Suggested as ${nameOf(predicted.label)}: closest to “${predicted.reason.matched}”`),
    others.length > 0 && h("h3", {}, onTrigger ? "Other types" : "Other roles"),
    others.map(({ label, score }, index) =>
      h(
        "button.option",
        runs("alternative", index + 1),
        keyCap(`${index + 1}`),
        h("span.name", {}, nameOf(label)),
        h("span.muted", {}, percent(score)),
      ),
    ),
    defined?.notes && [h("h3", {}, "Guideline"), h("p.notes", {}, defined.notes)],
  );
}

/** Last on the card, since it arrives late. */
function offer(bench) {
  const { sheet, current } = bench;
  const options = offered(bench).map(({ role, span, score }, index) =>
    h(
      "button.option.offered",
      runs("offered", index),
      h("b", {}, `+ ${sheet.labels.roleName(current.event.type, role)}`),
      h("span.name", {}, sheet.text.quote(span)),
      h("span.muted", {}, percent(score)),
    ),
  );
  if (!options.length) return h("section");
  return h("section", {}, h("h3", {}, "Proposed arguments"), options, row(button("offered", "Take all")));
}
