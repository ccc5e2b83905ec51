import { AfterPuzzle } from "../analysis/after-puzzle";
import type { Schema } from "../api/client";
import { notated } from "../chess/notation";
import { scoreText } from "../ui/format";
import { Badge } from "../ui/parts";
import { t } from "../words/words";
import { Alternatives } from "./alternatives";
import type { Ending } from "./ending";
import { type Line, lineOf, lineThrough, openingSteps } from "./lines";
import { Moves } from "./moves";
import type { Solver } from "./solver";
import { Temptation } from "./temptation";

function WhatItAllowed({
  solver,
  mistake,
  line,
}: {
  solver: Solver;
  mistake: Schema["Mistake"];
  line: Line;
}) {
  return (
    <div class="stack tight">
      <div class="row spread">
        <h3>{t("page.solve.review.what_move_allowed_heading", { move: notated(mistake.san) })}</h3>
        {mistake.score && <Badge tone="bad">{scoreText(mistake.score)}</Badge>}
      </div>
      <Moves solver={solver} line={line} label={t("page.solve.review.the_mistake_spoken")} />
    </div>
  );
}

/** The lines in which the user found a move as good as the one that the puzzle has. */
function OwnLines({ solver, ending: { outcome, lines, defences } }: { solver: Solver; ending: Ending }) {
  const latest = { steps: solver.played.value, branchesAt: openingSteps };
  const earlier = (outcome.answered ?? [])
    .map((moves) => lineOf(moves, solver.opening))
    .filter(({ steps }) => !lineThrough([latest], steps));
  const own = [...earlier, latest].filter(({ steps }) => !lineThrough([...lines, ...defences], steps));
  if (own.length === 0) return null;
  return (
    <div class="stack tight">
      <h3>
        {own.length > 1
          ? t("page.solve.review.lines_which_good_heading")
          : t("page.solve.review.line_which_good_heading")}
      </h3>
      {own.map((line) => (
        <Moves
          key={line.steps.map(({ ply }) => ply?.uci).join()}
          solver={solver}
          line={line}
          label={t("page.solve.review.your_line_spoken")}
        />
      ))}
    </div>
  );
}

export function Solution({ solver, ending }: { solver: Solver; ending: Ending }) {
  const { solution, lines, mistake } = ending;
  const analysis = solver.analysis.value;
  const allowed = mistake && solution.mistake && (
    <WhatItAllowed solver={solver} mistake={solution.mistake} line={mistake} />
  );
  const { tempting } = solution;
  // The game's mistake has its own section, and the user's own first move stands only if it was right.
  const explained = [solution.mistake?.move, solver.played.value[openingSteps]?.ply?.uci];
  return (
    <>
      {solver.attempt.mistake && allowed}
      <div class="stack tight">
        <div class="row spread">
          <h3>
            {solution.goal === "avoid"
              ? t("page.solve.review.the_best_move_heading")
              : t("page.solve.review.solution_heading")}
          </h3>
          {solution.score && <Badge tone="good">{scoreText(solution.score)}</Badge>}
        </div>
        {lines[0] && <Moves solver={solver} line={lines[0]} label={t("page.solve.review.solution_spoken")} />}
        {lines.some(({ steps, solutionEnd }) => steps.length !== solutionEnd) && (
          <p class="muted small">{t("page.solve.review.moves_plain_type_likely")}</p>
        )}
      </div>
      <OwnLines solver={solver} ending={ending} />
      {lines.length > 1 && <Alternatives solver={solver} lines={lines} />}
      {tempting && !explained.includes(tempting.move) && <Temptation solver={solver} tempting={tempting} />}
      {!solver.attempt.mistake && allowed}
      {analysis && (
        <div class="stack tight">
          <h3>{t("page.solve.review.your_analysis_heading")}</h3>
          <Moves solver={solver} line={analysis} label={t("page.solve.review.your_analysis_spoken")} />
        </div>
      )}
      {!solver.arbiter.isOffline && <AfterPuzzle solver={solver} ending={ending} />}
    </>
  );
}
