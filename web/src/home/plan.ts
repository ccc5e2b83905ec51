import { api, type Schema, unwrap } from "../api/client";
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
