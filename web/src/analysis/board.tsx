import type { Color } from "chessops/types";
import { opposite } from "chessops/util";
import { Repeat2, Swords } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/board";
import type { Step } from "../solve/lines";
import { MoveInput } from "../solve/move-input";
import { Moves, Stepper } from "../solve/moves";
import { useTitle } from "../ui/page";
import { IconButton } from "../ui/parts";
import { t } from "../words/words";
import { type Addressed, addressOf } from "./address";
import { EngineLine } from "./engine-line";
import { Explorer } from "./explorer";
import { PositionLinks } from "./position-links";

interface Props extends Addressed {
  /** Beside the title. */
  controls?: ComponentChildren;
  onChange?: (steps: Step[], side: Color) => void;
}

/** A line that the user can change for both sides, with the engine's answer to each position. */
export function AnalysisBoard({ controls, onChange, ...given }: Props) {
  useTitle(t("page.analysis.board.analyse_title"));
  const [board] = useState(() => new Explorer(given.steps));
  const [side, setSide] = useState(given.side);
  const { steps } = board.view.value;
  const shown = board.shown.value;
  useEffect(() => onChange?.(steps, side), [steps, side, onChange]);
  return (
    <div class="trainer">
      <section class="card trainer-head" aria-label={t("page.analysis.board.mode_spoken")}>
        <div class="trainer-title">
          <h1>{t("page.analysis.board.analyse_heading")}</h1>
          {controls}
        </div>
      </section>
      <div class="trainer-board" data-ready="true">
        <Board
          frame={shown}
          orientation={side}
          player={shown.position.turn}
          onMove={(move) => board.move(move)}
          askPromotion={board.typedPromotion.value}
        />
      </div>
      <section class="card panel trainer-side" aria-label={t("page.analysis.board.analysis_spoken")}>
        <div class="panel-body stack">
          <h2 class="visually-hidden">{t("page.analysis.board.this_position_spoken")}</h2>
          <EngineLine board={board} />
        </div>
        <div class="board-controls">
          <IconButton
            icon={Repeat2}
            label={t("page.analysis.board.flip_the_board_button")}
            onClick={() => setSide(opposite(side))}
          />
          <Stepper solver={board} />
        </div>
        <div class="panel-body stack">
          <Moves
            solver={board}
            line={{ steps, branchesAt: 1 }}
            label={t("page.analysis.board.moves_so_far_spoken")}
          />
          <MoveInput solver={board} />
          {!shown.position.isEnd() && (
            <a class="button" href={addressOf("/play", [shown], side)}>
              <Swords /> {t("page.analysis.board.play_on_as_side_button", { side })}
            </a>
          )}
          <PositionLinks position={shown.position} side={side} />
        </div>
      </section>
    </div>
  );
}
