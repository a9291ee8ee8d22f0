// The side card of the selected words: all that they can become, each on one key.
import { argumentsLine, button, hint, option, row, titled } from "./controls.js";
import { h, percent } from "./dom.js";
import { TRIGGER } from "./edits.js";
import { proposedEvents, rolesOnKeys, rowToRespan } from "./selecting.js";

export function selectionCard(bench) {
  const { selection, sheet, current } = bench;
  const look = (purpose) => (purpose === selection.purpose ? ".primary" : "");
  const title = titled(`“${sheet.text.quote(selection.span)}”`);
  const flag = row(button("flag", "Flag these words"));
  if (sheet.locked)
    return [title, flag, h("p.muted", {}, "Reopen the document with O to edit it.")];
  return [
    title,
    newEvents(bench),
    current ? ofCurrent(bench, look) : flag,
    selection.purpose ? hints() : shortcut(bench),
  ];
}

/** The proposals arrive late, so their room is kept for them. */
function newEvents({ selection, sheet, proposals }) {
  const proposal = proposals.known(selection.span);
  const options = proposedEvents(proposal, sheet.labels).map((event, index) =>
    option(
      "alternative",
      index,
      { title: argumentsLine(sheet, event), "data-proposed": true },
      h("b.name", {}, sheet.labels.typeName(event.type)),
      h("span.muted", {}, percent(event.score)),
      h("span.detail", {}, argumentsLine(sheet, event) || "No arguments"),
    ),
  );
  const absent = proposal === undefined ? "Asking the model…" : "No proposal. Choose the type.";
  return h(
    "section",
    {},
    h("h3", {}, "New event", button("type", "Choose the type", { look: ".tool.quiet" })),
    !sheet.view.in_test_sample &&
      h("div.proposed", {}, options.length ? options : h("p.muted", {}, absent)),
  );
}

function ofCurrent(bench, look) {
  const { labels } = bench.sheet;
  const { type, arguments: all } = bench.current.event;
  const name = labels.look(type).shortName;
  const index = rowToRespan(bench);
  const part = index === TRIGGER ? "trigger" : labels.roleName(type, all[index].role);
  const roles = rolesOnKeys(bench).map((role, place) =>
    option("offer", place, { title: role.descriptions[0] }, h("span.name", {}, role.name)),
  );
  return h(
    "section.uses",
    {},
    h("h3", {}, `Argument of ${name}`, button("role", "Find a role", { look: ".tool.quiet" })),
    h("div.pairs", {}, roles),
    row(
      button("addArgument", "Proposed role", { look: look("argument") }),
      button("flag", "Flag these words"),
    ),
    row(
      button("span", `Use as the ${part}`, { look: look("span") }),
      button("head", "As its head", { look: look("head") }),
    ),
  );
}

const hints = () =>
  h(
    "section.pairs",
    {},
    hint(["←", "→"], "by word"),
    hint(["↑", "↓"], "by sentence"),
    hint(["Shift+←", "Shift+→"], "move the end"),
    hint([",", "."], "move the start"),
    hint(["Enter"], "use the words"),
  );

function shortcut({ selection, proposals }) {
  const adding =
    "A adds the first event and moves on. To add and correct it, select other words with Shift.";
  return h("p.muted", {}, proposals.known(selection.span) && adding);
}
