// One document's suggestions and decisions: the server's view, with operations applied on top.
import { newId } from "./ids.js";
import { Labels } from "./labels.js";
import { overlap, Text } from "./text.js";

export const STATUS_KEY = "status";
const DOUBT_PREFIX = "doubt:";
export const flagKey = ([start, end]) => `${DOUBT_PREFIX}flags:${start}:${end}`;

export class Sheet {
  /** Suggestions and decisions in reading order: {key, state, event, suggestion, lookAgain}. */
  items = [];
  undecided = [];
  /** The ids of the types for which this finished document is being checked again. */
  pass = [];
  /** The ids of the operations shown on top of the view. */
  applied = new Set();
  #byKey = new Map();
  // These only grow, so that nothing leaves the page as it is decided or retyped.
  #queuedTypes = new Set();
  #keysInPass = new Set();

  /** With `amends`, a finished document can be changed, and stays finished. */
  constructor(view, operations, amends) {
    Object.assign(this, { view, amends, finishedVersion: view.finished_version });
    this.text = new Text(view.document.text, view.document.sentences, view.words);
    this.labels = new Labels(view.ontology, view.attributes, view.labels);
    this.rowVersions = new Map(Object.entries(view.row_versions));
    this.decisions = new Map(Object.entries(view.decisions));
    this.suggestions = new Map(Object.entries(view.suggestions));
    this.doubts = new Map(Object.entries(view.doubts));
    // An operation whose base is not the current row version is in the view already, or will fail.
    const unsaved = new Set();
    for (const operation of operations) {
      if (operation.base !== this.#base(operation.key)) continue;
      this.#change(operation);
      unsaved.add(operation.key);
    }
    for (const key of unsaved) this.#hideSuggestionsUnder(key);
    this.#listItems();
  }

  get finished() {
    return this.finishedVersion != null && !this.pass.length;
  }

  get locked() {
    return this.finished && !this.amends;
  }

  /** As [key, decision], also those that a pass hides. */
  get confirmed() {
    return [...this.decisions].filter(([, { verdict }]) => verdict === "confirmed");
  }

  /** As [key, doubt]. */
  get flags() {
    return [...this.doubts].filter(([key, { span }]) => key === flagKey(span));
  }

  item(key) {
    return this.#byKey.get(key);
  }

  itemDoubted({ span, proposed }) {
    const here = this.items.filter(({ event }) => overlap(event.trigger, span));
    const standing = here.filter(({ state }) => state !== "rejected");
    return standing.find(({ event }) => event.type === proposed?.type) ?? standing[0] ?? here[0];
  }

  /** What an undo must restore. */
  stateOf(key) {
    return (key === STATUS_KEY ? this.finishedVersion : this.#tableOf(key).get(key)) ?? null;
  }

  operation(action, key, details) {
    const { version, suggested_version, round } = this.view.stamp;
    return {
      id: newId(),
      document: this.view.id,
      action,
      key,
      base: this.#base(key),
      // Types published after the suggestions were made have not been looked for here.
      version: this.finishedVersion == null ? (suggested_version ?? version) : version,
      round,
      amends: this.amends && this.finished,
      ...details,
    };
  }

  apply(operation) {
    this.#change(operation);
    this.#listItems();
  }

  /** What the server has that this sheet lacks, as {text, urgent}, given a fresh stamp. */
  news(stamp) {
    const own = this.view.stamp;
    const urgent = (text) => ({ text, urgent: true });
    if (stamp.note && stamp.note !== own.note) return urgent("This document was sent back to you.");
    if (stamp.last_operation !== own.last_operation && !this.applied.has(stamp.last_operation)) {
      const where = stamp.version === own.version ? "in another tab" : "with the ontology";
      return urgent(`This document was changed ${where}.`);
    }
    if (this.finished || this.view.in_test_sample) return null;
    if (stamp.suggested_version !== own.suggested_version)
      return urgent("New suggestions are ready.");
    if (stamp.version !== own.version) return urgent("A new ontology version was published.");
    const learnt = stamp.round !== own.round && this.undecided.length > 0;
    return learnt ? { text: "The model has learnt since these suggestions were made." } : null;
  }

  #base(key) {
    return this.rowVersions.get(key) ?? null;
  }

  #tableOf(key) {
    return key.startsWith(DOUBT_PREFIX) ? this.doubts : this.decisions;
  }

  #change({ id, action, key, version, decision, doubt, restores }) {
    const before = this.stateOf(key);
    const after = { finish: version, flag: doubt }[action] ?? decision ?? restores;
    if (key === STATUS_KEY) {
      this.finishedVersion = after;
    } else if (after) {
      this.#tableOf(key).set(key, after);
    } else {
      this.#tableOf(key).delete(key);
      if (before?.suggestion) this.suggestions.set(key, before.suggestion);
    }
    this.#keysInPass.add(key);
    this.rowVersions.set(key, id);
    this.applied.add(id);
  }

  /** As the server would have, had it known of this decision: a rejected event never comes back. */
  #hideSuggestionsUnder(key) {
    const { event, suggestion } = this.decisions.get(key) ?? {};
    for (const decided of [event, suggestion].filter(Boolean)) {
      for (const [other, { type, trigger }] of this.suggestions) {
        if (type === decided.type && overlap(trigger, decided.trigger))
          this.suggestions.delete(other);
      }
    }
  }

  #listItems() {
    const { finishedVersion, view } = this;
    const items = [...this.decisions].map(([key, { verdict, event, suggestion, look_again }]) => {
      const state = look_again ? "suggested" : verdict;
      return { key, state, event, suggestion, lookAgain: look_again };
    });
    const isBehind =
      finishedVersion != null && finishedVersion < view.stamp.version && !this.amends;
    const isMissed = (id) => isBehind && view.gaps[id]?.includes?.(finishedVersion);
    for (const { lookAgain } of isBehind ? items : []) {
      for (const id of lookAgain?.types ?? []) this.#queuedTypes.add(id);
    }
    this.pass = this.labels.types
      .map(({ id }) => id)
      .filter((id) => isMissed(id) || (isBehind && this.#queuedTypes.has(id)));
    for (const [key, event] of this.suggestions) {
      if (this.decisions.has(key) || (finishedVersion != null && !isMissed(event.type))) continue;
      items.push({ key, state: "suggested", event, suggestion: event });
    }
    this.items = (this.pass.length ? this.#inPass(items) : items).sort(
      (a, b) => a.event.trigger[0] - b.event.trigger[0] || (a.key < b.key ? -1 : 1),
    );
    this.undecided = this.items.filter((item) => item.state === "suggested");
    this.#byKey = new Map(this.items.map((item) => [item.key, item]));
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
