import { Trainer } from "../solve/trainer";
import { Loaded } from "../ui/load";
import { Stat } from "../ui/parts";
import { useDecks } from "./decks";
import { NothingDue } from "./nothing-due";

export function DeckPage({ id }: { id: string }) {
  const decks = useDecks();
  const deck = decks.data?.decks.find((candidate) => candidate.id === id);
  const stats =
    deck?.schedule === "woodpecker" ? (
      <Stat label={`Left in cycle ${deck.cycles.filter(({ finished }) => finished).length + 1}`}>
        {deck.due} <small>of {deck.size}</small>
      </Stat>
    ) : (
      <Stat label="Due">
        {deck?.due ?? "–"} {!!deck?.fresh && <small>and {deck.fresh} new</small>}
      </Stat>
    );
  return (
    <Trainer
      title={deck?.name ?? "Memorize"}
      request={{ mode: "memorize", deck: id }}
      controls={
        <a class="button quiet" href="/memorize">
          All decks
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
