import { useMemo, useState } from "preact/hooks";
import type { Schema } from "../api/client";
import { Diagram } from "../board/diagram";
import { Dialog } from "../ui/dialog";
import { clockTime, resultNames } from "../ui/format";
import { lookOf } from "../ui/result-look";
import { shownName } from "./calls";

type Results = Schema["HomeworkResults"];
type Try = Schema["HomeworkTry"];

interface Opened {
  title: string;
  tried: Try;
}

export const whyWithheld =
  "Its moves are hidden while you have this puzzle open in a rated attempt or a run.";

function TryDetails({ tried, puzzle }: { tried: Try; puzzle: Schema["PuzzleResults"] }) {
  return (
    <div class="lesson">
      <Diagram {...puzzle} />
      <div class="stack tight">
        <strong class={lookOf(tried.result).tone}>
          {resultNames[tried.result]} in {clockTime(tried.time_ms)}
        </strong>
        {puzzle.withheld ? (
          <p>{whyWithheld}</p>
        ) : (
          <>
            <p>Played: {tried.line || "no move"}</p>
            <p>Solution: {puzzle.solution}</p>
          </>
        )}
        {tried.late && <p class="muted small">Done after the due date.</p>}
        {tried.met_before && <p class="muted small">The pupil had met this puzzle before.</p>}
        {puzzle.retired && <p class="muted small">This puzzle has since been retired.</p>}
      </div>
    </div>
  );
}

/** The server's numbers, as in the CSV. In personal homework a column is each pupil's own puzzle. */
function columnsOf({ assignment, puzzles }: Results): { number: number; retired?: boolean }[] {
  return assignment.personal
    ? Array.from({ length: assignment.total }, (_, at) => ({ number: at + 1 }))
    : puzzles.map(({ number = 0, retired }) => ({ number, retired }));
}

function TryButton({ title, tried, onOpen }: Opened & { onOpen: (opened: Opened) => void }) {
  const { tone, Icon } = lookOf(tried.result);
  const time = clockTime(tried.time_ms);
  return (
    <button
      type="button"
      class="badge"
      data-tone={tone}
      aria-label={`${title}: ${resultNames[tried.result]}, ${time}${tried.late ? " late" : ""}`}
      onClick={() => onOpen({ title, tried })}
    >
      <Icon strokeWidth={3} />
      {time}
      {tried.late && <em> late</em>}
    </button>
  );
}

function Table({ results, onOpen }: { results: Results; onOpen: (opened: Opened) => void }) {
  const { assignment, pupils } = results;
  const columns = columnsOf(results);
  function cells(pupil: Schema["PupilResults"]) {
    const puzzleAt = new Map(pupil.numbers.map((number, at) => [number, pupil.assigned[at]]));
    const tries = new Map(pupil.puzzles.map((tried) => [tried.puzzle, tried]));
    return columns.map(({ number }) => {
      const tried = tries.get(puzzleAt.get(number) ?? "");
      return tried ? (
        <td key={number}>
          <TryButton title={`${shownName(pupil)}, puzzle ${number}`} tried={tried} onOpen={onOpen} />
        </td>
      ) : (
        <td key={number} class="muted">
          {puzzleAt.has(number) ? "–" : <span class="visually-hidden">Not asked</span>}
        </td>
      );
    });
  }
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Pupil</th>
          <th scope="col">Solved</th>
          {columns.map(({ number, retired }) => (
            <th key={number} scope="col">
              {retired ? `${number} (retired)` : number}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {pupils.map((pupil) => (
          <tr key={pupil.id}>
            <th scope="row" class="user-text">
              <a href={`/classes/${assignment.class}/pupils/${pupil.id}`}>{shownName(pupil)}</a>
            </th>
            <td>{pupil.assigned.length > 0 ? `${pupil.solved}/${pupil.assigned.length}` : "–"}</td>
            {cells(pupil)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const hasRetired = ({ assignment, puzzles }: Results): boolean =>
  puzzles.some(({ retired }) => retired) || (!assignment.personal && puzzles.length < assignment.total);

/** Pupils by puzzles. A cell opens the moves that were tried. */
export function Grid({ results }: { results: Results }) {
  const [opened, setOpened] = useState<Opened>();
  const table = useMemo(() => <Table results={results} onOpen={setOpened} />, [results]);
  const puzzle = results.puzzles.find((candidate) => candidate.puzzle === opened?.tried.puzzle);
  return (
    <>
      <div class="results-grid">{table}</div>
      {hasRetired(results) && (
        <p class="muted small">A retired puzzle is no longer asked, and the others keep their numbers.</p>
      )}
      {opened && puzzle && (
        <Dialog
          title={opened.title}
          onClosed={() => setOpened(undefined)}
          content={() => <TryDetails tried={opened.tried} puzzle={puzzle} />}
        />
      )}
    </>
  );
}
