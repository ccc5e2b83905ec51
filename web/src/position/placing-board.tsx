import type { Board } from "chessops/board";
import { makeBoardFen, parseBoardFen } from "chessops/fen";
import type { Color } from "chessops/types";
import { useLayoutEffect, useState } from "preact/hooks";
import { useChessground } from "../board/chessground";
import { spokenBoard } from "../chess/spoken";
import { settings } from "../state/settings";
import { Palette } from "./palette";
import { Squares } from "./squares";
import type { Tool } from "./tool";

interface Props {
  board: Board;
  orientation: Color;
  onChange: (board: Board) => void;
}

/** A board on which pieces are placed, moved and removed, and the palette that they come from. */
export function PlacingBoard({ board, orientation, onChange }: Props) {
  const [tool, setTool] = useState<Tool>("move");
  const { element, ground } = useChessground();
  const placement = makeBoardFen(board);

  useLayoutEffect(() => {
    ground.current?.set({
      fen: placement,
      orientation,
      autoCastle: false,
      highlight: { lastMove: false },
      animation: { enabled: false },
      movable: { free: true, color: "both" },
      premovable: { enabled: false },
      draggable: { deleteOnDropOff: true },
      drawable: { enabled: false },
    });
  }, [ground, placement, orientation]);

  useLayoutEffect(() => {
    const api = ground.current;
    api?.set({
      events: {
        change: () => onChange(parseBoardFen(api.getFen()).unwrap()),
        // Who drags pieces on will want to drag them about.
        dropNewPiece: () => setTool("move"),
      },
    });
  }, [ground, onChange]);

  return (
    <>
      <div class="board" data-coordinates={settings.value.coordinates}>
        <div ref={element} role="img" aria-label={spokenBoard(board)} />
        <Squares board={board} orientation={orientation} tool={tool} onChange={onChange} />
      </div>
      <Palette
        tool={tool}
        onChoose={setTool}
        onDrag={(piece, event) => ground.current?.dragNewPiece(piece, event, true)}
      />
    </>
  );
}
