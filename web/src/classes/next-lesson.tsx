import type { Schema } from "../api/client";
import { Diagram } from "../board/diagram";
import { count } from "../ui/format";
import { Card } from "../ui/page";
import { shownName } from "./calls";
import { whyWithheld } from "./grid";

type Results = Schema["HomeworkResults"];
type Puzzle = Schema["PuzzleResults"];

/** In personal homework, a puzzle has a number for each pupil who got it. */
const placesOf = ({ pupils }: Results, { puzzle }: Puzzle): string[] =>
  pupils
    .filter(({ assigned }) => assigned.includes(puzzle))
    .map((pupil) => `${shownName(pupil)}, puzzle ${pupil.numbers[pupil.assigned.indexOf(puzzle)]}`);

function Lesson({ results, puzzle }: { results: Results; puzzle: Puzzle }) {
  const { personal } = results.assignment;
  const { number, failed, tried, common_error: error, withheld } = puzzle;
  return (
    <li class="lesson">
      <Diagram {...puzzle} />
      <div class="stack tight">
        <strong>{`${number ? `Puzzle ${number}: ` : ""}${failed} of ${tried} failed`}</strong>
        {personal && <p class="muted small user-text">{placesOf(results, puzzle).join("; ")}</p>}
        {error && (
          <p>
            Most common wrong move: {error.line} ({count(error.pupils, "pupil")})
          </p>
        )}
        <p class="muted">{withheld ? whyWithheld : `Solution: ${puzzle.solution}`}</p>
        {personal !== "mistakes" && !withheld && <a href={`/puzzle/${puzzle.puzzle}`}>Open on a board</a>}
      </div>
    </li>
  );
}

/** The puzzles that most pupils failed. A retired one may be unsound, and so is no lesson. */
export function NextLesson({ results }: { results: Results }) {
  const hardest = results.puzzles
    .filter(({ failed, retired }) => failed > 0 && !retired)
    .sort((one, other) => other.failed - one.failed || one.tried - other.tried)
    .slice(0, 6);
  if (hardest.length === 0) return null;
  return (
    <Card title="For the next lesson">
      <ol class="lessons">
        {hardest.map((puzzle) => (
          <Lesson key={puzzle.puzzle} results={results} puzzle={puzzle} />
        ))}
      </ol>
    </Card>
  );
}
