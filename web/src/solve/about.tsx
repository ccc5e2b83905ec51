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
import { linkTo, rich, t } from "../words/words";
import type { Ending } from "./ending";
import { OwnNote } from "./own-note";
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
        <Star /> {t("page.solve.about.star_button")}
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
    <section class="card stack trainer-about" aria-label={t("page.solve.about.about_this_puzzle_spoken")}>
      <div class="row spread">
        <h3>
          {rich("page.solve.about.puzzle_puzzle_heading", { link: linkTo(`/puzzle/${puzzle}`), puzzle })}
        </h3>
        <span class="muted small">
          {solution.goal === "avoid"
            ? t("page.solve.about.never_rated")
            : outcome.rating && ratesPuzzles
              ? t("page.solve.about.now_rated_rating", { rating: Math.round(solution.rating) })
              : t("page.solve.about.rated_rating", { rating: Math.round(solution.rating) })}
        </span>
      </div>
      {solution.source && <SourceGame solver={solver} source={solution.source} />}
      {solution.now && <OwnNote puzzle={puzzle} />}
      <div class="row themes">
        {solution.themes.map(themeNamed).map(({ name, title, description }) => (
          <a key={name} class="badge" title={description} href={`/puzzle${filterQuery({ themes: [name] })}`}>
            {title}
          </a>
        ))}
      </div>
      {solution.now && (
        <div class="row">
          <StarButton puzzle={puzzle} initially={outcome.starred} />
          <ReportButton solver={solver} ending={ending} />
          {me().admin && (
            <a class="button" href={`/admin?puzzle=${puzzle}`}>
              {solution.now.retired
                ? t("page.solve.about.restore_button")
                : t("page.solve.about.retire_button")}
            </a>
          )}
        </div>
      )}
    </section>
  );
}
