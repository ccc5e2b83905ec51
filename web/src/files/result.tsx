import { useEffect, useRef, useState } from "preact/hooks";
import { api, asError, type Schema, unwrap } from "../api/client";
import { WithMoves } from "../chess/spoken";
import { filterQuery } from "../filters/query";
import { DeleteButton } from "../ui/delete-button";
import { Card } from "../ui/page";
import { Notice } from "../ui/parts";
import { linkTo, rich, sentences, t } from "../words/words";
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
      <h3>{t("page.files.result.check_heading")}</h3>
      {next ? (
        <>
          <progress
            aria-label={t("page.files.result.puzzles_checked_spoken")}
            max={puzzles.length}
            value={done}
          />
          <div class="row spread">
            <p class="muted small">
              {sentences(
                t("page.files.result.progress", { done, puzzles: puzzles.length }),
                running && t("page.files.result.keep_this_page_open"),
              )}
            </p>
            <button type="button" class="button" onClick={() => setRunning(!running)}>
              {running ? t("page.files.result.stop_button") : t("page.files.result.check_them_button")}
            </button>
          </div>
        </>
      ) : (
        <p role="status">
          {t("page.files.result.all_checked", { puzzles: done, findings: findings.length })}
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
                  </a>
                  : <WithMoves text={finding} />
                </p>
                {collection !== undefined && (
                  <div class="row">
                    <DeleteButton
                      name={name}
                      consequence={t("page.files.result.leaves_collection_title_comments")}
                      onDelete={() => remove(id)}
                    />
                  </div>
                )}
              </li>
            ))}
          </ul>
          <p class="muted small">{t("page.files.result.nothing_changed_solvers_move")}</p>
        </>
      )}
    </div>
  );
}

function totals({ imported, known, replaced, skipped }: Schema["Imported"]): string {
  return sentences(
    t("page.files.result.added_puzzles", { puzzles: imported }),
    known > 0 && t("page.files.result.known", { puzzles: known }),
    replaced > 0 && t("page.files.result.versions_made_way", { versions: replaced }),
    skipped > 0 && t("page.files.result.unreadable", { puzzles: skipped }),
  );
}

export function ImportResult({ result: first, check }: { result: Schema["Imported"]; check?: boolean }) {
  const [result, setResult] = useState(first);
  const { puzzles, collection, whole_games: games } = result;
  const notice = useRef<HTMLParagraphElement>(null);
  // On a phone it is below the form.
  useEffect(() => notice.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <Card title={t("page.files.result.result_title")}>
      <p ref={notice} class="notice" data-tone={puzzles.length > 0 ? "good" : "bad"} role="status">
        {totals(result)}
      </p>
      {games > 0 && (
        <p>{rich("page.files.result.file_games_no_position", { games, link: linkTo("/games") })}</p>
      )}
      <Remarks result={result} />
      {collection !== undefined && (
        <div class="row">
          <a class="button" href={`/puzzle${filterQuery({ collection })}`}>
            {t("page.files.result.try_them_button")}
          </a>
          <DownloadButton name={t("page.files.result.download_name")} source={{ collection }} />
          <a class="button" href="/games">
            {t("page.files.result.all_collections_button")}
          </a>
        </div>
      )}
      <Previews result={result} onChange={setResult} />
      {puzzles.length > 0 && result.can_check && <Check result={result} atOnce={check} />}
    </Card>
  );
}
