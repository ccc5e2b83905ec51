import type { Board } from "chessops/board";
import type { Color, Square } from "chessops/types";
import { charToRole, makeSquare } from "chessops/util";
import { useRef, useState } from "preact/hooks";
import { t } from "../words/words";
import { placed } from "./setup";
import { isSamePiece, type Tool } from "./tool";

interface Props {
  board: Board;
  orientation: Color;
  tool: Tool;
  onChange: (board: Board) => void;
}

const places = Array.from({ length: 64 }, (_, place) => place);
const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const onBoard = (index: number) => Math.min(7, Math.max(0, index));

/** A button over each square of a board, for taps and the keyboard. They are one stop for the Tab key. */
export function Squares({ board, orientation, tool, onChange }: Props) {
  const grid = useRef<HTMLFieldSetElement>(null);
  const [focused, setFocused] = useState(0);
  const [lifted, setLifted] = useState<Square>();
  const inHand = tool === "move" && lifted !== undefined && board.has(lifted) ? lifted : undefined;
  // Places are counted as the board is read, from the top left.
  const squareAt = (place: number): Square => place ^ (orientation === "white" ? 56 : 7);

  function apply(square: Square) {
    if (tool === "remove") return onChange(placed(board, square));
    if (tool !== "move")
      return onChange(placed(board, square, isSamePiece(tool, board.get(square)) ? undefined : tool));
    setLifted(inHand === undefined && board.has(square) ? square : undefined);
    if (inHand !== undefined) onChange(placed(placed(board, inHand), square, board.get(inHand)));
  }

  function press(event: KeyboardEvent, place: number) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const arrow = arrows[key];
    const role = key.length === 1 ? charToRole(key) : undefined;
    if (arrow) {
      const next = onBoard((place % 8) + arrow[0]) + 8 * onBoard(Math.floor(place / 8) + arrow[1]);
      grid.current?.querySelectorAll("button")[next]?.focus();
    } else if (role) {
      onChange(
        placed(board, squareAt(place), { role, color: key === key.toUpperCase() ? "white" : "black" }),
      );
    } else if (key === "Delete" || key === "Backspace") onChange(placed(board, squareAt(place)));
    else return;
    event.preventDefault();
  }

  return (
    <fieldset
      ref={grid}
      class="squares"
      aria-label={t("page.position.squares.squares_spoken")}
      data-dragging={tool === "move"}
    >
      {places.map((place) => {
        const square = squareAt(place);
        const piece = board.get(square);
        return (
          <button
            key={place}
            type="button"
            tabIndex={place === focused ? 0 : -1}
            aria-label={t("page.position.squares.square_spoken", {
              square: makeSquare(square),
              piece: piece && `${piece.color}_${piece.role}`,
            })}
            aria-pressed={square === inHand || undefined}
            onFocus={() => setFocused(place)}
            onClick={() => apply(square)}
            onKeyDown={(event) => press(event, place)}
          />
        );
      })}
    </fieldset>
  );
}
