import type { DrawShape } from "@lichess-org/chessground/draw";
import type { Key } from "@lichess-org/chessground/types";
import { opposite } from "chessops/util";
import { Repeat2, Volume2, VolumeX } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import type { Schema } from "../api/client";
import { Board } from "../board/board";
import { changeSettings, settings } from "../state/settings";
import { useAction } from "../ui/action";
import { IconButton, Notice } from "../ui/parts";
import { Stepper } from "./moves";
import { Panel } from "./panel";
import { AboutPuzzle } from "./review";
import type { Solver } from "./solver";

function hintShapes(hint: Schema["Hint"] | undefined): DrawShape[] {
  return hint
    ? [{ orig: hint.square as Key, dest: hint.move?.slice(2, 4) as Key | undefined, brush: "blue" }]
    : [];
}

/** The board and the panel of one attempt. */
export function AttemptView({ solver, onNext }: { solver: Solver; onNext: () => void }) {
  const [flipped, setFlipped] = useState(false);
  const saving = useAction({ overlapping: true });
  const { sound } = settings.value;
  const step = solver.shown.value;
  const ending = solver.ending.value;
  const hint = solver.canMove.value ? solver.hint.value : undefined;
  const shapes = useMemo(() => hintShapes(hint), [hint]);
  const awaitingReply =
    solver.busy.value && step.position.turn !== solver.color && step.mark !== "good" && step.mark !== "wrong";
  return (
    <>
      <div class="trainer-board" data-ready={solver.canMove.value}>
        <Board
          frame={step}
          orientation={flipped ? opposite(solver.color) : solver.color}
          player={solver.canMove.value || (solver.inPlay.value && awaitingReply) ? solver.color : undefined}
          onMove={(move) => solver.move(move)}
          mark={step.mark}
          shapes={shapes}
        />
      </div>
      <div class="trainer-side stack">
        <Panel solver={solver} onNext={onNext}>
          <IconButton icon={Repeat2} label="Flip the board" onClick={() => setFlipped(!flipped)} />
          <Stepper solver={solver} />
          <IconButton
            icon={sound ? Volume2 : VolumeX}
            label="Sound"
            pressed={sound}
            onClick={() => saving.run(() => changeSettings({ sound: !sound }))}
          />
        </Panel>
        <Notice error={saving.error} />
        {ending && solver.phase.value === "review" && <AboutPuzzle solver={solver} ending={ending} />}
      </div>
    </>
  );
}
