import { Fragment } from "preact";
import type { Schema } from "../api/client";
import { shortDate } from "../ui/format";
import { DaySquare, noonOf, weekdayName, weekdays } from "./days";

const weeksBetweenDates = 4;

/** A column for each week. */
export function Calendar({ weeks, days }: Schema["Progress"]) {
  const [monday] = weeks;
  if (!monday) return null;
  return (
    <div class="calendar">
      <span />
      {weekdays.map((weekday) => (
        <span key={weekday} aria-hidden="true">
          {weekdayName(monday, weekday)}
        </span>
      ))}
      {weeks.map((week, place) => (
        <Fragment key={week.start}>
          <span aria-hidden="true">{place % weeksBetweenDates === 0 && shortDate(noonOf(week))}</span>
          {weekdays.map((weekday) => (
            <DaySquare
              key={weekday}
              day={days[7 * place + weekday]}
              isToday={7 * place + weekday === days.length - 1}
            />
          ))}
        </Fragment>
      ))}
    </div>
  );
}
