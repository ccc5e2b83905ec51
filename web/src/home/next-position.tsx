import { useMemo } from "preact/hooks";
import type { Schema } from "../api/client";
import { Board } from "../board/board";
import { shownFrame } from "../chess/ply";
import { t } from "../words/words";
import { addressOfNext } from "./plan";

/** What the plan begins with. It is only a picture: no attempt opens, and no clock runs. */
export function NextPosition({ plan, fen, setup }: { plan: Schema["Plan"]; fen: string; setup?: string }) {
  const frame = useMemo(() => shownFrame(fen, setup), [fen, setup]);
  const side = frame.position.turn;
  return (
    <a class="next-position stack tight" href={addressOfNext(plan)}>
      <Board frame={frame} orientation={side} />
      <span>{t("page.home.next_position.up_next", { side })}</span>
    </a>
  );
}
