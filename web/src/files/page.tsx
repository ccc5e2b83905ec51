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
import { type Exercise, exercisePgn, SolutionEditor } from "./editor";
import { type Pending, ReadingProgress, shortWait, untilRead } from "./reading";
import { ImportResult } from "./result";

const sources = { file: "Upload", paste: "Paste", board: "On a board" };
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
        label="File"
        name="file"
        type="file"
        hint="PGN with positions, as from a Lichess study or ChessBase; EPD; or CSV with the columns FEN and Moves. It may be zipped."
        required
      />
      <EncodingSelect hint="Choose one if titles or comments come out wrong." />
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
      <Card title="Add puzzles">
        <Segments legend="From" options={sources} value={source} onChange={setSource} />
        <Form key={`${source} ${added.round}`} submit="Add" onSubmit={add}>
          {source === "file" && <FileFields />}
          {source === "paste" && (
            <TextArea
              label="PGN, EPD or CSV"
              name="text"
              rows={8}
              placeholder={'[FEN "r1r1k3/5p2/3K4/2Q5/8/8/8/8 w - - 0 1"]\n\n1. Qe5+ Kf8 2. Qh8#'}
              required
              {...verbatim}
            />
          )}
          {source === "board" && <SolutionEditor exercise={exercise} onChange={setExercise} />}
          <div class="fields">
            {(own.length > 0 || me().admin) && (
              <Select
                label="Collection"
                name="collection"
                value={into}
                onChange={(event) => setInto(event.currentTarget.value)}
              >
                <option value="">A new one</option>
                {me().admin && <option value="library">The library, for everyone</option>}
                {own.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </Select>
            )}
            {!into && <Field label="Collection name" name="name" placeholder="Optional" maxLength={60} />}
          </div>
          <Toggle label="Look for second solutions" checked={check} onChange={setCheck} />
          {pending && <ReadingProgress pending={pending} />}
        </Form>
      </Card>
      {added.result ? (
        <ImportResult key={added.result} result={added.result} check={added.check} />
      ) : (
        <Card title="How a file is read">
          <p>
            The main line is the solution. It may start with the opponent’s move, or at a diagram or question
            mark. A mate that stops short is played out, and a position with no solution gets the engine’s.
            You are told what was assumed.
          </p>
          <p>
            A variation at the opponent’s turn is another defence. One at the solver’s turn is a wrong try,
            unless you mark it with “!” or it mates as fast.
          </p>
          <p>
            The title and the comment before the first move are shown with the puzzle, and all else
            afterwards. A collection is private until you share it, and its puzzles are played unrated.
          </p>
        </Card>
      )}
    </div>
  );
}

export function ImportPage() {
  const all = useLoad(() => unwrap(api.GET("/api/v1/collections")));
  const actions = <SignInButtons next="/import" />;
  return (
    <Page title="Own puzzles" lead="Bring exercises that you wrote or collected, with your comments.">
      {me().guest ? (
        <div class="card">
          <Empty icon={FileUp} title="Your puzzles need an account" actions={actions}>
            Then upload a file, or play a solution on the board.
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
