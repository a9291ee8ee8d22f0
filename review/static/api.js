const TIMEOUT_MS = 20_000;

/** The server answered, and said no. Any other error means that it could not be reached. */
export class Refusal extends Error {}

/** Post to a route in routes.py. `owner` is the workspace, the user and the project. */
export async function call(route, owner, body, signal = AbortSignal.timeout(TIMEOUT_MS)) {
  const response = await fetch(`/api/review/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...owner, ...body }),
    signal,
  });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.error);
  return answer;
}

export const explain = (error) =>
  error instanceof Refusal ? error.message : "The server cannot be reached.";
