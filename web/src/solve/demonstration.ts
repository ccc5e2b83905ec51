import type { DrawShape } from "@lichess-org/chessground/draw";
import type { Schema } from "../api/client";
import { shape } from "../board/shapes";
import { numberedMove } from "../chess/notation";
import { nullMove, pass, playLine } from "../chess/ply";
import { t } from "../words/words";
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
  if (!ply)
    return {
      title: t("page.solve.demonstration.the_threat_title"),
      detail: t("page.solve.demonstration.if_side_could_move", { side: position.turn }),
    };
  return {
    title: t("page.solve.demonstration.after_move_title", { move: numberedMove(ply) }),
    detail: t("page.solve.demonstration.what_the_move_does", { kind }),
  };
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
