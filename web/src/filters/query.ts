// A filter lives in the address, so that a link to a set of puzzles can be passed on.
import { useLocation } from "preact-iso/router";
import type { Schema } from "../api/client";
import { themeNamed } from "../state/themes";
import { enumerated } from "../ui/format";
import { t } from "../words/words";

export type Filter = Schema["Filter"];

const numericKeys = ["min_rating", "max_rating", "min_moves", "max_moves", "collection"] as const;

export const markNames: Record<NonNullable<Filter["mark"]>, string> = {
  missed: t("page.filters.query.mark_names_missed"),
  allowed: t("page.filters.query.mark_names_allowed"),
  found: t("page.filters.query.mark_names_found"),
};

export const everyGoal: Schema["Goal"][] = ["mate", "win", "hold", "avoid"];

export const goalNames: Record<Schema["Goal"], string> = {
  mate: t("page.filters.query.goal_names_mate"),
  win: t("page.filters.query.goal_names_win"),
  hold: t("page.filters.query.goal_names_hold"),
  avoid: t("page.filters.query.goal_names_avoid"),
};

/** Reads a filter from an address's query, or from a form's fields, which have the same names. */
export function readFilter(source: URLSearchParams | FormData): Filter {
  const filter: Filter = {};
  const themes = source
    .getAll("themes")
    .flatMap((list) => String(list).split(","))
    .filter(Boolean)
    .map((typed) => themeNamed(typed).name);
  if (themes.length > 0) filter.themes = themes;
  const named = String(source.get("goals")).split(",");
  const goals = everyGoal.filter((goal) => named.includes(goal) || named.includes("all"));
  if (goals.length > 0) filter.goals = goals;
  for (const key of numericKeys) {
    const value = Number.parseInt(String(source.get(key)), 10);
    if (!Number.isNaN(value)) filter[key] = value;
  }
  const mark = String(source.get("mark"));
  if (Object.hasOwn(markNames, mark)) filter.mark = mark as Filter["mark"];
  return filter;
}

/** Throws for a range that is the wrong way round. */
export function checkRanges(filter: Filter): void {
  const { min_rating = 0, max_rating = Infinity, min_moves = 0, max_moves = Infinity } = filter;
  if (min_rating > max_rating) throw new Error(t("page.filters.query.lowest_rating_above_highest_error"));
  if (min_moves > max_moves) throw new Error(t("page.filters.query.fewest_moves_more_than_error"));
}

export const useFilter = (): Filter => readFilter(new URLSearchParams(useLocation().query));

export const isFiltered = (filter: Filter = {}): boolean => Object.keys(filter).length > 0;

export function filterQuery(filter: Filter): string {
  const query = new URLSearchParams(Object.entries(filter).map(([key, value]) => [key, String(value)]));
  return isFiltered(filter) ? `?${query}` : "";
}

/** Practice of all that a collection holds, its exercises on mistakes too. */
export const wholeCollectionLink = (collection: number): string =>
  `/puzzle${filterQuery({ collection, goals: everyGoal })}`;

/** The arguments of a message about a range. */
function range(low: number | undefined, high: number | undefined) {
  if (low === undefined) return high === undefined ? undefined : { bounds: "at_most", low, high };
  if (high === undefined) return { bounds: "at_least", low, high };
  return { bounds: low === high ? "exactly" : "between", low, high };
}

export const describeGoals = (goals: string[]): string =>
  goals.length === everyGoal.length
    ? t("page.filters.query.puzzles_and_mistakes")
    : enumerated(everyGoal.filter((goal) => goals.includes(goal)).map((goal) => goalNames[goal]));

export function describeFilter(filter: Filter): string {
  const allMistakes = filter.mark === "missed" && filter.goals?.length === everyGoal.length;
  const rating = range(filter.min_rating, filter.max_rating);
  const moves = range(filter.min_moves, filter.max_moves);
  return [
    ...(filter.themes ?? []).map((name) => themeNamed(name).title),
    rating &&
      t("page.filters.query.rating_range", { bounds: rating.bounds, low: rating.low, high: rating.high }),
    moves && t("page.filters.query.moves_range", { bounds: moves.bounds, low: moves.low, high: moves.high }),
    filter.collection !== undefined && t("page.filters.query.from_one_collection"),
    allMistakes ? t("page.filters.query.every_mistake") : filter.mark && markNames[filter.mark],
    !allMistakes && filter.goals && describeGoals(filter.goals),
  ]
    .filter(Boolean)
    .join(" · ");
}
