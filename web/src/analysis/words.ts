import type { Color } from "chessops/types";
import { opposite } from "chessops/util";
import type { Schema } from "../api/client";
import { sideName } from "../chess/notation";
import { signed } from "../ui/format";

/** A score that is `side`'s, in words that need no point of view: "Black +1.2". */
export function whoLeads({ mate, pawns = 0 }: Schema["Score"], side: Color): string {
  const leader = sideName((mate ?? pawns) > 0 ? side : opposite(side));
  if (mate !== undefined) return mate === 0 ? "Checkmate" : `${leader} mates in ${Math.abs(mate)}`;
  return Math.abs(pawns) < 0.05 ? "Level" : `${leader} ${signed(Math.abs(pawns), 1)}`;
}
