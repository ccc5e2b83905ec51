import { signal } from "@preact/signals";
import type { Schema } from "../api/client";
import { resultNames, signed } from "../ui/format";
import { lookOf } from "../ui/result-look";
import { t } from "../words/words";

const run = signal<{ attempt: Schema["Attempt"]; outcome: Schema["Outcome"] }[]>([]);
const longestShown = 12;

/** An appeal can end an attempt a second time. */
export function addToRun(attempt: Schema["Attempt"], outcome: Schema["Outcome"]): void {
  const others = run.value.filter((entry) => entry.attempt.attempt !== attempt.attempt);
  run.value = [...others, { attempt, outcome }];
}

/** As the rounded ratings show it, so that the three figures add up. */
export const ratingChange = ({ before, after }: { before: number; after: number }): number =>
  Math.round(after) - Math.round(before);

/** The latest results of this sitting, each a link to its attempt. */
export function Run({ mode }: { mode: Schema["Mode"] }) {
  const ended = run.value.filter(({ attempt }) => attempt.mode === mode).slice(-longestShown);
  return (
    <ol class="run" aria-label={t("page.solve.run.latest_results_spoken")}>
      {ended.map(({ attempt: { attempt }, outcome: { result, rating } }) => {
        const { tone, Icon } = lookOf(result);
        return (
          <li key={attempt}>
            <a class="badge" data-tone={tone} href={`/attempt/${attempt}`}>
              <span class="visually-hidden">{resultNames[result]} </span>
              {rating ? signed(ratingChange(rating)) : <Icon strokeWidth={3} />}
            </a>
          </li>
        );
      })}
    </ol>
  );
}
