// A position while it is being set up, when it need not be a legal one.
import type { Board } from "chessops/board";
import { Chess, IllegalSetup } from "chessops/chess";
import { EMPTY_FEN, parseFen } from "chessops/fen";
import type { Setup } from "chessops/setup";
import { SquareSet } from "chessops/squareSet";
import { COLORS, type Color, type Piece, type Square, type SquareName } from "chessops/types";
import { opposite, parseSquare } from "chessops/util";
import { t } from "../words/words";

export interface Castling {
  color: Color;
  san: "O-O" | "O-O-O";
  king: Square;
  rook: Square;
}

const castling = (color: Color, san: Castling["san"], king: SquareName, rook: SquareName): Castling => ({
  color,
  san,
  king: parseSquare(king),
  rook: parseSquare(rook),
});

export const castlings = [
  castling("white", "O-O", "e1", "h1"),
  castling("white", "O-O-O", "e1", "a1"),
  castling("black", "O-O", "e8", "h8"),
  castling("black", "O-O-O", "e8", "a8"),
];

export const areAtHome = (board: Board, { color, king, rook }: Castling): boolean =>
  board.pieces(color, "king").has(king) && board.pieces(color, "rook").has(rook);

/** The last move is no longer known, and a king or rook that has left its square loses its castling. */
export function withBoard(setup: Setup, board: Board): Setup {
  const possible = castlings
    .filter((each) => areAtHome(board, each))
    .reduce((rooks, { rook }) => rooks.with(rook), SquareSet.empty());
  return { ...setup, board, epSquare: undefined, castlingRights: setup.castlingRights.intersect(possible) };
}

/** Without a piece, the square is emptied. */
export function placed(board: Board, square: Square, piece?: Piece): Board {
  const next = board.clone();
  if (piece) next.set(square, piece);
  else next.take(square);
  return next;
}

export function readSetup(fen: string): Setup | undefined {
  const setup = parseFen(fen.trim().replace(/[\s_]+/g, " ") || EMPTY_FEN);
  return setup.isOk ? setup.value : undefined;
}

function inWords(fault: string, { board, turn }: Setup): string {
  if (fault === IllegalSetup.Empty) return t("page.position.setup.board_empty_place_pieces");
  if (fault === IllegalSetup.PawnsOnBackrank) return t("page.position.setup.pawn_cannot_stand_first");
  if (fault === IllegalSetup.OppositeCheck)
    return t("page.position.setup.wrong_side_in_check", { side: opposite(turn) });
  const kings = COLORS.flatMap((color) => {
    const number = board.pieces(color, "king").size();
    return number === 1 ? [] : t("page.position.setup.number_of_kings", { side: color, kings: number });
  });
  return kings.join(" ") || t("page.position.setup.that_position_cannot_occur");
}

/** The position, or what is wrong with it. */
export function readPosition(fen: string): Chess | Error {
  const setup = readSetup(fen);
  if (!setup) return new Error(t("page.position.setup.not_fen_copy_one_error"));
  const position = Chess.fromSetup(setup);
  return position.isOk ? position.value : new Error(inWords(position.error.message, setup));
}
