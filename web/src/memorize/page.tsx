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
import { t } from "../words/words";
import { DeckPage } from "./deck-page";
import { useDecks } from "./decks";
import { NewDeckButton, scheduleNames } from "./new-deck";
import { builtIn } from "./nothing-due";

function Cycles({ cycles }: { cycles: Schema["Cycle"][] }) {
  return (
    <table>
      <thead>
        <tr>
          <th>{t("page.memorize.cycle_column")}</th>
          <th class="number">{t("page.memorize.done_column")}</th>
          <th class="number">{t("page.memorize.accuracy_column")}</th>
          <th class="number">{t("page.memorize.time_column")}</th>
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
        <Stat label={spaced ? t("page.memorize.due_label") : t("page.memorize.left_in_cycle_label")}>
          {due}
        </Stat>
        {spaced && (
          <Stat label={id === "mistakes" ? t("page.memorize.new_today_label") : t("page.memorize.new_label")}>
            {fresh}
          </Stat>
        )}
        <Stat label={t("page.memorize.puzzles_label")}>{size}</Stat>
      </dl>
      {id === "mistakes" && ready && <p class="muted small">{builtIn[id]}</p>}
      {cycles.length > 0 && <Cycles cycles={cycles} />}
      <div class="row spread card-foot">
        {ready ? (
          <a class="button primary" href={`/memorize/${id}`}>
            {spaced ? t("page.memorize.review_button") : t("page.memorize.train_button")}
          </a>
        ) : (
          <p class="muted">
            {nextReview === undefined
              ? (builtIn[id] ?? t("page.memorize.this_deck_is_empty"))
              : t("page.memorize.next_review_when", { when: fromNow(nextReview) })}
          </p>
        )}
        {!builtIn[id] && (
          <DeleteButton
            name={name}
            consequence={t("page.memorize.deck_progress_go_puzzles")}
            onDelete={remove}
          />
        )}
      </div>
    </Card>
  );
}

function NoMistakesYet() {
  return (
    <Card title={t("page.memorize.my_mistakes_title")} actions={<Badge>{scheduleNames.spaced}</Badge>}>
      <p class="muted">{builtIn.mistakes}</p>
      <div class="row card-foot">
        <a class="button" href="/games">
          {t("page.memorize.add_your_games_button")}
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
      title={t("page.memorize.memorize_title")}
      lead={t("page.memorize.repeat_puzzles_until_know_lead")}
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
      <p class="muted small">{t("page.memorize.new_deck_hold_theme")}</p>
    </Page>
  );
}

export const memorize: Mode = {
  name: t("page.memorize.mode_name"),
  pages: { "/memorize": MemorizePage, "/memorize/:id": DeckPage },
  card: { icon: Layers, text: t("page.memorize.mode_card_text") },
  showsDue: true,
};
