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
  puzzle: string;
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

/**
 * The user may leave while a request waits, and its attempt's clock then runs with no board on show. So the time
 * is kept until they have seen an answer, and the next request to open one in that mode asks for it back.
 */
async function untilSeen<T>(
  mode: Schema["Mode"],
  isShown: () => boolean,
  ask: (since?: number) => Promise<T>,
): Promise<T> {
  const key = `waiting in ${mode}`;
  const since = Number(localStorage.getItem(key)) || undefined;
  localStorage.setItem(key, `${since ?? Date.now()}`);
  try {
    return await ask(since);
  } finally {
    if (isShown()) localStorage.removeItem(key);
  }
}

export function sendMove(
  { attempt, puzzle, mode }: Schema["Attempt"],
  body: Move,
  isShown: () => boolean,
): Promise<Schema["Verdict"]> {
  const unsent = { attempt, puzzle, body, madeAt: Date.now() };
  localStorage.setItem(keyPrefix + attempt, JSON.stringify(unsent));
  return untilSeen(mode, isShown, () => send(unsent));
}

export const unsentMoves = (): Unsent[] =>
  Object.entries(localStorage).flatMap(([key, text]) => (key.startsWith(keyPrefix) ? JSON.parse(text) : []));

export function sendMovesOfClosedTabs(): void {
  for (const unsent of unsentMoves()) send(unsent, unsent.madeAt).catch(() => {});
}

/** Opens an attempt, or resumes one, but not ahead of a move that is still on its way. */
export async function openAttempt(
  request: Schema["AttemptRequest"],
  isShown: () => boolean,
): Promise<Schema["Attempt"]> {
  await Promise.all(underWay);
  async function post(waited?: number) {
    const attempt = await unwrap(api.POST("/api/v1/attempts", { body: { ...request, waited_ms: waited } }));
    // The user has not left a puzzle that a lost answer opened.
    return waited === undefined || attempt.moves_made > 0 ? attempt : { ...attempt, resumed: false };
  }
  return untilSeen(request.mode, isShown, (since) => deliver(post, { since, wanted: isShown }));
}
