import { CalendarCheck, Hourglass, Layers } from "lucide-preact";
import type { Schema } from "../api/client";
import { fromNow } from "../ui/format";
import { Empty } from "../ui/parts";

/** The decks that every user has, and how puzzles get into them. */
export const builtIn: Record<string, string> = {
  failed: "Puzzles that you fail in Blitz come here.",
  starred: "Star a puzzle after solving it, and it comes here.",
  mistakes:
    "Every position in which you went wrong in your games comes here: about 20 new ones a day, the worst and latest first.",
};

const hour = 3_600_000;

/** Why a deck had no puzzle to give, kept up to date as the deck is. */
export function NothingDue({
  deck,
  onReview,
}: {
  deck: Pick<Schema["Deck"], "id" | "size" | "due" | "next_review">;
  onReview: () => void;
}) {
  const { id, size, due, next_review: next } = deck;
  const elsewhere = (
    <>
      <a class="button" href="/memorize">
        Your decks
      </a>
      <a class="button" href="/blitz">
        Play Blitz
      </a>
    </>
  );
  if (size === 0)
    return (
      <Empty icon={Layers} title="This deck is empty" actions={elsewhere}>
        {builtIn[id] ?? "Its puzzles have been retired, or their collection is gone."}
      </Empty>
    );
  if (due > 0) {
    const review = (
      <button type="button" class="button primary" onClick={onReview}>
        Review
      </button>
    );
    return (
      <Empty icon={Hourglass} title="A review is due" actions={review}>
        Its clock starts when you do.
      </Empty>
    );
  }
  const soon = next !== undefined && next - Date.now() < hour;
  return (
    <Empty
      icon={soon ? Hourglass : CalendarCheck}
      title={soon ? "More to come shortly" : "All done for now"}
      actions={elsewhere}
    >
      {next !== undefined && `The next review is ${fromNow(next)}. `}
      {id === "mistakes" && "Any that you have not met yet come 20 a day. "}
      Each puzzle comes back just as you are about to forget it.
    </Empty>
  );
}
