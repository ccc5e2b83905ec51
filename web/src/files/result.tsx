import { useEffect, useRef, useState } from "preact/hooks";
import { api, asError, type Schema, unwrap } from "../api/client";
import { filterQuery } from "../filters/query";
import { DeleteButton } from "../ui/delete-button";
import { count } from "../ui/format";
import { Card } from "../ui/page";
import { Notice } from "../ui/parts";
import { DownloadButton } from "./download-button";
import { Previews } from "./previews";
import { Remarks } from "./reading";

type Puzzle = Schema["ImportedPuzzle"];

const busyPause = 3000;
const busyTries = 40;

/** The server checks one puzzle at a time, for everybody together. */
async function findingOn(puzzle: string, collection?: number): Promise<string | undefined> {
  for (let tries = 1; ; tries++) {
    const answer = api.POST("/api/v1/imports/check", { body: { puzzle, collection } });
    if ((await answer).response.status !== 503 || tries === busyTries) return (await unwrap(answer)).finding;
    await new Promise((resolve) => setTimeout(resolve, busyPause));
  }
}

function Check({
  result: { puzzles, collection },
  atOnce,
}: {
  result: Schema["Imported"];
  atOnce?: boolean;
}) {
  const [running, setRunning] = useState(atOnce);
  const [done, setDone] = useState(0);
  const [found, setFindings] = useState<(Puzzle & { finding: string })[]>([]);
  // A puzzle that has been turned round is another.
  const findings = found.filter(({ id }) => puzzles.some((puzzle) => puzzle.id === id));
  const [error, setError] = useState<Error>();
  const next = puzzles[done];
  useEffect(() => {
    if (!running || !next) return undefined;
    let wanted = true;
    setError(undefined);
    findingOn(next.id, collection).then(
      (finding) => {
        if (!wanted) return;
        if (finding) setFindings((earlier) => [...earlier, { ...next, finding }]);
        setDone((checked) => checked + 1);
      },
      (thrown) => {
        setError(asError(thrown));
        setRunning(false);
      },
    );
    return () => {
      wanted = false;
    };
  }, [running, next, collection]);

  const remove = (puzzle: string) =>
    unwrap(
      api.DELETE("/api/v1/collections/{collection}/puzzles/{puzzle}", {
        params: { path: { collection: String(collection), puzzle } },
      }),
    ).then(() => setFindings((earlier) => earlier.filter(({ id }) => id !== puzzle)));
  return (
    <div class="stack tight">
      <h3>Check</h3>
      {next ? (
        <>
          <progress aria-label="Puzzles checked" max={puzzles.length} value={done} />
          <div class="row spread">
            <p class="muted small">
              {done} of {puzzles.length} checked. {running && "Keep this page open."}
            </p>
            <button type="button" class="button" onClick={() => setRunning(!running)}>
              {running ? "Stop" : "Check them"}
            </button>
          </div>
        </>
      ) : (
        <p role="status">
          Checked {count(done, "puzzle")}: {findings.length || "nothing"} to look at.
        </p>
      )}
      <Notice error={error} />
      {findings.length > 0 && (
        <>
          <ul class="items">
            {findings.map(({ id, name, finding }) => (
              <li key={id} class="stack tight">
                <p class="user-text">
                  <a href={`/puzzle/${id}`} target="_blank" rel="noreferrer">
                    {name}
                  </a>{" "}
                  {finding}
                </p>
                {collection !== undefined && (
                  <div class="row">
                    <DeleteButton
                      name={name}
                      consequence="It leaves the collection, with its title and comments. Homework that is already set keeps it, as does the history of whoever has tried it."
                      onDelete={() => remove(id)}
                    />
                  </div>
                )}
              </li>
            ))}
          </ul>
          <p class="muted small">
            Nothing was changed, and a solver’s move that is as good counts as correct. To mend a puzzle, add
            it again with the same title. Homework that is already set keeps the puzzle as it was.
          </p>
        </>
      )}
    </div>
  );
}

function totals({ imported, known, replaced, skipped }: Schema["Imported"]): string {
  return [
    `Added ${count(imported, "puzzle")}.`,
    known > 0 && `${known} ${known === 1 ? "was" : "were"} there already.`,
    replaced > 0 && `${count(replaced, "earlier version")} made way.`,
    skipped > 0 && `${skipped} could not be read.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function ImportResult({ result: first, check }: { result: Schema["Imported"]; check?: boolean }) {
  const [result, setResult] = useState(first);
  const { puzzles, collection, whole_games: games } = result;
  const notice = useRef<HTMLParagraphElement>(null);
  // On a phone it is below the form.
  useEffect(() => notice.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <Card title="Result">
      <p ref={notice} class="notice" data-tone={puzzles.length > 0 ? "good" : "bad"} role="status">
        {totals(result)}
      </p>
      {games > 0 && (
        <p>
          The file has {count(games, "whole game")}, with no position to solve. To find the puzzles in games,
          add them under <a href="/games">My games</a>.
        </p>
      )}
      <Remarks result={result} />
      {collection !== undefined && (
        <div class="row">
          <a class="button" href={`/puzzle${filterQuery({ collection })}`}>
            Try them
          </a>
          <DownloadButton name="Puzzles" source={{ collection }} />
          <a class="button" href="/games">
            All collections
          </a>
        </div>
      )}
      <Previews result={result} onChange={setResult} />
      {puzzles.length > 0 && result.can_check && <Check result={result} atOnce={check} />}
    </Card>
  );
}
