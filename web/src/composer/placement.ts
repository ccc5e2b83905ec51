import { attacks } from "chessops/attacks";
import { Board } from "chessops/board";
import { parseBoardFen } from "chessops/fen";
import { COLORS, type Color, type NormalMove, ROLES } from "chessops/types";
import { opposite } from "chessops/util";
import { t } from "../words/words";

export interface Attack extends NormalMove {
  color: Color;
}

export function listAttacks(board: Board): Attack[] {
  return [...board].flatMap(([from, piece]) => {
    const targets = attacks(piece, from, board.occupied).intersect(board[opposite(piece.color)]);
    return [...targets].map((to) => ({ from, to, color: piece.color }));
  });
}

export const score = (board: Board) => listAttacks(board).length;

/** Nothing is ever captured: a piece in the way changes places with the one that moves. */
export function exchanged(board: Board, { from, to }: NormalMove): Board {
  const next = board.clone();
  const mover = next.take(from);
  const displaced = next.take(to);
  if (mover) next.set(to, mover);
  if (displaced) next.set(from, displaced);
  return next;
}

export function shuffled(board: Board): Board {
  let next = board;
  for (let from = 63; from > 0; from--) {
    next = exchanged(next, { from, to: Math.floor(Math.random() * (from + 1)) });
  }
  return next;
}

/** Throws unless the FEN places exactly the 32 pieces of a chess set. */
export function readPlacement(fen: string): Board {
  const parsed = parseBoardFen(fen.trim().split(/\s/)[0] ?? "");
  if (parsed.isErr) throw new Error(t("page.composer.placement.not_fen_eight_ranks_error"));
  const fullSet = Board.default();
  for (const color of COLORS) {
    for (const role of ROLES) {
      const [given, wanted] = [parsed.value, fullSet].map((board) => board.pieces(color, role).size());
      if (given !== wanted)
        throw new Error(
          t("page.composer.placement.wrong_number_error", { piece: `${color}_${role}`, wanted, given }),
        );
    }
  }
  return parsed.value;
}
