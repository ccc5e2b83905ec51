import type { Color } from "chessops/types";
import { opposite } from "chessops/util";
import type { Schema } from "../api/client";
import { signed } from "../ui/format";
import { t } from "../words/words";

/** A score that is `side`'s, in words that need no point of view: "Black +1.2". */
export function whoLeads({ mate, pawns = 0 }: Schema["Score"], side: Color): string {
  const leader = (mate ?? pawns) > 0 ? side : opposite(side);
  if (mate !== undefined)
    return mate === 0
      ? t("page.analysis.checkmate")
      : t("page.analysis.mates_in", { side: leader, moves: Math.abs(mate) });
  return Math.abs(pawns) < 0.05
    ? t("page.analysis.position_is_level")
    : t("page.analysis.side_leads_by", { side: leader, pawns: signed(Math.abs(pawns), 1) });
}
