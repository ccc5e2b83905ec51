import { equalsIgnoreMoves } from "chessops/chess";
import { t } from "../words/words";
import type { Frame } from "./ply";

/** How the game has ended by the rules in the last of these positions, if it has. */
export function gameEnd(frames: Frame[]): string | undefined {
  const position = frames.at(-1)?.position;
  if (!position) return undefined;
  if (position.isCheckmate()) return t("page.chess.game_end.checkmate");
  if (position.isStalemate()) return t("page.chess.game_end.stalemate");
  if (position.isInsufficientMaterial()) return t("page.chess.game_end.drawn_nothing_mate");
  if (position.halfmoves >= 100) return t("page.chess.game_end.drawn_fifty_move_rule");
  // A set, as a puzzle with no previous move has its first position twice.
  const reached = [...new Set(frames.map((frame) => frame.position))];
  const times = reached.filter((earlier) => equalsIgnoreMoves(earlier, position)).length;
  return times >= 3 ? t("page.chess.game_end.drawn_by_repetition") : undefined;
}
