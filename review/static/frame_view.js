// Around the text: the toolbar, the status line, refused changes and the list of keys.
import { GROUPS } from "./commands.js";
import { button, hint, row } from "./controls.js";
import { count, h, runs } from "./dom.js";

export function toolbar({ sheet }) {
  const { view, finished, undecided, lastUndoable } = sheet;
  const { id, date } = view.document;
  const place = [`${view.position} of ${view.total}`, date].filter(Boolean).join(" · ");
  return [
    h("div.document", {}, h("h1", { title: id }, id), h("span.muted", {}, place), passBadge(sheet)),
    row(
      button("addEvent", "Add event", { disabled: finished }),
      button("undo", "Undo", { disabled: !lastUndoable }),
      finished
        ? button("reopen", "Reopen", { look: ".fixed" })
        : button("finish", "Finish", { look: undecided.length ? ".fixed" : ".fixed.primary" }),
    ),
    row(
      button("previous", "Previous", { disabled: view.previous == null }),
      button("next", "Next", { disabled: view.next == null, look: finished ? ".primary" : "" }),
      button("help", "Keys", { look: ".quiet" }),
    ),
  ];
}

const passTypes = ({ pass, labels }) => pass.map((id) => labels.typeName(id)).join(", ");

function passBadge(sheet) {
  const title = passTypes(sheet);
  return title && h("span.pass.name", { title }, `Short pass: ${title}`);
}

export function statusLine(bench) {
  const { sheet, notice, news } = bench;
  const message = notice
    ? h("span.message.urgent", { role: "alert" }, notice)
    : news
      ? h("span.message.urgent", { role: "alert" }, news, button("load", "Load"))
      : h("span.message", {}, sheet && advice(sheet));
  return [sheet ? progress(sheet) : h("span"), message, savingState(bench)];
}

function progress({ items, undecided, finished }) {
  const decided = items.length - undecided.length;
  return h(
    "span.progress",
    {},
    h("progress", { max: items.length || 1, value: finished ? items.length || 1 : decided }),
    finished ? "✓ Finished" : `${decided} of ${items.length} decided`,
  );
}

function advice(sheet) {
  const { finished, undecided, view } = sheet;
  if (sheet.pass.length) {
    const others = view.others_in_pass;
    const more = others ? `${count(others, "more document")} to go.` : "This is the last one.";
    return undecided.length ? more : `Read for missed ${passTypes(sheet)}, then press F. ${more}`;
  }
  if (finished && view.finished_version != null && sheet.finishedVersion !== view.finished_version) {
    return view.others_in_pass ? "Press N for the next in the pass." : "The short pass is done.";
  }
  if (finished) return view.next == null ? "That was the last document." : "Press N for the next.";
  return undecided.length ? "" : "Read the text for missed events, then press F to finish.";
}

function savingState({ outbox, unreachable }) {
  const waiting = outbox.waiting.length;
  const state = (name, text) => h("span.saving", { role: "status", "data-saving": name }, text);
  if (waiting && outbox.failure) {
    return state("held", `${outbox.failure} ${count(waiting, "change")} kept in this browser.`);
  }
  if (waiting) return state("saving", "Saving…");
  if (outbox.refused.length) return state("refused", "Some changes were not saved");
  return unreachable ? state("held", `${unreachable} All changes saved.`) : state("saved", "All changes saved");
}

export function overlays({ outbox, helping }) {
  return [outbox.refused.length > 0 && refusals(outbox.refused), helping && help()].filter(Boolean);
}

function refusals(refused) {
  const lines = refused.map(({ summary, refusal }) => h("li", {}, `Could not ${summary}: ${refusal}.`));
  return h(
    "div.refusals",
    { role: "alert" },
    h("b", {}, "Not saved. The page now shows what is stored."),
    h("ul", {}, lines),
    button("dismiss", "Dismiss"),
  );
}

function help() {
  const groups = Object.entries(GROUPS).map(([title, commands]) =>
    h(
      "section",
      {},
      h("h3", {}, title),
      Object.values(commands).map((each) => hint(each.keys, each.help)),
    ),
  );
  return h("div.help", { ...runs("help"), role: "dialog", "aria-label": "Keys" }, h("div", {}, groups));
}
