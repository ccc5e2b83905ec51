// A member's login can end behind the page's back: by a new password elsewhere, or in another tab.
import { signal } from "@preact/signals";
import { api, type Schema } from "../api/client";

export const loginEnded = signal(false);

/** From now on the server refuses whatever would reach anybody but this member. */
export function expectMember(name: () => string | null | undefined): void {
  api.use({
    onRequest({ request }) {
      const member = name();
      if (member) request.headers.set("Tactix-User", encodeURIComponent(member));
    },
    async onResponse({ response }) {
      if (response.status !== 401) return;
      const refusal: Partial<Schema["Error"]> = await response
        .clone()
        .json()
        .catch(() => ({}));
      if (refusal.code === "login_ended") loginEnded.value = true;
    },
  });
}
