// The server closes a page's websocket when its login ends or loses a right. Streamlit takes that
// for an outage, and would leave the old page on screen.
const CHECK_MS = 3000;

async function check(stamp) {
  const response = await fetch("/account/check").catch(() => null);
  if (response?.status === 401) {
    location.assign(`/login?${new URLSearchParams({ next: location.pathname + location.search })}`);
  } else if (response?.ok && (await response.text().catch(() => stamp)) !== stamp) {
    location.reload();
  }
}

export default ({ data, parentElement }) => {
  const link = parentElement.querySelector("a");
  link.textContent = data.name;
  link.hidden = !data.name;
  const timer = setInterval(check, CHECK_MS, data.stamp);
  return () => clearInterval(timer);
};
