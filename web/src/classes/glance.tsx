import { BookOpen } from "lucide-preact";
import { api, type Schema, unwrap } from "../api/client";
import { shortDate } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Card } from "../ui/page";
import { t } from "../words/words";
import { inClass, shownName } from "./calls";
import { Concerns, Level, ownOffset, Weakest } from "./weeks";

function Week({ week }: { week: Schema["PupilsWeeks"]["weeks"][number] }) {
  const { puzzles, days, homework_done: done, homework_total: total } = week;
  const said = t("page.classes.glance.week_spoken", { puzzles, days, done, total });
  return (
    <td class="practised" data-days={Math.min(days, 3)} title={said}>
      <span class="visually-hidden">{said}</span>
      <span aria-hidden="true">
        {puzzles || "–"}
        {total > 0 && (
          <small class={done === total ? "trend good" : "trend"}>
            <BookOpen /> {done}/{total}
          </small>
        )}
      </span>
    </td>
  );
}

/** Pupils by weeks, with those who need attention first. */
export function Glance({ classId }: { classId: number }) {
  const load = useLoad(() =>
    unwrap(api.GET("/api/v1/classes/{class}/weeks", { params: { ...inClass(classId), query: ownOffset() } })),
  );
  return (
    <Card title={t("page.classes.glance.title")}>
      <Loaded from={load}>
        {({ weeks, pupils }) => (
          <div class="results-grid glance">
            <table>
              <thead>
                <tr>
                  <th scope="col">{t("page.classes.grid.pupil_column")}</th>
                  <th scope="col">{t("page.classes.weeks.level_label")}</th>
                  <th scope="col">{t("page.classes.weeks.weakest_label")}</th>
                  {weeks.toReversed().map((start) => (
                    <th key={start} scope="col">
                      {shortDate(start)}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {pupils.map((pupil) => (
                  <tr key={pupil.id}>
                    <th scope="row" class="user-text">
                      <a href={`/classes/${classId}/pupils/${pupil.id}/report`}>{shownName(pupil)}</a>
                      <Concerns pupil={pupil} />
                    </th>
                    <td>
                      <Level pupil={pupil} />
                    </td>
                    <td>
                      <Weakest pupil={pupil} />
                    </td>
                    {pupil.weeks.map((week, at) => <Week key={weeks[at]} week={week} />).toReversed()}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </Loaded>
      <p class="muted small">{t("page.classes.glance.legend")}</p>
    </Card>
  );
}
