import type { Schema } from "../api/client";
import { Diagram } from "../board/diagram";
import { notated } from "../chess/notation";
import { Card } from "../ui/page";
import { t } from "../words/words";
import { shownName } from "./calls";
import { whyWithheld } from "./grid";

type Results = Schema["HomeworkResults"];
type Puzzle = Schema["PuzzleResults"];

/** In personal homework, a puzzle has a number for each pupil who got it. */
const placesOf = ({ pupils }: Results, { puzzle }: Puzzle): string[] =>
  pupils
    .filter(({ assigned }) => assigned.includes(puzzle))
    .map((pupil) =>
      t("page.classes.next_lesson.pupil_and_puzzle", {
        name: shownName(pupil),
        number: pupil.numbers[pupil.assigned.indexOf(puzzle)],
      }),
    );

function Lesson({ results, puzzle }: { results: Results; puzzle: Puzzle }) {
  const { personal } = results.assignment;
  const { number, failed, tried, common_error: error, withheld } = puzzle;
  return (
    <li class="lesson">
      <Diagram {...puzzle} />
      <div class="stack tight">
        <strong>
          {number
            ? t("page.classes.next_lesson.puzzle_failed_by", { number, failed, tried })
            : t("page.classes.next_lesson.failed_by", { failed, tried })}
        </strong>
        {personal && <p class="muted small user-text">{placesOf(results, puzzle).join("; ")}</p>}
        {error && (
          <p>
            {t("page.classes.next_lesson.common_wrong_move", {
              moves: notated(error.line),
              pupils: error.pupils,
            })}
          </p>
        )}
        <p class="muted">
          {withheld
            ? whyWithheld
            : t("page.classes.next_lesson.solution", { moves: notated(puzzle.solution ?? "") })}
        </p>
        {personal !== "mistakes" && !withheld && (
          <a href={`/puzzle/${puzzle.puzzle}`}>{t("page.classes.next_lesson.open_on_a_board_link")}</a>
        )}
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
    <Card title={t("page.classes.next_lesson.for_the_next_lesson_title")}>
      <ol class="lessons">
        {hardest.map((puzzle) => (
          <Lesson key={puzzle.puzzle} results={results} puzzle={puzzle} />
        ))}
      </ol>
    </Card>
  );
}
