// A ruling waits in localStorage until the server has it, so a reload or an outage loses none.
import { call, explain } from "/api/review/static/api.js";

const RETRY_MS = 1000;
const BATCH = 500;

export class UnsavedRulings {
  /** Why the last attempt to save failed, if it did. */
  failure = null;
  #sending = null;

  constructor(owner, onChange) {
    this.owner = owner;
    this.onChange = onChange;
    this.prefix = `htr.rulings.${owner.workspace}.${owner.user}.${owner.project}.`;
  }

  get entries() {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(this.prefix))
      .map((name) => JSON.parse(localStorage.getItem(name)));
  }

  /** A null choice takes a ruling back. */
  add(document, key, choice) {
    localStorage.setItem(this.#nameOf({ document, key }), JSON.stringify({ document, key, choice }));
  }

  /** Resolves once the server has them all. */
  send() {
    this.#sending ??= this.#sendAll().finally(() => (this.#sending = null));
    return this.#sending;
  }

  async #sendAll() {
    while (this.entries.length) {
      try {
        await this.#sendBatch();
        this.failure = null;
        this.onChange();
      } catch (error) {
        this.failure = explain(error);
        this.onChange();
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  async #sendBatch() {
    const { entries } = this;
    const { document } = entries[0];
    const batch = entries.filter((entry) => entry.document === document).slice(0, BATCH);
    const choices = Object.fromEntries(batch.map(({ key, choice }) => [key, choice]));
    await call("adjudication/rule", this.owner, { document, choices });
    for (const entry of batch) {
      const unchanged = localStorage.getItem(this.#nameOf(entry)) === JSON.stringify(entry);
      if (unchanged) localStorage.removeItem(this.#nameOf(entry));
    }
  }

  #nameOf({ document, key }) {
    return `${this.prefix}${document}.${key}`;
  }
}
