// Keys and the mouse, turned into commands.
import { COMMANDS } from "./commands.js";
import { selectBetween } from "./moving.js";
import { pick } from "./pickers.js";
import { overlap } from "./text.js";

const KEY_NAMES = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", Escape: "Esc" };
const BY_KEY = new Map(
  Object.values(COMMANDS).flatMap((command) => command.keys.map((key) => [key, command])),
);

function nameOf(event) {
  if (event.key in KEY_NAMES) return (event.shiftKey ? "Shift+" : "") + KEY_NAMES[event.key];
  const name = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.getModifierState("AltGraph")) return name;
  return event.ctrlKey || event.metaKey ? `${event.shiftKey ? "Shift+" : ""}Ctrl+${name}` : name;
}

export function onKey(bench, event) {
  const name = nameOf(event);
  const onControl = event.composedPath()[0].matches?.("a, button");
  if (event.altKey && !event.getModifierState("AltGraph")) return;
  if (onControl && !bench.picker && ["Enter", " "].includes(name)) return;
  if (!BY_KEY.has(name) && name.length > 1 && name !== "Backspace") return;
  event.preventDefault();
  event.stopPropagation();
  bench.handle(() => {
    const command = BY_KEY.get(name);
    if (bench.picker) return pickerKey(bench, name);
    if (bench.helping) return void (bench.helping = false);
    // A key that is held down must not decide events that nobody has seen.
    if (command && (command.repeats || !event.repeat)) {
      command.run(bench, command === COMMANDS.alternative ? name : undefined);
    }
  });
}

// The search box is not an <input>, since typing must go on when a dialog has taken the focus.
function pickerKey(bench, name) {
  const { picker } = bench;
  if (name === "Esc") COMMANDS.cancel.run(bench);
  else if (name === "Enter") pick(bench, picker.index);
  else if (name === "↑" || name === "↓") picker.move(name === "↑" ? -1 : 1);
  else if (name === "Backspace") picker.type(picker.query.slice(0, -1));
  else if (!picker.query && /^[1-9]$/.test(name)) pick(bench, name - 1);
  else if (name.length === 1 && !"←→".includes(name)) picker.type(picker.query + name);
}

export function listenToMouse(bench, root) {
  let drag = null;
  const wordUnder = ({ target }) => {
    const piece = !target.closest("[data-command]") && target.closest("[data-start]");
    return piece && bench.sheet.text.wordAt(Number(piece.dataset.start));
  };

  root.addEventListener("mousedown", (event) => {
    if (event.button) return;
    event.preventDefault(); // a clicked button would keep the focus, and take Enter for itself
    root.focus({ preventScroll: true });
    const word = wordUnder(event);
    drag = word && { word };
  });
  root.addEventListener("mouseover", (event) => {
    const word = drag && event.buttons === 1 && wordUnder(event);
    if (!word || word === (drag.last ?? drag.word)) return;
    drag.last = word;
    selectBetween(bench, drag.word, word);
    bench.paint(false);
  });
  root.addEventListener("mouseup", () => {
    const clicked = drag && !drag.last && drag.word;
    drag = null;
    if (clicked) bench.handle(() => clickWord(bench, clicked), false);
  });
  root.addEventListener("click", ({ target }) => {
    const { command, argument } = target.closest("[data-command]")?.dataset ?? {};
    if (command) bench.handle(() => COMMANDS[command].run(bench, argument), !target.closest(".text"));
  });
}

/** A trigger brings up its event, or the next one that shares it. Any other word is selected. */
function clickWord(bench, word) {
  const here = bench.sheet.items.filter(({ event }) => overlap(event.trigger, word));
  if (bench.selection || !here.length) selectBetween(bench, word, word);
  else bench.focus(here[(here.indexOf(bench.current) + 1) % here.length].key);
}
