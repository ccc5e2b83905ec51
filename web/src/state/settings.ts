import { computed, effect, signal } from "@preact/signals";
import { api, type Schema, unwrap } from "../api/client";
import { me, meIfKnown, setMe } from "./me";

const defaults: Required<Schema["Settings"]> = {
  board: "brown",
  appearance: "system",
  sound: true,
  coordinates: true,
  animation: true,
  auto_next: false,
  mix_saves: false,
  difficulty: "normal",
  language: null,
  notation: "figurines",
  blindfold: "off",
  blindfold_moves: 2,
  blindfold_seconds: 10,
  offline_puzzles: null,
};

export const settings = computed(() => ({ ...defaults, ...meIfKnown()?.settings }));

// The server then writes the moves in its sentences as the pages do.
api.use({
  onRequest({ request }) {
    if (settings.value.notation === "figurines") request.headers.set("Tactix-Notation", "figurines");
  },
});

function mediaQuery(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const systemIsDark = mediaQuery("(prefers-color-scheme: dark)");
const reducedMotion = mediaQuery("(prefers-reduced-motion: reduce)");

export const animated = computed(() => settings.value.animation && !reducedMotion.value);

export const theme = computed(() => {
  const { appearance } = settings.value;
  if (appearance !== "system") return appearance;
  return systemIsDark.value ? "dark" : "light";
});

effect(() => {
  Object.assign(document.documentElement.dataset, { theme: theme.value, board: settings.value.board });
  // A phone's status bar continues the header.
  const header = getComputedStyle(document.documentElement).getPropertyValue("--surface");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", header);
});

/** Shows the change at once, and undoes it if the server cannot keep it. */
export async function changeSettings(change: Schema["Settings"]): Promise<void> {
  const before = me().settings;
  setMe({ ...me(), settings: { ...before, ...change } });
  try {
    await unwrap(api.PATCH("/api/v1/me/settings", { body: change }));
  } catch (error) {
    setMe({ ...me(), settings: before });
    throw error;
  }
}
