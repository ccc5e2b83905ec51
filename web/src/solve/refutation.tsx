import { scoreText } from "../ui/format";
import { Badge } from "../ui/parts";
import { Moves } from "./moves";
import type { Refutation, Solver } from "./solver";

/** For a move that is not accepted though it wins: a mate puzzle takes only the fastest mate. */
export function slowerWin(solver: Solver): "mates" | "wins" | undefined {
  const refutation = solver.refutation.value;
  if (!refutation?.slower_win) return undefined;
  return refutation.score?.mate ? "mates" : "wins";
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
