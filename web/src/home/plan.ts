import { api, type Schema, unwrap } from "../api/client";
import { themeNamed } from "../state/themes";
import { count } from "../ui/format";

export const loadPlan = (): Promise<Schema["Plan"]> => unwrap(api.GET("/api/v1/me/today"));

export function describeStep({ kind, count: amount, theme }: Schema["PlanStep"]): string {
  if (kind === "reviews") return `${count(amount, "review")} due`;
  if (kind === "mistakes") return `${count(amount, "new mistake")} from your games`;
  return theme
    ? `${count(amount, "puzzle")} on your weak spot: ${themeNamed(theme).title}`
    : `${count(amount, "puzzle")} at your level`;
}
