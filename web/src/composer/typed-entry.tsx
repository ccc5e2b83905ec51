import type { Board } from "chessops/board";
import { makeBoardFen } from "chessops/fen";
import type { NormalMove } from "chessops/types";
import { makeSquare, parseUci } from "chessops/util";
import { Field, Form, verbatim } from "../ui/form";
import { readPlacement } from "./placement";

interface Props {
  board: Board;
  onMove: (move: NormalMove) => void;
  onLoad: (board: Board) => void;
}

function readMove(board: Board, typed: string): NormalMove {
  const move = parseUci(typed.toLowerCase().replace(/[\s-]/g, ""));
  if (!move || !("from" in move)) throw new Error("Give two squares, like b1e5.");
  if (!board.has(move.from)) throw new Error(`There is no piece on ${makeSquare(move.from)}.`);
  return move;
}

export function TypedEntry({ board, onMove, onLoad }: Props) {
  const fen = makeBoardFen(board);
  return (
    <details class="card">
      <summary>Type a move or a FEN</summary>
      <div class="stack typed-entry">
        <Form
          submit="Move"
          success="Moved."
          onSubmit={(entries) => onMove(readMove(board, entries.text("move")))}
        >
          <Field label="From and to" name="move" placeholder="b1e5" autocomplete="off" {...verbatim} />
        </Form>
        <Form submit="Load" onSubmit={(entries) => onLoad(readPlacement(entries.text("fen")))}>
          <Field key={fen} label="FEN" name="fen" defaultValue={fen} autocomplete="off" {...verbatim} />
        </Form>
      </div>
    </details>
  );
}
