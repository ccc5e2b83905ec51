import { Chessground } from "@lichess-org/chessground";
import type { Api } from "@lichess-org/chessground/api";
import type { Key } from "@lichess-org/chessground/types";
import type { NormalMove, SquareName } from "chessops/types";
import { parseSquare } from "chessops/util";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./board.css";

/** Keeps a chessground in `element`. Later layout effects can set it up through `ground`. */
export function useChessground(onMove?: (move: NormalMove) => void) {
  const element = useRef<HTMLDivElement>(null);
  const ground = useRef<Api>();
  const moved = useRef(onMove);
  moved.current = onMove;

  useLayoutEffect(() => {
    if (!element.current) return undefined;
    const after = (from: Key, to: Key) =>
      moved.current?.({ from: parseSquare(from as SquareName), to: parseSquare(to as SquareName) });
    const api = Chessground(element.current, {
      disableContextMenu: true,
      movable: { free: false, events: { after } },
    });
    // Chessground remembers where it is on the page, and text above it can move it.
    const forgetBounds = () => api.state.dom.bounds.clear();
    document.addEventListener("pointerdown", forgetBounds, true);
    ground.current = api;
    return () => {
      document.removeEventListener("pointerdown", forgetBounds, true);
      api.destroy();
    };
  }, []);

  return { element, ground };
}
