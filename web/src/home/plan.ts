import { api, type Schema, unwrap } from "../api/client";
import { drillAddress } from "../drills/address";
import { themeNamed } from "../state/themes";
import { t } from "../words/words";

export const loadPlan = (): Promise<Schema["Plan"]> => unwrap(api.GET("/api/v1/me/today"));

export function describeStep({ kind, count: amount, theme }: Schema["PlanStep"]): string {
  if (kind === "reviews") return t("page.home.plan.reviews_due", { reviews: amount });
  if (kind === "mistakes") return t("page.home.plan.mistakes_from_your_games", { mistakes: amount });
  return theme
    ? t("page.home.plan.puzzles_weak_spot_title", { puzzles: amount, title: themeNamed(theme).title })
    : t("page.home.plan.puzzles_at_your_level", { puzzles: amount });
}

export const describeDrill = ({ title }: { title: string }): string =>
  t("page.home.plan.play_out_title", { title });

/** The puzzles come first, and the drill when they are done and no games are on their way. */
export const addressOfNext = ({ next, drill, job }: Schema["Plan"]): string =>
  drill && !next && !job ? drillAddress(drill) : "/today";

/** By its id, as a deck would give what is due before a new mistake. */
export function requestFor({ deck }: Schema["PlanStep"], puzzle: string): Schema["AttemptRequest"] {
  if (!deck) return { mode: "practice", puzzle };
  return { mode: "memorize", deck, puzzle, filter: deck === "mistakes" ? { mark: "missed" } : undefined };
}
