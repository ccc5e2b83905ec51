import { equalsIgnoreMoves } from "chessops/chess";
import type { Frame } from "./ply";

/** How the game has ended by the rules in the last of these positions, if it has. */
export function gameEnd(frames: Frame[]): string | undefined {
  const position = frames.at(-1)?.position;
  if (!position) return undefined;
  if (position.isCheckmate()) return "Checkmate";
  if (position.isStalemate()) return "Stalemate";
  if (position.isInsufficientMaterial()) return "Drawn: nothing to mate with";
  if (position.halfmoves >= 100) return "Drawn by the fifty-move rule";
  // A set, as a puzzle with no previous move has its first position twice.
  const reached = [...new Set(frames.map((frame) => frame.position))];
  const times = reached.filter((earlier) => equalsIgnoreMoves(earlier, position)).length;
  return times >= 3 ? "Drawn by repetition" : undefined;
}
