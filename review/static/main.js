// Streamlit mounts the component again after a rerun or an outage. The workbench outlives that.
import { h, patch } from "./dom.js";
import { nothingOpen, overlays, sentBack, statusLine, toolbar } from "./frame_view.js";
import { listenToMouse, onKey } from "./input.js";
import { marksOf, spanInFocus } from "./marks.js";
import { Outbox } from "./outbox.js";
import { startQueue } from "./queue.js";
import { side } from "./side_view.js";
import { TextView } from "./text_view.js";
import { Workbench } from "./workbench.js";

const CHECK_MS = 1500;
const STYLES = ["frame.css", "text.css", "side.css"];

const styleSheets = await Promise.all(
  STYLES.map(async (name) => {
    const response = await fetch(new URL(name, import.meta.url));
    return new CSSStyleSheet().replace(await response.text());
  }),
);
const outboxes = new Map();
let screen = null;
/** Whether another page was shown, as opposed to an outage, after which nothing may move. */
let wasLeft = false;

export function mount({ parentElement, data: { firstDocument, ...owner } }) {
  if (JSON.stringify(owner) !== JSON.stringify(screen?.bench.owner)) {
    screen?.root.remove();
    screen = build(owner);
  }
  const { bench, root } = screen;
  if (root.parentNode !== parentElement) {
    parentElement.adoptedStyleSheets = styleSheets;
    parentElement.append(root);
    root.focus({ preventScroll: true });
    follow(bench, new URLSearchParams(location.search), firstDocument);
  }
}

/** Show what the address names: a queue, or a document and perhaps one event in it. */
function follow(bench, address, firstDocument) {
  const { sheet } = bench;
  const [asked, queue, key] = [
    Number(address.get("document")),
    address.get("queue"),
    address.get("event"),
  ];
  const isShown = asked === sheet?.view.id && queue === (bench.queue?.name ?? null) && !key;
  if (isShown && !wasLeft) return bench.paint(true);
  // Another page may have changed anything meanwhile, in bulk.
  wasLeft = false;
  bench.queue = null;
  bench.trail.clear();
  const id = asked || (sheet && !sheet.finished ? sheet.view.id : firstDocument);
  if (queue) startQueue(bench, queue, id);
  else bench.load(id, () => bench.reveal(key));
  bench.paint(false);
}

function build(owner) {
  const textView = new TextView();
  const [top, note, aside, bottom, over] = [
    "header.toolbar",
    "div.note",
    "aside.side",
    "footer.status",
    "div",
  ].map((selector) => h(selector));
  const root = h("div.review", { tabindex: -1 }, top, note, textView.element, aside, bottom, over);
  const bench = new Workbench(owner, outboxOf(owner), (scroll) => {
    patch(bottom, ...statusLine(bench));
    patch(over, ...overlays(bench));
    if (!bench.sheet) return patch(aside, ...nothingOpen(bench));
    patch(top, ...toolbar(bench));
    patch(note, ...sentBack(bench.sheet));
    patch(aside, ...side(bench));
    textView.paint(bench.sheet.text, marksOf(bench), scroll && spanInFocus(bench));
    if (scroll) aside.querySelector("[aria-selected]")?.scrollIntoView({ block: "nearest" });
    placeFocus(bench, root);
    bench.proposals.want(questionsOf(bench));
  });
  listenToMouse(bench, root);
  return { bench, root };
}

function placeFocus({ comment }, root) {
  const box = root.querySelector("textarea");
  if (box && box.value !== comment.text) box.value = comment.text;
  if (box || (root.isConnected && document.activeElement === document.body))
    (box ?? root).focus({ preventScroll: true });
}

/** What the model should be asked, so that its answers are there when they are needed. */
function questionsOf({ sheet, selection, current }) {
  if (sheet.locked) return [];
  const following = sheet.undecided.find(
    (item) => item.event.trigger[0] > current?.event.trigger[0],
  );
  const events = [current, following].filter(Boolean).map(({ event }) => event);
  return selection
    ? [{ trigger: selection.span }]
    : events.filter(({ type }) => sheet.labels.roles(type).length);
}

/** It goes on saving after the user has left the page for another. */
function outboxOf({ workspace, user }) {
  const key = `${workspace}.${user}`;
  const onChange = (refused) => {
    const { bench, root } = screen;
    if (refused.length) bench.trail.clear();
    const untrue = refused.some((id) => bench.sheet?.applied.has(id));
    if (untrue && root.isConnected) bench.load(bench.sheet.view.id);
    else bench.paint(false);
  };
  if (!outboxes.has(key)) outboxes.set(key, new Outbox({ workspace, user }, onChange));
  return outboxes.get(key);
}

// On the window, so that keys arrive wherever the focus has gone.
addEventListener(
  "keydown",
  (event) => screen?.root.isConnected && onKey(screen.bench, event),
  true,
);

// Streamlit's "Connection error" dialog would stop work that the outbox makes safe, and the status
// line reports the outage already.
new MutationObserver(() => {
  if (!screen?.root.isConnected) return;
  document.querySelector("[data-testid=stDialog] [aria-label=Close]")?.click();
}).observe(document.body, { childList: true });

setInterval(() => {
  wasLeft ||= !location.pathname.endsWith("/review");
  if (screen?.root.isConnected && !document.hidden) screen.bench.check();
}, CHECK_MS);
