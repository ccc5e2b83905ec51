import type { Schema } from "../api/client";
import { grouped } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Card, Page } from "../ui/page";
import { OutOf, Stat } from "../ui/parts";
import { t } from "../words/words";
import { Calendar } from "./calendar";
import { loadProgress } from "./load";
import { Weaknesses } from "./weaknesses";
import "./progress.css";

function Mastered({ title, href, counts }: { title: string; href: string; counts: Schema["Mastered"] }) {
  const { total, begun, mastered } = counts;
  return (
    <div class="stack tight">
      <p class="row spread">
        <a href={href}>{title}</a>
        <strong>
          <OutOf part={mastered} whole={total} />
        </strong>
      </p>
      <div class="mastered" aria-hidden="true">
        <span style={{ flexGrow: mastered }} />
        <span style={{ flexGrow: begun - mastered }} />
        <span style={{ flexGrow: total - begun }} />
      </div>
      <p class="muted small">{t("page.progress.being_learnt", { count: begun - mastered })}</p>
    </div>
  );
}

function Progress({ progress }: { progress: Schema["Progress"] }) {
  const { days_in_a_row: row, weeks, mistakes, endings } = progress;
  const total = (key: "attempts" | "drills") => grouped(weeks.reduce((sum, week) => sum + week[key], 0));
  return (
    <>
      <div class="columns">
        <Card title={t("page.progress.last_twelve_weeks_title")}>
          <dl class="stats compact">
            <Stat label={t("page.progress.days_in_a_row_label")}>{row}</Stat>
            <Stat label={t("page.progress.puzzles_label")}>{total("attempts")}</Stat>
            <Stat label={t("page.progress.drills_label")}>{total("drills")}</Stat>
          </dl>
          <Calendar {...progress} />
        </Card>
        <Card title={t("page.progress.mastered_title")}>
          {mistakes.total > 0 && (
            <Mastered
              title={t("page.progress.my_mistakes_link")}
              href="/memorize/mistakes"
              counts={mistakes}
            />
          )}
          <Mastered title={t("page.drills.course.title")} href="/endgames" counts={endings} />
          <p class="muted small">{t("page.progress.what_mastered_means")}</p>
        </Card>
      </div>
      <Card title={t("page.progress.in_your_games_title")}>
        <Weaknesses {...progress} />
      </Card>
    </>
  );
}

export function ProgressPage() {
  const today = (
    <a class="button primary" href="/">
      {t("page.drills.drill.todays_plan_button")}
    </a>
  );
  return (
    <Page title={t("page.progress.title")} lead={t("page.progress.lead")} actions={today}>
      <Loaded from={useLoad(loadProgress)}>{(progress) => <Progress progress={progress} />}</Loaded>
    </Page>
  );
}
