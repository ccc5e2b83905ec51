import { Brain } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { api, type Schema, unwrap } from "../api/client";
import { Diagram } from "../board/diagram";
import { refreshMe } from "../state/me";
import { useAction } from "../ui/action";
import { clockTime, percent, resultNames, succeeded } from "../ui/format";
import { Card } from "../ui/page";
import { Badge, Notice, Stat } from "../ui/parts";
import { t } from "../words/words";

type Met = NonNullable<Schema["Run"]["puzzles"]>[number];

const endings: Record<NonNullable<Schema["Run"]["ending"]>, string> = {
  time: t("page.runs.result.endings_time"),
  mistake: t("page.runs.result.endings_mistake"),
  no_more_puzzles: t("page.runs.result.endings_no_more_puzzles"),
  stopped: t("page.runs.result.endings_stopped"),
  left: t("page.runs.result.endings_left"),
};

function outcomeOf({ result, excused, failed }: Met): string {
  if (succeeded(result) || result === "playable") return resultNames[result];
  if (excused) return result === "gave_up" ? t("page.runs.result.skipped") : t("page.runs.result.in_doubt");
  return failed ? resultNames[result] : t("page.runs.result.not_finished");
}

function MetPuzzle({ met }: { met: Met }) {
  return (
    <li>
      <a href={`/attempt/${met.attempt}`}>
        <div aria-hidden="true">
          <Diagram fen={met.fen} setup={met.setup} />
        </div>
        <strong class={succeeded(met.result) ? "good" : met.failed ? "bad" : "muted"}>
          {outcomeOf(met)}
        </strong>
        <span class="muted small">
          {clockTime(met.time_ms)} · {t("page.runs.result.puzzle_rating", { rating: Math.round(met.rating) })}
        </span>
      </a>
    </li>
  );
}

function ToMemorize({ run, failed }: { run: string; failed: number }) {
  const sending = useAction();
  const send = () =>
    unwrap(api.POST("/api/v1/runs/{run}/memorize", { params: { path: { run } } })).then(refreshMe);
  if (sending.done)
    return (
      <a class="button" href="/memorize/failed">
        <Brain /> {t("page.runs.result.added_review_now_button")}
      </a>
    );
  return (
    <>
      <button type="button" class="button" onClick={() => sending.run(send)}>
        <Brain /> {t("page.runs.result.memorize_puzzles_button", { puzzles: failed })}
      </button>
      <Notice error={sending.error} />
    </>
  );
}

/** A run that is over. `again` is the button for another. */
export function RunResult({ run, again }: { run: Schema["Run"]; again: ComponentChildren }) {
  const { puzzles = [], score, best_before: best = 0, moves, mistakes } = run;
  const failed = puzzles.filter((met) => met.failed).length;
  const solved = puzzles.filter((met) => succeeded(met.result));
  return (
    <>
      <Card
        title={endings[run.ending ?? "stopped"]}
        actions={score > best && <Badge tone="good">{t("page.runs.result.your_best_so_far_badge")}</Badge>}
      >
        <dl class="stats">
          <Stat label={t("page.runs.result.score_label")}>{score}</Stat>
          <Stat label={t("page.runs.result.correct_moves_label")}>{percent(moves, moves + mistakes)}</Stat>
          <Stat label={t("page.runs.result.most_in_a_row_label")}>{run.best_combo}</Stat>
          <Stat label={t("page.runs.result.hardest_solved_label")}>
            {solved.length > 0 ? Math.round(Math.max(...solved.map((met) => met.rating))) : "–"}
          </Stat>
        </dl>
        {run.short_reason && <p class="muted small">{run.short_reason}</p>}
        <div class="row">
          {again}
          {failed > 0 && <ToMemorize run={run.id} failed={failed} />}
        </div>
      </Card>
      {puzzles.length > 0 && (
        <Card title={t("page.runs.result.its_puzzles_title")}>
          <ol class="met-puzzles">
            {puzzles.map((met) => (
              <MetPuzzle key={met.attempt} met={met} />
            ))}
          </ol>
        </Card>
      )}
    </>
  );
}
