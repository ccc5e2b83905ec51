import { Presentation } from "lucide-preact";
import { api, unwrap } from "../api/client";
import { useInterval, useLoad } from "../ui/load";
import { t } from "../words/words";
import "./lessons.css";

const lookEvery = 4000;

/** The way into a lesson that is on in one of the user's classes. It appears by itself when one begins. */
export function LiveLessons() {
  const { data, reload } = useLoad(() => unwrap(api.GET("/api/v1/me/lessons")));
  useInterval(() => document.hidden || reload(), data?.in_class ? lookEvery : undefined);
  return (
    <>
      {data?.lessons.map(({ id, class_name: name }) => (
        <a key={id} class="button primary live-lesson" href={`/lesson/${id}`}>
          <Presentation />{" "}
          <span class="user-text">{t("page.lessons.live.join_button", { class: name })}</span>
        </a>
      ))}
    </>
  );
}
