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

function TryDetails({ tried, puzzle }: { tried: Try; puzzle: Schema["SetPuzzle"] }) {
  return (
    <div class="lesson">
      <Diagram {...puzzle} />
      <div class="stack tight">
        <strong class={lookOf(tried.result).tone}>
          {resultNames[tried.result]} in {clockTime(tried.time_ms)}
        </strong>
        <p>Played: {tried.line || "no move"}</p>
        <p>Solution: {puzzle.solution}</p>
        {tried.late && <p class="muted small">Done after the due date.</p>}
        {tried.met_before && <p class="muted small">The pupil had met this puzzle before.</p>}
      </div>
    </div>
  );
}

function Table({ results, onOpen }: { results: Results; onOpen: (opened: Opened) => void }) {
  const { assignment, pupils, puzzles } = results;
  // In personal homework a column is each pupil's own first, second or third puzzle.
  const columnsOf = (pupil: Schema["PupilResults"]) =>
    assignment.personal ? pupil.assigned : puzzles.map(({ puzzle }) => puzzle);
  const numbers = Array.from(
    { length: assignment.personal ? assignment.total : puzzles.length },
    (_, at) => at + 1,
  );
  function cells(pupil: Schema["PupilResults"]) {
    const columns = columnsOf(pupil);
    const tries = new Map(pupil.puzzles.map((tried) => [tried.puzzle, tried]));
    return numbers.map((number) => {
      const tried = tries.get(columns[number - 1] ?? "");
      if (!tried)
        return (
          <td key={number} class="muted">
            –
          </td>
        );
      const title = `${shownName(pupil)}, puzzle ${number}`;
      const { tone, Icon } = lookOf(tried.result);
      return (
        <td key={number}>
          <button
            type="button"
            class="badge"
            data-tone={tone}
            aria-label={`${title}: ${resultNames[tried.result]}, ${clockTime(tried.time_ms)}`}
            onClick={() => onOpen({ title, tried })}
          >
            <Icon strokeWidth={3} />
            {clockTime(tried.time_ms)}
          </button>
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
          {numbers.map((number) => (
            <th key={number} scope="col">
              {number}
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
            <td>{`${pupil.solved}/${pupil.assigned.length || assignment.total}`}</td>
            {cells(pupil)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Pupils by puzzles. A cell opens the moves that were tried. */
export function Grid({ results }: { results: Results }) {
  const [opened, setOpened] = useState<Opened>();
  const table = useMemo(() => <Table results={results} onOpen={setOpened} />, [results]);
  const puzzle = results.puzzles.find((candidate) => candidate.puzzle === opened?.tried.puzzle);
  return (
    <>
      <div class="results-grid">{table}</div>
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
