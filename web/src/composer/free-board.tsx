import type { Board } from "chessops/board";
import { makeBoardFen } from "chessops/fen";
import type { NormalMove } from "chessops/types";
import { useLayoutEffect } from "preact/hooks";
import { useChessground } from "../board/chessground";
import { spokenBoard } from "../chess/spoken";
import { animated, settings } from "../state/settings";
import { Arrows } from "./arrows";
import type { Attack } from "./placement";

interface Props {
  board: Board;
  arrows: Attack[];
  onMove: (move: NormalMove) => void;
}

/** A board on which any piece may go to any square. */
export function FreeBoard({ board, arrows, onMove }: Props) {
  const { element, ground } = useChessground(onMove);
  const animation = animated.value;
  useLayoutEffect(() => {
    ground.current?.set({
      fen: makeBoardFen(board),
      autoCastle: false,
      highlight: { lastMove: false },
      animation: { enabled: animation },
      movable: { free: true, color: "both" },
      premovable: { enabled: false },
    });
  }, [ground, board, animation]);

  return (
    <div class="board" data-coordinates={settings.value.coordinates}>
      <div ref={element} role="img" aria-label={spokenBoard(board)} />
      <Arrows attacks={arrows} />
    </div>
  );
}
