import { useInterval } from "../ui/load";
import { sentences, t } from "../words/words";
import type { Solver } from "./solver";

const appealPoll = 3000;

function doubtAboutVerdict({ arbiter, ending, ruling }: Solver): string | undefined {
  const outcome = ending.value?.outcome;
  const { verdict, provisional, appeal, unsearched } = ruling.value ?? {};
  if (verdict === "correct" || arbiter.isOffline) return undefined;
  if (unsearched) return t("page.solve.caveats.site_no_engine_move");
  const why = provisional
    ? t("page.solve.caveats.engine_could_not_finish")
    : t("page.solve.caveats.that_was_close");
  if (!outcome?.appeal && !appeal)
    return provisional ? sentences(why, t("page.solve.caveats.if_doubt_report_puzzle")) : undefined;
  const remedy = outcome?.rating
    ? t("page.solve.caveats.remedy_with_points")
    : t("page.solve.caveats.remedy");
  return sentences(
    ruling.value && why,
    t("page.solve.caveats.move_being_searched_deeply"),
    !!outcome?.appeal && remedy,
  );
}

function changeToPuzzle({ attempt, ending }: Solver): string | undefined {
  const solution = ending.value?.solution;
  if (solution?.now?.retired ?? attempt.retired)
    return sentences(
      t("page.solve.caveats.puzzle_been_retired_no"),
      solution?.now?.reason ?? t("page.solve.caveats.solution_may_not_only"),
    );
  if (!solution?.now || solution.now.revision === solution.revision) return undefined;
  return t("page.solve.caveats.puzzle_since_been_repaired");
}

/** Why a verdict or a solution is not the last word. It follows an appeal until that is decided. */
export function Caveats({ solver }: { solver: Solver }) {
  useInterval(() => void solver.followAppeal(), solver.ending.value?.outcome.appeal ? appealPoll : undefined);
  const caveats = [changeToPuzzle(solver), doubtAboutVerdict(solver)].filter(Boolean);
  return (
    <div class="stack tight" aria-live="polite">
      {caveats.map((text) => (
        <p key={text} class="notice small user-text" data-tone="warn">
          {text}
        </p>
      ))}
    </div>
  );
}
