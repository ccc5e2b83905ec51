import { scoreText } from "../ui/format";
import { Badge } from "../ui/parts";
import { stillWinning } from "./goals";
import { Moves } from "./moves";
import type { Refutation, Solver } from "./solver";

/** For a move that is not accepted though it wins: a mate puzzle takes only the fastest mate. */
export function slowerWin(solver: Solver): "mates" | "wins" | undefined {
  const { mate = 0, pawns = 0 } = solver.refutation.value?.score ?? {};
  if (mate > 0) return "mates";
  return pawns >= stillWinning && solver.ending.value?.solution.goal === "mate" ? "wins" : undefined;
}

export function WhyItFails({ solver, refutation }: { solver: Solver; refutation: Refutation }) {
  const { line, score, pending } = refutation;
  const slower = slowerWin(solver);
  const good = line.steps[line.branchesAt]?.mark === "good" || slower;
  const refuted = !good && line.steps.length > line.branchesAt + 1 && !solver.ending.value?.outcome.appeal;
  return (
    <div class="stack tight">
      <div class="row spread">
        <h3>{slower === "mates" ? "A slower mate" : refuted ? "Why it fails" : "Your move"}</h3>
        {score && <Badge tone={good ? "warn" : "bad"}>{scoreText(score)}</Badge>}
      </div>
      <Moves solver={solver} line={line} label="Refutation" />
      {pending && <p class="muted small">The engine is looking for the answer to it…</p>}
    </div>
  );
}
