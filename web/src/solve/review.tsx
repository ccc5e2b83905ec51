import { AfterPuzzle } from "../analysis/after-puzzle";
import type { Schema } from "../api/client";
import { scoreText } from "../ui/format";
import { Badge } from "../ui/parts";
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
        <h3>What {mistake.san} allowed</h3>
        {mistake.score && <Badge tone="bad">{scoreText(mistake.score)}</Badge>}
      </div>
      <Moves solver={solver} line={line} label="The mistake" />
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
      <h3>{own.length > 1 ? "Your lines, which are as good" : "Your line, which is as good"}</h3>
      {own.map((line) => (
        <Moves
          key={line.steps.map(({ ply }) => ply?.uci).join()}
          solver={solver}
          line={line}
          label="Your line"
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
          <h3>{solution.goal === "avoid" ? "The best move" : "Solution"}</h3>
          {solution.score && <Badge tone="good">{scoreText(solution.score)}</Badge>}
        </div>
        {lines[0] && <Moves solver={solver} line={lines[0]} label="Solution" />}
        {lines.some(({ steps, solutionEnd }) => steps.length !== solutionEnd) && (
          <p class="muted small">The moves in plain type are a likely continuation, and less certain.</p>
        )}
      </div>
      <OwnLines solver={solver} ending={ending} />
      {lines.length > 1 && <Alternatives solver={solver} lines={lines} />}
      {tempting && !explained.includes(tempting.move) && <Temptation solver={solver} tempting={tempting} />}
      {!solver.attempt.mistake && allowed}
      {analysis && (
        <div class="stack tight">
          <h3>Your analysis</h3>
          <Moves solver={solver} line={analysis} label="Your analysis" />
        </div>
      )}
      <AfterPuzzle solver={solver} ending={ending} />
    </>
  );
}
