import type { Schema } from "../api/client";
import { shortDate } from "../ui/format";
import { locale, t } from "../words/words";
import "./days.css";

type Day = Schema["Period"];

const day = 86_400_000;

/** The server's days all have today's offset from UTC, so across a change of the clocks only noon is sure. */
export const noonOf = ({ start }: Pick<Day, "start">): number => start + day / 2;

const shadeOf = ({ attempts, drills }: Day): number =>
  [1, 10, 20].filter((least) => attempts + drills >= least).length;

export const weekdayName = (monday: Day, weekday: number): string =>
  new Date(noonOf(monday) + weekday * day).toLocaleDateString(locale, { weekday: "narrow" });

export const weekdays = [0, 1, 2, 3, 4, 5, 6];

/** A square that is the darker the more was done. Without a day, it is one that is still to come. */
export function DaySquare({ day: shown, isToday }: { day?: Day; isToday: boolean }) {
  if (!shown) return <span class="day" />;
  const label = t("page.progress.days.day_spoken", {
    date: shortDate(noonOf(shown)),
    puzzles: shown.attempts,
    drills: shown.drills,
  });
  return (
    <span
      class="day"
      role="img"
      aria-label={label}
      title={label}
      data-shade={shadeOf(shown)}
      aria-current={isToday ? "date" : undefined}
    />
  );
}
