import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { FilterFields } from "../filters/fields";
import { readFilter } from "../filters/query";
import { DialogButton } from "../ui/dialog";
import { type Entries, Field, Form, Segments } from "../ui/form";

export const scheduleNames = { spaced: "Spaced repetition", woodpecker: "Woodpecker" };

const scheduleNotes = {
  spaced: "Each puzzle comes back just as you are about to forget it.",
  woodpecker: "The same set again and again, faster with each cycle.",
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
    <Form submit="Make the deck" onSubmit={make}>
      <div class="fields">
        <Field label="Name" name="name" required maxLength={60} defaultValue={collection?.name} />
        <Field
          label="Puzzles, at most"
          name="size"
          type="number"
          min={1}
          max={1000}
          defaultValue={50}
          required
        />
      </div>
      <div class="stack tight">
        <Segments legend="Schedule" options={scheduleNames} value={schedule} onChange={setSchedule} />
        <p class="muted small">{scheduleNotes[schedule]}</p>
      </div>
      {!collection && (
        <Segments
          legend="Take puzzles from"
          options={{ filter: "A filter", failed: "Failed", starred: "Starred" }}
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
    <DialogButton title="New deck" label="New deck" icon={Plus}>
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
