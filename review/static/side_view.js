// What stands beside the text: a picker, a comment, the selected words, or the current event.
import { decisionButtons, eventCard, toolButtons } from "./card_view.js";
import { argumentsLine, button, keyCap, row, titled } from "./controls.js";
import { h, runs } from "./dom.js";
import { flagInFocus, queuedDoubt } from "./doubting.js";
import { NUMBER_KEYS } from "./picker.js";
import { selectionCard } from "./selection_view.js";

const LONGEST_COMMENT = 2000;

export function side(bench) {
  if (bench.comment) return commentCard(bench);
  if (bench.picker) return pickerCard(bench.picker);
  if (bench.selection) return selectionCard(bench);
  if (bench.current)
    return [decisionButtons(bench), toolButtons(bench), notes(bench), ...eventCard(bench)];
  if (queuedDoubt(bench) || flagInFocus(bench)) {
    return [
      decisionButtons(bench),
      notes(bench),
      h("p.muted", {}, "These words have no event. E adds one."),
    ];
  }
  return bench.queue && !bench.queue.entry ? endCard() : emptyCard(bench.sheet);
}

function commentCard({ comment, sheet }) {
  return [
    titled(`Flag “${sheet.text.quote(comment.span)}”`),
    h("textarea", {
      "aria-label": "Comment",
      placeholder: "What is in doubt?",
      maxlength: LONGEST_COMMENT,
    }),
    row(button("saveFlag", "Save the flag", { look: ".primary" })),
    h("p.muted", {}, "Enter saves it. Flags wait in a queue of their own, and on the Events page."),
  ];
}

/** The doubt that the queue has come to, and the flag on the words in focus. */
function notes(bench) {
  const { sheet } = bench;
  const flagged = flagInFocus(bench);
  const cards = [...new Set([queuedDoubt(bench), flagged])].filter(Boolean).map((key) => {
    const { why, proposed } = sheet.doubts.get(key);
    return h(
      "div.why.doubt",
      {},
      h("p.notes", {}, `⚑ ${why || "Flagged"}`),
      proposed &&
        h(
          "p",
          {},
          h("b", {}, `${sheet.labels.typeName(proposed.type)} `),
          argumentsLine(sheet, proposed),
        ),
      proposed && button("proposed", "Take this event", { look: ".tool" }),
      key === flagged && button("unflag", "Remove the flag", { look: ".tool" }),
    );
  });
  return h("section.doubts", {}, cards);
}

function pickerCard({ title, query, shown, index: chosen }) {
  const options = shown.map(({ name, detail }, index) =>
    h(
      "button.option",
      { ...runs("pick", index), role: "option", "aria-selected": index === chosen },
      !query && NUMBER_KEYS[index] ? keyCap(NUMBER_KEYS[index]) : h("kbd.blank"),
      h("span.name", {}, name),
      h("span.detail", { title: detail }, detail),
    ),
  );
  return [
    titled(title),
    h("div.search", { role: "searchbox" }, query || h("span.muted", {}, "Type to search")),
    h("div.options", { role: "listbox" }, options.length ? options : h("p.muted", {}, "No match.")),
  ];
}

const endCard = () => [
  h("h2", {}, "The end of the queue"),
  h(
    "p.muted",
    {},
    "What you skipped is there when you open it again. A document counts once you have read it through and finished it.",
  ),
  row(button("queue", "Choose what is next", { look: ".primary" })),
];

function emptyCard({ finished, view, pass, labels }) {
  const adding = "If you see one, click its trigger word to add it.";
  const card = (title, text) => [h("h2", {}, title), h("p.muted", {}, text)];
  if (pass.length)
    return passCard(
      pass.map((id) => labels.type(id)),
      view.stamp,
      adding,
    );
  if (finished) return card("No events here", "The document was finished without any.");
  if (view.in_test_sample) {
    return card(
      "A test document",
      "It is annotated with no help from the model. Click each trigger word to add its event.",
    );
  }
  if (view.stamp.suggested_version != null) return card("No events here", adding);
  return card(
    "Waiting for suggestions",
    "Pre-annotation has not reached this document. Its suggestions will appear here by " +
      "themselves, and the Home page shows the progress.",
  );
}

function passCard(types, { version, suggested_version }, adding) {
  const state =
    version === suggested_version ? "None was suggested." : "Suggestions are on their way.";
  return [
    h("h2", {}, "In this pass, look only for"),
    ...types.map(({ name, description, notes }) =>
      h("section", {}, h("b", {}, name), h("p", {}, description), notes && h("p.notes", {}, notes)),
    ),
    h("p.muted", {}, `${state} ${adding}`),
  ];
}
