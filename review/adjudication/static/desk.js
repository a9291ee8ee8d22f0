// The state of the screen, and all that a key or a click can do to it.
import { call, explain } from "/api/review/static/api.js";
import { count } from "/api/review/static/dom.js";
import { UnsavedRulings } from "./rulings.js";

export class Desk {
  /** By name, lists of [document id, document name]. */
  queues = {};
  queue = "open";
  /** The document on screen, as showing.py describes it, with its `id`. */
  case = null;
  current = null;
  notice = null;
  busy = false;
  choosingForRest = false;
  #undoable = [];

  constructor(owner, paint) {
    this.owner = owner;
    this.paint = paint;
    this.unsaved = new UnsavedRulings(owner, () => paint(false));
    this.unsaved.send();
  }

  /** The questions that the rulings so far have not made moot. */
  get questions() {
    const { questions, rulings } = this.case;
    return questions.filter(({ needs }) => needs.every(([key, ok]) => ok.includes(rulings[key])));
  }

  get open() {
    return this.questions.filter((question) => !this.ruling(question));
  }

  get goldIsSaved() {
    return this.case.standing === "adjudicated" && !this.case.changed;
  }

  ruling({ key, options }) {
    return options.find(({ choice }) => choice === this.case.rulings[key]);
  }

  /** Show a document, or else the first of the queue. */
  async load(id = this.queues[this.queue][0]?.[0]) {
    this.queue = Object.keys(this.queues).find((name) => this.#place(name, id) >= 0) ?? this.queue;
    const address = new URL(location);
    if (id) address.searchParams.set("document", id);
    else address.searchParams.delete("document");
    history.replaceState(history.state, "", address);
    this.case = null;
    await this.#whileBusy(async () => {
      if (!id) return;
      await this.unsaved.send();
      this.case = { id, ...(await call("adjudication/case", this.owner, { document: id })) };
      this.current = this.open[0] ?? this.questions[0];
      this.#undoable = [];
    });
  }

  showQueue(name) {
    this.queue = name;
    return this.load();
  }

  turn(step) {
    const entries = this.queues[this.queue];
    if (!entries.length) return;
    this.load(entries.at((this.#place(this.queue, this.case?.id) + step) % entries.length)[0]);
  }

  move(step) {
    const { questions } = this;
    this.current = questions[questions.indexOf(this.current) + step] ?? this.current;
  }

  /** Rule for an annotator, counted from 0, or with null for none of them. */
  take(side, question = this.current) {
    if (this.choosingForRest) return this.#takeForRest(side);
    if (!question) return;
    this.current = question;
    const option = optionOf(question, side);
    if (!option) {
      this.notice = "That is not an answer to this difference.";
      return;
    }
    this.#undoable.push([this.#rule(question, option.choice)]);
    const later = this.questions.slice(this.questions.indexOf(question));
    this.current = later.find((each) => !this.ruling(each)) ?? this.open[0] ?? question;
  }

  undo() {
    const changes = this.#undoable.pop() ?? (this.current ? [[this.current, null]] : []);
    for (const [question, before] of changes.toReversed()) {
      this.#rule(question, before);
      this.current = question;
    }
  }

  /** With `correct`, go on to Review, where the adjudicator's own version is a copy of gold. */
  async conclude({ correct = false } = {}) {
    if (this.goldIsSaved && !correct) return this.turn(1);
    const { open } = this;
    if (open.length) {
      this.current = open[0];
      this.notice = `Rule on ${count(open.length, "more difference")} first.`;
      return;
    }
    const { id, name, finishers } = this.case;
    const saved = await this.#whileBusy(async () => {
      await this.unsaved.send();
      await call("adjudication/conclude", this.owner, { document: id, finishers, correct });
    });
    if (!saved) return this.load(id);
    if (correct) return location.assign(`/review?project=${this.owner.project}&document=${id}`);
    this.notice = `The gold version of ${name} is saved.`;
    if (this.queue === "adjudicated") return this.load(id);
    const [entries, place] = [this.queues[this.queue], this.#place(this.queue, id)];
    if (place >= 0) entries.splice(place, 1);
    this.queues.adjudicated.push([id, name]);
    return this.load(entries[place]?.[0]);
  }

  #takeForRest(side) {
    this.choosingForRest = false;
    if (side == null) return;
    const changes = [];
    const answerable = () => this.open.filter((question) => optionOf(question, side));
    for (let some = answerable(); some.length; some = answerable()) {
      changes.push(...some.map((each) => this.#rule(each, optionOf(each, side).choice)));
    }
    if (changes.length) this.#undoable.push(changes);
    this.current = this.open[0] ?? this.current;
  }

  /** Returns what would undo it. */
  #rule(question, choice) {
    const before = this.case.rulings[question.key] ?? null;
    this.unsaved.add(this.case.id, question.key, choice);
    this.case.rulings[question.key] = choice;
    this.case.changed = true;
    this.unsaved.send();
    return [question, before];
  }

  #place(queue, id) {
    return this.queues[queue].findIndex(([each]) => each === id);
  }

  /** Resolves to whether it worked. */
  async #whileBusy(work) {
    this.busy = true;
    this.paint(false);
    try {
      await work();
      return true;
    } catch (error) {
      this.notice = explain(error);
      return false;
    } finally {
      this.busy = false;
      this.paint(true);
    }
  }
}

export const optionOf = ({ options }, side) =>
  options.find(({ sides, empty }) => (side == null ? empty : sides.includes(side)));
