import type { Schema } from "../api/client";
import type { Mark } from "../board/board";
import { type Frame, type PlayedFrame, playLine, playUci } from "../chess/ply";

export type Step = Frame & { mark?: Mark };

/** A line from the puzzle's first position. It is listed from `branchesAt`, where it leaves the others. */
export interface Line {
  steps: Step[];
  branchesAt: number;
  /** Steps from here on are the continuation, and no part of the solution. */
  solutionEnd?: number;
}

/** The position before the opponent's real move, and the one after. */
export const openingSteps = 2;

export function last(steps: Step[]): Step {
  const step = steps.at(-1);
  if (!step) throw new TypeError("A line has no positions.");
  return step;
}

export const marked = (frame: PlayedFrame, mark: Mark): PlayedFrame & Step => ({ ...frame, mark });

const movesOf = (steps: Step[]): (string | undefined)[] =>
  steps.slice(openingSteps).map((step) => step.ply?.uci);

/** Every way through a solution's tree, each with its continuation. The main line comes first. */
export function solutionLines(
  branches: Schema["Branch"][],
  before: Step[],
  branchesAt = before.length,
): Line[] {
  return branches.flatMap(({ move, reply, next, continuation }, rank) => {
    const steps = [...before, marked(playUci(last(before), move), "correct")];
    if (reply) steps.push(playUci(last(steps), reply));
    const from = rank === 0 ? branchesAt : before.length;
    if (next.length > 0) return solutionLines(next, steps, from);
    return {
      steps: [...steps, ...playLine(last(steps), continuation)],
      branchesAt: from,
      solutionEnd: steps.length,
    };
  });
}

/** Moves from the solver's first on, to be listed from the one at `from`. */
export const lineOf = (moves: string[], opening: Step[], from = 0): Line => ({
  steps: [...opening, ...playLine(last(opening), moves)],
  branchesAt: opening.length + from,
});

export function mistakeLine({ move, line = [] }: Schema["Mistake"], opening: Step[]): Line {
  const mistake = marked(playUci(last(opening), move), "wrong");
  return { steps: [...opening, mistake, ...playLine(mistake, line)], branchesAt: opening.length };
}

/** The first of the lines that begins with these steps' moves. */
export function lineThrough(lines: Line[], steps: Step[]): Line | undefined {
  const played = movesOf(steps);
  return lines.find((line) => {
    const moves = movesOf(line.steps);
    return played.every((move, index) => move === moves[index]);
  });
}
