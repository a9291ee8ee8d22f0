// What the text shows of the workbench's state.
import { doubtInFocus, queuedDoubt } from "./doubting.js";
import { spanAt, TRIGGER } from "./edits.js";
import { hue } from "./labels.js";
import { linkedSpans } from "./mentions.js";
import { overlap } from "./text.js";

const LANES = 3;

export function marksOf(bench) {
  const { sheet, current, selection, comment } = bench;
  const doubts = new Map(sheet.flags);
  const queued = queuedDoubt(bench);
  if (queued) doubts.set(queued, sheet.doubts.get(queued));
  const selected = selection ?? comment;
  return [
    ...triggerMarks(bench),
    ...(current ? argumentMarks(bench) : []),
    ...(current ? linkedSpans(bench).map((span) => ({ kind: "linked", span })) : []),
    ...[...doubts].map(([key, { span, why }]) => ({ kind: "doubt", span, key, title: why })),
    ...(selected ? [{ kind: "selection", span: selected.span }] : []),
  ];
}

export function spanInFocus(bench) {
  const { selection, current, row } = bench;
  return selection?.span ?? (current ? spanAt(current.event, row) : doubtInFocus(bench)?.span);
}

function triggerMarks({ sheet, currentKey, row }) {
  return sheet.items.map(({ key, state, event }) => {
    const { name, shortName, hue } = sheet.labels.look(event.type);
    const current = key === currentKey;
    const focused = current && row === TRIGGER;
    const title = `${name}, ${state}`;
    return {
      kind: "trigger",
      span: event.trigger,
      key,
      state,
      name: shortName,
      title,
      hue,
      current,
      focused,
    };
  });
}

/** Arguments that overlap get lines at different heights. */
function argumentMarks({ sheet, current: { event }, row }) {
  const lanes = [];
  return event.arguments.map(({ role, span }, index) => {
    const taken = lanes.filter((_, other) => overlap(event.arguments[other].span, span));
    lanes.push([...Array(LANES).keys()].find((lane) => !taken.includes(lane)) ?? LANES - 1);
    const name = sheet.labels.roleName(event.type, role);
    return {
      kind: "argument",
      span,
      index,
      lane: lanes[index],
      name,
      hue: hue(index + 1),
      focused: index === row,
    };
  });
}
