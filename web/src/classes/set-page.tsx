import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, type Schema, unwrap } from "../api/client";
import { FilterFields } from "../filters/fields";
import { readFilter } from "../filters/query";
import { type Entries, Field, Form, Segments, Select, TextArea, Toggle } from "../ui/form";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { linkTo, rich, t } from "../words/words";
import { inClass, useClass } from "./calls";
import { DrillChoice } from "./homework-drills";
import { NameAndDue } from "./name-and-due";
import { Picker, pickedIn } from "./picker";
import { endOfDay } from "./typed";

const sources = {
  filter: t("page.classes.set.sources_filter"),
  collection: t("page.classes.set.sources_collection"),
  hand: t("page.classes.set.sources_hand"),
  personal: t("page.classes.set.sources_personal"),
  none: t("page.classes.set.sources_none"),
};
type Source = keyof typeof sources;

function choiceFrom(source: Source, entries: Entries): Omit<Schema["AssignmentRequest"], "name"> {
  const count = entries.number("count");
  if (source === "none") {
    if (!entries.data.has("drills")) throw new Error(t("page.classes.set.tick_an_ending_error"));
    return {};
  }
  if (source === "collection") {
    const collection = entries.number("collection");
    if (collection === undefined) throw new Error(t("page.classes.set.choose_a_collection_error"));
    return { collection, count };
  }
  if (source === "hand") {
    const puzzles = pickedIn(entries.data);
    if (puzzles.length === 0) throw new Error(t("page.classes.set.tick_some_puzzles_paste_error"));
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
        <Select label={t("page.classes.set.which_collection_label")} name="collection">
          {collections.map(({ id, name, puzzles }) => (
            <option key={id} value={id}>{`${name} (${puzzles})`}</option>
          ))}
        </Select>
        <Field
          label={t("page.classes.set.how_many_label")}
          name="count"
          type="number"
          min={1}
          max={500}
          placeholder={t("page.classes.set.all_placeholder")}
        />
      </div>
      <p class="muted small">
        {rich("page.classes.set.next_puzzles_own_order", { link: linkTo("/import") })}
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
          label={t("page.classes.set.each_pupil_gets_puzzles_label")}
          name="personal"
          hint={t("page.classes.set.who_too_few_mistakes_hint")}
        >
          <option value="level">{t("page.classes.set.at_their_own_level_option")}</option>
          <option value="mistakes">{t("page.classes.set.from_their_own_mistakes_option")}</option>
        </Select>
      )}
      <Field
        label={t("page.classes.set.how_many_label")}
        name="count"
        type="number"
        min={1}
        max={most}
        defaultValue={10}
        required
      />
      <FilterFields />
    </>
  );
}

export function InstructionsField({ text }: { text?: string }) {
  return (
    <TextArea
      label={t("page.classes.set.instructions_label")}
      name="instructions"
      rows={2}
      maxLength={2000}
      defaultValue={text}
    />
  );
}

export function SetHomeworkPage({ id }: { id: string }) {
  const { route } = useLocation();
  const group = useClass(id);
  const [source, setSource] = useState<Source>("filter");
  const [repeats, setRepeats] = useState(false);
  const [weekly, setWeekly] = useState(false);
  async function set(entries: Entries) {
    const choice = choiceFrom(source, entries);
    const body = {
      name: entries.text("name").trim(),
      due: endOfDay(entries.optional("due")),
      repeats,
      instructions: entries.text("instructions").trim(),
      drills: entries.data.getAll("drills").map(String),
      weekly: weekly && source !== "hand",
      ...choice,
    };
    const made = await unwrap(api.POST("/api/v1/classes/{class}/assignments", { params: inClass(id), body }));
    route(
      `/results/${made.id}${made.total - made.drills.length < (choice.count ?? 0) ? `?asked=${choice.count}` : ""}`,
    );
  }
  return (
    <Loaded from={group}>
      {({ name }) => (
        <Page
          title={t("page.classes.set.set_homework_title")}
          lead={<a href={`/classes/${id}`}>{name}</a>}
          width="text"
        >
          <div class="card">
            <Form submit={t("page.classes.set.set_the_homework_button")} onSubmit={set}>
              <NameAndDue />
              <InstructionsField />
              <Segments
                legend={t("page.classes.set.puzzles_label")}
                options={sources}
                value={source}
                onChange={setSource}
              />
              {source === "collection" && <CollectionFields />}
              {source === "hand" && <Picker classId={id} repeats={repeats} />}
              {(source === "filter" || source === "personal") && (
                <DrawnFields personal={source === "personal"} />
              )}
              {source !== "none" && (
                <Toggle
                  label={t("page.classes.set.allow_puzzles_were_set_label")}
                  checked={repeats}
                  onChange={setRepeats}
                />
              )}
              <DrillChoice open={source === "none"} />
              {source !== "hand" && (
                <Toggle label={t("page.classes.set.weekly_label")} checked={weekly} onChange={setWeekly} />
              )}
            </Form>
          </div>
        </Page>
      )}
    </Loaded>
  );
}
