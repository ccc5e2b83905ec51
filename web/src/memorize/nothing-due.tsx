import { CalendarCheck, Hourglass, Layers } from "lucide-preact";
import type { Schema } from "../api/client";
import { fromNow } from "../ui/format";
import { Empty } from "../ui/parts";
import { sentences, t } from "../words/words";

/** The decks that every user has, and how puzzles get into them. */
export const builtIn: Record<string, string> = {
  failed: t("page.memorize.nothing_due.built_in_failed"),
  starred: t("page.memorize.nothing_due.built_in_starred"),
  mistakes: t("page.memorize.nothing_due.built_in_mistakes"),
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
        {t("page.memorize.nothing_due.your_decks_button")}
      </a>
      <a class="button" href="/blitz">
        {t("page.memorize.nothing_due.play_blitz_button")}
      </a>
    </>
  );
  if (size === 0)
    return (
      <Empty
        icon={Layers}
        title={t("page.memorize.nothing_due.this_deck_is_empty_title")}
        actions={elsewhere}
      >
        {builtIn[id] ?? t("page.memorize.nothing_due.puzzles_been_retired_their")}
      </Empty>
    );
  if (due > 0) {
    const review = (
      <button type="button" class="button primary" onClick={onReview}>
        {t("page.memorize.nothing_due.review_button")}
      </button>
    );
    return (
      <Empty icon={Hourglass} title={t("page.memorize.nothing_due.a_review_is_due_title")} actions={review}>
        {t("page.memorize.nothing_due.clock_starts_when_do")}
      </Empty>
    );
  }
  const soon = next !== undefined && next - Date.now() < hour;
  return (
    <Empty
      icon={soon ? Hourglass : CalendarCheck}
      title={
        soon
          ? t("page.memorize.nothing_due.more_to_come_shortly_title")
          : t("page.memorize.nothing_due.all_done_for_now_title")
      }
      actions={elsewhere}
    >
      {sentences(
        next !== undefined && t("page.memorize.nothing_due.next_review_when", { when: fromNow(next) }),
        id === "mistakes" && t("page.memorize.nothing_due.any_not_met_yet"),
        t("page.memorize.nothing_due.each_puzzle_comes_back"),
      )}
    </Empty>
  );
}
