import type { Schema } from "../api/client";
import { t } from "../words/words";
import { lineOf, openingSteps } from "./lines";
import { Moves } from "./moves";
import type { Solver } from "./solver";

/** The title and what the author says before the first move. A rated attempt gets them only at its end. */
export function AuthorsTask({ solver }: { solver: Solver }) {
  const { title, intro } = solver.ending.value?.solution.author ?? solver.attempt.author ?? {};
  if (!title && !intro) return null;
  return (
    <div class="user-text">
      {title && <h3 dir="auto">{title}</h3>}
      {intro && <p dir="auto">{intro}</p>}
    </div>
  );
}

const asidesOf = (solver: Solver): Schema["Aside"][] => solver.ending.value?.solution.author?.asides ?? [];

function Asides({ solver, title, asides }: { solver: Solver; title: string; asides: Schema["Aside"][] }) {
  if (asides.length === 0) return null;
  return (
    <div class="stack tight">
      <h3>{title}</h3>
      {asides.map(({ line, from, comment }) => (
        <div key={line.join()}>
          <Moves solver={solver} line={lineOf(line, solver.opening, from)} label={title} />
          {comment && (
            <p class="explanation user-text" dir="auto">
              {comment}
            </p>
          )}
        </div>
      ))}
    </div>
  );
}

/** What the author says of the wrong move just played. It gives nothing else away. */
export function AuthorOnTry({ solver }: { solver: Solver }) {
  const failure = solver.refutation.value?.line;
  if (!failure || solver.phase.value === "review") return null;
  const tried = failure.steps.slice(openingSteps, failure.branchesAt + 1).map(({ ply }) => ply?.uci);
  const asides = asidesOf(solver).filter(
    ({ kind, line, from }) => kind === "wrong_try" && line.slice(0, from + 1).join() === tried.join(),
  );
  return <Asides solver={solver} title={t("page.solve.author.author_move_title")} asides={asides} />;
}

const headings = {
  remark: t("page.solve.author.headings_remark"),
  defence: t("page.solve.author.headings_defence"),
  wrong_try: t("page.solve.author.headings_wrong_try"),
};

export function AuthorsNotes({ solver }: { solver: Solver }) {
  return (
    <>
      {Object.entries(headings).map(([kind, title]) => (
        <Asides
          key={kind}
          solver={solver}
          title={title}
          asides={asidesOf(solver).filter((aside) => aside.kind === kind)}
        />
      ))}
    </>
  );
}
