// What one tab is looking at, and the way from a change to the outbox.
import { call, explain } from "./api.js";
import { TRIGGER } from "./edits.js";
import { newId } from "./ids.js";
import { Proposals } from "./proposals.js";
import { Sheet } from "./sheet.js";
import { Shelf } from "./shelf.js";
import { Trail } from "./trail.js";

export class Workbench {
  sheet = null;
  proposals = null;
  queue = null;
  trail = new Trail();
  /** The key of the current event, or of a doubt about words that have none. */
  currentKey = null;
  /** The part of the current event in focus: an argument's index, or TRIGGER. */
  row = TRIGGER;
  /** Words being chosen: {span, purpose}. */
  selection = null;
  picker = null;
  /** A flag's comment that is being written: {span, text}. */
  comment = null;
  helping = false;
  /** What the last command has to say. */
  notice = null;
  /** Why the document on screen is out of date. It changes only when the user asks. */
  news = null;
  unreachable = null;
  /** What input is held back for: {message, held}. */
  waiting = null;
  #step = null;

  /** `paint` is told whether to scroll to what is in focus. */
  constructor(owner, outbox, paint) {
    Object.assign(this, { owner, outbox, paint, shelf: new Shelf(owner) });
  }

  get current() {
    return this.sheet?.item(this.currentKey);
  }

  /** Run a user's input. All that it changes is one step, for undo. */
  handle(input, scroll = true) {
    if (this.waiting) return void this.waiting.held.push(input);
    if (!this.sheet) return;
    this.notice = null;
    this.#step = newId();
    input();
    this.paint(scroll);
  }

  /** Hold input back until `promise` is kept and `then` has run. */
  async wait(message, promise, then) {
    const waiting = { message, held: this.waiting?.held ?? [] };
    this.waiting = waiting;
    const result = await promise.catch((error) => error);
    if (this.waiting !== waiting) return;
    if (result instanceof Error) return this.giveUp(explain(result));
    this.waiting = null;
    // It says false if the screen is not what the held keys were meant for.
    if (then(result) === false) return this.giveUp(this.notice, waiting);
    for (const input of waiting.held) this.handle(input);
    this.paint(true);
  }

  /** Stop waiting. The keys that were held back must not act on anything else. */
  giveUp(reason, waiting = this.waiting) {
    const dropped = waiting.held.length > 0 && "The keys that you pressed meanwhile were not used.";
    this.notice = [reason, dropped].filter(Boolean).join(" ") || null;
    this.waiting = null;
    this.paint(true);
  }

  focus(key, row = TRIGGER) {
    Object.assign(this, { currentKey: key, row, selection: null, picker: null, comment: null });
  }

  /** Focus on an event, or on the event that a doubt is about. Returns whether it is there. */
  reveal(key) {
    const doubt = this.sheet.doubts.get(key);
    if (!doubt && !this.sheet.item(key)) return false;
    this.focus((doubt && this.sheet.itemDoubted(doubt)?.key) ?? key);
    return true;
  }

  /** Queue an operation, then show it. Returns whether it was taken. */
  submit(action, key, details, subject) {
    if (this.trail.hasChanged(this.#step, key)) this.#step = newId();
    const operation = this.sheet.operation(action, key, { step: this.#step, ...details });
    try {
      const summary = `${action} ${subject} in ${this.sheet.view.document.id}`;
      this.outbox.add(this.owner.project, operation, summary);
    } catch {
      this.notice = "Not done: the browser's storage is full. Wait until your changes are saved.";
      return false;
    }
    this.trail.record(operation, this.sheet.stateOf(key));
    this.sheet.apply(operation);
    return true;
  }

  /** For whatever the server must answer in the light of every change so far. */
  saved() {
    return this.outbox.drained(this.owner.project);
  }

  /** Go to a document, at once if it was fetched ahead, and then run `then`. */
  visit(id, then = () => {}) {
    const view = this.shelf.ready(id);
    const staying = id === this.sheet?.view.id && this.sheet.amends === this.#amends;
    if (!staying && !view) return void this.#open(this.shelf.arrival(id), then);
    if (!staying) this.#show(view);
    then();
  }

  /** Like `visit`, with the latest state of everything. */
  load(id, then = () => {}) {
    this.shelf.clear();
    this.#open(this.shelf.fetch(id), then);
  }

  /** Fetch the documents that may come next, and keep the address true for a reload. */
  prepare() {
    const { id, next, onward, previous } = this.sheet.view;
    this.shelf.stock(id, this.queue?.upcomingDocuments ?? [onward, next, previous]);
    const address = new URL(location);
    address.searchParams.set("document", id);
    address.searchParams.delete("event");
    if (this.queue) address.searchParams.set("queue", this.queue.name);
    else address.searchParams.delete("queue");
    if (address.href !== location.href) history.replaceState(history.state, "", address);
  }

  /** Ask whether the server has moved on. An empty page may change unasked; nothing else does. */
  async check() {
    const { sheet } = this;
    if (!sheet || this.waiting) return;
    try {
      const stamp = await call("stamp", this.owner, { document: sheet.view.id });
      this.unreachable = null;
      if (sheet === this.sheet) this.news = sheet.news(stamp);
      this.shelf.refresh().catch(() => {});
    } catch (error) {
      this.unreachable = explain(error);
    }
    const busy = this.sheet.items.length || this.selection || this.picker || this.comment;
    if (this.news?.urgent && !busy && !this.waiting) this.load(this.sheet.view.id);
    else this.paint(false);
  }

  get #amends() {
    return this.queue?.ofDoubts ?? false;
  }

  #open(arrival, then) {
    this.wait("Opening the document…", arrival, (view) => {
      this.#show(view);
      then();
    });
  }

  #show(view) {
    const left = this.sheet;
    const staying = view.id === left?.view.id;
    this.sheet = new Sheet(view, this.outbox.operationsOn(view.id), this.#amends);
    this.proposals = new Proposals(this.owner, this.sheet, () => this.paint(false));
    if (left?.view.stamp.version === view.stamp.version && !staying) {
      // The server may have counted before it heard that the document we leave is done.
      const waiting = left.view.others_in_pass + Math.sign(left.pass.length);
      const others = Math.max(waiting - Math.sign(this.sheet.pass.length), 0);
      view.others_in_pass = Math.min(view.others_in_pass, others);
    }
    const { items, undecided } = this.sheet;
    if (!(staying && this.reveal(this.currentKey))) this.focus((undecided[0] ?? items[0])?.key);
    this.news = null;
    this.prepare();
  }
}
