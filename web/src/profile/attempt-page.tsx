import { useLocation } from "preact-iso/router";
import { modes } from "../modes/registry";
import { Trainer } from "../solve/trainer";
import { t } from "../words/words";

/** A past attempt, with the solution that it was judged by. */
export function AttemptPage({ id }: { id: string }) {
  const { route } = useLocation();
  return (
    <Trainer
      title={t("page.profile.attempt.past_attempt_title")}
      request={id}
      controls={
        <a class="button quiet" href="/profile">
          {t("page.profile.attempt.history_button")}
        </a>
      }
      onNext={({ mode, run }) => route(modes[mode].nextPuzzle ?? `/${mode}${run ? `?run=${run.id}` : ""}`)}
    />
  );
}
