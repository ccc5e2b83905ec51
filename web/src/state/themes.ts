import { signal } from "@preact/signals";
import { api, type Schema, unwrap } from "../api/client";
import { locale, t } from "../words/words";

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

const headings = {
  motifs: t("page.state.themes.headings_motifs"),
  mates: t("page.state.themes.headings_mates"),
  phases: t("page.state.themes.headings_phases"),
  goals: t("page.state.themes.headings_goals"),
};

const groupOf = (name: string): keyof typeof headings => {
  if (/^mate(In\d)?$|Mate$/.test(name)) return "mates";
  if (/^(opening|middlegame)$|endgame$/i.test(name)) return "phases";
  return /^(oneMove|short|long|veryLong|advantage|crushing|equality)$/.test(name) ? "goals" : "motifs";
};

/** The themes under their headings, each group in the order of the alphabet. */
export function inGroups(list: Theme[]): [heading: string, themes: Theme[]][] {
  const sorted = [...list].sort((left, right) => left.title.localeCompare(right.title, locale));
  return Object.entries(headings)
    .map(([group, heading]): [string, Theme[]] => [
      heading,
      sorted.filter(({ name }) => groupOf(name) === group),
    ])
    .filter(([, members]) => members.length > 0);
}
