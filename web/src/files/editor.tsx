import { makeFen } from "chessops/fen";
import type { NormalMove } from "chessops/types";
import { Undo2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Board } from "../board/board";
import { lettered, numberedLine } from "../chess/notation";
import { type Frame, type PlayedFrame, play } from "../chess/ply";
import { lacksPromotion, parseTypedMove } from "../chess/typed-move";
import { PositionEditor } from "../position/editor";
import { readPosition } from "../position/setup";
import { type Entries, Field, verbatim } from "../ui/form";
import { IconButton, Notice } from "../ui/parts";
import { t } from "../words/words";

export interface Exercise {
  start: Frame;
  line: PlayedFrame[];
}

function readStart(fen: string): Frame | Error {
  const position = readPosition(fen);
  if (position instanceof Error) return position;
  return position.hasDests() ? { position } : new Error(t("page.files.editor.game_over_no_move_error"));
}

/** The exercise, with the editor's other fields. */
export function exercisePgn(exercise: Exercise | undefined, entries: Entries): string {
  if (!exercise) throw new Error(t("page.files.editor.set_up_position_first_error"));
  if (exercise.line.length === 0) throw new Error(t("page.files.editor.play_solution_board_first_error"));
  const comment = (name: string) => `{ ${entries.text(name).replaceAll("{", "(").replaceAll("}", ")")} }`;
  const title = entries.text("title").replace(/["\\]/g, "\\$&");
  const moves = exercise.line.map(({ ply }) => ply.san).join(" ");
  return `[Title "${title}"]\n[FEN "${makeFen(exercise.start.position.toSetup())}"]\n\n${comment("intro")} ${moves} ${comment("comment")} *\n`;
}

interface Props {
  exercise?: Exercise;
  onChange: (exercise?: Exercise) => void;
}

function SolutionBoard({ exercise: { start, line }, onChange }: Required<Props>) {
  const [error, setError] = useState<Error>();
  const [promotion, setPromotion] = useState<NormalMove>();
  const frame = line.at(-1) ?? start;
  const move = (played: NormalMove) => onChange({ start, line: [...line, play(frame, played)] });
  function type(event: KeyboardEvent) {
    setError(undefined);
    if (event.key !== "Enter") return;
    // Otherwise it would send the form.
    event.preventDefault();
    const field = event.currentTarget as HTMLInputElement;
    const typed = parseTypedMove(frame.position, field.value);
    if (!typed)
      return setError(new Error(t("page.files.editor.typed_not_legal_move_error", { typed: field.value })));
    field.value = "";
    if (lacksPromotion(frame.position, typed)) setPromotion(typed);
    else move(typed);
  }
  const moves = numberedLine(line.map(({ ply }) => ply));
  return (
    <>
      <Board
        frame={frame}
        orientation={start.position.turn}
        player={frame.position.turn}
        onMove={move}
        askPromotion={promotion}
      />
      <div class="row spread">
        <p role="status">
          {moves || t("page.files.editor.side_solves_play_moves", { side: start.position.turn })}
        </p>
        <IconButton
          icon={Undo2}
          label={t("page.files.editor.take_back_button")}
          inactive={line.length === 0}
          onClick={() => onChange({ start, line: line.slice(0, -1) })}
        />
      </div>
      <Field
        label={t("page.files.editor.type_a_move_label")}
        placeholder={t("page.files.editor.type_a_move_placeholder", { move: lettered("Nf3") })}
        onKeyDown={type}
        {...verbatim}
      />
      <Notice error={error} />
    </>
  );
}

/** Fields of a form: a position to set up, and a board on which to play its solution. */
export function SolutionEditor({ exercise, onChange }: Props) {
  const [fen, setFen] = useState(exercise ? makeFen(exercise.start.position.toSetup()) : "");
  const [solving, setSolving] = useState(exercise !== undefined);
  const [error, setError] = useState<Error>();
  const top = useRef<HTMLDivElement>(null);
  function setUp(text: string) {
    const start = readStart(text);
    setFen(text);
    setError(undefined);
    onChange(start instanceof Error ? undefined : { start, line: [] });
  }
  function turnOver() {
    const start = readStart(fen);
    if (start instanceof Error) return setError(start);
    setSolving(!solving);
    top.current?.scrollIntoView();
  }
  return (
    <>
      <div ref={top} class="stack">
        {solving && exercise ? (
          <SolutionBoard exercise={exercise} onChange={onChange} />
        ) : (
          <PositionEditor fen={fen} onChange={setUp} />
        )}
        <Notice error={error} />
        <button type="button" class={solving ? "button" : "button primary"} onClick={turnOver}>
          {solving
            ? t("page.files.editor.change_the_position_button")
            : t("page.files.editor.play_the_solution_button")}
        </button>
      </div>
      <Field
        label={t("page.files.editor.title_label")}
        name="title"
        placeholder={t("page.files.editor.optional_placeholder")}
        maxLength={200}
      />
      <Field
        label={t("page.files.editor.said_before_label")}
        name="intro"
        placeholder={t("page.files.editor.optional_such_question_placeholder")}
        maxLength={2000}
      />
      <Field
        label={t("page.files.editor.said_afterwards_label")}
        name="comment"
        placeholder={t("page.files.editor.optional_placeholder")}
        maxLength={2000}
      />
    </>
  );
}
