import { useInterval } from "../ui/load";
import type { Solver } from "./solver";

const appealPoll = 3000;

function doubtAboutVerdict({ ending, ruling }: Solver): string | undefined {
  const outcome = ending.value?.outcome;
  const { verdict, provisional, appeal, unsearched } = ruling.value ?? {};
  if (verdict === "correct") return undefined;
  if (unsearched) return "This site has no engine, so your move was judged by the stored solution alone.";
  const why = provisional
    ? "The engine could not finish in time, so this verdict is provisional."
    : "That was close.";
  if (!outcome?.appeal && !appeal)
    return provisional ? `${why} If you doubt it, report the puzzle.` : undefined;
  const remedy = outcome?.appeal
    ? ` If it is as good, the failure is taken back${outcome.rating ? ", with your points" : ""}.`
    : "";
  return `${ruling.value ? why : ""} Your move is being searched deeply.${remedy}`;
}

function changeToPuzzle({ attempt, ending }: Solver): string | undefined {
  const solution = ending.value?.solution;
  if (solution?.now.retired ?? attempt.retired)
    return `This puzzle has been retired, and is no longer rated. ${solution?.now.reason ?? "Its solution may not be the only one, or the best."}`;
  if (!solution || solution.now.revision === solution.revision) return undefined;
  return "This puzzle has since been repaired. Here it is as it was when you played it.";
}

/** Why a verdict or a solution is not the last word. It follows an appeal until that is decided. */
export function Caveats({ solver }: { solver: Solver }) {
  useInterval(() => void solver.followAppeal(), solver.ending.value?.outcome.appeal ? appealPoll : undefined);
  const caveats = [changeToPuzzle(solver), doubtAboutVerdict(solver)].filter(Boolean);
  return (
    <div class="stack tight" aria-live="polite">
      {caveats.map((text) => (
        <p key={text} class="notice small user-text" data-tone="warn">
          {text?.trim()}
        </p>
      ))}
    </div>
  );
}
