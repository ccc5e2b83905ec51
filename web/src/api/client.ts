import { signal } from "@preact/signals";
import createClient from "openapi-fetch";
import type { components, paths } from "#schema";
import { t } from "../words/words";
import { patientFetch } from "./patience";

/** The server's types, generated from its OpenAPI document by `npm run typecheck`. */
export type Schema = components["schemas"];

export class ApiError extends Error {
  constructor(
    message: string,
    readonly code?: Schema["Error"]["code"],
    readonly status?: number,
    readonly terms?: Schema["Error"]["terms"],
  ) {
    super(message);
  }
}

/** The latest request got no answer, or only that of a proxy. */
export const unreachable = signal(false);
/** How many the server has given. */
export const answers = signal(0);

async function fetchOrExplain(request: Request): Promise<Response> {
  // The server's defence against forged requests: it wants this even where there is no body.
  if (request.method !== "GET") request.headers.set("Content-Type", "application/json");
  try {
    const response = await patientFetch(request);
    unreachable.value = response.status >= 500 && response.headers.get("Content-Type") !== "application/json";
    if (!unreachable.value) answers.value++;
    return response;
  } catch (thrown) {
    unreachable.value = true;
    if (asError(thrown).name === "TimeoutError")
      throw new ApiError(t("page.api.client.server_not_answered_check_error"));
    throw new ApiError(t("page.api.client.server_cannot_reached_check_error"));
  }
}

/** Bodies are required for the sake of their content type, which is set above: so `{}` can be left out. */
type WithOptionalEmptyBody<Operation> = Operation extends {
  requestBody: { content: { "application/json": infer Body } };
}
  ? Record<string, never> extends Body
    ? Omit<Operation, "requestBody"> & Partial<Pick<Operation, "requestBody">>
    : Operation
  : Operation;

type Routes = {
  [Path in keyof paths]: { [Method in keyof paths[Path]]: WithOptionalEmptyBody<paths[Path][Method]> };
};

export const api = createClient<Routes>({ fetch: fetchOrExplain });

/** The body of a successful call. Any other answer is thrown, with the server's own words. */
export async function unwrap<T>(
  call: Promise<{ data?: T; error?: Schema["Error"]; response: Response }>,
): Promise<T> {
  const { data, error, response } = await call;
  if (data !== undefined) return data;
  throw new ApiError(
    error?.error ?? t("page.api.client.server_answered_status_status_error", { status: response.status }),
    error?.code,
    response.status,
    error?.terms,
  );
}

/** After any other failure, a lost answer or a proxy's, the request may have been carried out. */
export const wasRefused = (thrown: unknown): boolean =>
  thrown instanceof ApiError && thrown.status !== undefined && thrown.status < 500;

/** Every answer of the server's own has a code. */
export const isUnanswered = (thrown: unknown): boolean => !(thrown instanceof ApiError && thrown.code);

export const asError = (thrown: unknown): Error =>
  thrown instanceof Error ? thrown : new Error(String(thrown));
