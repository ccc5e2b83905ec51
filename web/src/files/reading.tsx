import { api, type Schema, unwrap, wasRefused } from "../api/client";
import { t } from "../words/words";

type Imported = Schema["Imported"];
export type Pending = NonNullable<Imported["pending"]>;

/** For a request's body: soon enough to show progress, and late enough for a short file to need none. */
export const shortWait = { wait_seconds: 2 };

const pause = 1000;
const mostFailures = 30;

/** The result of an answer that may be pending. The work goes on through a short loss of the connection. */
export async function untilRead(
  first: Imported,
  onProgress?: (pending?: Pending) => void,
): Promise<Imported> {
  let answer = first;
  try {
    for (let failures = 0; answer.pending; ) {
      onProgress?.(answer.pending);
      await new Promise((resolve) => setTimeout(resolve, pause));
      try {
        const path = { import: answer.pending.id };
        answer = await unwrap(api.GET("/api/v1/imports/{import}", { params: { path } }));
        failures = 0;
      } catch (thrown) {
        if (wasRefused(thrown) || ++failures === mostFailures) throw thrown;
      }
    }
    return answer;
  } finally {
    onProgress?.(undefined);
  }
}

export function ReadingProgress({ pending: { done, total } }: { pending: Pending }) {
  return (
    <div class="stack tight">
      <progress aria-label={t("page.files.reading.exercises_read_spoken")} max={total} value={done} />
      <p class="muted small">
        {t("page.files.reading.done_exercises_read_work", { done, exercises: total })}
      </p>
    </div>
  );
}

export function Remarks({ result: { assumed, problems } }: { result: Imported }) {
  return (
    <>
      {assumed.length > 0 && (
        <ul class="items small" aria-label={t("page.files.reading.what_was_assumed_spoken")}>
          {assumed.map(({ kind, text }) => (
            <li key={kind}>{text}</li>
          ))}
        </ul>
      )}
      {problems.length > 0 && (
        <ul class="items small user-text" aria-label={t("page.files.reading.problems_spoken")}>
          {problems.map((problem) => (
            <li key={problem}>{problem}</li>
          ))}
        </ul>
      )}
    </>
  );
}
