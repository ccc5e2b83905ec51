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
  if (!step) throw new Error("A line has no positions.");
  return step;
}

export const marked = (frame: PlayedFrame, mark: Mark): PlayedFrame & Step => ({ ...frame, mark });

const movesOf = (steps: Step[]): (string | undefined)[] =>
  steps.slice(openingSteps).map((step) => step.ply?.uci);

function linesOf(branches: Schema["Branch"][], before: Step[], branchesAt: number): Line[] {
  return branches.flatMap(({ move, reply, next }, rank) => {
    const steps = [...before, marked(playUci(last(before), move), "correct")];
    if (reply) steps.push(playUci(last(steps), reply));
    const from = rank === 0 ? branchesAt : before.length;
    return next.length > 0
      ? linesOf(next, steps, from)
      : [{ steps, branchesAt: from, solutionEnd: steps.length }];
  });
}

/** Every way through the solution. The main line comes first, with its continuation. */
export function solutionLines(solution: Schema["Solution"], opening: Step[]): Line[] {
  const lines = linesOf(solution.tree, opening, opening.length);
  const main = lines[0]?.steps;
  main?.push(...playLine(last(main), solution.continuation));
  return lines;
}

/** The first of the lines that begins with these steps' moves. */
export function lineThrough(lines: Line[], steps: Step[]): Line | undefined {
  const played = movesOf(steps);
  return lines.find((line) => {
    const moves = movesOf(line.steps);
    return played.every((move, index) => move === moves[index]);
  });
}
