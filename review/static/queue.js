// Working down a queue across documents. Entries are only ever added at its end.
import { call } from "./api.js";
import { count } from "./dom.js";
import { openPicker } from "./picker.js";

const PAGE = 40;
const ENTRIES_AHEAD = 10;
const DOCUMENTS_AHEAD = 3;
const TYPE_PREFIX = "type:";
const ORDERS = {
  "most-instructive": "What would teach the model most",
  "most-confident": "The model's surest suggestions first",
  "least-confident": "The model's least sure suggestions first",
};

class Queue {
  /** Each is {document, key}: the key of a suggestion or a doubt. */
  entries = [];
  /** Equal to the number of entries once the end is reached. */
  index = 0;
  size = 0;
  #known = new Set();
  #growing = null;
  #complete = false;

  constructor(owner, name) {
    Object.assign(this, { owner, name });
    this.ofDoubts = !Object.hasOwn(ORDERS, name) && !name.startsWith(TYPE_PREFIX);
  }

  get entry() {
    return this.entries[this.index];
  }

  get upcomingDocuments() {
    const near = this.entries.slice(this.index + 1, this.index + 1 + PAGE);
    const ahead = [...new Set(near.map(({ document }) => document))].slice(0, DOCUMENTS_AHEAD);
    return [...ahead, this.entries[this.index - 1]?.document];
  }

  /** Add the next page. Resolves to whether there was anything new. */
  grow() {
    const before = this.entries.length;
    // Those that are known may still be there: skipped, not yet reached, or not yet saved.
    this.#growing ??= call("queue", this.owner, { name: this.name, limit: before + PAGE })
      .then(({ size, first }) => {
        const fresh = first.filter((each) => !this.#known.has(`${each.document} ${each.key}`));
        for (const entry of fresh.slice(0, PAGE)) {
          this.#known.add(`${entry.document} ${entry.key}`);
          this.entries.push(entry);
        }
        this.size = before + size - (first.length - fresh.length);
        this.#complete = this.size <= this.entries.length;
        return fresh.length > 0;
      })
      .finally(() => (this.#growing = null));
    return this.#growing;
  }

  moveTo(index) {
    this.index = index;
    if (!this.#complete && index + ENTRIES_AHEAD > this.entries.length) this.grow().catch(() => {});
  }

  returnTo(document, keys) {
    const index = this.entries.findIndex(
      (each) => each.document === document && keys.includes(each.key),
    );
    if (index >= 0) this.index = index;
  }
}

export function queueTitle(name, labels) {
  if (name.startsWith(TYPE_PREFIX)) return labels.typeName(name.slice(TYPE_PREFIX.length)) ?? name;
  return name.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
}

/** `fallbackId` is the document to show if the queue is empty. */
export function startQueue(bench, name, fallbackId) {
  const queue = new Queue(bench.owner, name);
  const grown = bench.saved().then(() => queue.grow());
  bench.wait("Opening the queue…", grown, (found) => {
    bench.queue = found ? queue : null;
    bench.load(queue.entry?.document ?? fallbackId, () => {
      if (found) goDown(bench, 0);
      else bench.notice = "That queue is empty.";
    });
  });
}

/** Go to the first entry from `index` on that still needs work. */
export function goDown(bench, index) {
  const { queue, sheet } = bench;
  const isHere = (entry) => entry?.document === sheet.view.id;
  const isOpen = ({ key }) => sheet.doubts.has(key) || sheet.item(key)?.state === "suggested";
  while (isHere(queue.entries[index]) && !isOpen(queue.entries[index])) index += 1;
  const entry = queue.entries[index];
  if (isHere(entry)) return stopAt(bench, index);
  if (entry) return bench.visit(entry.document, () => goDown(bench, index));
  const grown = queue.grow().catch(() => false);
  bench.wait("Looking for more…", grown, (found) =>
    found ? goDown(bench, index) : stopAt(bench, index),
  );
}

/** Go back by one entry, whether or not it still needs work. */
export function goUp(bench) {
  const index = bench.queue.index - 1;
  if (index < 0) bench.notice = "This is the start of the queue.";
  else bench.visit(bench.queue.entries[index].document, () => stopAt(bench, index));
}

function stopAt(bench, index) {
  const { queue } = bench;
  queue.moveTo(index);
  if (queue.entry) bench.reveal(queue.entry.key);
  else bench.focus(null);
  bench.prepare();
}

export function pickQueue(bench) {
  const sizes = bench.saved().then(() => call("queues", bench.owner, {}));
  bench.wait("Counting…", sizes, (byName) => {
    const { labels, view } = bench.sheet;
    const options = Object.entries(byName).map(([name, size]) => ({
      value: name,
      name: queueTitle(name, labels),
      detail: [count(size, "item"), ORDERS[name]].filter(Boolean).join(" · "),
    }));
    const documents = { value: "", name: "Documents", detail: "One by one, to finish each" };
    openPicker(bench, "Work through", [documents, ...options], (name) => {
      if (name) return startQueue(bench, name, view.id);
      bench.queue = null;
      bench.load(view.id);
    });
  });
}
