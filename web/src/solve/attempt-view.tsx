import type { Color } from "chessops/types";
import { opposite } from "chessops/util";
import { Repeat2, Volume2, VolumeX } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { Board } from "../board/board";
import { shape } from "../board/shapes";
import { changeSettings, settings } from "../state/settings";
import { useAction } from "../ui/action";
import { IconButton, Notice } from "../ui/parts";
import { t } from "../words/words";
import { AboutPuzzle } from "./about";
import { BlindfoldNote, useBlindfold } from "./blindfold";
import { Break, useBreaks } from "./breaks";
import { Stepper } from "./moves";
import { Panel } from "./panel";
import type { Solver } from "./solver";

/** The side whose pieces can be picked up. While the opponent replies, that makes a premove. */
function sideInHand(solver: Solver): Color | undefined {
  const { position, mark } = solver.shown.value;
  if (solver.canAnalyse.value || solver.canMove.value) return position.turn;
  const awaitingReply =
    solver.busy.value &&
    !solver.error.value &&
    position.turn !== solver.color &&
    solver.news.value !== "answered" &&
    mark !== "good" &&
    mark !== "wrong";
  return solver.inPlay.value && awaitingReply ? solver.color : undefined;
}

/** The board and the panel of one attempt. */
export function AttemptView({ solver, onNext }: { solver: Solver; onNext: () => void }) {
  const [flipped, setFlipped] = useState(false);
  const saving = useAction({ overlapping: true });
  useBreaks(solver);
  const blindfold = useBlindfold(solver);
  const orientation = flipped ? opposite(solver.color) : solver.color;
  const paused = !!solver.stopwatch.pause.value && !solver.ending.value;
  const { sound } = settings.value;
  const step = solver.shown.value;
  const ending = solver.ending.value;
  const hint = solver.canMove.value ? solver.hint.value : undefined;
  const atStart = step === solver.start && !solver.demonstration.value && !blindfold?.earlier;
  const mistake = atStart ? (solver.attempt.mistake ?? ending?.solution.mistake) : undefined;
  const arrows = solver.arrows.value;
  const shapes = useMemo(
    () => [
      ...(mistake ? [shape(mistake.move, "red")] : []),
      ...(hint ? [shape(hint.move ?? hint.square, "blue")] : []),
      ...(arrows ?? []),
    ],
    [mistake, hint, arrows],
  );
  return (
    <>
      <div class="trainer-board" data-ready={solver.canMove.value || solver.canAnalyse.value}>
        {blindfold?.earlier && (
          <div class="earlier-board">
            <Board frame={blindfold.earlier} orientation={orientation} />
          </div>
        )}
        <Board
          frame={step}
          concealed={blindfold?.secondsLeft === 0}
          orientation={orientation}
          player={sideInHand(solver)}
          onMove={(move) => solver.move(move)}
          mark={step.mark}
          shapes={shapes}
          askPromotion={solver.typedPromotion.value}
        />
        {paused && <Break solver={solver} />}
      </div>
      <div class="trainer-side stack" inert={paused}>
        <Panel solver={solver} onNext={onNext} note={blindfold && <BlindfoldNote blindfold={blindfold} />}>
          <IconButton
            icon={Repeat2}
            label={t("page.solve.attempt_view.flip_the_board_button")}
            onClick={() => setFlipped(!flipped)}
          />
          <Stepper solver={solver} />
          <IconButton
            icon={sound ? Volume2 : VolumeX}
            label={t("page.solve.attempt_view.sound_button")}
            pressed={sound}
            onClick={() => saving.run(() => changeSettings({ sound: !sound }))}
          />
        </Panel>
        <Notice error={saving.error} />
      </div>
      {ending && solver.phase.value === "review" && <AboutPuzzle solver={solver} ending={ending} />}
    </>
  );
}
