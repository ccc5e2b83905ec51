import type { Schema } from "../api/client";
import { gameDate } from "../ui/format";
import { Card } from "../ui/page";
import { Stat } from "../ui/parts";
import { t } from "../words/words";

export function Records({ kind, records }: { kind: Schema["RunKind"]; records: Schema["Records"] }) {
  if (records.days.length === 0) return null;
  return (
    <Card title={t("page.runs.records.your_best_scores_title")}>
      <dl class="stats">
        <Stat label={t("page.runs.records.today_label")}>{records.best_today}</Stat>
        <Stat label={t("page.runs.records.all_time_label")}>{records.best}</Stat>
      </dl>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("page.runs.records.day_column")}</th>
            <th scope="col" class="number">
              {t("page.runs.records.runs_column")}
            </th>
            <th scope="col" class="number">
              {t("page.runs.records.best_column")}
            </th>
          </tr>
        </thead>
        <tbody>
          {records.days.map(({ day, runs, best, best_run: run }) => (
            <tr key={day}>
              <th scope="row">
                <a href={`/${kind}?run=${run}`}>{gameDate(day.replaceAll("-", "."))}</a>
              </th>
              <td class="number">{runs}</td>
              <td class="number">{best}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
