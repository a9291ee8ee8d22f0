// Elements for the state in desk.js. `characters` are the code points of the document's text.
import { count, h } from "/api/review/static/dom.js";
import { optionOf } from "./desk.js";

const QUEUES = { open: "To adjudicate", waiting: "Waiting for someone", adjudicated: "Adjudicated" };
const EMPTY = {
  open: "Nothing to adjudicate. A document comes here when its annotators have finished and differ.",
  waiting: "No finished document is waiting for another annotator.",
  adjudicated: "No document has been adjudicated yet.",
};
const CORRECTING =
  "For when nobody is right. Saves the gold version, and makes your own version a copy of it. " +
  "Correct and finish that, then take your answers here.";
const CONTEXT = 2500;
const ROWS_AROUND = 40;
const DOCUMENTS_AROUND = 200;

const key = (name) => h("kbd", {}, name);
const button = (command, attributes, ...children) =>
  h("button", { "data-command": command, tabindex: -1, ...attributes }, ...children);
const around = (list, place, reach) => list.slice(Math.max(place - reach, 0), place + reach);

export function toolbar(desk) {
  const tabs = Object.entries(QUEUES).map(([name, title]) => {
    const attributes = { "data-name": name, role: "tab", "aria-selected": `${name === desk.queue}` };
    return button("queue", attributes, title, " ", h("b", {}, `${desk.queues[name].length}`));
  });
  const entries = desk.queues[desk.queue];
  const place = entries.findIndex(([id]) => id === desk.case?.id);
  const options = around(entries, Math.max(place, 0), DOCUMENTS_AROUND).map(([id, name]) =>
    h("option", { value: id, selected: id === desk.case?.id && "" }, name),
  );
  const turning = [
    button("previous", {}, key("P"), "Previous"),
    h("select", { "aria-label": "Document" }, options),
    button("next", {}, key("N"), "Next"),
  ];
  return [h("nav", { role: "tablist" }, tabs), h("div.turning", {}, entries.length ? turning : [])];
}

export const notes = (desk) => (desk.case?.notes ?? []).map((note) => h("p", {}, note));

/** The text around the current difference, with the words that it is about marked. */
export function passage({ case: shown, current }, characters) {
  if (!shown) return [];
  const marks = [
    ["trigger", current?.event[0]],
    ["about", current?.argument],
    ...(current?.options ?? []).map(({ span }) => ["about", span]),
  ].filter(([, span]) => span);
  const inner = marks.flatMap(([, span]) => span);
  const start = inner.length ? Math.max(Math.min(...inner) - CONTEXT, 0) : 0;
  const end = Math.min(Math.max(0, ...inner) + CONTEXT, characters.length);
  const edges = [...new Set([start, ...inner, end])].sort((a, b) => a - b);
  const pieces = edges.slice(1).map((to, index) => {
    const from = edges[index];
    const kinds = marks.filter(([, [a, b]]) => a <= from && to <= b).map(([kind]) => kind);
    const words = characters.slice(from, to).join("");
    return kinds.length ? h(["mark", ...kinds].join("."), {}, words) : words;
  });
  return [h("p", { dir: "auto" }, start > 0 && "… ", pieces, end < characters.length && " …")];
}

export function differences(desk, characters) {
  if (!desk.case) {
    const why = desk.queues[desk.queue].length ? "This document cannot be shown." : EMPTY[desk.queue];
    return [h("p.empty", {}, desk.busy ? "Loading…" : why)];
  }
  const { questions, current } = desk;
  const { annotators } = desk.case;
  if (!questions.length) return [h("p.empty", {}, "The finished versions do not differ.")];
  const names = [...annotators.map((name, side) => [key(`${side + 1}`), name]), [key("0"), "None"]];
  const lines = [h("div.line.head", {}, h("span"), ...names.map((each) => h("span", {}, each)))];
  let previous = null;
  for (const question of around(questions, Math.max(questions.indexOf(current), 0), ROWS_AROUND)) {
    if (`${question.event}` !== `${previous?.event}`) {
      const type = questions.find((each) => each.type && `${each.event}` === `${question.event}`)?.type;
      const words = characters.slice(...question.event[0]).join("");
      lines.push(h("h3", {}, `“${words}”`, type && h("span.muted", {}, ` ${type}`)));
    }
    lines.push(line(desk, question));
    previous = question;
  }
  return lines;
}

function line(desk, question) {
  const ruling = desk.ruling(question);
  const cell = (side) => {
    const option = optionOf(question, side);
    if (!option || (side == null && option.sides.length)) return h("span");
    const attributes = { "data-side": side, "aria-pressed": `${option === ruling}` };
    const brought = (question.brings[side] ?? []).map((argument) => h("small", {}, argument));
    return button("take", { ...attributes, class: option.empty && "muted" }, option.label, brought);
  };
  const isCurrent = question === desk.current;
  const meanings = isCurrent ? question.options.filter(({ meaning }) => meaning) : [];
  const attributes = {
    "data-command": "focus",
    "data-question": desk.case.questions.indexOf(question),
    "aria-current": isCurrent && "true",
  };
  return h(
    "div.line",
    attributes,
    h("span.title", {}, question.title),
    [...desk.case.annotators.keys(), null].map(cell),
    meanings.map(({ label, meaning }) => h("small.muted", {}, `${label}: ${meaning}`)),
  );
}

export function footer(desk) {
  const { failure, entries } = desk.unsaved;
  const waiting = `${count(entries.length, "ruling")} kept in this browser`;
  const saving = failure ? `Not saved: ${waiting}. ${failure}` : entries.length ? "Saving…" : "Saved";
  const state = h("span.saving", { role: "status", "data-failed": failure && "" }, saving);
  const notice = h("span.notice", { role: "alert" }, desk.notice);
  if (!desk.case) return [state, notice];
  if (desk.choosingForRest) {
    const choices = desk.case.annotators.map((name, side) =>
      button("take", { "data-side": side }, key(`${side + 1}`), name),
    );
    const question = h("span.notice", {}, "Whose version for every open difference?");
    return [state, question, ...choices, button("cancel", {}, key("Esc"), "Cancel")];
  }
  const { length } = desk.open;
  const toDo = length ? `${count(length, "difference")} to rule on` : "Save the gold version";
  return [
    state,
    notice,
    h("span.muted", {}, key("↑"), key("↓"), "Move"),
    button("undo", {}, key("U"), "Undo"),
    button("rest", {}, key("R"), "The rest from…"),
    button("correct", { title: CORRECTING }, key("C"), "Correct in Review"),
    button(
      "conclude",
      { class: length || desk.goldIsSaved ? "waits" : "ready" },
      key("Enter"),
      desk.goldIsSaved ? "Gold is saved. Next" : toDo,
    ),
  ];
}
