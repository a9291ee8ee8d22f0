// Buttons and keys, as every view draws them.
import { COMMANDS } from "./commands.js";
import { h, runs } from "./dom.js";

export const keyCap = (key) =>
  h("kbd", {}, key.replace(/\b[a-z]$/, (each) => each.toUpperCase()).replace("Shift+", "⇧"));

/** A button that runs a command and shows its key. `look` adds classes, such as ".primary". */
export function button(command, label, { look = "", disabled = false } = {}) {
  const { keys, help } = COMMANDS[command];
  const attributes = { ...runs(command), title: help, "aria-label": label, disabled };
  return h(`button.button${look}`, attributes, label, keys[0] && keyCap(keys[0]));
}

/** A line that runs a numbered command, with the key at `index`. */
export const option = (command, index, attributes, ...children) =>
  h(
    "button.option",
    { ...runs(command, index), ...attributes },
    keyCap(COMMANDS[command].keys[index]),
    ...children,
  );

export const hint = (keys, text) => h("p.hint", {}, h("span", {}, keys.map(keyCap)), text);

export const row = (...children) => h("div.buttons", {}, ...children);

export const titled = (title) =>
  h("header.titled", {}, h("h2", { title }, title), button("cancel", "Cancel", { look: ".quiet" }));

/** An event's arguments on one line. */
export const argumentsLine = ({ labels, text }, event) =>
  event.arguments
    .map(({ role, span }) => `${labels.roleName(event.type, role)}: ${text.quote(span)}`)
    .join(" · ");
