// A move is kept in the browser until the server has answered, so that not even a closed tab loses it.
import { ApiError, api, type Schema, unwrap } from "../api/client";
import { deliver } from "../api/resend";

export interface Move {
  move: string;
  moves_made: number;
  elapsed_ms?: number;
}

interface Unsent {
  attempt: string;
  body: Move;
  madeAt: number;
}

const keyPrefix = "unsent move in ";
const underWay = new Set<Promise<unknown>>();

function send({ attempt, body }: Unsent, since?: number): Promise<Schema["Verdict"]> {
  const post = (waited?: number) =>
    unwrap(
      api.POST("/api/v1/attempts/{attempt}/moves", {
        params: { path: { attempt } },
        body: { ...body, waited_ms: waited },
      }),
    );
  const answer = deliver(post, { since });
  const forget = () => localStorage.removeItem(keyPrefix + attempt);
  const settled = answer
    .then(forget, (thrown) => (thrown instanceof ApiError && thrown.code === "login_ended") || forget())
    .finally(() => underWay.delete(settled));
  underWay.add(settled);
  return answer;
}

export function sendMove(attempt: string, body: Move): Promise<Schema["Verdict"]> {
  const unsent = { attempt, body, madeAt: Date.now() };
  localStorage.setItem(keyPrefix + attempt, JSON.stringify(unsent));
  return send(unsent);
}

export function sendMovesOfClosedTabs(): void {
  for (const [key, text] of Object.entries(localStorage)) {
    if (!key.startsWith(keyPrefix)) continue;
    const unsent: Unsent = JSON.parse(text);
    send(unsent, unsent.madeAt).catch(() => {});
  }
}

/** Opens an attempt, or resumes one, but not ahead of a move that is still on its way. */
export async function openAttempt(
  request: Schema["AttemptRequest"],
  wanted: () => boolean,
): Promise<Schema["Attempt"]> {
  await Promise.all(underWay);
  async function post(waited?: number) {
    const attempt = await unwrap(api.POST("/api/v1/attempts", { body: { ...request, waited_ms: waited } }));
    // The user has not left a puzzle that a lost answer opened.
    return waited === undefined || attempt.moves_made > 0 ? attempt : { ...attempt, resumed: false };
  }
  return deliver(post, { wanted });
}
