import type { Board } from "chessops/board";
import type { Chess } from "chessops/chess";
import { parseSan } from "chessops/san";
import { SquareSet } from "chessops/squareSet";
import type { Color, Move, NormalMove } from "chessops/types";
import { charToRole, makeSquare, parseUci } from "chessops/util";
import type { Ply } from "./ply";

export const sideName = (color: Color): string => (color === "white" ? "White" : "Black");

export const moveNumber = (ply: Ply): string => `${ply.moveNumber}${ply.color === "white" ? "." : "…"}`;

export const numberedSan = (ply: Ply): string => moveNumber(ply) + ply.san;

/** A pawn's move to the last rank, with the piece still to be chosen. */
export const lacksPromotion = (position: Chess, move: NormalMove): boolean =>
  !move.promotion && position.board.pawn.has(move.from) && SquareSet.backranks().has(move.to);

/**
 * Reads a typed move: SAN, forgiving of case, zeros and move numbers, or two squares as in g1f3.
 * The move `lacksPromotion` if its piece was left out.
 */
export function parseTypedMove(position: Chess, typed: string): NormalMove | undefined {
  const text = typed.trim().replace(/^\d+\s*[.…]+\s*|[!?+#=]+$/g, "");
  const lower = text.toLowerCase();
  const legal = (move: Move | undefined) =>
    move && "from" in move && position.isLegal(move) ? move : undefined;
  const exactly = (spelling: string) => legal(parseSan(position, spelling)) ?? legal(parseUci(spelling));
  const read = (spelling: string) => {
    const promotion = exactly(`${spelling}q`);
    return exactly(spelling) ?? (promotion && { from: promotion.from, to: promotion.to });
  };
  return (
    read(text) ??
    // Bxc3 is never the pawn's move, and bxc3 the bishop's only where no pawn can make it.
    (/^B[^1-8]/.test(text) ? undefined : read(lower)) ??
    read(lower.charAt(0).toUpperCase() + lower.slice(1)) ??
    read(text.toUpperCase().replaceAll("0", "O"))
  );
}

/** SAN in words, for screen readers: "Nxd5+" is "knight takes d5, check". */
export function spokenSan(san: string): string {
  return san
    .replace(/([a-h]?[1-8]?)(x?)([a-h][1-8])/, (_, from, takes, to) => `${from} ${takes && "takes"} ${to}`)
    .replace(/[KQRBN]/g, (letter) => `${charToRole(letter)} `)
    .replace("O-O-O", "castles queenside")
    .replace("O-O", "castles kingside")
    .replace("=", " promotes to ")
    .replace("+", ", check")
    .replace("#", ", checkmate")
    .replace(/ +(?=[ ,])/g, "")
    .trim();
}

/** One side's pieces in words: "king g1; rooks a1, f1; pawns g2, h2". */
function spokenPieces(board: Board, color: Color): string {
  return (["king", "queen", "rook", "bishop", "knight", "pawn"] as const)
    .map((role) => ({ role, squares: [...board.pieces(color, role)].map(makeSquare) }))
    .filter(({ squares }) => squares.length > 0)
    .map(({ role, squares }) => `${role}${squares.length > 1 ? "s" : ""} ${squares.join(", ")}`)
    .join("; ");
}

export const spokenBoard = (board: Board): string =>
  `White: ${spokenPieces(board, "white")}. Black: ${spokenPieces(board, "black")}.`;

export const spokenPosition = (position: Chess): string =>
  `Chessboard, ${sideName(position.turn)} to move. ${spokenBoard(position.board)}`;

export const spokenPly = (ply: Ply): string => `${sideName(ply.color)} played ${spokenSan(ply.san)}.`;
