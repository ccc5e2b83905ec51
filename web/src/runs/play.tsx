import { Check, Flag, Lightbulb, SkipForward, X } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Schema } from "../api/client";
import { resending } from "../api/resend";
import { Board } from "../board/board";
import { notated } from "../chess/notation";
import { useMode } from "../modes/mode";
import { Banner, type Message, moveOnItsWay } from "../solve/banner";
import { wordsFor } from "../solve/goals";
import { MoveInput } from "../solve/move-input";
import { clockTime, signed } from "../ui/format";
import { useInterval } from "../ui/load";
import { useTitle } from "../ui/page";
import { Notice, Stat } from "../ui/parts";
import { sentences, t } from "../words/words";
import { type News, Runner } from "./runner";

const tidings: Record<News, Omit<Message, "title">> = {
  start: { detail: "" },
  correct: { detail: t("page.runs.play.tidings_correct_detail"), tone: "good" },
  solved: { detail: t("page.runs.play.tidings_solved_detail"), tone: "good", icon: Check },
  good: { detail: t("page.runs.play.tidings_good_detail"), tone: "warn", icon: Lightbulb },
  spared: { detail: t("page.runs.play.tidings_spared_detail"), tone: "warn", icon: Lightbulb },
  wrong: { detail: t("page.runs.play.tidings_wrong_detail"), tone: "bad", icon: X },
  skipped: { detail: t("page.runs.play.tidings_skipped_detail") },
};

function messageIn(runner: Runner, attempt: Schema["Attempt"]): Message {
  if (runner.sending.value && resending.value > 0) return moveOnItsWay;
  const { mistake } = attempt;
  const { detail, ...look } = tidings[runner.news.value];
  const { task } = wordsFor(attempt);
  const avoid = mistake && t("page.runs.play.the_game_went_move", { move: notated(mistake.san) });
  return {
    title: t("page.runs.play.side_to_move_title", { side: runner.color.value }),
    detail: sentences(detail, task, avoid),
    ...look,
  };
}

const hurryAt = 10_000;

function TimeLeft({ runner }: { runner: Runner }) {
  const [, setTicks] = useState(0);
  useInterval(() => {
    setTicks((ticks) => ticks + 1);
    if (runner.clock.left === 0 && !runner.busy.value && !runner.error.value) void runner.stop();
  }, 100);
  const left = runner.clock.left ?? 0;
  const gained = runner.gained.value;
  return (
    <div class="clock" data-tone={left < hurryAt ? "bad" : undefined}>
      <dt>{t("page.runs.play.time_left_label")}</dt>
      <dd>
        <span role="timer">{clockTime(left + 999)}</span>
        {gained !== 0 && (
          <small class={gained > 0 ? "good" : "bad"}>
            {t("page.runs.play.seconds_gained", { seconds: signed(gained) })}
          </small>
        )}
      </dd>
    </div>
  );
}

/** How near the next gift of time is. */
function NextBonus({ combo, marks: [from = 0, to = 0] }: { combo: number; marks: number[] }) {
  return (
    <progress
      aria-label={t("page.runs.play.next_bonus_spoken", { moves: to })}
      max={to - from}
      value={combo - from}
    />
  );
}

function Standing({ runner, run }: { runner: Runner; run: Schema["Run"] }) {
  const { name } = useMode(run.kind);
  return (
    <section class="card trainer-head run-head" aria-label={t("page.runs.play.mode_spoken")}>
      <div class="trainer-title">
        <h1>{name}</h1>
        <button type="button" class="button quiet" onClick={() => runner.stop()}>
          <Flag /> {t("page.runs.play.end_the_run_button")}
        </button>
      </div>
      <dl class="stats">
        <Stat label={t("page.runs.play.score_label")}>{run.score}</Stat>
        {run.clock_ms !== undefined && (
          <div class="combo">
            <dt>{t("page.runs.play.in_a_row_label")}</dt>
            <dd>{run.combo}</dd>
          </div>
        )}
        {run.clock_ms !== undefined && <TimeLeft runner={runner} />}
      </dl>
      {run.bonus_combos && <NextBonus combo={run.combo} marks={run.bonus_combos} />}
    </section>
  );
}

export function RunPlay({
  run: key,
  onOver,
  note,
}: {
  run: Pick<Schema["Run"], "id" | "kind">;
  onOver: () => void;
  /** Below the prompt. */
  note?: string;
}) {
  useTitle(useMode(key.kind).name);
  const [runner] = useState(() => new Runner(key, onOver));
  useLayoutEffect(() => () => runner.close(), [runner]);
  const [run, attempt, error] = [runner.run.value, runner.attempt.value, runner.error.value];
  const failure = error && (
    <>
      <Notice error={error} />
      <button type="button" class="button primary" onClick={() => runner.resume()}>
        {t("page.runs.play.go_on_button")}
      </button>
    </>
  );
  if (!run || !attempt)
    return failure ? <div class="row">{failure}</div> : <p class="loading">{t("page.runs.play.loading")}</p>;
  const step = runner.shown.value;
  const color = runner.color.value;
  return (
    <div class="trainer">
      <Standing runner={runner} run={run} />
      <div class="trainer-board" data-ready={!runner.busy.value}>
        <Board
          frame={step}
          orientation={color}
          player={runner.changing.value || error ? undefined : color}
          onMove={(move) => runner.move(move)}
          mark={step.mark}
          askPromotion={runner.typedPromotion.value}
        />
      </div>
      <section class="card panel trainer-side" aria-label={t("page.runs.play.your_attempt_spoken")}>
        <Banner message={messageIn(runner, attempt)} color={color} ply={step.ply} />
        <div class="panel-body stack">
          {failure}
          {note && <p>{note}</p>}
          <MoveInput solver={runner} />
          {run.skips_left > 0 && (
            <button type="button" class="button" onClick={() => runner.skip()}>
              <SkipForward /> {t("page.runs.play.skip_this_puzzle_button")}
            </button>
          )}
          {run.short_reason && <p class="muted small">{run.short_reason}</p>}
        </div>
      </section>
    </div>
  );
}
