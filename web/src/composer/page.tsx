import { Board, boardEquals } from "chessops/board";
import type { Color, NormalMove } from "chessops/types";
import { useState } from "preact/hooks";
import { sideName } from "../chess/notation";
import { Segments } from "../ui/form";
import { useTitle } from "../ui/page";
import { Stat } from "../ui/parts";
import { useBest } from "./best";
import { FreeBoard } from "./free-board";
import { exchanged, listAttacks, readPlacement, score, shuffled } from "./placement";
import { type Draft, saveDraft, savedDraft } from "./saved";
import { TypedEntry } from "./typed-entry";
import "../solve/trainer.css";
import "./composer.css";

// One of the optimal boards of docs/composer-proof.json.
const optimalBoard = readPlacement("2p1p1p1/3B1B1P/1p1N1N2/PrQrRqRp/2n1n1P1/pPpKb1p1/1PkPbP2/3P4");
const optimum = score(optimalBoard);

function verdict(attacks: number, borrowed: boolean): string {
  if (attacks < optimum) return `${optimum - attacks} short of the optimum.`;
  return borrowed ? `${attacks} attacks: no board has more.` : `${attacks} attacks: you reached the optimum!`;
}

interface Step extends Draft {
  previous?: Step;
}

export function ComposerPage() {
  useTitle("Composer");
  const [step, setStep] = useState<Step>(() => savedDraft("current"));
  const [best, offerBest] = useBest();
  const [shown, setShown] = useState<Color | "both" | "none">("both");
  const attacks = listAttacks(step.board);

  function goTo(next: Step) {
    setStep(next);
    saveDraft("current", next);
    if (!next.borrowed) offerBest(next.board);
  }
  const start = (board: Board) => goTo({ board, borrowed: false, previous: step });
  function load(board: Board) {
    const own = boardEquals(board, best) || (boardEquals(board, step.board) && !step.borrowed);
    goTo({ board, borrowed: !own, previous: step });
  }
  const move = (chosen: NormalMove) =>
    goTo({ ...step, board: exchanged(step.board, chosen), previous: step });
  const { previous } = step;
  const actions = {
    Undo: previous && (() => goTo(previous)),
    Shuffle: () => start(shuffled(step.board)),
    "Start again": () => start(Board.default()),
    "Show your best": score(best) > 0 ? () => start(best) : undefined,
    "Show the optimum": () => load(optimalBoard),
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
          <Stat label="Optimum">{optimum}</Stat>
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
          <p class="notice" role="status" data-tone={attacks.length >= optimum ? "good" : undefined}>
            {verdict(attacks.length, step.borrowed)}
            {step.borrowed && " A board that you were shown or loaded does not count as your best."}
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
            square, and two that meet change places. Can you reach {optimum}? This page only counts attacks:
            that no board has more was shown by a computer proof, whose record comes with Tactix.
          </p>
        </section>
        <TypedEntry board={step.board} onMove={move} onLoad={load} />
      </div>
    </div>
  );
}
