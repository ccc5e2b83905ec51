import { ChevronLeft, ChevronRight, Printer } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { api, type Schema, unwrap } from "../api/client";
import { Diagram } from "../board/diagram";
import { openingFrames } from "../chess/ply";
import { shortDate } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Card, Page } from "../ui/page";
import { IconButton, OutOf, Stat } from "../ui/parts";
import { linkTo, rich, t } from "../words/words";
import { ofMember, shownName } from "./calls";
import { Level, ownOffset, Weakest } from "./weeks";

type Report = Schema["WeeklyReport"];

const sixDays = 6 * 86_400_000 + 7_200_000; // and two hours, for a change of summer time

function ByWeek({ weeks, pupil }: Report) {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t("page.classes.report.week_column")}</th>
          <th scope="col">{t("page.classes.report.puzzles_label")}</th>
          <th scope="col">{t("page.classes.report.homework_label")}</th>
          <th scope="col">{t("page.classes.weeks.level_label")}</th>
        </tr>
      </thead>
      <tbody>
        {pupil.weeks.map(({ puzzles, homework_done: done, homework_total: total, level }, at) => (
          <tr key={weeks[at]}>
            <th scope="row">{shortDate(weeks[at] ?? 0)}</th>
            <td>{puzzles}</td>
            <td>{total > 0 ? `${done}/${total}` : "–"}</td>
            <td>{level ?? "–"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Sheet({ report }: { report: Report }) {
  const { pupil, homework, missed } = report;
  const week = pupil.weeks.at(-1);
  return (
    <>
      <dl class="card stats">
        <Stat label={t("page.classes.report.puzzles_label")}>{week?.puzzles}</Stat>
        <Stat label={t("page.classes.report.days_label")}>{week?.days}</Stat>
        {report.lesson_answers > 0 && (
          <Stat label={t("page.classes.report.in_lessons_label")}>
            <OutOf part={report.lesson_answers_correct} whole={report.lesson_answers} />
          </Stat>
        )}
        <Stat label={t("page.classes.weeks.level_label")}>
          <Level pupil={pupil} />
        </Stat>
        <Stat label={t("page.classes.weeks.weakest_label")}>
          <Weakest pupil={pupil} />
        </Stat>
      </dl>
      <div class="columns from-top">
        <Card title={t("page.classes.report.homework_label")}>
          {homework.length === 0 && <p class="muted">{t("page.classes.report.no_homework")}</p>}
          {homework.map(({ id, name, done, solved, total }) => (
            <p key={id}>
              <strong class="user-text">{name}</strong>
              <br />
              {t("page.classes.report.done_and_solved", { done, total, solved })}
            </p>
          ))}
        </Card>
        <Card title={t("page.classes.report.six_weeks_title")}>
          <ByWeek {...report} />
        </Card>
      </div>
      {missed.length > 0 && (
        <Card title={t("page.classes.report.try_again_title")}>
          <ol class="missed">
            {missed.map(({ fen, setup }) => (
              <li key={fen + setup}>
                <Diagram fen={fen} setup={setup} />
                {t("page.solve.prompt.side_to_move_title", {
                  side: openingFrames(fen, setup)[1].position.turn,
                })}
              </li>
            ))}
          </ol>
        </Card>
      )}
      <p class="muted small">{t("page.classes.report.what_a_level_is")}</p>
    </>
  );
}

/** One pupil's week, which prints on a page. */
export function ReportPage({ id, member }: { id: string; member: string }) {
  const { path, query, route } = useLocation();
  const ago = Math.max(0, Math.trunc(Number(query.weeks_ago)) || 0);
  const params = { ...ofMember(id, member), query: { ...ownOffset(), weeks_ago: ago } };
  const load = useLoad(() => unwrap(api.GET("/api/v1/classes/{class}/members/{member}/report", { params })));
  const go = (weeksAgo: number) => () => route(`${path}?weeks_ago=${weeksAgo}`, true);
  const actions = (
    <>
      <IconButton icon={ChevronLeft} label={t("page.classes.report.earlier_button")} onClick={go(ago + 1)} />
      <IconButton
        icon={ChevronRight}
        label={t("page.classes.report.later_button")}
        onClick={go(ago - 1)}
        inactive={ago === 0}
      />
      <a class="button" href={`/classes/${id}/pupils/${member}`}>
        {t("page.classes.report.more_button")}
      </a>
      <button type="button" class="button primary" onClick={() => print()}>
        <Printer /> {t("page.classes.login_sheet.print_button")}
      </button>
    </>
  );
  function lead({ weeks, class_name: name }: Report) {
    const start = weeks.at(-1) ?? 0;
    return rich("page.classes.report.lead", {
      link: linkTo(`/classes/${id}`),
      class: name,
      from: shortDate(start),
      to: shortDate(start + sixDays),
    });
  }
  return (
    <Loaded from={load}>
      {(report) => (
        <div class="weekly-report">
          <Page title={shownName(report.pupil)} lead={lead(report)} actions={actions}>
            <Sheet report={report} />
          </Page>
        </div>
      )}
    </Loaded>
  );
}
