// Undo and redo. This tab's own steps are taken back at once, also while the server is down.
// Earlier ones, and bulk actions, are taken back by the server, from the stored history.
import { call } from "./api.js";
import { count } from "./dom.js";

export class Trail {
  /** Steps, the next one last. A step is a list of {operation, before}. */
  undo = [];
  redo = [];

  record(operation, before) {
    if (!operation.undoes) this.redo = [];
    const steps = operation.action === "undo" ? this.redo : this.undo;
    if (steps.at(-1)?.[0].operation.step !== operation.step) steps.push([]);
    steps.at(-1).push({ operation, before });
  }

  /** A step must not change a key twice, since its changes are taken back in any order. */
  hasChanged(step, key) {
    return this.undo
      .at(-1)
      ?.some(({ operation }) => operation.step === step && operation.key === key);
  }

  clear() {
    Object.assign(this, { undo: [], redo: [] });
  }
}

/** `direction` is "undo" or "redo". */
export function takeBack(bench, direction) {
  const step = bench.trail[direction].at(-1);
  if (!step) return takeBackStored(bench, direction);
  const { document, key } = step[0].operation;
  bench.visit(document, () => {
    bench.trail[direction].pop();
    for (const { operation, before } of step) {
      const details = { undoes: operation.id, restores: before, amends: operation.amends };
      bench.submit(direction, operation.key, details, "a change");
    }
    returnTo(
      bench,
      key,
      step.map(({ operation }) => operation.key),
    );
  });
}

function takeBackStored(bench, direction) {
  const taken = bench.saved().then(() => call("take-back", bench.owner, { direction }));
  bench.wait("Looking through the history…", taken, ({ bulk, size, document, key }) => {
    bench.trail.clear();
    bench.load(bulk ? bench.sheet.view.id : document, () => {
      const verb = direction === "undo" ? "Undid" : "Redid";
      if (bulk) bench.notice = `${verb} a bulk action on ${count(size, "suggestion")}.`;
      else returnTo(bench, key, [key]);
    });
  });
}

function returnTo(bench, key, changedKeys) {
  const { items, view } = bench.sheet;
  bench.queue?.returnTo(view.id, changedKeys);
  if (!bench.reveal(key) && !bench.reveal(bench.currentKey)) bench.focus(items[0]?.key);
}
