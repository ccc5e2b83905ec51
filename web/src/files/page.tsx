import { FileUp } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { SignInButtons } from "../account/sign-in";
import { api, type Schema, unwrap } from "../api/client";
import { EncodingSelect } from "../games/encoding-select";
import { nameFromFile, readPgnFile } from "../games/pgn-file";
import { me } from "../state/me";
import { type Entries, Field, Form, Segments, Select, TextArea, Toggle, verbatim } from "../ui/form";
import { Loaded, useLoad } from "../ui/load";
import { Card, Page } from "../ui/page";
import { Empty } from "../ui/parts";
import { t } from "../words/words";
import { type Exercise, exercisePgn, SolutionEditor } from "./editor";
import { type Pending, ReadingProgress, shortWait, untilRead } from "./reading";
import { ImportResult } from "./result";

const examplePgn = '[FEN "r1r1k3/5p2/3K4/2Q5/8/8/8/8 w - - 0 1"]\n\n1. Qe5+ Kf8 2. Qh8#';

const sources = {
  file: t("page.files.sources_file"),
  paste: t("page.files.sources_paste"),
  board: t("page.files.sources_board"),
};
type Source = keyof typeof sources;

async function puzzlesFrom(
  source: Source,
  entries: Entries,
  exercise?: Exercise,
): Promise<Schema["ImportRequest"]> {
  if (source === "paste") return { text: entries.text("text") };
  if (source === "board") return { text: exercisePgn(exercise, entries) };
  const file = entries.data.get("file") as File;
  const name = nameFromFile(file);
  return { file: await readPgnFile(file), encoding: entries.optional("encoding"), name };
}

function FileFields() {
  return (
    <>
      <Field
        label={t("page.files.file_label")}
        name="file"
        type="file"
        hint={t("page.files.pgn_positions_lichess_study_hint")}
        required
      />
      <EncodingSelect hint={t("page.files.choose_one_if_titles_hint")} />
    </>
  );
}

function AddPuzzles({ own, onAdded }: { own: Schema["Collection"][]; onAdded: () => void }) {
  const [source, setSource] = useState<Source>("file");
  // A collection's id, "library", or nothing for a new collection.
  const { query } = useLocation();
  const [into, setInto] = useState(me().admin && query.into === "library" ? "library" : "");
  const [check, setCheck] = useState(true);
  const [exercise, setExercise] = useState<Exercise>();
  const [pending, setPending] = useState<Pending>();
  const [added, setAdded] = useState<{ round: number; result?: Schema["Imported"]; check?: boolean }>({
    round: 0,
  });
  async function add(entries: Entries) {
    const { name, ...puzzles } = await puzzlesFrom(source, entries, exercise);
    const target =
      into === "library"
        ? { library: true }
        : into
          ? { collection: Number(into) }
          : { name: entries.optional("name") ?? name };
    const body = { ...puzzles, ...target, ...shortWait };
    const result = await untilRead(await unwrap(api.POST("/api/v1/imports", { body })), setPending);
    // What was typed stays until all of it has gone in.
    const cleared = result.puzzles.length > 0 && result.problems.length === 0;
    setAdded({ round: added.round + (cleared ? 1 : 0), result, check });
    if (cleared) setExercise(undefined);
    if (result.collection !== undefined) setInto(String(result.collection));
    onAdded();
  }
  return (
    <div class="columns from-top">
      <Card title={t("page.files.add_puzzles_title")}>
        <Segments legend={t("page.files.from_label")} options={sources} value={source} onChange={setSource} />
        <Form key={`${source} ${added.round}`} submit={t("page.files.add_button")} onSubmit={add}>
          {source === "file" && <FileFields />}
          {source === "paste" && (
            <TextArea
              label={t("page.files.pgn_epd_or_csv_label")}
              name="text"
              rows={8}
              placeholder={examplePgn}
              required
              {...verbatim}
            />
          )}
          {source === "board" && <SolutionEditor exercise={exercise} onChange={setExercise} />}
          <div class="fields">
            {(own.length > 0 || me().admin) && (
              <Select
                label={t("page.files.collection_label")}
                name="collection"
                value={into}
                onChange={(event) => setInto(event.currentTarget.value)}
              >
                <option value="">{t("page.files.a_new_one_option")}</option>
                {me().admin && (
                  <option value="library">{t("page.files.the_library_for_everyone_option")}</option>
                )}
                {own.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </Select>
            )}
            {!into && (
              <Field
                label={t("page.files.collection_name_label")}
                name="name"
                placeholder={t("page.files.optional_placeholder")}
                maxLength={60}
              />
            )}
          </div>
          <Toggle
            label={t("page.files.look_for_second_solutions_label")}
            checked={check}
            onChange={setCheck}
          />
          {pending && <ReadingProgress pending={pending} />}
        </Form>
      </Card>
      {added.result ? (
        <ImportResult key={added.result} result={added.result} check={added.check} />
      ) : (
        <Card title={t("page.files.how_file_read_title")}>
          <p>{t("page.files.main_line_solution_may")}</p>
          <p>{t("page.files.variation_opponents_turn_another")}</p>
          <p>{t("page.files.title_comment_before_first")}</p>
        </Card>
      )}
    </div>
  );
}

export function ImportPage() {
  const all = useLoad(() => unwrap(api.GET("/api/v1/collections")));
  const actions = <SignInButtons next="/import" />;
  return (
    <Page
      title={t("page.files.own_puzzles_title")}
      lead={t("page.files.bring_exercises_wrote_collected_lead")}
    >
      {me().guest ? (
        <div class="card">
          <Empty icon={FileUp} title={t("page.files.puzzles_need_account_title")} actions={actions}>
            {t("page.files.then_upload_file_play")}
          </Empty>
        </div>
      ) : (
        <Loaded from={all}>
          {({ collections }) => (
            <AddPuzzles own={collections.filter(({ mine }) => mine)} onAdded={all.reload} />
          )}
        </Loaded>
      )}
    </Page>
  );
}
