import { Board, boardEquals } from "chessops/board";
import type { Color, NormalMove } from "chessops/types";
import { useState } from "preact/hooks";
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
import { sentences, t } from "../words/words";

// One of the optimal boards of docs/composer-proof.json.
const optimalBoard = readPlacement("2p1p1p1/3B1B1P/1p1N1N2/PrQrRqRp/2n1n1P1/pPpKb1p1/1PkPbP2/3P4");
const optimum = score(optimalBoard);

function verdict(attacks: number, borrowed: boolean): string {
  if (attacks < optimum) return t("page.composer.short_of_optimum", { attacks: optimum - attacks });
  return borrowed
    ? t("page.composer.attacks_no_board_more", { attacks })
    : t("page.composer.attacks_reached_optimum", { attacks });
}

interface Step extends Draft {
  previous?: Step;
}

export function ComposerPage() {
  useTitle(t("page.composer.composer_title"));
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
  const actions: [string, (() => void) | undefined][] = [
    [t("page.composer.undo_button"), previous && (() => goTo(previous))],
    [t("page.composer.shuffle_button"), () => start(shuffled(step.board))],
    [t("page.composer.start_again_button"), () => start(Board.default())],
    [t("page.composer.show_best_button"), score(best) > 0 ? () => start(best) : undefined],
    [t("page.composer.show_optimum_button"), () => load(optimalBoard)],
  ];
  const tally = (side: Color) => (
    <>
      <span class="attack-key" data-attacker={side} />
      {t("page.composer.attacks_by_side_option", {
        side,
        attacks: attacks.filter(({ color }) => color === side).length,
      })}
    </>
  );

  return (
    <div class="trainer composer">
      <section class="card trainer-head" aria-label={t("page.composer.score_spoken")}>
        <div class="trainer-title">
          <h1>{t("page.composer.the_most_attacking_board_heading")}</h1>
        </div>
        <dl class="stats">
          <Stat label={t("page.composer.attacks_label")}>{attacks.length}</Stat>
          <Stat label={t("page.composer.your_best_label")}>{score(best)}</Stat>
          <Stat label={t("page.composer.optimum_label")}>{optimum}</Stat>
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
        <section class="card stack" aria-label={t("page.composer.controls_spoken")}>
          <p class="notice" role="status" data-tone={attacks.length >= optimum ? "good" : undefined}>
            {sentences(
              verdict(attacks.length, step.borrowed),
              step.borrowed && t("page.composer.board_were_shown_loaded"),
            )}
          </p>
          <div class="actions">
            {actions.map(([label, action]) => (
              <button key={label} type="button" class="button" aria-disabled={!action} onClick={action}>
                {label}
              </button>
            ))}
          </div>
          <Segments
            legend={t("page.composer.arrows_label")}
            options={{
              both: t("page.composer.both_option"),
              white: tally("white"),
              black: tally("black"),
              none: t("page.composer.none_option"),
            }}
            value={shown}
            onChange={setShown}
          />
          <p class="muted">{t("page.composer.move_pieces_they_attack", { optimum })}</p>
        </section>
        <TypedEntry board={step.board} onMove={move} onLoad={load} />
      </div>
    </div>
  );
}
