import type { Schema } from "../api/client";
import { scoreText } from "../ui/format";
import { Badge } from "../ui/parts";
import { t } from "../words/words";
import { openingSteps } from "./lines";
import { Moves } from "./moves";
import { Reasons, untold } from "./reasons";
import type { Refutation, Solver } from "./solver";

/** For a move that is not accepted though it wins: a mate puzzle takes only the fastest mate. */
export function slowerWin(solver: Solver): "mates" | "wins" | undefined {
  const refutation = solver.refutation.value;
  if (!refutation?.slower_win) return undefined;
  return refutation.score?.mate ? "mates" : "wins";
}

/** Whether the last wrong move is the game's own mistake, played again. */
export function repeatsMistake({ refutation, attempt }: Solver): boolean {
  const line = refutation.value?.line;
  return line?.branchesAt === openingSteps && line.steps[openingSteps]?.ply?.uci === attempt.mistake?.move;
}

/** Whether a deeper search may yet find that move to be good. */
export function isUnconfirmed(solver: Solver): boolean {
  const appealed = solver.phase.value !== "retrying" && solver.ending.value?.outcome.appeal;
  return !repeatsMistake(solver) && !!(solver.ruling.value?.provisional || appealed);
}

/** Why that move fails, as far as it is certain and the solution on show does not say it. */
export function reasonsAgainstTry(solver: Solver): Schema["Reason"][] {
  const reasons = solver.refutation.value?.reasons;
  if (isUnconfirmed(solver)) return [];
  if (solver.phase.value !== "review") return reasons ?? [];
  return repeatsMistake(solver) ? [] : untold(reasons, solver.ending.value?.solution.reasons);
}

/** While that move is the news, its reasons are in the prompt. */
export const tryIsNews = ({ news }: Solver): boolean => news.value === "wrong" || news.value === "good";

export function ReasonsAgainstTry({ solver }: { solver: Solver }) {
  const line = solver.refutation.value?.line;
  if (!line) return null;
  const before = line.steps.slice(0, line.branchesAt);
  return (
    <Reasons
      viewer={solver}
      reasons={reasonsAgainstTry(solver)}
      before={before}
      label={t("page.solve.refutation.why_your_move_fails_spoken")}
    />
  );
}

export function WhyItFails({ solver, refutation }: { solver: Solver; refutation: Refutation }) {
  const { line, score, pending } = refutation;
  const slower = slowerWin(solver);
  const good = line.steps[line.branchesAt]?.mark === "good" || slower;
  const refuted = !good && line.steps.length > line.branchesAt + 1 && !solver.ending.value?.outcome.appeal;
  return (
    <div class="stack tight">
      <div class="row spread">
        <h3>
          {slower === "mates"
            ? t("page.solve.refutation.a_slower_mate_heading")
            : refuted
              ? t("page.solve.refutation.why_it_fails_heading")
              : t("page.solve.refutation.your_move_heading")}
        </h3>
        {score && <Badge tone={good ? "warn" : "bad"}>{scoreText(score)}</Badge>}
      </div>
      <Moves solver={solver} line={line} label={t("page.solve.refutation.refutation_spoken")} />
      {!tryIsNews(solver) && <ReasonsAgainstTry solver={solver} />}
      {pending && <p class="muted small">{t("page.solve.refutation.engine_looking_answer")}</p>}
    </div>
  );
}
