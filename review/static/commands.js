// Everything that a key or a click can do. The list under `?` and the keys on buttons come from here.
import * as deciding from "./deciding.js";
import { alternatives, TRIGGER } from "./edits.js";
import * as moving from "./moving.js";
import * as pickers from "./pickers.js";

const command = (keys, help, run, { repeats = false } = {}) => ({ keys, help, run, repeats });
const repeating = (keys, help, run) => command(keys, help, run, { repeats: true });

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

const accept = onEvent((bench) => deciding.judge(bench, "accept", "confirmed"));
const reject = onEvent((bench) => deciding.judge(bench, "reject", "rejected"));
const drop = onArgument((bench) => deciding.dropArgument(bench, bench.row));

const takeAlternative = onEvent((bench, number) => {
  const chosen = alternatives(bench.current, bench.row, bench.sheet.labels)[number - 1];
  if (chosen) (bench.row === TRIGGER ? deciding.retype : deciding.setRole)(bench, chosen.label);
});

const takeOffered = onEvent((bench, index) => {
  const offered = deciding.offered(bench);
  deciding.addArguments(bench, index == null ? offered : [offered[index]]);
});

function confirm(bench) {
  if (bench.selection) moving.selectFor(bench, bench.selection.purpose);
  else accept(bench);
}

function cancel(bench) {
  if (bench.helping) bench.helping = false;
  else bench.selection = bench.picker = null;
}

export const GROUPS = {
  Decide: {
    accept: command(["a"], "Accept the event and move on", accept),
    reject: command(["x"], "Reject the event and move on", reject),
    confirm: command(["Enter"], "Accept, or use the selected words", confirm),
    undo: command(["u", "Ctrl+z"], "Undo", deciding.undo),
    finish: command(["f"], "Finish the document", deciding.finish),
    reopen: command(["o"], "Reopen the document", deciding.reopen),
  },
  Correct: {
    alternative: command([..."1234"], "Take a runner-up type or role", takeAlternative),
    type: command(["t"], "Find another type", onEvent(pickers.pickNewType)),
    role: command(["r"], "Find another role", onArgument(pickers.pickNewRole)),
    drop: command(["d", "Delete"], "Drop the argument", drop),
    attribute: command(["v"], "Set an attribute's value", onEvent(pickers.pickAttribute)),
    offered: command(["y"], "Take the proposed arguments", takeOffered),
  },
  "Add and adjust": {
    addEvent: command(["e"], "Add a missed event", (b) => moving.selectFor(b, "event")),
    addArgument: command(["g"], "Add an argument", (b) => moving.selectFor(b, "argument")),
    span: command(["s"], "Select other words for the span", (b) => moving.selectFor(b, "span")),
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
    previous: command(["p"], "Previous document", (b) => moving.turn(b, "previous")),
    next: command(["n"], "Next document", (b) => moving.turn(b, "next")),
    load: command(["l"], "Load the latest state", (b) => b.load(b.sheet.view.id)),
    cancel: command(["Esc"], "Cancel", cancel),
    help: command(["?"], "Show these keys", (b) => (b.helping = !b.helping)),
  },
};

export const COMMANDS = Object.assign({}, ...Object.values(GROUPS), {
  event: command([], "", (bench, key) => bench.focus(key)),
  row: command([], "", (bench, row) => bench.focus(bench.currentKey, Number(row))),
  pick: command([], "", (bench, index) => pickers.pick(bench, Number(index))),
  dismiss: command([], "", (bench) => bench.outbox.dismissRefused()),
});
