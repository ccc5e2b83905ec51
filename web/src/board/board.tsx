import type { DrawShape } from "@lichess-org/chessground/draw";
import type { Key } from "@lichess-org/chessground/types";
import { chessgroundDests } from "chessops/compat";
import { makeBoardFen } from "chessops/fen";
import type { Color, NormalMove } from "chessops/types";
import { makeSquare, squareFile } from "chessops/util";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Frame } from "../chess/ply";
import { animated, settings } from "../state/settings";
import { useChessground } from "./chessground";
import { Promotion } from "./promotion";
import "./board.css";
import { spokenPosition } from "../chess/spoken";
import { lacksPromotion } from "../chess/typed-move";
import { t } from "../words/words";

export type Mark = "correct" | "good" | "wrong";

interface Props {
  frame: Frame;
  orientation: Color;
  /** The side that may move, or premove when it is not its turn. */
  player?: Color;
  onMove?: (move: NormalMove) => void;
  /** The verdict on the last move, shown on its square. */
  mark?: Mark;
  shapes?: DrawShape[];
  /** A promotion begun off the board, whose piece is to be asked for. */
  askPromotion?: NormalMove;
  /** Its pieces can be moved, but not seen. */
  concealed?: boolean;
}

const markColours = { correct: "#2e8b3d", good: "#c98500", wrong: "#cf3428" };
const markPaths = { correct: "M-8 0l6 6 10-12", good: "M0-9v10m0 7v1", wrong: "M-7-7l14 14m0-14l-14 14" };

function markShape(orig: Key, mark: Mark): DrawShape {
  const html = `<g transform="translate(82 18)" stroke="#fff" stroke-linecap="round" stroke-linejoin="round">
    <circle r="17" fill="${markColours[mark]}" stroke-width="2"/>
    <path d="${markPaths[mark]}" fill="none" stroke-width="4"/></g>`;
  return { orig, customSvg: { html } };
}

export function Board({ frame, orientation, player, onMove, mark, shapes, askPromotion, concealed }: Props) {
  const [promoting, setPromoting] = useState<NormalMove>();
  const { coordinates } = settings.value;
  const animation = animated.value;
  const { position, ply } = frame;

  const { element, ground } = useChessground((move) => {
    if (lacksPromotion(position, move)) setPromoting(move);
    else onMove?.(move);
  });

  useLayoutEffect(() => {
    const api = ground.current;
    if (!api || promoting) return;
    const toMove = player === position.turn;
    api.set({
      fen: makeBoardFen(position.board),
      orientation,
      turnColor: position.turn,
      check: position.isCheck(),
      lastMove: ply && [makeSquare(ply.move.from), makeSquare(ply.move.to)],
      animation: { enabled: animation, duration: 200 },
      movable: { color: player, dests: toMove ? chessgroundDests(position) : new Map() },
    });
    if (toMove) api.playPremove();
    else if (!player) api.cancelMove();
  }, [ground, position, ply, orientation, player, promoting, animation]);

  useLayoutEffect(() => {
    const verdict = mark && ply ? [markShape(makeSquare(ply.move.to), mark)] : [];
    ground.current?.setAutoShapes([...(shapes ?? []), ...verdict]);
  }, [ground, shapes, mark, ply]);

  // A choice left open belongs to the position and the turn that it was opened in.
  useLayoutEffect(() => setPromoting(undefined), [position, player]);
  useLayoutEffect(() => setPromoting(askPromotion), [askPromotion]);

  return (
    <div class="board" data-coordinates={coordinates} data-concealed={concealed}>
      <div
        ref={element}
        role="img"
        aria-label={concealed ? t("page.board.concealed_spoken") : spokenPosition(position)}
      />
      {promoting && (
        <Promotion
          color={position.turn}
          column={orientation === "white" ? squareFile(promoting.to) : 7 - squareFile(promoting.to)}
          atTop={orientation === position.turn}
          onChoose={(promotion) => {
            onMove?.({ ...promoting, promotion });
            setPromoting(undefined);
          }}
          onCancel={() => setPromoting(undefined)}
        />
      )}
    </div>
  );
}
