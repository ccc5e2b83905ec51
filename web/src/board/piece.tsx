import type { Color, Role } from "chessops/types";
import { h } from "preact";
import "./board.css";

/** One piece, filling its parent. Chessground's own element and pictures, so the two always match. */
export function Piece({ color, role }: { color: Color; role: Role }) {
  return (
    <span class="cg-wrap lone-piece" aria-hidden="true">
      {h("piece", { class: `${color} ${role}` })}
    </span>
  );
}
