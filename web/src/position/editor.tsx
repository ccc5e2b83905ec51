import { Board } from "chessops/board";
import { EMPTY_FEN, INITIAL_FEN, makeFen } from "chessops/fen";
import { defaultSetup, type Setup } from "chessops/setup";
import type { Color } from "chessops/types";
import { opposite } from "chessops/util";
import { Repeat2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Field, Segments, Toggle, verbatim } from "../ui/form";
import { IconButton } from "../ui/parts";
import { PlacingBoard } from "./placing-board";
import { areAtHome, castlings, readPosition, readSetup, withBoard } from "./setup";
import "./position.css";
import { t } from "../words/words";

const sides = { white: t("page.position.editor.sides_white"), black: t("page.position.editor.sides_black") };

/** Only those for which king and rook stand ready. */
function CastlingRights({ setup, onChange }: { setup: Setup; onChange: (setup: Setup) => void }) {
  const possible = castlings.filter((castling) => areAtHome(setup.board, castling));
  if (possible.length === 0) return null;
  return (
    <fieldset>
      <legend>{t("page.position.editor.may_still_castle_label")}</legend>
      <div class="castling">
        {possible.map(({ color, san, rook }) => (
          <Toggle
            key={rook}
            label={t("page.position.editor.castling_label", { side: color, castling: san })}
            checked={setup.castlingRights.has(rook)}
            onChange={() => onChange({ ...setup, castlingRights: setup.castlingRights.toggle(rook) })}
          />
        ))}
      </div>
    </fieldset>
  );
}

interface Props {
  /** As it is typed, so it may be none. */
  fen: string;
  onChange: (fen: string) => void;
}

/** Fields of a form: a position as a FEN and as pieces on a board, each following the other. */
export function PositionEditor({ fen, onChange }: Props) {
  const [orientation, setOrientation] = useState<Color>("white");
  // While a FEN is half typed, the board keeps the last that could be read.
  const readable = useRef<Setup>(withBoard(defaultSetup(), Board.empty()));
  readable.current = readSetup(fen) ?? readable.current;
  const setup = readable.current;
  const position = readPosition(fen);
  const change = (changed: Setup) => onChange(makeFen(changed));
  return (
    <div class="stack position-editor">
      <Field
        label="FEN"
        name="fen"
        value={fen}
        placeholder={t("page.position.editor.paste_one_place_pieces_placeholder")}
        maxLength={200}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...verbatim}
      />
      <div class="stack tight">
        <PlacingBoard
          board={setup.board}
          orientation={orientation}
          onChange={(board) => change(withBoard(setup, board))}
        />
        <div class="board-actions">
          <button type="button" class="button" onClick={() => onChange(EMPTY_FEN)}>
            {t("page.position.editor.clear_button")}
          </button>
          <button type="button" class="button" onClick={() => onChange(INITIAL_FEN)}>
            {t("page.position.editor.start_position_button")}
          </button>
          <IconButton
            icon={Repeat2}
            label={t("page.position.editor.flip_button")}
            onClick={() => setOrientation(opposite(orientation))}
          />
        </div>
        <div role="status">
          {position instanceof Error && (
            <p class="notice" data-tone="warn">
              {position.message}
            </p>
          )}
        </div>
        <p class="muted small">{t("page.position.editor.choose_piece_tap_squares")}</p>
      </div>
      <Segments
        legend={t("page.position.editor.to_move_label")}
        options={sides}
        value={setup.turn}
        onChange={(turn) => change({ ...setup, turn, epSquare: undefined })}
      />
      <CastlingRights setup={setup} onChange={change} />
    </div>
  );
}
