// The side card of the current event. Its buttons come first, so they stay where they are.
import { alternatives, predictionFor } from "./alternatives.js";
import { button, keyCap, option, row } from "./controls.js";
import { h, percent, runs } from "./dom.js";
import { queuedDoubt } from "./doubting.js";
import { hasArgument, spanAt, TRIGGER } from "./edits.js";
import { hue } from "./labels.js";
import { STATE_SIGNS } from "./text_view.js";

const ROWS_WITH_KEYS = 9;

export function decisionButtons(bench) {
  const off = { disabled: bench.sheet.locked };
  const keeps = queuedDoubt(bench) && bench.current?.state !== "suggested";
  return row(
    button("accept", keeps ? "Leave as is" : "Accept", { ...off, look: ".primary.wide" }),
    button("reject", "Reject", { disabled: off.disabled || !bench.current, look: ".wide" }),
    button("skip", "Skip", { look: ".wide" }),
  );
}

export function toolButtons({ sheet, row: focused }) {
  const tool = (command, label, disabled = sheet.locked) =>
    button(command, label, { look: ".tool", disabled });
  return h(
    "div.tools",
    {},
    tool("type", "Type"),
    tool("span", "Span"),
    tool("addArgument", "Argument"),
    tool("attribute", "Attribute"),
    tool("head", "Head"),
    tool("entityType", "Entity", sheet.locked || focused === TRIGGER),
    tool("link", "Same as"),
    tool("flag", "Flag", false),
  );
}

export function eventCard(bench) {
  const { sheet, current } = bench;
  const rows = [TRIGGER, ...current.event.arguments.keys()];
  return [
    heading(sheet.labels, current),
    h(
      "div.rows",
      {},
      rows.map((index) => spanRow(bench, index)),
      attributes(sheet.labels, current),
    ),
    explanation(bench),
    offers(bench),
    guide(bench),
  ];
}

function heading(labels, item) {
  const { state, event, lookAgain } = item;
  const type = labels.type(event.type);
  const { name, hue } = labels.look(event.type);
  const status = lookAgain ? "look again" : state === "confirmed" ? event.origin : state;
  const score = state === "suggested" ? ` ${percent(event.score)}` : "";
  const definition = type ? type.description : "This type is no longer in the ontology.";
  const roles = labels
    .roles(event.type)
    .map((role) => role.name)
    .join(", ");
  return h(
    "header.event",
    { style: `--hue:${hue}` },
    h("h2", { title: name }, name),
    h("span.state", { "data-state": state }, `${STATE_SIGNS[state]} ${status}${score}`),
    h("p.definition", { title: definition }, definition),
    h("p.roles.name", { title: roles }, roles && `Roles: ${roles}`),
  );
}

function spanRow({ sheet, current, row: focused }, index) {
  const { event } = current;
  const { labels, text } = sheet;
  const argument = event.arguments[index];
  const span = spanAt(event, index);
  const { head, entity_type, cluster } = argument ?? event;
  const name = argument ? labels.roleName(event.type, argument.role) : "Trigger";
  const editable = argument && !sheet.locked;
  const colour = argument ? hue(index + 1) : labels.look(event.type).hue;
  const headed = head && [
    text.quote([span[0], head[0]]),
    h("b", {}, text.quote(head)),
    text.quote([head[1], span[1]]),
  ];
  const facts = [
    entity_type && labels.entityTypeName(entity_type),
    cluster && "linked",
    percent(argument?.score),
  ];
  return h(
    "div.row",
    { ...runs("row", index), "aria-current": index === focused, style: `--hue:${colour}` },
    editable
      ? h("button.role", { ...runs("role", index), title: `${name}: change the role` }, name)
      : h("span.role", { title: name }, name),
    h("span.words", { title: text.quote(span) }, headed || text.quote(span)),
    h("span.facts", {}, facts.filter(Boolean).join(" · ")),
    editable &&
      h(
        "button.drop",
        { ...runs("dropAt", index), "aria-label": `Drop ${name}`, title: "Drop it" },
        index < ROWS_WITH_KEYS && keyCap(`Shift+${index + 1}`),
        "✕",
      ),
  );
}

function attributes(labels, { event }) {
  const chips = Object.entries(event.attributes).map(([id, value]) =>
    h(
      "button.chip",
      runs("attribute", id),
      h("span.muted", {}, `${labels.attributeName(id)} `),
      value,
    ),
  );
  return chips.length > 0 && h("div.attributes", {}, chips);
}

/** Why the model chose the label in focus, and what came next. */
function explanation(bench) {
  const { sheet, current, row: focused } = bench;
  const { labels } = sheet;
  const nameOf = (id) =>
    focused === TRIGGER ? labels.typeName(id) : labels.roleName(current.event.type, id);
  const predicted = predictionFor(bench);
  const others = (sheet.locked ? [] : alternatives(bench)).map(({ label, score }, index) => {
    const name = focused === TRIGGER ? labels.look(label).shortName : nameOf(label);
    const parts = [h("span.name", {}, name), h("span.muted", {}, percent(score))];
    return option("alternative", index, { title: nameOf(label) }, ...parts);
  });
  const reason =
    predicted?.reason &&
    `Suggested as ${nameOf(predicted.label)}: closest to “${predicted.reason.matched}”`;
  return h(
    "section.explanation",
    {},
    current.lookAgain
      ? h("p.why", {}, `${current.lookAgain.why}.`)
      : reason && h("p.reason", {}, reason),
    others.length > 0 && [
      h("h3", {}, focused === TRIGGER ? "Other types" : "Other roles"),
      h("div.pairs", {}, others),
    ],
  );
}

/** They arrive late, so their room is kept for them. */
function offers({ sheet, current: { event }, proposals }) {
  if (sheet.locked || sheet.view.in_test_sample || !sheet.labels.roles(event.type).length)
    return h("section");
  const options = proposals
    .offersFor(event)
    .map((offer, index) =>
      option(
        "offer",
        index,
        { disabled: hasArgument(event, offer), title: sheet.text.quote(offer.span) },
        h("b", {}, sheet.labels.roleName(event.type, offer.role)),
        h("span.name", {}, sheet.text.quote(offer.span)),
        h("span.muted", {}, hasArgument(event, offer) ? "✓" : percent(offer.score)),
      ),
    );
  const proposed = proposals.known(event.trigger, event.type)?.event.arguments ?? [];
  const takeAll =
    proposed.some((each) => !hasArgument(event, each)) &&
    button("proposed", "Take the likely ones", { look: ".tool.quiet" });
  return h(
    "section.offers",
    {},
    options.length > 0 && [h("h3", {}, "Other arguments", takeAll), ...options],
  );
}

/** What the ontology says of the role in focus, and the guideline for the label in focus. */
function guide({ sheet: { labels }, current: { event }, row: focused }) {
  const defined =
    focused === TRIGGER
      ? labels.type(event.type)
      : labels.role(event.type, event.arguments[focused].role);
  const lines = [...(defined?.descriptions ?? []), defined?.notes].filter(Boolean);
  return h(
    "section",
    {},
    lines.length > 0 && [h("h3", {}, "Guideline"), h("p.notes", {}, lines.join("\n"))],
  );
}
