import { Fragment } from "preact";
import type { Schema } from "../api/client";
import { DaySquare, weekdayName, weekdays } from "../progress/days";
import { loadProgress } from "../progress/load";
import { ratesOf } from "../progress/rates";
import { Loaded, useLoad } from "../ui/load";
import { Card } from "../ui/page";
import { OutOf, Stat } from "../ui/parts";
import { t } from "../words/words";

function Week({ weeks, days, days_in_a_row: row, weaknesses }: Schema["Progress"]) {
  const week = weeks.at(-1);
  if (!week) return null;
  const past = days.filter(({ start }) => start >= week.start);
  const improved = weaknesses.find(({ change }) => change === "better");
  return (
    <>
      <div class="week">
        {weekdays.map((weekday) => (
          <Fragment key={weekday}>
            <span aria-hidden="true">{weekdayName(week, weekday)}</span>
            <DaySquare day={past[weekday]} isToday={weekday === past.length - 1} />
          </Fragment>
        ))}
      </div>
      <dl class="stats compact">
        <Stat label={t("page.progress.days_in_a_row_label")}>{row}</Stat>
        <Stat label={t("page.profile.solved_label")}>
          <OutOf part={week.solved} whole={week.attempts} />
        </Stat>
        <Stat label={t("page.progress.drills_label")}>{week.drills}</Stat>
      </dl>
      {improved && (
        <p class="notice" data-tone="good">
          {t("page.home.week.improved", { title: improved.title, rates: ratesOf(improved) })}
        </p>
      )}
    </>
  );
}

export function ThisWeek() {
  const more = <a href="/progress">{t("page.progress.title")}</a>;
  return (
    <Card title={t("page.home.week.this_week_title")} actions={more}>
      <Loaded from={useLoad(loadProgress)}>{(progress) => <Week {...progress} />}</Loaded>
    </Card>
  );
}
