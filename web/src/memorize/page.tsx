import { Layers } from "lucide-preact";
import { api, type Schema, unwrap } from "../api/client";
import { DownloadButton } from "../files/download-button";
import type { Mode } from "../modes/mode";
import { refreshMe } from "../state/me";
import { DeleteButton } from "../ui/delete-button";
import { clockTime, fromNow, percent } from "../ui/format";
import { Loaded } from "../ui/load";
import { Card, Page } from "../ui/page";
import { Badge, Stat } from "../ui/parts";
import { DeckPage } from "./deck-page";
import { useDecks } from "./decks";
import { NewDeckButton, scheduleNames } from "./new-deck";
import { builtIn } from "./nothing-due";

function Cycles({ cycles }: { cycles: Schema["Cycle"][] }) {
  return (
    <table>
      <thead>
        <tr>
          <th>Cycle</th>
          <th class="number">Done</th>
          <th class="number">Accuracy</th>
          <th class="number">Time</th>
        </tr>
      </thead>
      <tbody>
        {cycles.map(({ number, done, total, solved, time_ms }) => (
          <tr key={number}>
            <th scope="row">{number}</th>
            <td class="number">
              {done} / {total}
            </td>
            <td class="number">{percent(solved, done)}</td>
            <td class="number">{clockTime(time_ms)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function DeckCard({ deck, onDeleted }: { deck: Schema["Deck"]; onDeleted: () => void }) {
  const { id, name, schedule, size, due, fresh, cycles, next_review: nextReview } = deck;
  const spaced = schedule === "spaced";
  const ready = spaced ? due + fresh > 0 : size > 0;
  const remove = () =>
    unwrap(api.DELETE("/api/v1/decks/{deck}", { params: { path: { deck: id } } })).then(onDeleted);
  return (
    <Card
      title={name}
      actions={
        <div class="row">
          <Badge>{scheduleNames[schedule]}</Badge>
          {size > 0 && <DownloadButton name={name} source={{ deck: id }} compact />}
        </div>
      }
    >
      <dl class="stats compact">
        <Stat label={spaced ? "Due" : "Left in cycle"}>{due}</Stat>
        {spaced && <Stat label={id === "mistakes" ? "New today" : "New"}>{fresh}</Stat>}
        <Stat label="Puzzles">{size}</Stat>
      </dl>
      {id === "mistakes" && ready && <p class="muted small">{builtIn[id]}</p>}
      {cycles.length > 0 && <Cycles cycles={cycles} />}
      <div class="row spread card-foot">
        {ready ? (
          <a class="button primary" href={`/memorize/${id}`}>
            {spaced ? "Review" : "Train"}
          </a>
        ) : (
          <p class="muted">
            {nextReview === undefined
              ? (builtIn[id] ?? "This deck is empty.")
              : `Next review ${fromNow(nextReview)}.`}
          </p>
        )}
        {!builtIn[id] && (
          <DeleteButton
            name={name}
            consequence="The deck and its progress go. Its puzzles stay."
            onDelete={remove}
          />
        )}
      </div>
    </Card>
  );
}

function NoMistakesYet() {
  return (
    <Card title="My mistakes" actions={<Badge>{scheduleNames.spaced}</Badge>}>
      <p class="muted">{builtIn.mistakes}</p>
      <div class="row card-foot">
        <a class="button" href="/games">
          Add your games
        </a>
      </div>
    </Card>
  );
}

function MemorizePage() {
  const decks = useDecks();
  function changed() {
    decks.reload();
    refreshMe();
  }
  return (
    <Page
      title="Memorize"
      lead="Repeat puzzles until you know the patterns on sight. Never rated."
      actions={<NewDeckButton onMade={changed} />}
    >
      <Loaded from={decks}>
        {({ decks }) => (
          <div class="columns">
            {decks.map((deck) => (
              <DeckCard key={deck.id} deck={deck} onDeleted={changed} />
            ))}
            {!decks.some(({ id }) => id === "mistakes") && <NoMistakesYet />}
          </div>
        )}
      </Loaded>
      <p class="muted small">
        A new deck can hold a theme, a rating range or one of your collections. Make it a Woodpecker deck to
        go through one set again and again, against the clock.
      </p>
    </Page>
  );
}

export const memorize: Mode = {
  name: "Memorize",
  pages: { "/memorize": MemorizePage, "/memorize/:id": DeckPage },
  card: { icon: Layers, text: "Repeat the ones you missed until you see them at once." },
  showsDue: true,
};
