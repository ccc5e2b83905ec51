import { signal } from "@preact/signals";
import { api, type Schema, unwrap } from "../api/client";
import { expectMember, loginEnded } from "./login";

const current = signal<Schema["Me"]>();
expectMember(() => current.value?.name);

/** The server's latest word on who the user is. There is none after a start with no network. */
export const confirmedMe = signal<Schema["Me"]>();

export const meIfKnown = (): Schema["Me"] | undefined => current.value;

/** The user. No page is shown before the first answer, which also brings a guest their cookie. */
export function me(): Schema["Me"] {
  if (!current.value) throw new TypeError("The user is not loaded yet.");
  return current.value;
}

export function setMe(user: Schema["Me"]): void {
  current.value = user;
}

async function fetchMe(): Promise<Schema["Me"] | undefined> {
  const user = await unwrap(api.GET("/api/v1/me"));
  confirmedMe.value = user;
  loginEnded.value = user.login_ended === true;
  // The page stays the member's until they choose how to go on.
  return user.login_ended && current.value ? undefined : user;
}

export async function loadMe(): Promise<Schema["Me"]> {
  setMe((await fetchMe()) ?? me());
  return me();
}

/** Brings the rating, the due count and the notices up to date. If that fails, the old ones will do. */
export function refreshMe(): void {
  fetchMe().then(
    // A setting may still be on its way to the server.
    (user) => user && setMe(user.name === me().name ? { ...user, settings: me().settings } : user),
    () => {},
  );
}
