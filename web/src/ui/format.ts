import type { Schema } from "../api/client";

const locale = "en-GB";

export const grouped = (amount: number): string => amount.toLocaleString(locale);

export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${grouped(amount)} ${amount === 1 ? noun : plural}`;

/** "Orla, Tibor and Zoë". */
export const listed = (names: string[]): string => new Intl.ListFormat(locale).format(names);

export const percent = (part: number, whole: number): string =>
  whole > 0 ? `${Math.round((100 * part) / whole)}%` : "–";

export function signed(value: number, decimals = 0): string {
  const digits = Math.abs(value).toFixed(decimals);
  return `${value < 0 && Number(digits) > 0 ? "−" : "+"}${digits}`;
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
  if (!fitting) return distance > 5000 ? "in a moment" : "just now";
  return new Intl.RelativeTimeFormat(locale).format(Math.round(distance / fitting[1]), fitting[0]);
}

export function scoreText({ mate, pawns = 0 }: Schema["Score"]): string {
  if (mate === undefined) return `Score ${signed(pawns, 1)}`;
  return mate > 0 ? `Mate in ${mate}` : `Mated in ${Math.max(1, -mate)}`;
}

export const resultNames: Record<Schema["Result"], string> = {
  solved: "Solved",
  wrong: "Failed",
  not_best: "Not best",
  gave_up: "Gave up",
  timed_out: "Timed out",
  lapsed: "Not played",
  overturned: "Right, on appeal",
  playable: "Playable, on appeal",
};

/** Neither a success nor a failure. */
export const isNeutral = (result: Schema["Result"]): boolean => result === "lapsed" || result === "playable";

export const succeeded = (result: Schema["Result"]): boolean =>
  result === "solved" || result === "overturned";
