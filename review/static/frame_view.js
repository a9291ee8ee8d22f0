// Around the text: the toolbar, the status line, refused changes and the list of keys.
import { GROUPS } from "./commands.js";
import { button, hint, row } from "./controls.js";
import { count, h, runs } from "./dom.js";
import { queueTitle } from "./queue.js";

/** Whether to invite finishing. It is allowed earlier, before pre-annotation gets here. */
const isRipe = ({ undecided, view }) =>
  !undecided.length && (view.stamp.suggested_version != null || view.in_test_sample);

export function toolbar({ sheet, queue }) {
  const { view, finished, locked } = sheet;
  const { id, date } = view.document;
  const place = [`${view.position} of ${view.total}`, date, view.in_test_sample && "test sample"];
  const [first, last] = queue
    ? [queue.index === 0, !queue.entry]
    : [view.previous == null, view.next == null];
  return [
    h(
      "div.document",
      {},
      h("h1", { title: id }, id),
      h("span.muted", {}, place.filter(Boolean).join(" · ")),
      passBadge(sheet),
    ),
    row(
      button("addEvent", "Add event", { disabled: locked }),
      button("undo", "Undo"),
      button("redo", "Redo"),
      finished
        ? button("reopen", "Reopen", { look: ".fixed" })
        : button("finish", "Finish", {
            look: isRipe(sheet) && !queue ? ".fixed.primary" : ".fixed",
          }),
    ),
    row(
      button("queue", "Queue"),
      button("previous", "Previous", { disabled: first }),
      button("next", "Next", { disabled: last, look: finished && !queue ? ".primary" : "" }),
      button("help", "Keys", { look: ".quiet" }),
    ),
  ];
}

export function sentBack({ view }) {
  const { note } = view.stamp;
  return note == null ? [] : [h("p.notes", {}, h("b", {}, "Sent back to you: "), note)];
}

export function nothingOpen({ notice, owner }) {
  const address = `/review?project=${owner.project}`;
  return notice ? [h("p", {}, notice), h("a", { href: address }, "Open your next document")] : [];
}

const passTypes = ({ pass, labels }) => pass.map((id) => labels.typeName(id)).join(", ");

function passBadge(sheet) {
  const title = passTypes(sheet);
  return title && h("span.pass.name", { title }, `Short pass: ${title}`);
}

export function statusLine(bench) {
  return [bench.sheet ? progress(bench) : h("span"), message(bench), savingState(bench)];
}

function message({ sheet, queue, waiting, notice, news }) {
  if (waiting) return h("span.message.late", {}, waiting.message);
  if (notice) return h("span.message.urgent", { role: "alert", title: notice }, notice);
  if (news?.urgent)
    return h("span.message.urgent", { role: "alert" }, news.text, button("load", "Load"));
  if (news) return h("span.message", {}, news.text, button("load", "Load"));
  return h("span.message", {}, sheet && !queue && advice(sheet));
}

function progress({ sheet, queue }) {
  const bar = (value, max, text) =>
    h("span.progress", {}, h("progress", { max: max || 1, value }), text);
  const { items, undecided, finished, labels } = sheet;
  const decided = items.length - undecided.length;
  if (queue) {
    const place = queue.entry ? `${queue.index + 1} of ${queue.size}` : "done";
    return bar(queue.index, queue.size, `${queueTitle(queue.name, labels)}: ${place}`);
  }
  return finished
    ? bar(1, 1, "✓ Finished")
    : bar(decided, items.length, `${decided} of ${items.length} decided`);
}

function advice(sheet) {
  const { finished, undecided, view } = sheet;
  if (sheet.pass.length) {
    const others = view.others_in_pass;
    const more = others ? `${count(others, "more document")} to go.` : "This is the last one.";
    return undecided.length ? more : `Read for missed ${passTypes(sheet)}, then press F. ${more}`;
  }
  if (
    finished &&
    view.finished_version != null &&
    sheet.finishedVersion !== view.finished_version
  ) {
    return view.others_in_pass ? "Press N for the next in the pass." : "The short pass is done.";
  }
  if (finished) return view.next == null ? "That was the last document." : "Press N for the next.";
  return isRipe(sheet) ? "Read the text for missed events, then press F to finish." : "";
}

function savingState({ outbox, unreachable, waiting: busy }) {
  const waiting = outbox.waiting.length;
  const state = (name, text) => h("span.saving", { role: "status", "data-saving": name }, text);
  if (waiting && outbox.failure) {
    return state("held", `${outbox.failure} ${count(waiting, "change")} kept in this browser.`);
  }
  if (waiting) return state("saving", "Saving…");
  if (busy) return state("saving", "Working…");
  if (outbox.refused.length) return state("refused", "Some changes were not saved");
  return unreachable
    ? state("held", `${unreachable} All changes saved.`)
    : state("saved", "All changes saved");
}

export function overlays({ outbox, helping }) {
  return [outbox.refused.length > 0 && refusals(outbox.refused), helping && help()].filter(Boolean);
}

function refusals(refused) {
  const lines = refused.map(({ summary, refusal }) =>
    h("li", {}, `Could not ${summary}: ${refusal}.`),
  );
  return h(
    "div.refusals",
    { role: "alert" },
    h("b", {}, "Not saved. The page now shows what is stored."),
    h("ul", {}, lines),
    button("dismiss", "Dismiss"),
  );
}

const keysShown = ({ keys, numbered }) =>
  numbered ? [`${keys[0]} … ${keys.at(-1).at(-1)}`] : keys.slice(0, 2);

function help() {
  const groups = Object.entries(GROUPS).map(([title, commands]) =>
    h(
      "section",
      {},
      h("h3", {}, title),
      Object.values(commands).map((each) => hint(keysShown(each), each.help)),
      title === "Add and adjust" && hint(["Shift+select"], "Correct a span, or add an argument"),
    ),
  );
  return h(
    "div.help",
    { ...runs("help"), role: "dialog", "aria-label": "Keys" },
    h("div", {}, groups),
  );
}
