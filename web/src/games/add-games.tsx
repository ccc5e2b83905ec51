import { useRef, useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { type Entries, Field, Form, Segments, Select, TextArea, verbatim } from "../ui/form";
import { Card } from "../ui/page";
import { EncodingSelect } from "./encoding-select";
import { isActive } from "./jobs";
import { nameFromFile, readPgnFile } from "./pgn-file";

const sources = { lichess: "Lichess", chesscom: "Chess.com", file: "Upload", paste: "Paste" };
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
    <Card title="Add games">
      <Segments legend="From" options={sources} value={source} onChange={changeSource} />
      <div ref={holder}>
        <Form key={source} submit="Find puzzles" onSubmit={start}>
          {fromSite && (
            <Field
              label={`${sources[source]} username`}
              name="username"
              hint="Just the name, not a link. Once its games have come, new ones are fetched daily, until you unlink it."
              required
              {...verbatim}
            />
          )}
          {source === "file" && <Field label="PGN file" name="file" type="file" required />}
          {source === "file" && <EncodingSelect hint="Choose one if the players’ names come out wrong." />}
          {source === "paste" && (
            <TextArea
              label="PGN"
              name="pgn"
              rows={6}
              placeholder="1. e4 e5 2. Nf3 …"
              required
              {...verbatim}
            />
          )}
          {!fromSite && (
            <Field
              label="Player (optional)"
              name="player"
              hint="Your name as the games spell it. With it, each of your mistakes becomes an exercise, and others’ games are left out."
            />
          )}
          <div class="fields">
            {own.length > 0 && (
              <Select
                label="Collection"
                name="collection"
                value={into}
                onChange={(event) => setInto(event.currentTarget.value)}
              >
                <option value="">{fromSite ? "The account’s own" : "A new one"}</option>
                {fromSite && <option value="new">A new one</option>}
                {own.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </Select>
            )}
            {(makesNew || !into) && (
              <Field label="Collection name" name="name" placeholder="Optional" maxLength={60} />
            )}
          </div>
        </Form>
      </div>
      {jobs.some((job) => job.id === started && isActive(job)) && (
        <p class="notice" role="status">
          Under way. Games are searched even if you leave this page.
        </p>
      )}
    </Card>
  );
}
