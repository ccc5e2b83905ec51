import type { DrawShape } from "@lichess-org/chessground/draw";
import type { Key } from "@lichess-org/chessground/types";

type Brush = "red" | "green" | "blue";

/** An arrow for two squares, as in `c5g1`, and a ring for one. */
export function shape(squares: string, brush: Brush): DrawShape {
  const [orig, dest] = [squares.slice(0, 2), squares.slice(2, 4)];
  return { orig: orig as Key, dest: dest && dest !== orig ? (dest as Key) : undefined, brush };
}
