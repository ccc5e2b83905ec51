import { parseSquare } from "chessops/util";
import { Check, Eye, Hourglass, Lightbulb, Split, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Schema } from "../api/client";
import { resending } from "../api/resend";
import { notated, numberedMove } from "../chess/notation";
import { playUci } from "../chess/ply";
import { useInterval } from "../ui/load";
import { sentences, t } from "../words/words";
import { Banner, type Message, moveOnItsWay } from "./banner";
import { wordsFor } from "./goals";
import { last, openingSteps, type Step } from "./lines";
import { LeaveReason } from "./reasons";
import {
  isUnconfirmed,
  ReasonsAgainstTry,
  reasonsAgainstTry,
  repeatsMistake,
  slowerWin,
  tryIsNews,
} from "./refutation";
import type { Solver } from "./solver";

const unconfirmed = {
  title: t("page.solve.prompt.unconfirmed_title"),
  tone: "warn",
  icon: Hourglass,
} as const;
const notTheSolution = { ...unconfirmed, title: t("page.solve.prompt.not_the_solution_title") };
const notFastest = { title: t("page.solve.prompt.not_fastest_title"), tone: "warn", icon: X } as const;
const beingJudged = {
  title: t("page.solve.prompt.being_judged_title"),
  detail: t("page.solve.prompt.being_judged_detail"),
  icon: Hourglass,
};

// Milliseconds. Most verdicts come sooner, and the prompt should not flicker for those.
const judgedSlowlyAfter = 500;

function hintText(hint: Schema["Hint"], step: Step): string {
  if (hint.level === 1) return hint.text;
  if (hint.move) return t("page.solve.prompt.play_move", { move: notated(playUci(step, hint.move).ply.san) });
  return t("page.solve.prompt.hint_piece", {
    piece: step.position.board.getRole(parseSquare(hint.square) ?? 0),
    square: hint.square,
  });
}

/** The moves that are left of an announced mate. */
function matesIn({ attempt, defence, played }: Solver): number | undefined {
  const made = Math.max(0, Math.floor((played.value.length - openingSteps) / 2));
  const { mate_in: length } = defence.value ?? attempt;
  return length && length - made;
}

const wordsOf = ({ attempt, ending }: Solver) => wordsFor(attempt, ending.value?.solution);

function taskOf(solver: Solver): string {
  const { goal, mistake } = solver.attempt;
  const mateIn = matesIn(solver);
  const task = mateIn ? t("page.solve.prompt.find_mate", { moves: mateIn }) : wordsOf(solver).task;
  if (!mistake || solver.played.value.length > openingSteps) return task;
  const played = mistake.yours
    ? t("page.solve.prompt.you_played_move", { move: notated(mistake.san) })
    : t("page.solve.prompt.side_played", { side: solver.color, move: notated(mistake.san) });
  return sentences(played, mateIn || goal === "hold" ? task : t("page.solve.prompt.find_a_better_move"));
}

function meetingDefence(solver: Solver): Message {
  const { number, count: all } = solver.defence.value ?? {};
  const { ply } = last(solver.played.value);
  const played =
    ply &&
    (number
      ? t("page.solve.prompt.board_went_back_side", { side: ply.color, move: notated(ply.san) })
      : t("page.solve.prompt.time_side_plays_move", { side: ply.color, move: notated(ply.san) }));
  return {
    title:
      all && all > 1
        ? t("page.solve.prompt.numbered_defence_title", { number, total: all })
        : t("page.solve.prompt.another_defence_title"),
    detail: sentences(played, taskOf(solver)),
    icon: Split,
  };
}

function whileInPlay(solver: Solver): Message {
  const side = solver.color;
  const turn = t("page.solve.prompt.side_to_move_title", { side });
  const tryAgain = t("page.solve.prompt.try_again", { side });
  const task = taskOf(solver);
  const hint = solver.hint.value;
  const warning = solver.news.value === "good" && t("page.solve.prompt.one_more_try");
  if (hint) return { title: turn, detail: sentences(warning, hintText(hint, last(solver.played.value))) };
  switch (solver.news.value) {
    case "correct":
      return {
        title: t("page.solve.prompt.correct_title"),
        detail: t("page.solve.prompt.keep_going", { side }),
        tone: "good",
        icon: Check,
      };
    case "answered":
      return {
        title: t("page.solve.prompt.correct_title"),
        detail: t("page.solve.prompt.now_back_another_defence"),
        tone: "good",
        icon: Check,
      };
    case "defence":
      return meetingDefence(solver);
    case "good":
      return {
        title: wordsOf(solver).takenBack,
        detail: t("page.solve.prompt.one_more_try_for_side", { side }),
        tone: "warn",
        icon: Lightbulb,
      };
    case "wrong":
      if (isUnconfirmed(solver))
        return { ...(solver.arbiter.isOffline ? notTheSolution : unconfirmed), detail: tryAgain };
      if (slowerWin(solver)) return { ...notFastest, detail: tryAgain };
      return { title: t("page.solve.prompt.not_that_one_title"), detail: tryAgain, tone: "bad", icon: X };
    case "retry":
      return { title: turn, detail: sentences(task, t("page.solve.prompt.this_try_is_unrated")) };
    default:
      return { title: turn, detail: task };
  }
}

