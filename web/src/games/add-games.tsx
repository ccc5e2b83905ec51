import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { type Entries, Field, Form, Segments, Select, TextArea, verbatim } from "../ui/form";
import { Card } from "../ui/page";
import { readPgnFile } from "./pgn-file";

const sources = { lichess: "Lichess", chesscom: "Chess.com", file: "Upload", paste: "Paste" };
type Source = keyof typeof sources;

async function gamesFrom(source: Source, entries: Entries): Promise<Schema["JobRequest"]> {
  if (source === "paste") return { pgn: entries.text("pgn") };
  if (source !== "file") return { site: source, username: entries.optional("username") };
  const file = entries.data.get("file") as File;
  return { pgn: await readPgnFile(file), name: file.name.replace(/\.\w+$/, "").slice(0, 60) };
}

export function AddGames({ own, onStarted }: { own: Schema["Collection"][]; onStarted: () => void }) {
  const [source, setSource] = useState<Source>("lichess");
  const [into, setInto] = useState("");
  const fromSite = source === "lichess" || source === "chesscom";
  async function start(entries: Entries) {
    const { name, ...games } = await gamesFrom(source, entries);
    const collection = entries.number("collection");
    const target = collection === undefined ? { name: entries.optional("name") ?? name } : { collection };
    await unwrap(
      api.POST("/api/v1/jobs", { body: { ...games, ...target, player: entries.optional("player") } }),
    );
    setInto("");
    onStarted();
  }
  return (
    <Card title="Add games">
      <Segments legend="From" options={sources} value={source} onChange={setSource} />
      <Form
        key={source}
        submit="Find puzzles"
        success="Added. Games are searched even if you leave this page."
        onSubmit={start}
      >
        {fromSite && (
          <Field
            label={`${sources[source]} username`}
            name="username"
            hint="Just the name, not a link. Give it again later for the games played since."
            required
            {...verbatim}
          />
        )}
        {source === "file" && <Field label="PGN file" name="file" type="file" accept=".pgn,.txt" required />}
        {source === "paste" && (
          <TextArea label="PGN" name="pgn" rows={6} placeholder="1. e4 e5 2. Nf3 …" required {...verbatim} />
        )}
        {!fromSite && (
          <Field
            label="Player (optional)"
            name="player"
            hint="Takes only this player’s games, and says of each puzzle whether they found, missed or allowed it."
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
              <option value="">A new one</option>
              {own.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          )}
          {!into && <Field label="Collection name" name="name" placeholder="Optional" maxLength={60} />}
        </div>
      </Form>
    </Card>
  );
}
