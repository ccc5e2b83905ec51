import type { Schema } from "../api/client";
import { type PlayedFrame, play, playUci } from "../chess/ply";
import { parseMove } from "../chess/typed-move";
import { type Line, lineOf, marked, mistakeLine, type Step, solutionLines } from "./lines";

/** What is known once an attempt is over. */
export interface Ending {
  solution: Schema["Solution"];
  outcome: Schema["Outcome"];
  lines: Line[];
  /** The author’s lines after other replies of the opponent. */
  defences: Line[];
  /** The move of the game, and what it allowed. */
  mistake?: Line;
}

export function endingOf(
  { solution, outcome }: Pick<Schema["Attempt"], "solution" | "outcome">,
  opening: Step[],
): Ending | undefined {
  if (!solution || !outcome) return undefined;
  const mistake = solution.mistake && mistakeLine(solution.mistake, opening);
  const defences = (solution.author?.asides ?? [])
    .filter(({ kind }) => kind === "defence")
    .map(({ line, from }) => lineOf(line, opening, from));
  return { solution, outcome, lines: solutionLines(solution.tree, opening), defences, mistake };
}

/** The last move, if it proved to be right though the solution does not have it. */
export function ownSolution(reached: Step, outcome: Schema["Outcome"] | undefined): PlayedFrame[] {
  if (outcome?.own_solution) return [marked(playUci(reached, outcome.own_solution), "correct")];
  const san = outcome?.result === "overturned" && outcome.overturned_by;
  const move = san && parseMove(reached.position, san);
  return move ? [marked(play(reached, move), "correct")] : [];
}
