import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, type Schema, unwrap } from "../api/client";
import { FilterFields } from "../filters/fields";
import { readFilter } from "../filters/query";
import { type Entries, Field, Form, Segments, Select, Toggle } from "../ui/form";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { inClass, useClass } from "./calls";
import { Picker, pickedIn } from "./picker";
import { dayOf, endOfDay } from "./typed";

const sources = { filter: "Filter", collection: "Collection", hand: "By hand", personal: "Personal" };
type Source = keyof typeof sources;

const week = 7 * 86_400_000;

function choiceFrom(source: Source, entries: Entries): Omit<Schema["AssignmentRequest"], "name"> {
  const count = entries.number("count");
  if (source === "collection") {
    const collection = entries.number("collection");
    if (collection === undefined) throw new Error("Choose a collection.");
    return { collection, count };
  }
  if (source === "hand") {
    const puzzles = pickedIn(entries.data);
    if (puzzles.length === 0) throw new Error("Tick some puzzles, or paste their links.");
    return { puzzles };
  }
  const personal = entries.optional("personal") as Schema["Assignment"]["personal"];
  return { filter: readFilter(entries.data), count, personal };
}

function CollectionFields() {
  const collections = useLoad(() => unwrap(api.GET("/api/v1/collections"))).data?.collections ?? [];
  return (
    <>
      <div class="fields">
        <Select label="Which collection" name="collection">
          {collections.map(({ id, name, puzzles }) => (
            <option key={id} value={id}>{`${name} (${puzzles})`}</option>
          ))}
        </Select>
        <Field label="How many" name="count" type="number" min={1} max={500} placeholder="All" />
      </div>
      <p class="muted small">
        Its next puzzles, in its own order. <a href="/import">Add your own puzzles</a> to make a collection.
      </p>
    </>
  );
}

function DrawnFields({ personal }: { personal: boolean }) {
  const most = personal ? 50 : 500;
  return (
    <>
      {personal && (
        <Select
          label="Each pupil gets puzzles"
          name="personal"
          hint="Who has too few mistakes on record gets the rest at their level. The filter is for those."
        >
          <option value="level">At their own level</option>
          <option value="mistakes">From their own mistakes</option>
        </Select>
      )}
      <Field label="How many" name="count" type="number" min={1} max={most} defaultValue={10} required />
      <FilterFields />
    </>
  );
}

export function SetHomeworkPage({ id }: { id: string }) {
  const { route } = useLocation();
  const group = useClass(id);
  const [source, setSource] = useState<Source>("filter");
  const [repeats, setRepeats] = useState(false);
  async function set(entries: Entries) {
    const choice = choiceFrom(source, entries);
    const body = {
      name: entries.text("name").trim(),
      due: endOfDay(entries.optional("due")),
      repeats,
      ...choice,
    };
    const made = await unwrap(api.POST("/api/v1/classes/{class}/assignments", { params: inClass(id), body }));
    route(`/results/${made.id}${made.total < (choice.count ?? 0) ? `?asked=${choice.count}` : ""}`);
  }
  return (
    <Loaded from={group}>
      {({ name }) => (
        <Page title="Set homework" lead={<a href={`/classes/${id}`}>{name}</a>} width="text">
          <div class="card">
            <Form submit="Set the homework" onSubmit={set}>
              <div class="fields">
                <Field label="Name" name="name" required maxLength={80} />
                <Field
                  label="Due"
                  name="due"
                  type="date"
                  min={dayOf(Date.now())}
                  max="2099-12-30"
                  defaultValue={dayOf(Date.now() + week)}
                />
              </div>
              <Segments legend="Puzzles" options={sources} value={source} onChange={setSource} />
              {source === "collection" && <CollectionFields />}
              {source === "hand" && <Picker classId={id} repeats={repeats} />}
              {(source === "filter" || source === "personal") && (
                <DrawnFields personal={source === "personal"} />
              )}
              <Toggle label="Allow puzzles that were set before" checked={repeats} onChange={setRepeats} />
            </Form>
          </div>
        </Page>
      )}
    </Loaded>
  );
}
