import { Star } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, unwrap } from "../api/client";
import { filterQuery } from "../filters/query";
import { useMode } from "../modes/mode";
import { ReportButton } from "../reports/report-button";
import { me, refreshMe } from "../state/me";
import { themeNamed } from "../state/themes";
import { useAction } from "../ui/action";
import { Notice } from "../ui/parts";
import type { Ending } from "./ending";
import type { Solver } from "./solver";
import { SourceGame } from "./source-game";

function StarButton({ puzzle, initially }: { puzzle: string; initially: boolean }) {
  const [starred, setStarred] = useState(initially);
  const { run, error } = useAction();
  async function toggle() {
    const path = { params: { path: { id: puzzle } } };
    const route = "/api/v1/puzzles/{id}/star";
    await unwrap(starred ? api.DELETE(route, path) : api.PUT(route, path));
    setStarred(!starred);
    refreshMe();
  }
  return (
    <>
      <button type="button" class="button star" aria-pressed={starred} onClick={() => run(toggle)}>
        <Star /> Star
      </button>
      <Notice error={error} />
    </>
  );
}

export function AboutPuzzle({ solver, ending }: { solver: Solver; ending: Ending }) {
  const { solution, outcome } = ending;
  const { puzzle, mode } = solver.attempt;
  const { ratesPuzzles } = useMode(mode);
  return (
    <section class="card stack trainer-about" aria-label="About this puzzle">
      <div class="row spread">
        <h3>
          Puzzle <a href={`/puzzle/${puzzle}`}>{puzzle}</a>
        </h3>
        <span class="muted small">
          {solution.goal === "avoid"
            ? "Never rated"
            : `${outcome.rating && ratesPuzzles ? "Now rated" : "Rated"} ${Math.round(solution.rating)}`}
        </span>
      </div>
      {solution.source && <SourceGame solver={solver} source={solution.source} />}
      <div class="row themes">
        {solution.themes.map(themeNamed).map(({ name, title, description }) => (
          <a key={name} class="badge" title={description} href={`/puzzle${filterQuery({ themes: [name] })}`}>
            {title}
          </a>
        ))}
      </div>
      <div class="row">
        <StarButton puzzle={puzzle} initially={outcome.starred} />
        <ReportButton solver={solver} ending={ending} label="Report" />
        {me().admin && (
          <a class="button" href={`/admin?puzzle=${puzzle}`}>
            {solution.now.retired ? "Restore…" : "Retire…"}
          </a>
        )}
      </div>
    </section>
  );
}
