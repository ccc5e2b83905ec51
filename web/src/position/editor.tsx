import { Board } from "chessops/board";
import { EMPTY_FEN, INITIAL_FEN, makeFen } from "chessops/fen";
import { defaultSetup, type Setup } from "chessops/setup";
import type { Color } from "chessops/types";
import { opposite } from "chessops/util";
import { Repeat2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { sideName } from "../chess/notation";
import { Field, Segments, Toggle, verbatim } from "../ui/form";
import { IconButton } from "../ui/parts";
import { PlacingBoard } from "./placing-board";
import { areAtHome, castlings, readPosition, readSetup, withBoard } from "./setup";
import "./position.css";

const sides = { white: "White", black: "Black" };

/** Only those for which king and rook stand ready. */
function CastlingRights({ setup, onChange }: { setup: Setup; onChange: (setup: Setup) => void }) {
  const possible = castlings.filter((castling) => areAtHome(setup.board, castling));
  if (possible.length === 0) return null;
  return (
    <fieldset>
      <legend>May still castle</legend>
      <div class="castling">
        {possible.map(({ color, san, rook }) => (
          <Toggle
            key={rook}
            label={`${sideName(color)} ${san}`}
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
        placeholder="Paste one, or place the pieces"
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
            Clear
          </button>
          <button type="button" class="button" onClick={() => onChange(INITIAL_FEN)}>
            Start position
          </button>
          <IconButton icon={Repeat2} label="Flip" onClick={() => setOrientation(opposite(orientation))} />
        </div>
        <div role="status">
          {position instanceof Error && (
            <p class="notice" data-tone="warn">
              {position.message}
            </p>
          )}
        </div>
        <p class="muted small">
          Choose a piece and tap squares, or drag it on. On a square, type K, Q, R, B, N or P for White, small
          letters for Black, or Delete.
        </p>
      </div>
      <Segments
        legend="To move"
        options={sides}
        value={setup.turn}
        onChange={(turn) => change({ ...setup, turn, epSquare: undefined })}
      />
      <CastlingRights setup={setup} onChange={change} />
    </div>
  );
}
