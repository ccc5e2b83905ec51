import { Loaded } from "../ui/load";
import { useTitle } from "../ui/page";
import { t } from "../words/words";
import { CoachsRoom } from "./coach";
import { useLesson } from "./follow";
import { PupilsRoom } from "./pupil";
import "./lessons.css";

export function LessonPage({ id }: { id: string }) {
  useTitle(t("page.lessons.title"));
  const { room, own, isCut, error, look } = useLesson(id);
  const data = room && own && !error ? { room, own } : undefined;
  return (
    <>
      <div class="waiting" aria-live="polite">
        {isCut && (
          <p class="notice" data-tone="warn">
            {t("page.shell.waiting.no_connection")}
          </p>
        )}
      </div>
      <Loaded from={{ data, error, reload: () => location.reload() }}>
        {(lesson) =>
          lesson.own.role === "coach" ? <CoachsRoom {...lesson} /> : <PupilsRoom {...lesson} look={look} />
        }
      </Loaded>
    </>
  );
}
