// Streamlit mounts the component again after a rerun or an outage. The workbench outlives that.
import { h, patch } from "./dom.js";
import { overlays, statusLine, toolbar } from "./frame_view.js";
import { listenToMouse, onKey } from "./input.js";
import { Outbox } from "./outbox.js";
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
    const { sheet } = bench;
    const asked = Number(new URLSearchParams(location.search).get("document"));
    if (asked === sheet?.view.id) bench.paint(true);
    else bench.load(asked || (sheet && !sheet.finished ? sheet.view.id : firstDocument));
  }
}

function build(owner) {
  const textView = new TextView();
  const [top, aside, bottom, over] = ["header.toolbar", "aside.side", "footer.status", "div"].map(
    (selector) => h(selector),
  );
  const root = h("div.review", { tabindex: -1 }, top, textView.element, aside, bottom, over);
  const bench = new Workbench(owner, outboxOf(owner), (scroll) => {
    if (bench.sheet) {
      patch(top, ...toolbar(bench));
      patch(aside, ...side(bench));
      textView.paint(bench, scroll);
      if (scroll) aside.querySelector("[aria-selected]")?.scrollIntoView({ block: "nearest" });
    }
    patch(bottom, ...statusLine(bench));
    patch(over, ...overlays(bench));
  });
  listenToMouse(bench, root);
  return { bench, root };
}

/** It goes on saving after the user has left the page for another. */
function outboxOf({ workspace, user }) {
  const key = `${workspace}.${user}`;
  const onChange = (refused) => {
    const { bench, root } = screen;
    const untrue = refused.some((id) => bench.sheet?.applied.has(id));
    if (untrue && root.isConnected) bench.load(bench.sheet.view.id);
    else bench.paint(false);
  };
  if (!outboxes.has(key)) outboxes.set(key, new Outbox({ workspace, user }, onChange));
  return outboxes.get(key);
}

// On the window, so that keys arrive wherever the focus has gone.
addEventListener("keydown", (event) => screen?.root.isConnected && onKey(screen.bench, event), true);

// Streamlit's "Connection error" dialog would stop work that the outbox makes safe, and the status
// line reports the outage already.
new MutationObserver(() => {
  if (!screen?.root.isConnected) return;
  document.querySelector("[data-testid=stDialog] [aria-label=Close]")?.click();
}).observe(document.body, { childList: true });

setInterval(() => {
  if (!screen?.root.isConnected || document.hidden) return;
  screen.bench.check();
  if (document.activeElement === document.body) screen.root.focus({ preventScroll: true });
}, CHECK_MS);
