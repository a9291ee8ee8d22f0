// Everything that a key or a click can do. The list under `?` and the keys on buttons come from here.
import { alternatives } from "./alternatives.js";
import * as correcting from "./correcting.js";
import * as deciding from "./deciding.js";
import * as doubting from "./doubting.js";
import { TRIGGER } from "./edits.js";
import * as mentions from "./mentions.js";
import * as moving from "./moving.js";
import { pick } from "./picker.js";
import * as pickers from "./pickers.js";
import { pickQueue } from "./queue.js";
import * as selecting from "./selecting.js";
import { takeBack } from "./trail.js";

/** `run` takes the workbench, and what was clicked or, for a `numbered` one, the key's place. */
const command = (keys, help, run, options) => ({ keys, help, run, ...options });
const repeating = (keys, help, run) => command(keys, help, run, { repeats: true });
const numbered = (prefix, digits, help, run) =>
  command(
    [...digits].map((digit) => prefix + digit),
    help,
    run,
    { numbered: true },
  );

/** For commands on the current event. They end a selection, rather than act behind it. */
const onEvent = (run) => (bench, argument) => {
  bench.selection = bench.picker = null;
  if (deciding.editable(bench)) run(bench, argument);
};

const onArgument = (run) =>
  onEvent((bench, row) => {
    if (row != null) bench.row = Number(row);
    if (bench.row === TRIGGER) bench.notice = "Choose an argument first, with ↓ or a click.";
    else run(bench);
  });

/** One key, for the selected words if there are any. */
const either = (onSelection, otherwise) => (bench, argument) =>
  (bench.selection ? onSelection : otherwise)(bench, argument);

/** In a queue of doubts, moving on settles the doubt for good. */
function settle(bench) {
  const key = doubting.queuedDoubt(bench);
  if (!key || doubting.dismiss(bench, key)) deciding.moveOn(bench);
}

const accept = either(
  (bench) => selecting.useAsEvent(bench, 0, { movingOn: true }),
  (bench) => {
    const keeps = doubting.queuedDoubt(bench) && bench.current?.state !== "suggested";
    if (keeps || deciding.judge(bench, "accept", "confirmed")) settle(bench);
  },
);

const reject = onEvent((bench) => deciding.judge(bench, "reject", "rejected") && settle(bench));

function takeProposed(bench) {
  const doubt = bench.sheet.doubts.get(doubting.queuedDoubt(bench));
  if (!doubt?.proposed) onEvent(correcting.takeOffers)(bench);
  else if (doubting.takeProposed(bench, doubt)) settle(bench);
}

const takeAlternative = either(
  (bench, index) => selecting.useAsEvent(bench, Number(index)),
  onEvent((bench, index) => {
    const chosen = alternatives(bench)[index];
    if (chosen)
      (bench.row === TRIGGER ? correcting.retype : correcting.setRole)(bench, chosen.label);
  }),
);

const takeOffer = either(
  selecting.useInRole,
  onEvent((bench, index) => correcting.takeOffers(bench, Number(index))),
);

const findType = either(
  (bench) => deciding.unlocked(bench) && pickers.pickTypeOfNewEvent(bench, bench.selection.span),
  onEvent(pickers.pickNewType),
);

const findRole = either(
  (bench) => deciding.editable(bench) && pickers.pickRoleOfNewArgument(bench, bench.selection.span),
  onArgument(pickers.pickNewRole),
);

const onRow = (run) => (bench, row) => {
  if (bench.current?.event.arguments[row]) run(bench, Number(row));
  else bench.notice = `There is no argument ${Number(row) + 1}.`;
};

function dropAt(bench, row) {
  selecting.takeShownEvent(bench);
  if (!bench.selection) onRow(onEvent(correcting.dropArgument))(bench, row);
}

const selectFor = (purpose) => (bench) => selecting.selectFor(bench, purpose);
const confirm = either(
  (bench) => selecting.selectFor(bench, bench.selection.purpose ?? "event"),
  accept,
);

function cancel(bench) {
  if (bench.helping) bench.helping = false;
  else bench.selection = bench.picker = bench.comment = null;
}

function load(bench) {
  bench.trail.clear();
  bench.load(bench.sheet.view.id);
}

