import { signal } from "@preact/signals";
import { isUnanswered } from "./client";

// Milliseconds. The server judges a move within 3 seconds.
const overdueAfter = 4000;
const longestRest = 4000;
const longestWait = 86_400_000;

/** How many requests are being sent again. */
export const resending = signal(0);

/** Resolves after that time, or as soon as the device has a network again. */
function rest(milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(milliseconds);
    signal.addEventListener("abort", () => resolve());
    addEventListener("online", () => resolve(), { signal });
  });
}

interface Options {
  /** When it was first sent, if that was earlier. */
  since?: number;
  /** Once this is false, the next failure is the last. */
  wanted?: () => boolean;
}

/**
 * Sends a request until the server answers, so it must be one that counts once. `send` is told how long it
 * has waited. A slow copy is not called off, as on a slow line it may still be the first to arrive.
 */
export async function deliver<T>(
  send: (waitedMs: number | undefined) => Promise<T>,
  { since, wanted = () => true }: Options = {},
): Promise<T> {
  const firstSent = since ?? Date.now();
  const waited = () => Math.min(Math.max(0, Date.now() - firstSent), longestWait);
  let settle: (answer: Promise<T>) => void = () => {};
  const answered = new Promise<{ answer: Promise<T> }>((resolve) => {
    settle = (answer) => resolve({ answer });
  });
  /** Resolves with nothing when it is time for another copy. */
  function sendCopy(tries: number) {
    const copy = send(tries > 0 || since !== undefined ? waited() : undefined);
    const lost = copy.then(
      () => settle(copy),
      (thrown) =>
        isUnanswered(thrown) && wanted() ? rest(Math.min(250 * 2 ** tries, longestRest)) : settle(copy),
    );
    return Promise.race([answered, lost, rest(overdueAfter)]);
  }

  let outcome = await sendCopy(0);
  if (outcome) return outcome.answer;
  resending.value++;
  for (let tries = 1; !outcome; tries++) outcome = await sendCopy(tries);
  resending.value--;
  return outcome.answer;
}
