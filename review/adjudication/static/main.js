// Streamlit mounts the component again after a rerun or an outage. The desk outlives that.
import { h, patch } from "/api/review/static/dom.js";
import { Desk } from "./desk.js";
import * as views from "./views.js";

const styles = await fetch(new URL("adjudication.css", import.meta.url));
const styleSheet = await new CSSStyleSheet().replace(await styles.text());

const TURNING = {
  queue: (desk, { name }) => desk.showQueue(name),
  next: (desk) => desk.turn(1),
  previous: (desk) => desk.turn(-1),
};
const RULING = {
  take: (desk, { side, question }) =>
    desk.take(side == null ? null : Number(side), desk.case.questions[question]),
  focus: (desk, { question }) => (desk.current = desk.case.questions[question]),
  down: (desk) => desk.move(1),
  up: (desk) => desk.move(-1),
  undo: (desk) => desk.undo(),
  rest: (desk) => (desk.choosingForRest = true),
  cancel: () => {},
  conclude: (desk) => desk.conclude(),
  correct: (desk) => desk.conclude({ correct: true }),
};
const KEYS = {
  arrowdown: "down",
  j: "down",
  arrowup: "up",
  k: "up",
  u: "undo",
  r: "rest",
  c: "correct",
  escape: "cancel",
  enter: "conclude",
  n: "next",
  p: "previous",
};

let screen = null;

export function mount({ parentElement, data: { queues, ...owner } }) {
  if (JSON.stringify(owner) !== JSON.stringify(screen?.desk.owner)) {
    screen?.root.remove();
    screen = build(owner);
  }
  const { desk, root } = screen;
  const given = JSON.stringify(queues);
  if (root.parentNode === parentElement && given === screen.given) return;
  screen.given = given;
  desk.queues = structuredClone(queues);
  parentElement.adoptedStyleSheets = [styleSheet];
  parentElement.append(root);
  root.focus({ preventScroll: true });
  desk.load(Number(new URLSearchParams(location.search).get("document")) || undefined);
}

function build(owner) {
  const parts = ["header", "div.notes", "div.passage", "div.differences", "footer"].map((s) => h(s));
  const [top, notes, passage, differences, bottom] = parts;
  const root = h("div.adjudication", { tabindex: -1 }, parts);
  let [text, characters] = ["", []];
  const desk = new Desk(owner, (scroll) => {
    if (desk.case && desk.case.text !== text) {
      text = desk.case.text;
      characters = [...text];
    }
    root.style.setProperty("--sides", desk.case?.annotators.length ?? 0);
    root.toggleAttribute("data-empty", !desk.case);
    patch(top, ...views.toolbar(desk));
    patch(notes, ...views.notes(desk));
    patch(passage, ...views.passage(desk, characters));
    patch(differences, ...views.differences(desk, characters));
    patch(bottom, ...views.footer(desk));
    if (!scroll) return;
    const mark = passage.querySelector(".about") ?? passage.querySelector("mark");
    passage.scrollTop = (mark?.offsetTop ?? 0) - passage.clientHeight / 2;
    differences.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  });
  root.addEventListener("click", ({ target }) => {
    const pressed = target.closest("[data-command]");
    const question = target.closest("[data-question]")?.dataset.question;
    if (!pressed) return;
    if (question) desk.choosingForRest = false;
    run(desk, pressed.dataset.command, { ...pressed.dataset, question });
    root.focus({ preventScroll: true });
  });
  root.addEventListener("change", ({ target }) => {
    desk.load(Number(target.value));
    root.focus({ preventScroll: true });
  });
  return { desk, root };
}

function run(desk, command, details = {}) {
  if (desk.busy) return;
  desk.notice = null;
  if (command !== "take") desk.choosingForRest = false;
  (TURNING[command] ?? (desk.case && RULING[command]))?.(desk, details);
  desk.paint(true);
}

// On the window, so that keys arrive wherever the focus has gone.
addEventListener("keydown", (event) => {
  if (!screen?.root.isConnected || event.ctrlKey || event.metaKey || event.altKey) return;
  const [target] = event.composedPath();
  if (target.closest?.("input, select, textarea, a, button")) return;
  const isDigit = /^\d$/.test(event.key);
  const command = isDigit ? "take" : KEYS[event.key.toLowerCase()];
  // A key that is held down must not rule on differences that nobody has read.
  if (!command || (event.repeat && command !== "up" && command !== "down")) return;
  event.preventDefault();
  run(screen.desk, command, { side: isDigit && event.key !== "0" ? event.key - 1 : null });
});