export const GROUPS = {
  Decide: {
    accept: command(["a"], "Accept the event and move on", accept),
    reject: command(["x"], "Reject the event and move on", reject),
    skip: repeating(["Space"], "Skip it for now", (b) => deciding.moveOn(b, { skipping: true })),
    confirm: command(["Enter"], "Accept, or use the selected words", confirm),
    flag: command(["m"], "Flag it, with a comment", doubting.beginFlag),
    unflag: command(["Shift+m"], "Remove the flag", doubting.removeFlag),
    similar: command(["b"], "Decide all like it, in bulk", onEvent(moving.showSimilar)),
    undo: command(["u", "Ctrl+z"], "Undo", (b) => takeBack(b, "undo")),
    redo: command(["Shift+u", "Ctrl+y", "Shift+Ctrl+z"], "Redo", (b) => takeBack(b, "redo")),
    finish: command(["f"], "Finish the document", deciding.finish),
    onward: command(["Shift+f"], "Finish it, and open the next", moving.finishAndTurn),
    reopen: command(["o"], "Reopen the document", deciding.reopen),
  },
  Correct: {
    alternative: numbered("", "1234", "Take a runner-up type or role", takeAlternative),
    type: command(["t"], "Find another type", findType),
    role: command(["r"], "Find another role", findRole),
    offer: numbered("", "567890", "Take an offered argument", takeOffer),
    proposed: command(["y"], "Take all that is proposed", takeProposed),
    dropAt: numbered("Shift+", "123456789", "Drop that argument", dropAt),
    drop: command(
      ["d", "Delete"],
      "Drop the argument in focus",
      onArgument((b) => correcting.dropArgument(b, b.row)),
    ),
    attribute: command(["v"], "Set an attribute's value", onEvent(pickers.pickAttribute)),
    entityType: command(["i"], "Set the entity type", onArgument(mentions.pickEntityType)),
    link: command(["c"], "Link to an earlier one, as the same", onEvent(mentions.link)),
  },
  "Add and adjust": {
    addEvent: command(["e"], "Add a missed event", selectFor("event")),
    addArgument: command(["g"], "Add an argument", selectFor("argument")),
    span: command(["s"], "Select other words for the span", selectFor("span")),
    head: command(["h"], "Select the span's head", selectFor("head")),
    startLeft: repeating([","], "Start a word earlier", (b) => moving.moveEdge(b, 0, -1)),
    startRight: repeating(["."], "Start a word later", (b) => moving.moveEdge(b, 0, 1)),
    endLeft: repeating(["Shift+←"], "End a word earlier", (b) => moving.moveEdge(b, 1, -1)),
    endRight: repeating(["Shift+→"], "End a word later", (b) => moving.moveEdge(b, 1, 1)),
  },
  Move: {
    left: repeating(["←", "k"], "Previous event or word", (b) => moving.stepAcross(b, -1)),
    right: repeating(["→", "j"], "Next event or word", (b) => moving.stepAcross(b, 1)),
    up: repeating(["↑"], "Previous argument or sentence", (b) => moving.stepDown(b, -1)),
    down: repeating(["↓"], "Next argument or sentence", (b) => moving.stepDown(b, 1)),
    rowAt: numbered(
      "Alt+",
      "123456789",
      "Go to that argument",
      onRow((b, row) => b.focus(b.currentKey, row)),
    ),
    previous: command(["p"], "Previous document or entry", (b) => moving.turn(b, "previous")),
    next: command(["n"], "Next document or entry", (b) => moving.turn(b, "next")),
    queue: command(["q"], "Choose a queue", pickQueue),
    load: command(["l"], "Load the latest state", load),
    cancel: command(["Esc"], "Cancel", cancel),
    help: command(["?"], "Show these keys", (b) => (b.helping = !b.helping)),
  },
};

export const COMMANDS = Object.assign({}, ...Object.values(GROUPS), {
  event: command([], "", (bench, key) => bench.reveal(key)),
  row: command([], "", (bench, row) => bench.focus(bench.currentKey, Number(row))),
  pick: command([], "", (bench, index) => pick(bench, Number(index))),
  saveFlag: command([], "", (bench) => bench.comment && doubting.saveFlag(bench)),
  dismiss: command([], "", (bench) => bench.outbox.dismissRefused()),
});
