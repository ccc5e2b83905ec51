import { useMemo, useState } from "preact/hooks";
import type { Schema } from "../api/client";
import { Diagram } from "../board/diagram";
import { notated } from "../chess/notation";
import { Dialog } from "../ui/dialog";
import { clockTime, resultNames } from "../ui/format";
import { lookOf } from "../ui/result-look";
import { t } from "../words/words";
import { shownName } from "./calls";
import { DrillStanding } from "./homework-drills";

type Results = Schema["HomeworkResults"];
type Try = Schema["HomeworkTry"];

interface Opened {
  title: string;
  tried: Try;
}

export const whyWithheld = t("page.classes.grid.moves_hidden_while_puzzle");

function TryDetails({ tried, puzzle }: { tried: Try; puzzle: Schema["PuzzleResults"] }) {
  return (
    <div class="lesson">
      <Diagram {...puzzle} />
      <div class="stack tight">
        <strong class={lookOf(tried.result).tone}>
          {t("page.classes.grid.result_and_time", {
            result: resultNames[tried.result],
            time: clockTime(tried.time_ms),
          })}
        </strong>
        {puzzle.withheld ? (
          <p>{whyWithheld}</p>
        ) : (
          <>
            <p>
              {tried.line
                ? t("page.classes.grid.moves_played", { moves: notated(tried.line) })
                : t("page.classes.grid.played_no_move")}
            </p>
            <p>{t("page.classes.grid.solution", { moves: notated(puzzle.solution ?? "") })}</p>
          </>
        )}
        {tried.late && <p class="muted small">{t("page.classes.grid.done_after_due_date")}</p>}
        {tried.met_before && <p class="muted small">{t("page.classes.grid.pupil_had_met_puzzle")}</p>}
        {puzzle.retired && <p class="muted small">{t("page.classes.grid.puzzle_since_been_retired")}</p>}
      </div>
    </div>
  );
}

/** The server's numbers, as in the CSV. In personal homework a column is each pupil's own puzzle. */
function columnsOf({ assignment, puzzles }: Results): { number: number; retired?: boolean }[] {
  return assignment.personal
    ? Array.from({ length: assignment.total - assignment.drills.length }, (_, at) => ({ number: at + 1 }))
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
      aria-label={t("page.classes.grid.cell_spoken", {
        title,
        result: resultNames[tried.result],
        time,
        late: tried.late,
      })}
      onClick={() => onOpen({ title, tried })}
    >
      <Icon strokeWidth={3} />
      {time}
      {tried.late && <em> {t("page.classes.grid.late_mark")}</em>}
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
          <TryButton
            title={t("page.classes.grid.pupil_and_puzzle", { name: shownName(pupil), number })}
            tried={tried}
            onOpen={onOpen}
          />
        </td>
      ) : (
        <td key={number} class="muted">
          {puzzleAt.has(number) ? (
            "–"
          ) : (
            <span class="visually-hidden">{t("page.classes.grid.not_asked_spoken")}</span>
          )}
        </td>
      );
    });
  }
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t("page.classes.grid.pupil_column")}</th>
          <th scope="col">{t("page.classes.grid.solved_column")}</th>
          {columns.map(({ number, retired }) => (
            <th key={number} scope="col">
              {retired ? t("page.classes.grid.retired_column", { number }) : number}
            </th>
          ))}
          {assignment.drills.map(({ kind, title }) => (
            <th key={kind} scope="col">
              {title}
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
            {pupil.drills.map((drill) => (
              <td key={drill.kind}>{drill.tries > 0 ? <DrillStanding drill={drill} /> : "–"}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const hasRetired = ({ assignment, puzzles }: Results): boolean =>
  puzzles.some(({ retired }) => retired) ||
  (!assignment.personal && puzzles.length + assignment.drills.length < assignment.total);

/** Pupils by puzzles. A cell opens the moves that were tried. */
export function Grid({ results }: { results: Results }) {
  const [opened, setOpened] = useState<Opened>();
  const table = useMemo(() => <Table results={results} onOpen={setOpened} />, [results]);
  const puzzle = results.puzzles.find((candidate) => candidate.puzzle === opened?.tried.puzzle);
  return (
    <>
      <div class="results-grid">{table}</div>
      {hasRetired(results) && <p class="muted small">{t("page.classes.grid.retired_puzzle_no_longer")}</p>}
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
