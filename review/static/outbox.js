// Operations wait in localStorage until the server has them. Each has a storage key of its own, so
// tabs never overwrite each other. Any tab may send any of them: the server skips repeats.
import { call, explain } from "./api.js";

const BATCH = 25; // few enough to be answered in time by a server that is loading its model
const RETRY_MS = 1000;

export class Outbox {
  /** Why the last attempt to save failed, if it did. */
  failure = null;
  #stored = new Map();
  #seen = new Map();
  #lastOrder = 0;
  #sending = false;

  /** `onChange` is given the ids of any operations that have just been refused. */
  constructor(owner, onChange) {
    this.owner = owner;
    this.onChange = onChange;
    // Other workspaces that were served on this port keep their entries, untouched.
    this.prefix = `htr.outbox.${owner.workspace}.${owner.user}.`;
    for (const key of Object.keys(localStorage)) this.#note(key, localStorage.getItem(key));
    addEventListener("storage", ({ key, newValue }) => {
      const entry = this.#note(key, newValue);
      this.onChange(entry?.refusal ? [entry.operation.id] : []);
      this.#send();
    });
    this.#send();
  }

  get waiting() {
    return inOrder(this.#stored).filter((entry) => !entry.refusal);
  }

  get refused() {
    return inOrder(this.#stored).filter((entry) => entry.refusal);
  }

  /** Every operation on a document that this tab knows of, saved or not, less the refused. */
  operationsOn(documentId) {
    return inOrder(this.#seen)
      .filter((entry) => !entry.refusal && entry.operation.document === documentId)
      .map((entry) => entry.operation);
  }

  /** Throws if the browser cannot store it. `summary` names it to the user, should it be refused. */
  add(project, operation, summary) {
    this.#store({ order: Math.max(Date.now(), this.#lastOrder + 1), project, operation, summary });
    this.#send();
  }

  /** Resolves once a project's changes are saved, or rejects if they cannot be. */
  async drained(project) {
    while (this.waiting.some((entry) => entry.project === project)) await this.#sendBatch(project);
  }

  dismissRefused() {
    for (const entry of this.refused) this.#remove(entry);
  }

  #store(entry) {
    const [key, json] = [this.prefix + entry.operation.id, JSON.stringify(entry)];
    localStorage.setItem(key, json);
    this.#note(key, json);
  }

  #remove(entry) {
    localStorage.removeItem(this.prefix + entry.operation.id);
    this.#stored.delete(this.prefix + entry.operation.id);
  }

  #note(key, json) {
    if (!key?.startsWith(this.prefix)) return null;
    const entry = JSON.parse(json);
    if (entry) {
      this.#stored.set(key, entry);
      this.#seen.set(key, entry);
      this.#lastOrder = Math.max(this.#lastOrder, entry.order);
    } else {
      this.#stored.delete(key);
    }
    return entry;
  }

  async #send() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.waiting.length) {
      let failure = null;
      // By project, so that one which is closed to this user does not hold up the others.
      for (const project of new Set(this.waiting.map((entry) => entry.project))) {
        await this.#sendBatch(project).catch((error) => (failure = explain(error)));
      }
      this.failure = failure;
      this.onChange([]);
      if (failure) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#sending = false;
  }

  async #sendBatch(project) {
    const batch = this.waiting.filter((entry) => entry.project === project).slice(0, BATCH);
    const operations = batch.map((entry) => entry.operation);
    const { refused } = await call("save", { ...this.owner, project }, { operations });
    for (const entry of batch) {
      const refusal = refused[entry.operation.id];
      if (refusal) this.#store({ ...entry, refusal });
      else this.#remove(entry);
    }
    if (Object.keys(refused).length) this.onChange(Object.keys(refused));
  }
}

const inOrder = (entries) => [...entries.values()].sort((a, b) => a.order - b.order);
