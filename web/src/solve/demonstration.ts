import type { DrawShape } from "@lichess-org/chessground/draw";
import type { Schema } from "../api/client";
import { shape } from "../board/shapes";
import { numberedSan, sideName } from "../chess/notation";
import { nullMove, pass, playLine } from "../chess/ply";
import { type Line, last, type Step } from "./lines";

/** A reason, made ready for the board. */
export interface Demonstration {
  reason: Schema["Reason"];
  line: Line;
  arrows: DrawShape[];
  /** The step that the arrows are for. */
  arrowsAt: number;
  /** What the board shows, for it is no longer what the verdict speaks of. */
  caption: { title: string; detail: string };
}

function captionOf({ kind }: Schema["Reason"], { ply, position }: Step): Demonstration["caption"] {
  if (!ply) return { title: "The threat", detail: `If ${sideName(position.turn)} could move again.` };
  return { title: `After ${numberedSan(ply)}`, detail: `What it ${kind}.` };
}

export function demonstrationOf(reason: Schema["Reason"], before: Step[]): Demonstration {
  const passed = reason.line[0] === nullMove ? [pass(last(before))] : [];
  const moves = [...passed, ...playLine(passed[0] ?? last(before), reason.line.slice(passed.length))];
  const brush = reason.kind === "achieves" ? "green" : "red";
  return {
    reason,
    line: { steps: [...before, ...moves], branchesAt: before.length },
    arrows: reason.arrows.map((squares) => shape(squares, brush)),
    arrowsAt: before.length - 1 + reason.arrows_at,
    caption: captionOf(reason, moves[0] ?? last(before)),
  };
}
