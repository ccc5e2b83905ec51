// The board and the votes, as the screen and the phones both show them.
import type { DrawShape } from "@lichess-org/chessground/draw";
import type { NormalMove } from "chessops/types";
import { Check, Hourglass, Lightbulb, X } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { Schema } from "../api/client";
import { shape } from "../board/shapes";
import { numberedLine, numberedMove } from "../chess/notation";
import { type Frame, nullMove, openingFrames, pass, play, playLine, playUci } from "../chess/ply";
import { WithMoves } from "../chess/spoken";
import { Playable } from "../solve/playable";
import { listed } from "../ui/format";
import { t } from "../words/words";

export type Question = NonNullable<Schema["Lesson"]["question"]>;

export const looks = {
  correct: { brush: "green", tone: "good", icon: Check, title: t("page.lessons.stage.correct") },
  good: { brush: "yellow", tone: "warn", icon: Lightbulb, title: t("page.lessons.stage.good") },
  wrong: { brush: "red", tone: "bad", icon: X, title: t("page.lessons.stage.wrong") },
  pending: { brush: "blue", tone: undefined, icon: Hourglass, title: t("page.lessons.stage.pending") },
} as const;

export const lookOf = ({ verdict }: Pick<Schema["Vote"], "verdict">) => looks[verdict ?? "pending"];

export const startOf = ({ fen, setup }: Pick<Question, "fen" | "setup">): Frame =>
  openingFrames(fen, setup)[1];

export const taskOf = ({ mate_in: moves }: Question): string =>
  moves ? t("page.solve.prompt.find_mate", { moves }) : t("page.lessons.stage.find_the_best_move");

/** The question's position, and then that after each move of the line. */
export function framesOf(question: Pick<Question, "fen" | "setup">, line: string[]): [Frame, ...Frame[]] {
  const start = startOf(question);
  const passed = line[0] === nullMove ? [pass(start)] : [];
  return [start, ...passed, ...playLine(passed[0] ?? start, line.slice(passed.length))];
}

/** Those stay the same through events that leave them so, or the board would drop a piece in hand. */
export function useFrames({ fen, setup }: Question, line: string[]): [Frame, ...Frame[]] {
  const moves = line.join(" ");
  return useMemo(() => framesOf({ fen, setup }, moves.split(" ").filter(Boolean)), [fen, setup, moves]);
}

/** At the question, the votes, each as thick as it is common. In a reason's line, that reason's arrows. */
export function shapesOf({ votes = [], solution, line, ply, answered }: Schema["Lesson"]): DrawShape[] {
  const reasons = [...(solution?.reasons ?? []), ...votes.flatMap((vote) => vote.reasons)];
  const reason = reasons.find((told) => told.line.join() === line.join() && told.arrows_at === ply);
  if (reason)
    return reason.arrows.map((squares) => shape(squares, reason.kind === "achieves" ? "green" : "red"));
  if (ply > 0) return [];
  const unfound = solution?.accepted.filter((move) => !votes.some((vote) => vote.move === move)) ?? [];
  return [
    ...unfound.map((move) => ({ ...shape(move, "green"), modifiers: { lineWidth: 6 } })),
    ...votes.map((vote) => ({
      ...shape(vote.move, "blue"),
      brush: lookOf(vote).brush,
      modifiers: { lineWidth: 7 + Math.round((11 * vote.count) / answered) },
      label: { text: `${vote.count}` },
    })),
  ];
}

/** For the field in which a move is typed. */
class OneMove extends Playable {
  onMove: (move: NormalMove) => void = () => {};

  constructor(frame: Frame) {
    super([frame]);
    this.played.value = [frame];
  }

  move(move: NormalMove): void {
    this.onMove(move);
  }
}

export function useMover(frame: Frame, onMove: (uci: string) => void): Playable {
  const mover = useMemo(() => new OneMove(frame), [frame]);
  mover.onMove = (move) => onMove(play(frame, move).ply.uci);
  return mover;
}

/** The line that the board is in, as far as it has been played. */
export function LineOnShow({ frames, ply }: { frames: Frame[]; ply: number }) {
  const plies = frames.slice(1, ply + 1).flatMap((frame) => frame.ply ?? []);
  return (
    <p class="line-on-show" aria-live="polite">
      <WithMoves text={numberedLine(plies)} />
    </p>
  );
}

/** On the coach's page, a sentence puts its line on the board. */
type OnLine = (line: string[], ply: number) => void;

export function Told({ reasons, onLine }: { reasons: Schema["Reason"][]; onLine?: OnLine }) {
  return (
    <>
      {reasons.map(({ text, line, arrows_at: ply }) =>
        onLine ? (
          <button key={text} type="button" class="reason" onClick={() => onLine(line, ply)}>
            <WithMoves text={text} />
          </button>
        ) : (
          <p key={text}>
            <WithMoves text={text} />
          </p>
        ),
      )}
    </>
  );
}

function Solution({
  start,
  solution,
  onLine,
}: {
  start: Frame;
  solution: NonNullable<Schema["Lesson"]["solution"]>;
  onLine?: OnLine;
}) {
  const moves = numberedLine(playLine(start, solution.line.slice(0, 1)).map(({ ply }) => ply));
  const text = solution.one_of_many
    ? t("page.lessons.stage.engines_choice", { moves })
    : t("page.lessons.stage.solution", { moves });
  return (
    <div class="stack tight" data-tone="good">
      {onLine ? (
        <button type="button" class="reason" onClick={() => onLine(solution.line, 1)}>
          <strong>
            <WithMoves text={text} />
          </strong>
        </button>
      ) : (
        <strong>
          <WithMoves text={text} />
        </strong>
      )}
      <Told reasons={solution.reasons} onLine={onLine} />
    </div>
  );
}

export function Votes({ room, start, onLine }: { room: Schema["Lesson"]; start: Frame; onLine?: OnLine }) {
  const { votes: all = [], solution, answered } = room;
  const isCorrect = ({ verdict }: Schema["Vote"]) => verdict === "correct";
  const votes = [...all.filter(isCorrect), ...all.filter((vote) => !isCorrect(vote))];
  return (
    <>
      {solution && <Solution start={start} solution={solution} onLine={onLine} />}
      <ol class="votes" aria-label={t("page.lessons.stage.votes_spoken")}>
        {votes.map((vote) => {
          const { tone, icon: Icon, title } = lookOf(vote);
          return (
            <li key={vote.move} class="stack tight" data-tone={tone}>
              <div class="vote">
                <strong>
                  <WithMoves text={numberedMove(playUci(start, vote.move).ply)} />
                </strong>
                <span class="verdict">
                  <Icon strokeWidth={3} /> {title}
                </span>
                <strong>{vote.count}</strong>
                <progress aria-hidden="true" max={answered} value={vote.count} />
              </div>
              {vote.names && <p class="user-text">{listed(vote.names)}</p>}
              <Told reasons={vote.reasons} onLine={onLine} />
            </li>
          );
        })}
      </ol>
    </>
  );
}
