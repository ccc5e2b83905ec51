import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { FilterFields } from "../filters/fields";
import { readFilter } from "../filters/query";
import { DialogButton } from "../ui/dialog";
import { type Entries, Field, Form, Segments } from "../ui/form";
import { t } from "../words/words";

export const scheduleNames = {
  spaced: t("page.memorize.new_deck.schedule_names_spaced"),
  woodpecker: t("page.memorize.new_deck.schedule_names_woodpecker"),
};

const scheduleNotes = {
  spaced: t("page.memorize.new_deck.schedule_notes_spaced"),
  woodpecker: t("page.memorize.new_deck.schedule_notes_woodpecker"),
};

interface Props {
  onMade: (deck: Schema["Deck"]) => void;
  collection?: Schema["Collection"];
}

export function NewDeckForm({ onMade, collection }: Props) {
  const [schedule, setSchedule] = useState<Schema["Deck"]["schedule"]>("spaced");
  const [source, setSource] = useState<"filter" | "failed" | "starred">("filter");
  async function make(entries: Entries) {
    const puzzles = source === "filter" ? { filter: readFilter(entries.data) } : { copy_of: source };
    const body = { name: entries.text("name"), schedule, size: entries.number("size"), ...puzzles };
    onMade(await unwrap(api.POST("/api/v1/decks", { body })));
  }
  return (
    <Form submit={t("page.memorize.new_deck.make_the_deck_button")} onSubmit={make}>
      <div class="fields">
        <Field
          label={t("page.memorize.new_deck.name_label")}
          name="name"
          required
          maxLength={60}
          defaultValue={collection?.name}
        />
        <Field
          label={t("page.memorize.new_deck.puzzles_at_most_label")}
          name="size"
          type="number"
          min={1}
          max={1000}
          defaultValue={50}
          required
        />
      </div>
      <div class="stack tight">
        <Segments
          legend={t("page.memorize.new_deck.schedule_label")}
          options={scheduleNames}
          value={schedule}
          onChange={setSchedule}
        />
        <p class="muted small">{scheduleNotes[schedule]}</p>
      </div>
      {!collection && (
        <Segments
          legend={t("page.memorize.new_deck.take_puzzles_from_label")}
          options={{
            filter: t("page.memorize.new_deck.a_filter_option"),
            failed: t("page.memorize.new_deck.failed_option"),
            starred: t("page.memorize.new_deck.starred_option"),
          }}
          value={source}
          onChange={setSource}
        />
      )}
      {source === "filter" && <FilterFields initial={{ collection: collection?.id }} />}
    </Form>
  );
}

export function NewDeckButton({ onMade }: Props) {
  return (
    <DialogButton
      title={t("page.memorize.new_deck.new_deck_title")}
      label={t("page.memorize.new_deck.new_deck_button")}
      icon={Plus}
    >
      {(close) => (
        <NewDeckForm
          onMade={(deck) => {
            close();
            onMade(deck);
          }}
        />
      )}
    </DialogButton>
  );
}
