import { useRef, useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { type Entries, Field, Form, Segments, Select, TextArea, verbatim } from "../ui/form";
import { Card } from "../ui/page";
import { t } from "../words/words";
import { EncodingSelect } from "./encoding-select";
import { isActive } from "./jobs";
import { nameFromFile, readPgnFile } from "./pgn-file";

const examplePgn = "1. e4 e5 2. Nf3 …";

const sources = {
  lichess: "Lichess",
  chesscom: "Chess.com",
  file: t("page.games.add_games.sources_file"),
  paste: t("page.games.add_games.sources_paste"),
};
type Source = keyof typeof sources;

async function gamesFrom(source: Source, entries: Entries): Promise<Schema["JobRequest"]> {
  if (source === "paste") return { pgn: entries.text("pgn") };
  if (source !== "file") return { site: source, username: entries.optional("username") };
  const file = entries.data.get("file") as File;
  const name = nameFromFile(file);
  return { file: await readPgnFile(file), encoding: entries.optional("encoding"), name };
}

interface Props {
  own: Schema["Collection"][];
  jobs: Schema["Job"][];
  onStarted: () => void;
}

export function AddGames({ own, jobs, onStarted }: Props) {
  const [source, setSource] = useState<Source>("lichess");
  // A collection's id, "new", or nothing for the first choice.
  const [into, setInto] = useState("");
  const [started, setStarted] = useState<number>();
  const holder = useRef<HTMLDivElement>(null);
  const fromSite = source === "lichess" || source === "chesscom";
  const makesNew = into === "new" || (!into && !fromSite);
  async function start(entries: Entries) {
    setStarted(undefined);
    const { name, ...games } = await gamesFrom(source, entries);
    const target =
      makesNew || !into
        ? { name: entries.optional("name") ?? name, new_collection: makesNew }
        : { collection: Number(into) };
    const job = await unwrap(
      api.POST("/api/v1/jobs", { body: { ...games, ...target, player: entries.optional("player") } }),
    );
    holder.current?.querySelector("form")?.reset();
    setInto("");
    setStarted(job.id);
    onStarted();
  }
  function changeSource(next: Source) {
    setSource(next);
    setInto("");
  }
  return (
    <Card title={t("page.games.add_games.add_games_title")}>
      <Segments
        legend={t("page.games.add_games.from_label")}
        options={sources}
        value={source}
        onChange={changeSource}
      />
      <div ref={holder}>
        <Form key={source} submit={t("page.games.add_games.find_puzzles_button")} onSubmit={start}>
          {fromSite && (
            <Field
              label={t("page.games.add_games.username_label", { site: sources[source] })}
              name="username"
              hint={t("page.games.add_games.just_name_not_link_hint")}
              required
              {...verbatim}
            />
          )}
          {source === "file" && (
            <Field label={t("page.games.add_games.pgn_file_label")} name="file" type="file" required />
          )}
          {source === "file" && (
            <EncodingSelect hint={t("page.games.add_games.choose_one_if_players_hint")} />
          )}
          {source === "paste" && (
            <TextArea label="PGN" name="pgn" rows={6} placeholder={examplePgn} required {...verbatim} />
          )}
          {!fromSite && (
            <Field
              label={t("page.games.add_games.player_optional_label")}
              name="player"
              hint={t("page.games.add_games.name_games_spell_each_hint")}
            />
          )}
          <div class="fields">
            {own.length > 0 && (
              <Select
                label={t("page.games.add_games.collection_label")}
                name="collection"
                value={into}
                onChange={(event) => setInto(event.currentTarget.value)}
              >
                <option value="">
                  {fromSite
                    ? t("page.games.add_games.the_accounts_own_option")
                    : t("page.games.add_games.a_new_one_option")}
                </option>
                {fromSite && <option value="new">{t("page.games.add_games.a_new_one_option")}</option>}
                {own.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </Select>
            )}
            {(makesNew || !into) && (
              <Field
                label={t("page.games.add_games.collection_name_label")}
                name="name"
                placeholder={t("page.games.add_games.optional_placeholder")}
                maxLength={60}
              />
            )}
          </div>
        </Form>
      </div>
      {jobs.some((job) => job.id === started && isActive(job)) && (
        <p class="notice" role="status">
          {t("page.games.add_games.under_way_games_searched")}
        </p>
      )}
    </Card>
  );
}
