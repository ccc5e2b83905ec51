import { Eye } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { numberedLine } from "../chess/notation";
import { type Frame, type Ply, playLine, startFrame } from "../chess/ply";
import { WithMoves } from "../chess/spoken";
import { settings } from "../state/settings";
import { useInterval } from "../ui/load";
import { t } from "../words/words";
import { openingSteps, type Step } from "./lines";
import type { Solver } from "./solver";
import "./blindfold.css";

export interface Blindfold {
  /** Until the pieces go. */
  secondsLeft: number;
  /** What the board shows in place of them, if anything. */
  earlier?: Frame;
  /** Those that the board does not show. */
  moves: Ply[];
  takeOff: () => void;
}

const pliesOf = (steps: Step[]): Ply[] => steps.flatMap(({ ply }) => ply ?? []);

/** The way to the puzzle. Without its game, only the opponent's last move is known. */
function leadIn({ attempt: { lead_in: known }, opening }: Solver): Frame[] {
  if (!known) return opening;
  const start = startFrame(known.fen);
  return [start, ...playLine(start, known.moves)];
}

/** By the user's setting, and only until the attempt ends. */
export function useBlindfold(solver: Solver): Blindfold | undefined {
  const { blindfold: kind, blindfold_seconds: seconds } = settings.value;
  const [isOff, setOff] = useState(false);
  const [secondsLeft, setSecondsLeft] = useState(kind === "hidden" ? seconds : 0);
  const isOn = kind !== "off" && !isOff && solver.phase.value === "solving";
  const isCounting = isOn && secondsLeft > 0 && !solver.stopwatch.pause.value;
  useInterval(() => setSecondsLeft((left) => Math.max(0, left - 1)), isCounting ? 1000 : undefined);
  const before = useMemo(() => leadIn(solver), [solver]);
  if (!isOn) return undefined;

  const takeOff = () => setOff(true);
  const { steps, index } = solver.view.value;
  const since = pliesOf(steps.slice(openingSteps, index + 1));
  if (kind === "hidden") return { secondsLeft, moves: since, takeOff };
  const onward = playLine(
    before.at(-1) ?? solver.start,
    since.map(({ uci }) => uci),
  );
  return { secondsLeft, earlier: before[0], moves: pliesOf([...before, ...onward]), takeOff };
}

function whatToPicture({ secondsLeft, earlier, moves }: Blindfold): string {
  if (secondsLeft > 0) return t("page.solve.blindfold.pieces_go_in", { seconds: secondsLeft });
  if (moves.length === 0) return t("page.solve.blindfold.tap_two_squares");
  return earlier
    ? t("page.solve.blindfold.since_the_board", { moves: numberedLine(moves) })
    : t("page.solve.blindfold.played_so_far", { moves: numberedLine(moves) });
}

export function BlindfoldNote({ blindfold }: { blindfold: Blindfold }) {
  return (
    <div class="blindfold">
      <p>
        <WithMoves text={whatToPicture(blindfold)} />
      </p>
      <button type="button" class="button quiet" onClick={blindfold.takeOff}>
        <Eye /> {t("page.solve.blindfold.show_the_position_button")}
      </button>
    </div>
  );
}
