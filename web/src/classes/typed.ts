/** Names as they are pasted from a list or a spreadsheet: a line each, perhaps numbered or in columns. */
export const namesIn = (text: string): string[] =>
  text
    .split(/[\r\n\v\u2028]+/)
    .map((line) =>
      line
        .replace(/\p{Cf}/gu, (mark) => (/[\u200c\u200d]/u.test(mark) ? mark : ""))
        .replace(/^\s*(\d+[.)]\s*|\d+\s+|[-*•–]\s+)/u, "")
        .replace(/\s+/g, " ")
        .replace(/[\s,;]+$/, "")
        .trim(),
    )
    .filter(Boolean);

/** Homework is due at the end of the day that the coach names, where the coach is. */
export const endOfDay = (date: string | undefined): number | undefined =>
  date ? new Date(`${date}T23:59:59`).getTime() : undefined;

/** As a date field holds it. */
export const dayOf = (time: number): string => new Date(time).toLocaleDateString("sv-SE");

export const week = 7 * 86_400_000;
