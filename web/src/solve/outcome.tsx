import type { Schema } from "../api/client";
import { clockTime, decimal, fromNow, percent } from "../ui/format";
import { RatingChange } from "../ui/parts";
import { sentences, t } from "../words/words";
import { ratingChange } from "./run";

function whatWasScored({ result, time_ms: time }: Schema["Outcome"], score: string, par?: number): string {
  if (result === "gave_up") return t("page.solve.outcome.giving_up_scores_score", { score });
  if (result !== "solved") return t("page.solve.outcome.a_failure_scores_score", { score });
  if (par === undefined) return t("page.solve.outcome.solving_scores_score", { score });
  return t("page.solve.outcome.timed_solve_scores", {
    slow: time > par,
    time: time / 1000,
    par: par / 1000,
    score,
  });
}

function cycleText({ number, done, total, solved, time_ms: time, finished }: Schema["Cycle"]): string {
  const [share, spent] = [percent(solved, done), clockTime(time)];
  return finished
    ? t("page.solve.outcome.cycle_finished", { number, share, time: spent })
    : t("page.solve.outcome.cycle_progress", { number, done, total, share, time: spent });
}

const reviewText = (due: number): string =>
  due > Date.now()
    ? t("page.solve.outcome.review_again_when", { when: fromNow(due) })
    : t("page.solve.outcome.puzzle_due_review");

/** What the attempt changed, and why. There is no `par` where time does not count. */
export function Outcome({ outcome, par }: { outcome: Schema["Outcome"]; par?: number }) {
  const { rating, refunded, next_review: nextReview, cycle } = outcome;
  return (
    <div class="outcome">
      {rating && (
        <>
          <p>
            {t("page.solve.outcome.rating_change", {
              before: Math.round(rating.before),
              after: Math.round(rating.after),
            })}{" "}
            <RatingChange points={ratingChange(rating)} />
          </p>
          <p class="muted small">
            {sentences(
              whatWasScored(outcome, decimal(rating.score, 2), par),
              t("page.solve.outcome.expected_score", {
                rating: Math.round(rating.puzzle_rating),
                score: decimal(rating.expected, 2),
              }),
            )}
          </p>
        </>
      )}
      {outcome.unrated_reason && <p>{outcome.unrated_reason}</p>}
      {refunded && <p>{t("page.solve.outcome.points_attempt_cost_been")}</p>}
      {cycle && <p>{cycleText(cycle)}</p>}
      {nextReview !== undefined && <p class="small">{reviewText(nextReview)}</p>}
    </div>
  );
}
