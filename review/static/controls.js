// Buttons and keys, as every view draws them.
import { COMMANDS } from "./commands.js";
import { h, runs } from "./dom.js";

export const keyCap = (key) => h("kbd", {}, key.replace(/\b[a-z]$/, (each) => each.toUpperCase()));

/** A button that runs a command and shows its key. `look` adds classes, such as ".primary". */
export function button(command, label, { look = "", disabled = false } = {}) {
  const { keys, help } = COMMANDS[command];
  const attributes = { ...runs(command), title: help, "aria-label": label, disabled };
  return h(`button.button${look}`, attributes, label, keys[0] && keyCap(keys[0]));
}

export const hint = (keys, text) => h("p.hint", {}, h("span", {}, keys.map(keyCap)), text);

export const row = (...children) => h("div.buttons", {}, ...children);
