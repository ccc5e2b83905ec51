import { makeFen } from "chessops/fen";
import { BookOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, type Schema, unwrap } from "../api/client";
import { Diagram } from "../board/diagram";
import { inClass } from "../classes/calls";
import { NameAndDue } from "../classes/name-and-due";
import { endOfDay } from "../classes/typed";
import { untilRead } from "../files/reading";
import { DialogButton } from "../ui/dialog";
import { type Entries, Form } from "../ui/form";
import { listed, shortDate } from "../ui/format";
import { t } from "../words/words";
import { startOf } from "./stage";

type Question = Schema["LessonQuestion"];

/** A position of the coach's becomes a puzzle in a collection of theirs, if the engine finds it a clear solution. */
async function puzzleOf(question: Question): Promise<string | undefined> {
  if (question.puzzle) return question.puzzle;
  const body = {
    name: t("page.lessons.class_lessons.title"),
    text: makeFen(startOf(question).position.toSetup()),
  };
  const made = await unwrap(api.POST("/api/v1/imports", { body })).then(untilRead);
  return made.puzzles[0]?.id;
}

/** Of the positions in which anybody missed a turn. A pupil's own mistake is not the coach's to hand out. */
export function MakeHomeworkButton({ results: { lesson, questions } }: { results: Schema["LessonResults"] }) {
  const { route } = useLocation();
  const [unclear, setUnclear] = useState<Question[]>([]);
  const wasMissed = ({ number }: Question) =>
    questions.some((turn) => turn.number === number && turn.missed > 0);
  const missed = questions.filter(
    (question) => question.turn === 1 && (question.puzzle || question.set_up) && wasMissed(question),
  );
  if (missed.length === 0) return null;
  const offered = missed.filter((question) => !unclear.includes(question));
  async function set(entries: Entries) {
    const ticked = offered.filter(({ id }) => entries.data.getAll("question").includes(`${id}`));
    if (ticked.length === 0) throw new Error(t("page.lessons.make_homework.tick_one_error"));
    const puzzles: string[] = [];
    const refused: Question[] = [];
    for (const question of ticked) {
      const puzzle = await puzzleOf(question);
      if (puzzle) puzzles.push(puzzle);
      else refused.push(question);
    }
    if (refused.length > 0) {
      setUnclear([...unclear, ...refused]);
      const numbers = listed(refused.map(({ number }) => `${number}`));
      throw new Error(t("page.lessons.make_homework.no_clear_solution_error", { numbers }));
    }
    const body = { name: entries.text("name").trim(), due: endOfDay(entries.optional("due")), puzzles };
    const made = await unwrap(
      api.POST("/api/v1/classes/{class}/assignments", { params: inClass(lesson.class), body }),
    );
    route(`/results/${made.id}`);
  }
  const title = t("page.lessons.make_homework.title");
  return (
    <DialogButton title={title} label={title} icon={BookOpen} look="primary">
      {() => (
        <Form submit={t("page.classes.set.set_the_homework_button")} onSubmit={set}>
          <NameAndDue name={t("page.lessons.lesson_of_date", { date: shortDate(lesson.at) })} />
          <div class="candidates">
            {offered.map(({ id, number, fen, setup }) => (
              <label key={id} class="stack tight">
                <span aria-hidden="true">
                  <Diagram fen={fen} setup={setup} />
                </span>
                <span class="toggle">
                  <input type="checkbox" name="question" value={id} defaultChecked />
                  {t("page.lessons.position_number", { number })}
                </span>
              </label>
            ))}
          </div>
        </Form>
      )}
    </DialogButton>
  );
}
