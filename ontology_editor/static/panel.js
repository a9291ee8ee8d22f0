// Paints the server's HTML, and sends back what is clicked or typed. See panel.py.

const TYPING_PAUSE_MS = 100;
const REPEAT_MS = 2000;
const newId = () => Math.random().toString(36);

export default function ({ parentElement, data, setTriggerValue }) {
  const panel = (parentElement.panel ??= mount(parentElement));
  panel.pending = panel.pending.filter(({ id }) => !data.done.includes(id));
  panel.setTriggerValue = setTriggerValue;
  paint(panel.root, data.html);
  const chosen = panel.root.querySelector("[aria-current=true]");
  if (chosen?.title !== panel.chosen) chosen?.scrollIntoView({ block: "nearest" });
  panel.chosen = chosen?.title;
}

function mount(parent) {
  const root = parent.appendChild(document.createElement("div"));
  root.className = "panel";
  const panel = { root, pending: [] };
  let timer;
  const deliver = () => {
    clearTimeout(timer);
    if (!panel.pending.length || !root.isConnected) return;
    panel.setTriggerValue("actions", panel.pending);
    timer = setTimeout(deliver, REPEAT_MS);
  };
  const send = (...action) => {
    panel.pending = [...panel.pending, { id: newId(), action }];
    deliver();
  };
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-do]");
    if (button) send(...JSON.parse(button.dataset.do));
  });
  sendTyping(root, send);
  return panel;
}

/** A box sends its text at each pause, under one id until Enter or leaving it ends the entry. */
function sendTyping(root, send) {
  let timer;
  let entry = null;
  const report = (box) => {
    clearTimeout(timer);
    timer = null;
    send(...JSON.parse(box.dataset.typing), entry, box.value);
  };
  const finish = (box) => {
    if (timer) report(box);
    box.value = "";
    entry = null;
  };
  root.addEventListener("input", ({ target }) => {
    entry ??= newId();
    clearTimeout(timer);
    timer = setTimeout(report, TYPING_PAUSE_MS, target);
  });
  root.addEventListener("keydown", (event) => {
    if (!event.target.dataset.typing) return;
    event.stopPropagation(); // Streamlit's shortcuts cannot see that this is a text box
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    finish(event.target);
  });
  root.addEventListener("focusout", ({ target }) => target.dataset.typing && finish(target));
}

function paint(root, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  update(root, template.content);
}

/** Changes only what differs, so that focus, typed text and scrolling stay. */
function update(old, fresh) {
  const children = [...fresh.childNodes];
  children.forEach((child, index) => {
    const node = old.childNodes[index];
    if (!node) old.append(child);
    else if (node.isEqualNode(child)) return;
    else if (isSameElement(node, child)) {
      if (node.tagName === "DETAILS") child.open = node.open;
      for (const name of node.getAttributeNames()) {
        if (!child.hasAttribute(name)) node.removeAttribute(name);
      }
      for (const { name, value } of child.attributes) node.setAttribute(name, value);
      update(node, child);
    } else node.replaceWith(child);
  });
  while (old.childNodes.length > children.length) old.lastChild.remove();
}

const isSameElement = (old, fresh) =>
  old.tagName && old.tagName === fresh.tagName && old.dataset.key === fresh.dataset.key;
