// Closes two gaps in which Streamlit would drop an edit. See saving.py.

const NOTES_PAUSE_MS = 500;
const LONGEST_WAIT_MS = 10_000;

let listening;
let resume = null;
let awaited = null;
let isResuming = false;

export default function ({ data, setStateValue }) {
  if (data.received === awaited) resume?.();
  listening?.abort();
  listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  document.addEventListener("click", (event) => holdLink(event, setStateValue), options);
  document.addEventListener("input", saveNotesSoon, options);
  return () => listening.abort();
}

/** A change of page discards the edits that wait behind a busy preview, so they go first. */
function holdLink(event, setStateValue) {
  const link = event.target.closest("a[href]");
  if (!link || isResuming || event.ctrlKey || event.metaKey || link.download) return;
  event.preventDefault();
  event.stopPropagation();
  const timer = setTimeout(() => resume?.(), LONGEST_WAIT_MS);
  resume = () => {
    clearTimeout(timer);
    resume = null;
    isResuming = true;
    link.click();
    isResuming = false;
  };
  awaited = Math.random().toString(36);
  setStateValue("sent", awaited);
}

let notesTimer;

/** A text area has no `live` option, but it does save on Ctrl+Enter. */
function saveNotesSoon({ target }) {
  if (!target.matches("[class*=st-key-input-] textarea")) return;
  const keys = { key: "Enter", ctrlKey: true, bubbles: true };
  clearTimeout(notesTimer);
  const save = () => target.dispatchEvent(new KeyboardEvent("keydown", keys));
  notesTimer = setTimeout(save, NOTES_PAUSE_MS);
}
