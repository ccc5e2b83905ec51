import { parseSquare } from "chessops/util";
import { Check, Eye, Hourglass, Lightbulb, Split, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Schema } from "../api/client";
import { numberedSan, sideName } from "../chess/notation";
import { playUci } from "../chess/ply";
import { count } from "../ui/format";
import { useInterval } from "../ui/load";
import { Banner, type Message } from "./banner";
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

const unconfirmed = { title: "Not the solution’s move", tone: "warn", icon: Hourglass } as const;
const notFastest = { title: "It wins, but there is a faster mate", tone: "warn", icon: X } as const;
const beingJudged = {
  title: "Checking your move",
  detail: "The clock stands while the engine looks at it.",
  icon: Hourglass,
};

// Milliseconds. Most verdicts come sooner, and the prompt should not flicker for those.
const judgedSlowlyAfter = 500;

function hintText(hint: Schema["Hint"], step: Step): string {
  if (hint.level === 1) return hint.text;
  if (hint.move) return `Play ${playUci(step, hint.move).ply.san}.`;
  return `Move the ${step.position.board.getRole(parseSquare(hint.square) ?? 0)} on ${hint.square}.`;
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
  const task = mateIn ? `Find mate in ${mateIn}.` : wordsOf(solver).task;
  if (!mistake || solver.played.value.length > openingSteps) return task;
  const player = mistake.yours ? "You" : sideName(solver.color);
  return `${player} played ${mistake.san}. ${mateIn || goal === "hold" ? task : "Find a better move."}`;
}

function meetingDefence(solver: Solver): Message {
  const { number, count: all } = solver.defence.value ?? {};
  const { ply } = last(solver.played.value);
  const played = ply ? `${sideName(ply.color)} plays ${ply.san}` : "";
  return {
    title: all && all > 1 ? `Another defence, ${number} of ${all}` : "Another defence",
    detail: `${number ? `The board went back: ${played}` : `This time ${played}`}. ${taskOf(solver)}`,
    icon: Split,
  };
}

function whileInPlay(solver: Solver): Message {
  const turn = `${sideName(solver.color)} to move`;
  const task = taskOf(solver);
  const hint = solver.hint.value;
  const warning = solver.news.value === "good" ? "One more try. " : "";
  if (hint) return { title: turn, detail: warning + hintText(hint, last(solver.played.value)) };
  switch (solver.news.value) {
    case "correct":
      return { title: "Correct", detail: `Keep going: ${turn}.`, tone: "good", icon: Check };
    case "answered":
      return { title: "Correct", detail: "Now back to another defence.", tone: "good", icon: Check };
    case "defence":
      return meetingDefence(solver);
    case "good":
      return {
        title: wordsOf(solver).takenBack,
        detail: `One more try: ${turn}.`,
        tone: "warn",
        icon: Lightbulb,
      };
    case "wrong":
      if (solver.ruling.value?.provisional) return { ...unconfirmed, detail: `Try again: ${turn}.` };
      if (slowerWin(solver)) return { ...notFastest, detail: `Try again: ${turn}.` };
      return { title: "Not that one", detail: `Try again: ${turn}.`, tone: "bad", icon: X };
    case "retry":
      return { title: turn, detail: `${task} This try is unrated.` };
    default:
      return { title: turn, detail: task };
  }
}

function afterFailure(solver: Solver): Message {
  const failure = solver.refutation.value?.line;
  const ply = failure?.steps[failure.branchesAt]?.ply;
  const words = wordsOf(solver);
  const move = ply ? numberedSan(ply) : "That";
  const unlessExplained = (stock: string) =>
    reasonsAgainstTry(solver).length > 0 ? undefined : `${move} ${stock}`;
  if (solver.ending.value?.outcome.result === "not_best")
    return {
      title: words.secondBest,
      detail: unlessExplained(words.notBest),
      tone: "warn",
      icon: X,
    };
  if (isUnconfirmed(solver)) return { ...unconfirmed, detail: `${move} may yet prove to be as good.` };
  const mateIn = matesIn(solver);
  if (slowerWin(solver))
    return {
      ...notFastest,
      detail: `${move} does not ${mateIn ? `lead to mate in ${mateIn}` : "mate as fast"}.`,
    };
  const wrong = mateIn ? `does not lead to mate in ${mateIn}.` : words.wrong;
  return {
    title: "Not the move",
    detail: repeatsMistake(solver) ? `${move} is the mistake of the game.` : unlessExplained(wrong),
    tone: "bad",
    icon: X,
  };
}

/** Said while the board is on the line of the game's mistake, which is no part of the solution. */
function mistakeOnShow({ ending, shown }: Solver): Message | undefined {
  const { mistake, solution } = ending.value ?? {};
  if (!mistake?.steps.slice(openingSteps).includes(shown.value)) return undefined;
  return { title: "In the game", detail: `${solution?.mistake?.san}, and what it allowed.`, icon: Eye };
}

/** For an attempt that no move ended. */
function howItEnded({ attempt, ending }: Solver): string {
  const { result, skipped } = ending.value?.outcome ?? {};
  if (skipped) return "You skipped this puzzle, which is no failure.";
  if (result !== "timed_out" && result !== "lapsed") return "Step through it, or move the pieces yourself.";
  if (attempt.run) return "The run ended before you had finished this puzzle.";
  return result === "lapsed"
    ? "This attempt was closed while you were away. It does not count."
    : "This attempt was left for over an hour after a move, so it counts as failed.";
}

function messageFor(solver: Solver): Message {
  if (solver.inPlay.value) return whileInPlay(solver);
  if (solver.phase.value === "failed") return afterFailure(solver);
  const { result, hints, overturned_by: vindicated } = solver.ending.value?.outcome ?? {};
  if (result === "playable")
    return {
      title: wordsOf(solver).secondBest,
      detail: `A deep search found that ${vindicated} is playable, so it counts as no failure.`,
      tone: "warn",
      icon: Lightbulb,
    };
  if (vindicated)
    return {
      title: "You were right",
      detail: `A deep search found that ${vindicated} was no mistake.`,
      tone: "good",
      icon: Check,
    };
  if (solver.news.value === "solved") {
    const unaided = solver.defence.value?.number ? "You answered every defence." : "Well played.";
    const praise = hints ? `With ${count(hints, "hint")}.` : unaided;
    const detail = result === "solved" ? praise : "You got there. The first try is the one that counts.";
    return { title: "Solved", detail, tone: "good", icon: Check };
  }
  return { title: "The solution", detail: howItEnded(solver), icon: Eye };
}

/** Whose turn it is, and how the last move went. Screen readers hear every change, and every move. */
export function Prompt({ solver }: { solver: Solver }) {
  const judging = solver.stopwatch.judging.value;
  const [slow, setSlow] = useState(false);
  useInterval(() => setSlow(true), judging ? judgedSlowlyAfter : undefined);
  useEffect(() => setSlow(false), [judging]);
  const demonstration = solver.demonstration.value;
  const message =
    demonstration?.caption ?? mistakeOnShow(solver) ?? (judging && slow ? beingJudged : messageFor(solver));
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
        {rating && `Your rating is now ${Math.round(rating.after)}.`}
      </p>
    </Banner>
  );
}
