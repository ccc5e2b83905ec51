import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-preact";
import { moveNumber, notated } from "../chess/notation";
import { spokenSan } from "../chess/spoken";
import { useKeys } from "../ui/keys";
import { IconButton } from "../ui/parts";
import { t } from "../words/words";
import type { Line } from "./lines";
import type { Viewer } from "./viewer";

/** On a phone, what was tapped can be a long way below the board. */
export const revealBoard = () =>
  document.querySelector(".trainer-board")?.scrollIntoView({ block: "nearest" });

/** A line's moves, each a button that shows its position. A solution is bold; what follows it is plain. */
export function Moves({ solver, line, label }: { solver: Viewer; line: Line; label: string }) {
  const { steps, branchesAt, solutionEnd = 0 } = line;
  function show(index: number) {
    solver.goTo(steps, index);
    revealBoard();
  }
  return (
    <ol class="moves" aria-label={label}>
      {steps.map((step, index) => {
        const { ply } = step;
        if (!ply || index < branchesAt) return null;
        const Weight = index < solutionEnd ? "strong" : "span";
        return (
          <li key={moveNumber(ply)}>
            <button type="button" aria-current={step === solver.shown.value} onClick={() => show(index)}>
              <span aria-hidden="true">
                {(ply.color === "white" || index === branchesAt || !steps[index - 1]?.ply) && (
                  <small>{moveNumber(ply)}</small>
                )}
                <Weight>{notated(ply.san)}</Weight>
              </span>
              <span class="visually-hidden">
                {index === solutionEnd
                  ? t("page.solve.moves.continuation_spoken", { move: spokenSan(ply.san) })
                  : spokenSan(ply.san)}
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}

export function Stepper({ solver }: { solver: Viewer }) {
  const { steps, index } = solver.view.value;
  const end = steps.length - 1;
  // Without a previous move, the first two positions are the same.
  const first = steps[1] && !steps[1].ply ? 1 : 0;
  const to = (target: number) => () => target >= first && solver.goTo(steps, target);
  useKeys({ ArrowLeft: to(index - 1), ArrowRight: to(index + 1) });
  return (
    <>
      <IconButton
        icon={ChevronFirst}
        label={t("page.solve.moves.first_position_button")}
        onClick={to(first)}
        inactive={index <= first}
      />
      <IconButton
        icon={ChevronLeft}
        label={t("page.solve.moves.previous_move_button")}
        onClick={to(index - 1)}
        inactive={index <= first}
      />
      <IconButton
        icon={ChevronRight}
        label={t("page.solve.moves.next_move_button")}
        onClick={to(index + 1)}
        inactive={index === end}
      />
      <IconButton
        icon={ChevronLast}
        label={t("page.solve.moves.last_position_button")}
        onClick={to(end)}
        inactive={index === end}
      />
    </>
  );
}
