import type { Board } from "chessops/board";
import { makeBoardFen } from "chessops/fen";
import type { NormalMove } from "chessops/types";
import { makeSquare } from "chessops/util";
import { parseTypedSquares } from "../chess/typed-move";
import { Field, Form, verbatim } from "../ui/form";
import { t } from "../words/words";
import { readPlacement } from "./placement";

interface Props {
  board: Board;
  onMove: (move: NormalMove) => void;
  onLoad: (board: Board) => void;
}

function readMove(board: Board, typed: string): NormalMove {
  const move = parseTypedSquares(typed);
  if (!move) throw new Error(t("page.composer.typed_entry.give_two_squares_like_error"));
  if (!board.has(move.from))
    throw new Error(t("page.composer.typed_entry.no_piece_square_error", { square: makeSquare(move.from) }));
  return move;
}

export function TypedEntry({ board, onMove, onLoad }: Props) {
  const fen = makeBoardFen(board);
  return (
    <details class="card">
      <summary>{t("page.composer.typed_entry.type_move_fen_heading")}</summary>
      <div class="stack typed-entry">
        <Form
          submit={t("page.composer.typed_entry.move_button")}
          success={t("page.composer.typed_entry.moved")}
          onSubmit={(entries) => onMove(readMove(board, entries.text("move")))}
        >
          <Field
            label={t("page.composer.typed_entry.from_and_to_label")}
            name="move"
            placeholder="b1e5"
            autocomplete="off"
            {...verbatim}
          />
        </Form>
        <Form
          submit={t("page.composer.typed_entry.load_button")}
          onSubmit={(entries) => onLoad(readPlacement(entries.text("fen")))}
        >
          <Field key={fen} label="FEN" name="fen" defaultValue={fen} autocomplete="off" {...verbatim} />
        </Form>
      </div>
    </details>
  );
}
