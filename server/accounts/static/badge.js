// The server closes a page's websocket when its login ends, which Streamlit takes for an outage.
const CHECK_MS = 3000;

async function check() {
  const response = await fetch("/account/check").catch(() => null);
  if (response?.status !== 401) return;
  location.assign(`/login?${new URLSearchParams({ next: location.pathname + location.search })}`);
}

export default ({ data, parentElement }) => {
  const link = parentElement.querySelector("a");
  link.textContent = data.name;
  link.hidden = !data.name;
  const timer = setInterval(check, CHECK_MS);
  return () => clearInterval(timer);
};
