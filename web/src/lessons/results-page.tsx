import { useLocation } from "preact-iso/router";
import { api, type Schema, unwrap } from "../api/client";
import { Diagram } from "../board/diagram";
import { notated } from "../chess/notation";
import { WithMoves } from "../chess/spoken";
import { shownName } from "../classes/calls";
import { DeleteButton } from "../ui/delete-button";
import { shortDate } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Card, Page } from "../ui/page";
import { Badge } from "../ui/parts";
import { t } from "../words/words";
import { describeLesson } from "./class-lessons";
import { ofLesson } from "./follow";
import { MakeHomeworkButton } from "./make-homework";
import { lookOf } from "./stage";
import { Standings } from "./standings";
import "./lessons.css";

type Results = Schema["LessonResults"];

function Answer({ answer }: { answer?: Schema["LessonAnswers"]["answers"][number] }) {
  if (!answer) return <td class="muted">–</td>;
  const { tone, icon: Icon, title } = lookOf(answer);
  return (
    <td>
      <Badge tone={tone}>
        <Icon role="img" aria-label={title} strokeWidth={3} /> <WithMoves text={notated(answer.san)} />
      </Badge>
    </td>
  );
}

function Answers({ lesson, questions, pupils }: Results) {
  return (
    <div class="results-grid">
      <table>
        <thead>
          <tr>
            <th scope="col">{t("page.classes.grid.pupil_column")}</th>
            <th scope="col">{t("page.lessons.stage.correct")}</th>
            {questions.map(({ id, number, turn }) => (
              <th key={id} scope="col">
                {turn > 1 ? `${number}.${turn}` : number}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.map(({ answers, ...pupil }) => (
            <tr key={pupil.id}>
              <th scope="row" class="user-text">
                <a href={`/classes/${lesson.class}/pupils/${pupil.id}`}>{shownName(pupil)}</a>
              </th>
              <td>
                {answers.length > 0
                  ? `${answers.filter(({ verdict }) => verdict === "correct").length}/${questions.length}`
                  : "–"}
              </td>
              {questions.map(({ id }) => (
                <Answer key={id} answer={answers.find(({ question }) => question === id)} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Positions({ questions }: Results) {
  return (
    <ol class="lessons">
      {questions.map(({ id, number, turn, fen, setup, solution, missed, answered }) => (
        <li key={id} class="lesson">
          <Diagram fen={fen} setup={setup} />
          <div class="stack tight">
            <strong>
              {t("page.lessons.position_number", { number: turn > 1 ? `${number}.${turn}` : number })}
            </strong>
            {answered > 0 && (
              <p>{t("page.classes.next_lesson.failed_by", { failed: missed, tried: answered })}</p>
            )}
            {solution && (
              <p class="muted">{t("page.classes.next_lesson.solution", { moves: notated(solution) })}</p>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}

function Lesson({ results }: { results: Results }) {
  const { route } = useLocation();
  const { lesson, questions, races } = results;
  const title = t("page.lessons.lesson_of_date", { date: shortDate(lesson.at) });
  const erase = () =>
    unwrap(api.DELETE("/api/v1/lessons/{lesson}", { params: ofLesson(lesson.id) })).then(() =>
      route(`/classes/${lesson.class}`),
    );
  const actions = (
    <>
      {lesson.live && (
        <a class="button" href={`/lesson/${lesson.id}`}>
          {t("page.lessons.class_lessons.go_on_button")}
        </a>
      )}
      <MakeHomeworkButton results={results} />
      <DeleteButton
        name={title}
        consequence={t("page.lessons.results.what_deleting_does")}
        onDelete={erase}
      />
    </>
  );
  const lead = (
    <>
      <a href={`/classes/${lesson.class}`}>{lesson.class_name}</a> · {describeLesson(lesson)}
    </>
  );
  return (
    <Page title={title} lead={lead} actions={actions}>
      {questions.length > 0 && (
        <>
          <Card title={t("page.lessons.results.answers_title")}>
            <Answers {...results} />
          </Card>
          <Card title={t("page.lessons.results.positions_title")}>
            <Positions {...results} />
          </Card>
        </>
      )}
      {races.map((race, at) => (
        <Card key={race.id} title={t("page.lessons.results.race_title", { number: at + 1 })}>
          <Standings race={race} />
        </Card>
      ))}
    </Page>
  );
}

export function LessonResultsPage({ id }: { id: string }) {
  const load = useLoad(() => unwrap(api.GET("/api/v1/lessons/{lesson}/results", { params: ofLesson(id) })));
  return <Loaded from={load}>{(results) => <Lesson results={results} />}</Loaded>;
}
