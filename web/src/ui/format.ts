import type { Schema } from "../api/client";
import { locale, t } from "../words/words";

export const grouped = (amount: number): string => amount.toLocaleString(locale);

export const decimal = (value: number, decimals: number, style?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(locale, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    ...style,
  });

/** "Orla, Tibor and Zoë". */
export const listed = (names: string[]): string => new Intl.ListFormat(locale).format(names);

/** "Fork, Pin, Skewer": as short as the language allows, and without the entries that do not apply. */
export const enumerated = (entries: (string | false | undefined)[]): string =>
  new Intl.ListFormat(locale, { type: "conjunction", style: "narrow" }).format(
    entries.flatMap((entry) => entry || []),
  );

export const percentage = (share: number, decimals = 0): string =>
  decimal(share, decimals, { style: "percent" });

export const percent = (part: number, whole: number): string => (whole > 0 ? percentage(part / whole) : "–");

export function signed(value: number, decimals = 0): string {
  const isNegative = Number(value.toFixed(decimals)) < 0;
  return `${isNegative ? "−" : "+"}${decimal(Math.abs(value), decimals)}`;
}

/** As a clock shows it: 0:07, 12:30, 1:02:03. */
export function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (value: number) => String(value % 60).padStart(2, "0");
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(seconds)}`;
}

export const shortDate = (time: number): string =>
  new Date(time).toLocaleDateString(locale, { day: "numeric", month: "short" });

/** A PGN date, as far as it is known: "21 Jun 1851", "1883". */
export function gameDate(tag: string): string {
  const [year, month, day] = tag.split(".").map(Number);
  if (!year) return "";
  const date = new Date(year, (month || 1) - 1, day || 1);
  if (!month || Number.isNaN(date.getTime())) return `${year}`;
  return date.toLocaleDateString(locale, {
    year: "numeric",
    month: "short",
    day: day ? "numeric" : undefined,
  });
}

const units = [
  ["year", 365 * 86_400_000],
  ["month", 30 * 86_400_000],
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** "3 days ago", "in 10 minutes". */
export function fromNow(time: number): string {
  const distance = time - Date.now();
  const fitting = units.find(([, length]) => Math.abs(distance) >= 0.98 * length);
  if (!fitting) return distance > 5000 ? t("page.ui.in_a_moment") : t("page.ui.just_now");
  return new Intl.RelativeTimeFormat(locale).format(Math.round(distance / fitting[1]), fitting[0]);
}

export function scoreText({ mate, pawns = 0 }: Schema["Score"]): string {
  if (mate === undefined) return t("page.ui.score_badge", { pawns: signed(pawns, 1) });
  return mate > 0
    ? t("page.ui.mate_in_badge", { moves: mate })
    : t("page.ui.mated_in_badge", { moves: Math.max(1, -mate) });
}

export const resultNames: Record<Schema["Result"], string> = {
  solved: t("page.ui.result_names_solved"),
  wrong: t("page.ui.result_names_wrong"),
  not_best: t("page.ui.result_names_not_best"),
  gave_up: t("page.ui.result_names_gave_up"),
  timed_out: t("page.ui.result_names_timed_out"),
  lapsed: t("page.ui.result_names_lapsed"),
  overturned: t("page.ui.result_names_overturned"),
  playable: t("page.ui.result_names_playable"),
};

/** Neither a success nor a failure. */
export const isNeutral = (result: Schema["Result"]): boolean => result === "lapsed" || result === "playable";

export const succeeded = (result: Schema["Result"]): boolean =>
  result === "solved" || result === "overturned";
