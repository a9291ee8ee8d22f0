// Keys and the mouse, turned into commands.
import { COMMANDS } from "./commands.js";
import { NUMBER_KEYS, pick } from "./picker.js";
import { selectBetween, takeShownEvent, useAtOnce } from "./selecting.js";
import { overlap } from "./text.js";

const KEY_NAMES = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
  " ": "Space",
};
const BY_KEY = new Map(
  Object.values(COMMANDS).flatMap((command) => command.keys.map((key) => [key, command])),
);

const isCharacter = ({ key }) => [...key].length === 1;
const withControl = (event) =>
  (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
const withAlt = (event) => event.altKey && !event.getModifierState("AltGraph");

function nameOf(event) {
  const name = KEY_NAMES[event.key] ?? (isCharacter(event) ? event.key.toLowerCase() : event.key);
  // By its place, since what a digit's key gives with Shift or Alt depends on the layout.
  const digit = /^Digit(\d)$/.exec(event.code)?.[1];
  if (withAlt(event)) return `Alt+${digit ?? name}`;
  if (withControl(event)) return `${event.shiftKey ? "Shift+" : ""}Ctrl+${name}`;
  const shifted = `Shift+${digit && !BY_KEY.has(name) ? digit : name}`;
  const isOwnKey = event.shiftKey && BY_KEY.has(shifted) && name !== digit;
  return isOwnKey ? shifted : name;
}

export function onKey(bench, event) {
  const name = nameOf(event);
  const typed = isCharacter(event) && !withControl(event) && !withAlt(event) ? event.key : "";
  const onControl = event.composedPath()[0].matches?.("a, button");
  const endsComment = !event.isComposing && !event.shiftKey && ["Enter", "Esc"].includes(name);
  if (bench.comment && !endsComment) return event.stopPropagation();
  if (onControl && !bench.picker && ["Enter", "Space"].includes(name)) return;
  if (!BY_KEY.has(name) && !typed && name !== "Backspace") return;
  event.preventDefault();
  event.stopPropagation();
  if (name === "Esc" && bench.waiting && bench.sheet) return bench.giveUp();
  bench.handle(() => {
    const command = BY_KEY.get(name);
    if (bench.comment) return commentKey(bench, name, typed);
    if (bench.picker) return pickerKey(bench, name, typed);
    if (bench.helping) return void (bench.helping = false);
    // A key that is held down must not decide events that nobody has seen.
    if (command && (command.repeats || !event.repeat)) {
      command.run(bench, command.numbered ? command.keys.indexOf(name) : undefined);
    }
  });
}

/** Letters come here only if they were pressed before the comment's box was there. */
function commentKey(bench, name, typed) {
  if (name === "Esc") COMMANDS.cancel.run(bench);
  else if (name === "Enter") COMMANDS.saveFlag.run(bench);
  else bench.comment.text += typed;
}

// The search box is not an <input>, since typing must go on when a dialog has taken the focus.
function pickerKey(bench, name, typed) {
  const { picker } = bench;
  if (name === "Esc") COMMANDS.cancel.run(bench);
  else if (name === "Enter") pick(bench, picker.index);
  else if (name === "↑" || name === "↓") picker.move(name === "↑" ? -1 : 1);
  else if (name === "Backspace") picker.type([...picker.query].slice(0, -1).join(""));
  else if (!picker.query && NUMBER_KEYS.includes(name)) pick(bench, NUMBER_KEYS.indexOf(name));
  else if (typed) picker.type(picker.query + typed);
}

export function listenToMouse(bench, root) {
  let drag = null;
  const wordUnder = ({ target }) => {
    const piece = !target.closest("[data-command]") && target.closest("[data-start]");
    return piece && bench.sheet.text.wordAt(Number(piece.dataset.start));
  };
  /** A click is about this document only, and keeps a comment that is being written. */
  const handle = (input, scroll) => {
    const { sheet } = bench;
    if (bench.comment && input !== COMMANDS.cancel.run)
      bench.handle(() => COMMANDS.saveFlag.run(bench), false);
    bench.handle(() => sheet === bench.sheet && input(bench), scroll);
  };

  root.addEventListener("input", ({ target }) => (bench.comment.text = target.value));
  root.addEventListener("mousedown", (event) => {
    if (event.button || event.target.matches("textarea")) return;
    event.preventDefault(); // a clicked button would keep the focus, and take Enter for itself
    if (!bench.comment) root.focus({ preventScroll: true });
    const word = wordUnder(event);
    drag = word && { first: word, last: word };
    const elsewhere = word && bench.selection && !overlap(bench.selection.span, word);
    if (event.shiftKey && elsewhere) handle(takeShownEvent, false);
  });
  root.addEventListener("mouseover", (event) => {
    const word = drag && event.buttons === 1 && wordUnder(event);
    if (!word || word === drag.last) return;
    Object.assign(drag, { last: word, moved: true });
    if (!bench.waiting) handle(() => selectBetween(bench, drag.first, word), false);
  });
  root.addEventListener("mouseup", ({ shiftKey }) => {
    const ended = drag;
    drag = null;
    if (ended) handle(() => endDrag(bench, ended, shiftKey), false);
  });
  root.addEventListener("click", ({ target }) => {
    const { command, argument } = target.closest("[data-command]")?.dataset ?? {};
    const run = COMMANDS[command]?.run;
    if (run) handle(argument == null ? run : () => run(bench, argument), !target.closest(".text"));
  });
}

/** A click on a trigger brings up its event, or the next one that shares it. */
function endDrag(bench, { first, last, moved }, atOnce) {
  const here = bench.sheet.items.filter(({ event }) => overlap(event.trigger, first));
  if (!moved && !atOnce && !bench.selection && here.length) {
    return bench.focus(here[(here.indexOf(bench.current) + 1) % here.length].key);
  }
  selectBetween(bench, first, last);
  if (atOnce) useAtOnce(bench);
}
