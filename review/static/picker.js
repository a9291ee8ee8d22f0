// A list to choose from, by number, by typing or by mouse.

export const NUMBER_KEYS = [..."1234567890"];
const MOST_SHOWN = 100;

class Picker {
  query = "";
  index = 0;

  /** An option is {value, name, detail, words}. Typing looks among `searched`. */
  constructor(title, options, choose) {
    Object.assign(this, { title, options, choose, searched: options });
  }

  get shown() {
    const query = simplify(this.query);
    if (!query) return this.options.slice(0, MOST_SHOWN);
    const rank = ({ name, words = [] }) => {
      const last = simplify(name.split(":").at(-1));
      return [
        last === query,
        last.startsWith(query),
        simplify(name).includes(query),
        words.some((word) => simplify(word).startsWith(query)),
      ].indexOf(true);
    };
    const ranked = this.searched
      .map((option) => [rank(option), option])
      .filter(([place]) => place >= 0);
    return ranked
      .sort(([a], [b]) => a - b)
      .slice(0, MOST_SHOWN)
      .map(([, option]) => option);
  }

  type(query) {
    Object.assign(this, { query, index: 0 });
  }

  move(step) {
    this.index = Math.max(0, Math.min(this.index + step, this.shown.length - 1));
  }
}

/** Without case, accents or punctuation. */
const simplify = (text) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\p{M}\p{P}\s]/gu, "");

export function openPicker(bench, title, options, choose, whenEmpty) {
  bench.picker = options.length ? new Picker(title, options, choose) : null;
  if (!bench.picker) bench.notice = whenEmpty;
}

export function pick(bench, index) {
  const { picker } = bench;
  const option = picker?.shown[index];
  if (!option) return;
  bench.picker = bench.selection = null;
  picker.choose(option.value);
}
