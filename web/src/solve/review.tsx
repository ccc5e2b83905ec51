import { Star } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { numberedSan, sideName } from "../chess/notation";
import { playUci } from "../chess/ply";
import { filterQuery, markNames } from "../filters/query";
import { ReportButton } from "../reports/report-button";
import { refreshDue } from "../state/due";
import { themeNamed } from "../state/themes";
import { useAction } from "../ui/action";
import { gameDate, scoreText } from "../ui/format";
import { Badge, Notice } from "../ui/parts";
import { Alternatives } from "./alternatives";
import { Moves } from "./moves";
import type { Ending, Solver } from "./solver";

export function Solution({ solver, ending: { solution, lines } }: { solver: Solver; ending: Ending }) {
  const analysis = solver.analysis.value;
  return (
    <>
      <div class="stack tight">
        <div class="row spread">
          <h3>Solution</h3>
          {solution.score && <Badge tone="good">{scoreText(solution.score)}</Badge>}
        </div>
        {lines[0] && <Moves solver={solver} line={lines[0]} label="Solution" />}
        {lines.some(({ steps, solutionEnd }) => steps.length !== solutionEnd) && (
          <p class="muted small">The moves in plain type are a likely continuation, and less certain.</p>
        )}
        {solution.explanation && <p class="explanation">{solution.explanation}</p>}
      </div>
      {lines.length > 1 && <Alternatives solver={solver} lines={lines} />}
      {analysis && (
        <div class="stack tight">
          <h3>Your analysis</h3>
          <Moves solver={solver} line={analysis} label="Your analysis" />
        </div>
      )}
    </>
  );
}

function SourceGame({ solver, source }: { solver: Solver; source: Schema["Source"] }) {
  const { white, black, event, date, url, played, found, mark } = source;
  // Isolated, so that a name written from right to left cannot turn its neighbours round.
  const players = (white || black) && (
    <>
      <bdi>{white ?? "?"}</bdi> – <bdi>{black ?? "?"}</bdi>
    </>
  );
  const name = players || (url && "The game");
  const occasion = [event, date && gameDate(date)].filter(Boolean).join(", ");
  const move = played && numberedSan(playUci(solver.start, played).ply);
  return (
    <div class="user-text">
      {name && (
        <p>
          {url ? (
            <a href={url} target="_blank" rel="noreferrer">
              {name}
            </a>
          ) : (
            name
          )}
        </p>
      )}
      {occasion && <p class="muted small">{occasion}</p>}
      {move && (
        <p class="small">
          <bdi>{source[solver.color] ?? sideName(solver.color)}</bdi>{" "}
          {found ? "found" : "missed it, and played"} {move}.
        </p>
      )}
      {mark && <Badge tone={mark === "found" ? "good" : "warn"}>{markNames[mark]}</Badge>}
    </div>
  );
}

function StarButton({ puzzle, initially }: { puzzle: string; initially: boolean }) {
  const [starred, setStarred] = useState(initially);
  const { run, error } = useAction();
  async function toggle() {
    const path = { params: { path: { id: puzzle } } };
    const route = "/api/v1/puzzles/{id}/star";
    await unwrap(starred ? api.DELETE(route, path) : api.PUT(route, path));
    setStarred(!starred);
    refreshDue();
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

export function AboutPuzzle({ solver, ending: { solution, outcome } }: { solver: Solver; ending: Ending }) {
  const { puzzle } = solver.attempt;
  return (
    <section class="card stack trainer-about" aria-label="About this puzzle">
      <div class="row spread">
        <h3>
          Puzzle <a href={`/puzzle/${puzzle}`}>{puzzle}</a>
        </h3>
        <span class="muted small">
          {outcome.rating ? "Now rated" : "Rated"} {Math.round(solution.rating)}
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
        <ReportButton attempt={solver.attempt} />
      </div>
    </section>
  );
}
