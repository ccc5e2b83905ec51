import { Cpu, Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Ending } from "../solve/ending";
import { last, type Step } from "../solve/lines";
import type { Solver } from "../solve/solver";
import { t } from "../words/words";
import { addressOf } from "./address";
import { EngineLine } from "./engine-line";
import { PositionLinks } from "./position-links";

/** Where there is a win left to bring home: the puzzle's end, or the start of an exercise. */
function wonPosition(
  solver: Solver,
  { solution: { goal, winning }, lines: [main] }: Ending,
): Step | undefined {
  if (goal === "avoid") return winning ? solver.start : undefined;
  if (goal === "hold" || !main) return undefined;
  const end = last(
    solver.news.value === "solved" ? solver.played.value : main.steps.slice(0, main.solutionEnd),
  );
  return end.position.isEnd() ? undefined : end;
}

/** The engine, for a puzzle whose solution is on show. It starts by itself once the user tries a move. */
export function AfterPuzzle({ solver, ending }: { solver: Solver; ending: Ending }) {
  const [asked, setAsked] = useState(false);
  const analysing = asked || solver.analysis.value !== undefined;
  const won = wonPosition(solver, ending);
  return (
    <>
      {analysing && <EngineLine board={solver} />}
      <div class="actions">
        {!analysing && (
          <button type="button" class="button" onClick={() => setAsked(true)}>
            <Cpu /> {t("page.analysis.after_puzzle.analyse_button")}
          </button>
        )}
        {won && (
          <a class="button" href={addressOf("/play", [won], solver.color)}>
            <Swords /> {t("page.analysis.after_puzzle.play_on_button")}
          </a>
        )}
      </div>
      <PositionLinks position={solver.shown.value.position} side={solver.color} />
    </>
  );
}
