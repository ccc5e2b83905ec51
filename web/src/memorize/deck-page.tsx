import { api, unwrap } from "../api/client";
import { Trainer } from "../solve/trainer";
import { useLoad } from "../ui/load";
import { Stat } from "../ui/parts";

export function DeckPage({ id }: { id: string }) {
  const decks = useLoad(() => unwrap(api.GET("/api/v1/decks")));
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
      onEnd={decks.reload}
    />
  );
}
