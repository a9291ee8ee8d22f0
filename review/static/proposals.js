// What the model proposes in one document. An answer is kept, so it never changes on screen.
import { call } from "./api.js";
import { hasArgument } from "./edits.js";

const PAUSE_MS = 120;
const LONGEST_TRIGGER_WORDS = 8;
const MOST_OFFERS = 5;
const NO_TIME_LIMIT = new AbortController().signal; // the model may have to load first

// One question at a time for all documents, so that saving always has a connection.
let wanted = [];
let asking = false;
let timer = null;

async function askNext() {
  const next = wanted.find(({ of, trigger, type }) => of.known(trigger, type) === undefined);
  if (!next || asking) return;
  asking = true;
  await next.of.ask(next.trigger, next.type);
  asking = false;
  askAfterPause();
}

function askAfterPause() {
  clearTimeout(timer);
  timer = setTimeout(askNext, PAUSE_MS);
}

export class Proposals {
  #answers = new Map();
  #arguments = new Map();

  constructor(owner, sheet, onAnswer) {
    Object.assign(this, { owner, sheet, onAnswer });
  }

  /** Undefined until the model has answered, and null where it has nothing to say. */
  known(trigger, type) {
    return this.#isOff(trigger, type) ? null : this.#answers.get(`${trigger} ${type}`)?.proposal;
  }

  /** Resolves to {event, offers, by_type}, or to null. Without `type`, the model chooses one. */
  async ask(trigger, type) {
    if (this.#isOff(trigger, type)) return null;
    const key = `${trigger} ${type}`;
    if (!this.#answers.has(key)) {
      const answer = {};
      answer.arrival = this.#call("propose", { trigger, type }).then((proposal) => {
        answer.proposal = proposal;
        this.onAnswer();
      });
      this.#answers.set(key, answer);
    }
    await this.#answers.get(key).arrival;
    return this.known(trigger, type);
  }

  /** Resolves to an argument with the likeliest role for `span`, or to null. */
  async askRole({ trigger, type }, span) {
    const argument = await this.#call("propose-role", { trigger, type, span });
    if (argument) this.remember({ trigger, type, arguments: [argument] });
    return argument;
  }

  /** Keep the runners-up of proposed arguments, which a decision does not hold. */
  remember({ trigger, type, arguments: proposed }) {
    for (const each of proposed) this.#arguments.set(`${trigger} ${type} ${each.span}`, each);
  }

  argumentAt({ trigger, type }, span) {
    return this.#arguments.get(`${trigger} ${type} ${span}`);
  }

  /** Ask about these, each {trigger, type}, once the keys pause. */
  want(questions) {
    wanted = questions.map(({ trigger, type }) => ({ of: this, trigger, type }));
    askAfterPause();
  }

  /** Arguments that the event lacked when they were first shown. They keep their places. */
  offersFor(event) {
    const proposal = this.known(event.trigger, event.type);
    if (!proposal) return [];
    const lacking = (each) => !hasArgument(event, each);
    proposal.shown ??= [...proposal.event.arguments, ...proposal.offers]
      .filter(
        (each, index, all) =>
          lacking(each) && !hasArgument({ arguments: all.slice(0, index) }, each),
      )
      .slice(0, MOST_OFFERS);
    return proposal.shown;
  }

  #isOff(trigger, type) {
    const { view, pass, text } = this.sheet;
    if (view.in_test_sample) return true;
    return !type && (pass.length > 0 || text.wordsIn(trigger).length > LONGEST_TRIGGER_WORDS);
  }

  #call(route, body) {
    const question = { document: this.sheet.view.id, ...body };
    return call(route, this.owner, question, NO_TIME_LIMIT).catch(() => null);
  }
}
