import { Presentation } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { api, type Schema, unwrap } from "../api/client";
import { inClass } from "../classes/calls";
import { useAction } from "../ui/action";
import { enumerated, shortDate } from "../ui/format";
import { useLoad } from "../ui/load";
import { Card } from "../ui/page";
import { Notice } from "../ui/parts";
import { t } from "../words/words";

const shownAtOnce = 3;

export const describeLesson = ({ questions, races }: Schema["LessonSummary"]): string =>
  enumerated([
    (questions > 0 || races === 0) && t("page.lessons.class_lessons.positions", { positions: questions }),
    races > 0 && t("page.lessons.class_lessons.races", { races }),
  ]);

function List({ lessons }: { lessons: Schema["LessonSummary"][] }) {
  return (
    <ul class="items">
      {lessons.map((lesson) => (
        <li key={lesson.id} class="row spread">
          <a href={`/lesson/${lesson.id}/results`}>
            {t("page.lessons.lesson_of_date", { date: shortDate(lesson.at) })}
          </a>
          <span class="muted small">{describeLesson(lesson)}</span>
        </li>
      ))}
    </ul>
  );
}

/** For a coach: the way into a lesson, and to the results of earlier ones. */
export function ClassLessons({ classId }: { classId: number }) {
  const { route } = useLocation();
  const params = inClass(classId);
  const { data, error: loadError } = useLoad(() =>
    unwrap(api.GET("/api/v1/classes/{class}/lessons", { params })),
  );
  const { run, error } = useAction();
  const lessons = data?.lessons ?? [];
  const live = lessons.find((lesson) => lesson.live);
  async function open() {
    const { id } = live ?? (await unwrap(api.POST("/api/v1/classes/{class}/lessons", { params })));
    route(`/lesson/${id}`);
  }
  const button = data && (
    <button type="button" class="button primary" onClick={() => run(open)}>
      <Presentation />{" "}
      {live ? t("page.lessons.class_lessons.go_on_button") : t("page.lessons.class_lessons.begin_button")}
    </button>
  );
  return (
    <Card title={t("page.lessons.class_lessons.title")} actions={button}>
      <Notice error={error ?? loadError} />
      {lessons.length === 0 ? (
        <p class="muted">{t("page.lessons.class_lessons.what_it_is")}</p>
      ) : (
        <List lessons={lessons.slice(0, shownAtOnce)} />
      )}
      {lessons.length > shownAtOnce && (
        <details>
          <summary>{t("page.lessons.class_lessons.earlier")}</summary>
          <List lessons={lessons.slice(shownAtOnce)} />
        </details>
      )}
    </Card>
  );
}
