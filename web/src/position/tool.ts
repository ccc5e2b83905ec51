import type { Piece } from "chessops/types";
import { t } from "../words/words";

/** What a tap on a square does: it places a piece, or moves or removes the one that is there. */
export type Tool = Piece | "move" | "remove";

export const pieceName = ({ color, role }: Piece): string =>
  t("page.position.tool.piece_name", { piece: `${color}_${role}` });

export const isSamePiece = (piece: Piece, other?: Tool): boolean =>
  typeof other === "object" && piece.color === other.color && piece.role === other.role;
