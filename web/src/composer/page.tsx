import { Board } from "chessops/board";
import type { Color, NormalMove } from "chessops/types";
import { useState } from "preact/hooks";
import { sideName } from "../chess/notation";
import { Segments } from "../ui/form";
import { useTitle } from "../ui/page";
import { Stat } from "../ui/parts";
import { FreeBoard } from "./free-board";
import { exchanged, listAttacks, readPlacement, shuffled } from "./placement";
import { saveBoard, savedBoard } from "./saved";
import { TypedEntry } from "./typed-entry";
import "../solve/trainer.css";
import "./composer.css";

// What `tactix compose` has found and proved; docs/composer.md has the commands.
const recordBoard = readPlacement("2p1p1p1/3B1B1P/1p1N1N2/PrQrRqRp/2n1n1P1/pPpKb1p1/1PkPbP2/3P4");
const bound = 104;

const score = (board: Board) => listAttacks(board).length;
const record = score(recordBoard);

function verdict(attacks: number): string {
  if (attacks > record) return `${attacks} attacks: a new record! Keep this board’s FEN.`;
  if (attacks === record) return `${attacks} attacks: level with the record.`;
  return `${record - attacks} short of the record.`;
}

interface Step {
  board: Board;
  /** It comes from the record board, so equalling the record earns nothing. */
  borrowed: boolean;
  previous?: Step;
}

export function ComposerPage() {
  useTitle("Composer");
  const [step, setStep] = useState<Step>(() => ({ board: savedBoard("current"), borrowed: false }));
  const [best, setBest] = useState(() => savedBoard("best"));
  const [shown, setShown] = useState<Color | "both" | "none">("both");
  const attacks = listAttacks(step.board);

  function goTo(next: Step) {
    setStep(next);
    if (next.borrowed && score(next.board) <= record) return;
    saveBoard("current", next.board);
    if (score(next.board) <= score(best)) return;
    setBest(next.board);
    saveBoard("best", next.board);
  }
  const load = (board: Board) => goTo({ board, borrowed: board === recordBoard, previous: step });
  const move = (chosen: NormalMove) =>
    goTo({ ...step, board: exchanged(step.board, chosen), previous: step });
  const { previous } = step;
  const actions = {
    Undo: previous && (() => goTo(previous)),
    Shuffle: () => load(shuffled(step.board)),
    "Start again": () => load(Board.default()),
    "Show your best": score(best) > 0 ? () => load(best) : undefined,
    "Show the record": () => load(recordBoard),
  };
  const tally = (side: Color) => (
    <>
      <span class="attack-key" data-attacker={side} />
      {sideName(side)} {attacks.filter(({ color }) => color === side).length}
    </>
  );

  return (
    <div class="trainer composer">
      <section class="card trainer-head" aria-label="Score">
        <div class="trainer-title">
          <h1>The most attacking board</h1>
        </div>
        <dl class="stats">
          <Stat label="Attacks">{attacks.length}</Stat>
          <Stat label="Your best">{score(best)}</Stat>
          <Stat label="Record">{record}</Stat>
        </dl>
      </section>
      <div class="trainer-board" data-ready="true">
        <FreeBoard
          board={step.board}
          arrows={attacks.filter(({ color }) => shown === "both" || shown === color)}
          onMove={move}
        />
      </div>
      <div class="trainer-side stack">
        <section class="card stack" aria-label="Controls">
          <p class="notice" role="status" data-tone={attacks.length >= record ? "good" : undefined}>
            {verdict(attacks.length)}
          </p>
          <div class="actions">
            {Object.entries(actions).map(([label, action]) => (
              <button key={label} type="button" class="button" aria-disabled={!action} onClick={action}>
                {label}
              </button>
            ))}
          </div>
          <Segments
            legend="Arrows"
            options={{ both: "Both", white: tally("white"), black: tally("black"), none: "None" }}
            value={shown}
            onChange={setShown}
          />
          <p class="muted">
            Move the pieces so that they attack enemy pieces as often as possible. Any piece may stand on any
            square, and two that meet change places. No board has more than {bound} attacks; whether one has
            more than {record} is not known.
          </p>
        </section>
        <TypedEntry board={step.board} onMove={move} onLoad={load} />
      </div>
    </div>
  );
}
