import { Trainer } from "../solve/trainer";
import { Loaded } from "../ui/load";
import { OutOf, Stat } from "../ui/parts";
import { rich, t } from "../words/words";
import { useDecks } from "./decks";
import { NothingDue } from "./nothing-due";

export function DeckPage({ id }: { id: string }) {
  const decks = useDecks();
  const deck = decks.data?.decks.find((candidate) => candidate.id === id);
  const stats =
    deck?.schedule === "woodpecker" ? (
      <Stat
        label={t("page.memorize.deck.left_in_cycle_label", {
          number: deck.cycles.filter(({ finished }) => finished).length + 1,
        })}
      >
        <OutOf part={deck.due} whole={deck.size} />
      </Stat>
    ) : (
      <Stat label={t("page.memorize.deck.due_label")}>
        {deck?.fresh
          ? rich("page.memorize.deck.due_and_new", { due: deck.due, fresh: deck.fresh })
          : (deck?.due ?? "–")}
      </Stat>
    );
  return (
    <Trainer
      title={deck?.name ?? t("page.memorize.deck.memorize_title")}
      request={{ mode: "memorize", deck: id }}
      controls={
        <a class="button quiet" href="/memorize">
          {t("page.memorize.deck.all_decks_button")}
        </a>
      }
      stats={stats}
      nothingDue={(retry) => (
        <Loaded from={decks}>
          {() => <NothingDue deck={deck ?? { id, size: 0, due: 0 }} onReview={retry} />}
        </Loaded>
      )}
      onEnd={decks.reload}
    />
  );
}
