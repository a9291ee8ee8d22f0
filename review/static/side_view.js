// What stands beside the text: a picker, the selected words, or the current event.
import { eventCard } from "./card_view.js";
import { button, hint, keyCap, row } from "./controls.js";
import { h, runs } from "./dom.js";
import { TRIGGER } from "./edits.js";

export function side(bench) {
  if (bench.picker) return pickerCard(bench.picker);
  if (bench.selection) return selectionCard(bench);
  return bench.current ? eventCard(bench) : emptyCard(bench.sheet);
}

const titled = (title) =>
  h("header.titled", {}, h("h2", { title }, title), button("cancel", "Cancel", { look: ".quiet" }));

function pickerCard({ title, query, shown, index: chosen }) {
  const options = shown.map(({ value, name, detail }, index) =>
    h(
      "button.option",
      { ...runs("pick", index), role: "option", "aria-selected": index === chosen, disabled: !value },
      !query && index < 9 ? keyCap(`${index + 1}`) : h("kbd.blank"),
      h("span.name", {}, name),
      h("span.detail", { title: detail }, detail),
    ),
  );
  return [
    titled(title),
    h("div.search", { role: "searchbox" }, query || h("span.muted", {}, "Type to search")),
    h("div.options", { role: "listbox" }, options.length ? options : h("p.muted", {}, "No match.")),
  ];
}

function selectionCard({ selection, sheet, current, row: focused }) {
  const use = (command, purpose, label) =>
    row(button(command, label, { look: purpose === selection.purpose ? ".primary.wide" : ".wide" }));
  const uses = [use("addEvent", "event", "New event")];
  if (current) {
    const { type, arguments: roles } = current.event;
    const name = sheet.labels.shortTypeName(type);
    const part = focused === TRIGGER ? "trigger" : sheet.labels.roleName(type, roles[focused].role);
    uses.push(
      use("addArgument", "argument", `New argument of ${name}`),
      use("span", "span", `Use as the ${part} of ${name}`),
    );
  }
  return [
    titled(`“${sheet.text.quote(selection.span)}”`),
    ...uses,
    h(
      "section",
      {},
      h("h3", {}, "Click or drag over words, or"),
      hint(["←", "→"], "move by word"),
      hint(["↑", "↓"], "move by sentence"),
      hint(["Shift+←", "Shift+→"], "move the end"),
      hint([",", "."], "move the start"),
      hint(["Enter"], "use the words"),
    ),
  ];
}

function emptyCard({ finished, view, pass, labels }) {
  const waiting = !finished && view.stamp.suggested_version == null;
  if (pass.length) return passCard(pass.map((id) => labels.type(id)), view.stamp);
  const text = waiting
    ? "Pre-annotation has not reached this document. Its suggestions will appear here by " +
      "themselves, and the Home page shows the progress."
    : "If you see one, click its trigger word to add it.";
  return [
    h("h2", {}, waiting ? "Waiting for suggestions" : "No events here"),
    h("p.muted", {}, finished ? "The document was finished without any." : text),
  ];
}

function passCard(types, { version, suggested_version }) {
  const state = version === suggested_version ? "None was suggested." : "Suggestions are on their way.";
  return [
    h("h2", {}, "In this pass, look only for"),
    ...types.map(({ name, description, notes }) =>
      h("section", {}, h("b", {}, name), h("p", {}, description), notes && h("p.notes", {}, notes)),
    ),
    h("p.muted", {}, `${state} If you see one, click its trigger word to add it.`),
  ];
}
