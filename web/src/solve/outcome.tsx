import type { Schema } from "../api/client";
import { clockTime, fromNow, percent } from "../ui/format";
import { RatingChange } from "../ui/parts";
import { ratingChange } from "./run";

const seconds = (milliseconds: number) => `${Number((milliseconds / 1000).toFixed(1))} s`;

function whatWasScored({ result, time_ms: time }: Schema["Outcome"], par: number | undefined): string {
  if (result === "gave_up") return "Giving up";
  if (result !== "solved") return "A failure";
  if (par === undefined) return "Solving";
  return `Solving in ${seconds(time)}, ${time > par ? "over" : "within"} the par of ${seconds(par)},`;
}

function cycleText({ number, done, total, solved, time_ms: time, finished }: Schema["Cycle"]): string {
  const progress = finished ? `Cycle ${number} is finished` : `Cycle ${number}, ${done} of ${total} done`;
  return `${progress}: ${percent(solved, done)} right in ${clockTime(time)}.`;
}

const reviewText = (due: number): string =>
  due > Date.now() ? `You will review this again ${fromNow(due)}.` : "This puzzle is due for review.";

/** What the attempt changed, and why. There is no `par` where time does not count. */
export function Outcome({ outcome, par }: { outcome: Schema["Outcome"]; par?: number }) {
  const { rating, refunded, next_review: nextReview, cycle } = outcome;
  return (
    <div class="outcome">
      {rating && (
        <>
          <p>
            Rating {Math.round(rating.before)} → {Math.round(rating.after)}{" "}
            <RatingChange points={ratingChange(rating)} />
          </p>
          <p class="muted small">
            {whatWasScored(outcome, par)} scores {rating.score.toFixed(2)}. Against a puzzle rated{" "}
            {Math.round(rating.puzzle_rating)}, you were expected to score {rating.expected.toFixed(2)}.
          </p>
        </>
      )}
      {refunded && <p>The points that this attempt cost you have been given back.</p>}
      {cycle && <p>{cycleText(cycle)}</p>}
      {nextReview !== undefined && <p class="small">{reviewText(nextReview)}</p>}
    </div>
  );
}
