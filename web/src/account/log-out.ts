import { api, unwrap } from "../api/client";
import { deliver } from "../api/resend";

// With no connection it is remembered, so that whoever has the device next is not let in.
const key = "logging out";

const tellServer = () => unwrap(api.POST("/api/v1/logout")).then(() => localStorage.removeItem(key));

export async function logOut(): Promise<void> {
  localStorage.setItem(key, "yes");
  await deliver(tellServer);
  location.assign("/login");
}

export async function finishLoggingOut(): Promise<void> {
  if (localStorage.getItem(key)) await tellServer();
}
