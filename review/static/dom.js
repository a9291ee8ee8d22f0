// Strings become text nodes, so nothing that a user wrote is ever read as markup.

/** An element, from "tag.class.class", its attributes and its children. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value != null && value !== false) element.setAttribute(name, value);
  }
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/** Replace only the children that differ, so that a click under way keeps its target. */
export function patch(container, ...children) {
  children.forEach((child, index) => {
    const old = container.children[index];
    if (!old) container.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
  while (container.children.length > children.length) container.lastChild.remove();
}

/** The attributes that make an element run a command when it is clicked. */
export const runs = (command, argument) => ({ "data-command": command, "data-argument": argument });

export const percent = (score) => (score == null ? "" : `${Math.round(100 * score)}%`);

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
