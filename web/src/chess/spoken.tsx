// Moves and positions in words, for screen readers.
import type { Board } from "chessops/board";
import type { Chess } from "chessops/chess";
import type { Color, Role } from "chessops/types";
import { charToRole, makeSquare } from "chessops/util";
import { enumerated } from "../ui/format";
import { t } from "../words/words";
import { pieces } from "./notation";
import type { Ply } from "./ply";

export const roleName = (piece: Role): string => t("page.chess.spoken.piece", { piece });

function withoutCheck(san: string): string {
  if (san.startsWith("O-O-O")) return t("page.chess.spoken.castles_queenside");
  if (san.startsWith("O-O")) return t("page.chess.spoken.castles_kingside");
  const [, letter = "P", from, takes, to, promoted] =
    /^([KQRBN])?([a-h]?[1-8]?)(x?)([a-h][1-8])(?:=(.))?/.exec(san) ?? [];
  const piece = charToRole(letter);
  const move = takes
    ? t("page.chess.spoken.capture", { piece, from, to })
    : t("page.chess.spoken.quiet_move", { piece, from, to });
  return promoted ? t("page.chess.spoken.promotion", { move, piece: charToRole(promoted) }) : move;
}

/** "Nxd5+" is "knight takes d5, check". */
export function spokenSan(san: string): string {
  const move = withoutCheck(san).replace(/ +/g, " ").trim();
  if (san.endsWith("#")) return t("page.chess.spoken.checkmate", { move });
  return san.endsWith("+") ? t("page.chess.spoken.check", { move }) : move;
}

/** One side's pieces: "king g1; rooks a1, f1; pawns g2, h2". */
function spokenPieces(board: Board, color: Color): string {
  return (["king", "queen", "rook", "bishop", "knight", "pawn"] as const)
    .map((piece) => ({ piece, squares: [...board.pieces(color, piece)].map(makeSquare) }))
    .filter(({ squares }) => squares.length > 0)
    .map(({ piece, squares }) =>
      squares.length > 1
        ? t("page.chess.spoken.pieces_on_squares", { piece, squares: enumerated(squares) })
        : t("page.chess.spoken.piece_on_square", { piece, square: squares[0] }),
    )
    .join("; ");
}

export const spokenBoard = (board: Board, turn?: Color): string =>
  t("page.chess.spoken.board", {
    turn,
    white: spokenPieces(board, "white"),
    black: spokenPieces(board, "black"),
  });

export const spokenPosition = ({ board, turn }: Chess): string => spokenBoard(board, turn);

export const spokenPly = (ply: Ply): string =>
  t("page.chess.spoken.side_played", { side: ply.color, move: spokenSan(ply.san) });

/** A sentence whose figurines are named, as a screen reader would call each of them white. */
export function WithMoves({ text }: { text: string }) {
  return text.split(/([♔-♘])/).map((part, place) => {
    const piece = pieces.find(({ figurine }) => figurine === part);
    return piece ? (
      <span key={place} role="img" aria-label={roleName(piece.role)}>
        {part}
      </span>
    ) : (
      part
    );
  });
}