function afterFailure(solver: Solver): Message {
  const failure = solver.refutation.value?.line;
  const ply = failure?.steps[failure.branchesAt]?.ply;
  const words = wordsOf(solver);
  const move = ply ? numberedMove(ply) : "…";
  const unlessExplained = (stock: string) => (reasonsAgainstTry(solver).length > 0 ? undefined : stock);
  if (solver.ending.value?.outcome.result === "not_best")
    return {
      title: words.secondBest,
      detail: unlessExplained(words.notBest(move)),
      tone: "warn",
      icon: X,
    };
  if (isUnconfirmed(solver) && solver.arbiter.isOffline)
    return { ...notTheSolution, detail: t("page.solve.prompt.server_will_judge", { move }) };
  if (isUnconfirmed(solver))
    return { ...unconfirmed, detail: t("page.solve.prompt.move_may_yet_prove", { move }) };
  const mateIn = matesIn(solver);
  const missesMate = mateIn ? t("page.solve.prompt.misses_the_mate", { move, moves: mateIn }) : undefined;
  if (slowerWin(solver))
    return { ...notFastest, detail: missesMate ?? t("page.solve.prompt.mates_more_slowly", { move }) };
  const wrong = missesMate ?? words.wrong(move);
  return {
    title: t("page.solve.prompt.not_the_move_title"),
    detail: repeatsMistake(solver)
      ? t("page.solve.prompt.move_mistake_game", { move })
      : unlessExplained(wrong),
    tone: "bad",
    icon: X,
  };
}

/** Said while the board is on the line of the game's mistake, which is no part of the solution. */
function mistakeOnShow({ ending, shown }: Solver): Message | undefined {
  const { mistake, solution } = ending.value ?? {};
  if (!mistake?.steps.slice(openingSteps).includes(shown.value)) return undefined;
  return {
    title: t("page.solve.prompt.in_the_game_title"),
    detail: t("page.solve.prompt.mistake_on_show", { move: notated(solution?.mistake?.san ?? "") }),
    icon: Eye,
  };
}

/** For an attempt that no move ended. */
function howItEnded({ attempt, ending }: Solver): string {
  const { result, skipped } = ending.value?.outcome ?? {};
  if (skipped) return t("page.solve.prompt.skipped_puzzle_which_no");
  if (result !== "timed_out" && result !== "lapsed") return t("page.solve.prompt.step_through_move_pieces");
  if (attempt.run) return t("page.solve.prompt.run_ended_before_had");
  return result === "lapsed"
    ? t("page.solve.prompt.attempt_closed_while_were")
    : t("page.solve.prompt.attempt_left_over_hour");
}

function messageFor(solver: Solver): Message {
  if (solver.inPlay.value) return whileInPlay(solver);
  if (solver.phase.value === "failed") return afterFailure(solver);
  const { result, hints, overturned_by: vindicated } = solver.ending.value?.outcome ?? {};
  if (result === "playable")
    return {
      title: wordsOf(solver).secondBest,
      detail: t("page.solve.prompt.found_playable", { move: notated(vindicated ?? "") }),
      tone: "warn",
      icon: Lightbulb,
    };
  if (vindicated)
    return {
      title: t("page.solve.prompt.you_were_right_title"),
      detail: t("page.solve.prompt.found_right", { move: notated(vindicated) }),
      tone: "good",
      icon: Check,
    };
  if (solver.news.value === "solved") {
    const unaided = solver.defence.value?.number
      ? t("page.solve.prompt.you_answered_every_defence")
      : t("page.solve.prompt.well_played");
    const praise = hints ? t("page.solve.prompt.with_hints", { hints }) : unaided;
    const detail = result === "solved" ? praise : t("page.solve.prompt.got_first_try_one");
    return { title: t("page.solve.prompt.solved_title"), detail, tone: "good", icon: Check };
  }
  return { title: t("page.solve.prompt.the_solution_title"), detail: howItEnded(solver), icon: Eye };
}

/** Whose turn it is, and how the last move went. Screen readers hear every change, and every move. */
export function Prompt({ solver }: { solver: Solver }) {
  const judging = solver.stopwatch.judging.value;
  const [slow, setSlow] = useState(false);
  useInterval(() => setSlow(true), judging ? judgedSlowlyAfter : undefined);
  useEffect(() => setSlow(false), [judging]);
  const demonstration = solver.demonstration.value;
  const wait = resending.value > 0 ? moveOnItsWay : beingJudged;
  const message =
    demonstration?.caption ?? mistakeOnShow(solver) ?? (judging && slow ? wait : messageFor(solver));
  const rating = solver.ending.value?.outcome.rating;
  return (
    <Banner
      message={message}
      color={solver.color}
      ply={solver.shown.value.ply}
      control={demonstration && <LeaveReason viewer={solver} />}
    >
      <div class="prompt-reasons" aria-live="polite">
        {tryIsNews(solver) && <ReasonsAgainstTry solver={solver} />}
      </div>
      <p class="visually-hidden" aria-live="polite">
        {rating && t("page.solve.prompt.new_rating_spoken", { rating: Math.round(rating.after) })}
      </p>
    </Banner>
  );
}
