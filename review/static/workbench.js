// What one tab is looking at, and the way from a change to the outbox.
import { call, explain } from "./api.js";
import { TRIGGER } from "./edits.js";
import { Sheet } from "./sheet.js";

export class Workbench {
  sheet = null;
  currentKey = null;
  /** The part of the current event in focus: an argument's index, or TRIGGER. */
  row = TRIGGER;
  /** Words being chosen: {span, purpose}. */
  selection = null;
  picker = null;
  /** Arguments that the model proposes for a changed event: {key, type, arguments}. */
  offer = null;
  helping = false;
  /** What the last command has to say. */
  notice = null;
  /** Why the document on screen is out of date. It changes only when the user asks. */
  news = null;
  unreachable = null;
  #views = new Map();
  #held = null;
  #loads = 0;
  #proposing = null;

  /** `paint` is told whether to scroll to what is in focus. */
  constructor(owner, outbox, paint) {
    Object.assign(this, { owner, outbox, paint });
  }

  get current() {
    return this.sheet?.items.find((item) => item.key === this.currentKey);
  }

  /** Run a user's input. While a document loads, input waits for it. */
  handle(input, scroll = true) {
    if (this.#held) return void this.#held.push(input);
    if (!this.sheet) return;
    this.notice = null;
    input();
    this.paint(scroll);
  }

  focus(key, row = TRIGGER) {
    Object.assign(this, { currentKey: key, row, selection: null, picker: null });
  }

  /** Queue an operation, then show it. Returns whether it was taken. */
  submit(action, key, details, subject) {
    const operation = this.sheet.operation(action, key, details);
    try {
      const summary = `${action} ${subject} in ${this.sheet.view.document.id}`;
      this.outbox.add(this.owner.project, operation, summary);
    } catch {
      this.notice = "Not done: the browser's storage is full. Wait until your changes are saved.";
      return false;
    }
    this.sheet.apply(operation);
    return true;
  }

  /** Resolves to null where the model has nothing to say or cannot be asked. */
  propose(trigger, type) {
    const body = { document: this.sheet.view.id, trigger, type };
    // Loading the model may take long. With one question open at most, saving keeps a connection.
    this.#proposing?.abort();
    this.#proposing = new AbortController();
    return call("propose", this.owner, body, this.#proposing.signal).catch(() => null);
  }

  /** Go to a document, at once if it was fetched ahead. */
  open(id) {
    const view = this.#views.get(id);
    if (view && view.stamp.suggested_version === view.stamp.version) this.#show(view);
    else this.load(id);
  }

  async load(id) {
    const load = ++this.#loads;
    this.#held ??= [];
    const result = await call("view", this.owner, { document: id }).catch((error) => error);
    if (load !== this.#loads) return;
    const held = this.#held;
    this.#held = null;
    if (result instanceof Error) {
      // Keys that were meant for that document must not act on this one.
      this.notice = `The document did not open. ${explain(result)}`;
    } else {
      this.#views.clear();
      this.#show(result);
      for (const input of held) this.handle(input);
    }
    this.paint(true);
  }

  /** Ask whether the server has moved on. An empty page may change unasked; nothing else does. */
  async check() {
    const { sheet } = this;
    if (!sheet || this.#held) return;
    try {
      const stamp = await call("stamp", this.owner, { document: sheet.view.id });
      this.unreachable = null;
      if (sheet === this.sheet) this.news = sheet.news(stamp);
    } catch (error) {
      this.unreachable = explain(error);
    }
    const idle = !this.sheet.items.length && !this.selection && !this.picker && !this.#held;
    if (this.news && idle) this.load(this.sheet.view.id);
    else this.paint(false);
  }

  #show(view) {
    const staying = view.id === this.sheet?.view.id;
    const left = this.sheet;
    this.sheet = new Sheet(view, this.outbox.operationsOn(view.id));
    if (left?.view.stamp.version === view.stamp.version && !staying) {
      // The server may have counted before it heard that the document we leave is done.
      const waiting = left.view.others_in_pass + Math.sign(left.pass.length);
      const others = Math.max(waiting - Math.sign(this.sheet.pass.length), 0);
      view.others_in_pass = Math.min(view.others_in_pass, others);
    }
    const { items, undecided } = this.sheet;
    this.focus(((staying && this.current) || (undecided[0] ?? items[0]))?.key);
    this.news = this.offer = null;
    const address = new URL(location);
    address.searchParams.set("document", view.id);
    history.replaceState(history.state, "", address);
    this.#fetchAhead(view);
  }

  #fetchAhead(view) {
    const near = [view.previous, view.next].filter((id) => id != null);
    this.#views = new Map([[view.id, view], ...near.map((id) => [id, this.#views.get(id)])]);
    for (const id of near) {
      call("view", this.owner, { document: id })
        .then((fetched) => this.#views.set(id, fetched))
        .catch(() => {}); // opening it will try again, and say what is wrong
    }
  }
}
