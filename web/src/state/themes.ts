import { signal } from "@preact/signals";
import { api, type Schema, unwrap } from "../api/client";

export type Theme = Schema["Themes"]["themes"][number];

export const themes = signal<Theme[]>([]);

export async function loadThemes(): Promise<void> {
  themes.value = (await unwrap(api.GET("/api/v1/themes"))).themes;
}

/** An imported puzzle may carry a theme that this server does not define. */
export const themeNamed = (name: string) =>
  themes.value.find((theme) => theme.name.toLowerCase() === name.toLowerCase()) ?? {
    name,
    title: name,
    description: "",
  };

const groupOf = (name: string): string => {
  if (/^mate(In\d)?$|Mate$/.test(name)) return "Mates";
  if (/^(opening|middlegame)$|endgame$/i.test(name)) return "Phases and endgames";
  return /^(oneMove|short|long|veryLong|advantage|crushing|equality)$/.test(name)
    ? "Length and goal"
    : "Motifs";
};

/** The themes under their headings, each group in the order of the alphabet. */
export function inGroups(list: Theme[]): [heading: string, themes: Theme[]][] {
  const sorted = [...list].sort((left, right) => left.title.localeCompare(right.title));
  return ["Motifs", "Mates", "Phases and endgames", "Length and goal"]
    .map((heading): [string, Theme[]] => [heading, sorted.filter(({ name }) => groupOf(name) === heading)])
    .filter(([, members]) => members.length > 0);
}
