// One document's suggestions and decisions: the server's view, with operations applied on top.
import { Labels } from "./labels.js";
import { overlap, Text } from "./text.js";

export const STATUS_KEY = "status";

export class Sheet {
  /** Suggestions and decisions in reading order: {key, state, event, suggestion, lookAgain}. */
  items = [];
  /** The ids of the types for which this finished document is being checked again. */
  pass = [];
  /** The ids of the operations shown on top of the view. */
  applied = new Set();
  // These only grow, so that nothing leaves the page as it is decided or retyped.
  #queuedTypes = new Set();
  #keysInPass = new Set();

  constructor(view, operations) {
    this.view = view;
    this.text = new Text(view.document.text, view.document.sentences, view.words);
    this.labels = new Labels(view.ontology, view.labels);
    this.finishedVersion = view.finished_version;
    this.undoable = [...view.undoable];
    this.rowVersions = new Map(Object.entries(view.row_versions));
    this.decisions = new Map(Object.entries(view.decisions));
    this.suggestions = new Map(Object.entries(view.suggestions));
    // An operation whose base is not the current row version is in the view already, or will fail.
    for (const operation of operations) {
      if (operation.base === this.#base(operation.key)) this.#change(operation);
    }
    this.#listItems();
  }

  get finished() {
    return this.finishedVersion != null && !this.pass.length;
  }

  get undecided() {
    return this.items.filter((item) => item.state === "suggested");
  }

  /** A pass does not reach back into the work that came before it. */
  get lastUndoable() {
    const last = this.undoable.at(-1);
    return this.pass.length && last?.key === STATUS_KEY ? undefined : last;
  }

  operation(action, key, details) {
    const { version, suggested_version } = this.view.stamp;
    return {
      id: crypto.randomUUID(),
      document: this.view.id,
      action,
      key,
      base: this.#base(key),
      // Types published after the suggestions were made have not been looked for here.
      version: this.finishedVersion == null ? (suggested_version ?? version) : version,
      ...details,
    };
  }

  apply(operation) {
    this.#change(operation);
    this.#listItems();
  }

  /** What the server has that this sheet lacks, in words, given a fresh stamp. */
  news(stamp) {
    const own = this.view.stamp;
    if (stamp.last_operation !== own.last_operation && !this.applied.has(stamp.last_operation)) {
      const where = stamp.version === own.version ? "in another tab" : "with the ontology";
      return `This document was changed ${where}.`;
    }
    if (this.finished) return null;
    if (stamp.suggested_version !== own.suggested_version) return "New suggestions are ready.";
    return stamp.version === own.version ? null : "A new ontology version was published.";
  }

  #base(key) {
    return this.rowVersions.get(key) ?? null;
  }

  #change({ id, action, key, version, decision, undoes }) {
    const before = key === STATUS_KEY ? this.finishedVersion : this.decisions.get(key);
    let after = action === "finish" ? version : decision;
    if (action === "undo") {
      after = this.undoable.find((entry) => entry.id === undoes)?.before;
      this.undoable = this.undoable.filter((entry) => entry.id !== undoes);
    } else {
      this.undoable.push({ id, key, before });
    }
    if (key === STATUS_KEY) {
      this.finishedVersion = after;
    } else if (after) {
      this.decisions.set(key, after);
    } else {
      this.decisions.delete(key);
      if (before?.suggestion) this.suggestions.set(key, before.suggestion);
    }
    this.#keysInPass.add(key);
    this.rowVersions.set(key, id);
    this.applied.add(id);
  }

  #listItems() {
    const { finishedVersion, view } = this;
    const items = [...this.decisions].map(([key, { verdict, event, suggestion, look_again }]) =>
      itemOf(key, look_again ? "suggested" : verdict, event, suggestion, look_again),
    );
    const isMissed = (id) => view.gaps[id]?.includes?.(finishedVersion);
    const isBehind = finishedVersion != null && finishedVersion < view.stamp.version;
    for (const { lookAgain } of isBehind ? items : []) {
      for (const id of lookAgain?.types ?? []) this.#queuedTypes.add(id);
    }
    this.pass = this.labels.types
      .map(({ id }) => id)
      .filter((id) => isBehind && (isMissed(id) || this.#queuedTypes.has(id)));
    for (const [key, event] of this.suggestions) {
      if (this.decisions.has(key) || (finishedVersion != null && !isMissed(event.type))) continue;
      items.push(itemOf(key, "suggested", event, event));
    }
    this.items = (this.pass.length ? this.#inPass(items) : items).sort(
      (a, b) => a.event.trigger[0] - b.event.trigger[0] || (a.key < b.key ? -1 : 1),
    );
  }

  /** The events of the pass's types, and those on the same words, which may need to give way. */
  #inPass(items) {
    const own = items.filter(({ event, lookAgain }) => lookAgain || this.pass.includes(event.type));
    for (const { key, event } of items) {
      if (own.some((each) => overlap(each.event.trigger, event.trigger))) this.#keysInPass.add(key);
    }
    return items.filter(({ key }) => this.#keysInPass.has(key));
  }
}

// History leaves out empty fields.
const whole = (event) => ({ arguments: [], attributes: {}, ...event });
const itemOf = (key, state, event, suggestion, lookAgain) => ({
  key,
  state,
  lookAgain,
  event: whole(event),
  suggestion: suggestion && whole(suggestion),
});
