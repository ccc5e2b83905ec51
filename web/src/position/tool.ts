import type { Piece } from "chessops/types";

/** What a tap on a square does: it places a piece, or moves or removes the one that is there. */
export type Tool = Piece | "move" | "remove";

export const pieceName = ({ color, role }: Piece): string => `${color} ${role}`;

export const isSamePiece = (piece: Piece, other?: Tool): boolean =>
  typeof other === "object" && pieceName(piece) === pieceName(other);
