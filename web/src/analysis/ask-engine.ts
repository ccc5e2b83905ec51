import { unwrap } from "../api/client";

const tries = 3;

/** A busy engine goes on searching after the server has said so, and asking again finds its answer. */
export async function askEngine<T>(send: () => Parameters<typeof unwrap<T>>[0]): Promise<T> {
  let call = send();
  for (let made = 1; made < tries && (await call).response.status === 503; made++) call = send();
  return unwrap(call);
}
