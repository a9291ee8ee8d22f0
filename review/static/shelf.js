// The views of documents near the one on screen, fetched ahead so that turning to one is instant.
import { call } from "./api.js";

export class Shelf {
  #views = new Map();
  #fetching = new Map();
  #wanted = [];

  constructor(owner) {
    this.owner = owner;
  }

  /** Undefined unless it is here, and has its suggestions. */
  ready(id) {
    const view = this.#views.get(id);
    const waiting = view?.stamp.suggested_version !== view?.stamp.version;
    return waiting && view.finished_version == null ? undefined : view;
  }

  fetch(id) {
    const fetching = call("view", this.owner, { document: id })
      .then((view) => {
        if (this.#fetching.get(id) === fetching) this.#views.set(id, view);
        return view;
      })
      .finally(() => this.#fetching.get(id) === fetching && this.#fetching.delete(id));
    this.#fetching.set(id, fetching);
    return fetching;
  }

  /** Like `fetch`, but content with an answer that is on its way. */
  arrival(id) {
    return this.#fetching.get(id) ?? this.fetch(id);
  }

  /** Hold the document on screen and the `upcoming` ones, the likeliest first, and no others. */
  stock(shownId, upcoming) {
    this.#wanted = [...new Set(upcoming)].filter((id) => id != null && id !== shownId);
    for (const id of this.#views.keys()) {
      if (id !== shownId && !this.#wanted.includes(id)) this.#views.delete(id);
    }
    // Opening one that failed will try again, and say what is wrong.
    for (const id of this.#wanted) if (!this.#views.has(id)) this.arrival(id).catch(() => {});
  }

  /** Give the next document what the model has learnt meanwhile, while nobody is looking at it. */
  async refresh() {
    const [id] = this.#wanted;
    if (id == null) return;
    const stamp = await call("stamp", this.owner, { document: id });
    if (JSON.stringify(stamp) !== JSON.stringify(this.#views.get(id)?.stamp))
      await this.arrival(id);
  }

  clear() {
    this.#views.clear();
    this.#fetching.clear();
  }
}
