import { signal } from "@preact/signals";

// Milliseconds. A busy server answers within 10 seconds, if only to say so.
const slowAfter = 3000;
const giveUpAfter = 20_000;
const giveUpOnFilesAfter = 300_000;

/** How many requests are overdue. */
export const slowRequests = signal(0);

/** Files take long on a slow line, as do many new passwords, and their forms show that they are at work. */
const carriesFile = ({ method, url }: Request): boolean =>
  /\/(worksheet|downloads?|imports)\b/.test(url) ||
  (method === "POST" && /\/(jobs|accounts|passwords)$/.test(url));

/** As `fetch`, but a request that hangs is shown as slow, and ends in a `TimeoutError`. */
export async function patientFetch(request: Request): Promise<Response> {
  if (carriesFile(request)) return fetch(request, { signal: AbortSignal.timeout(giveUpOnFilesAfter) });
  let slow = false;
  const timer = setTimeout(() => {
    slow = true;
    slowRequests.value++;
  }, slowAfter);
  try {
    return await fetch(request, { signal: AbortSignal.timeout(giveUpAfter) });
  } finally {
    clearTimeout(timer);
    if (slow) slowRequests.value--;
  }
}
