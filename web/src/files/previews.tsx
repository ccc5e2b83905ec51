import { ArrowUpDown } from "lucide-preact";
import { api, type Schema, unwrap } from "../api/client";
import { Diagram } from "../board/diagram";
import { useAction } from "../ui/action";
import { Notice } from "../ui/parts";
import { shortWait, untilRead } from "./reading";
import "./previews.css";
import { notated } from "../chess/notation";
import { t } from "../words/words";

type Puzzle = Schema["ImportedPuzzle"];

async function turnedRound(puzzle: string, collection?: number): Promise<Puzzle> {
  const body = { puzzle, collection, ...shortWait };
  const { puzzles, problems } = await untilRead(await unwrap(api.POST("/api/v1/imports/turn", { body })));
  if (!puzzles[0]) throw new Error(problems[0] ?? t("page.files.previews.puzzle_no_longer_error"));
  return puzzles[0];
}

interface PreviewProps {
  puzzle: Puzzle;
  collection?: number;
  onTurned: (turned: Puzzle) => void;
}

function Preview({ puzzle: { id, name, preview }, collection, onTurned }: PreviewProps) {
  const { run, busy, error } = useAction();
  if (!preview) return null;
  const turn = () => run(async () => onTurned({ ...(await turnedRound(id, collection)), name }));
  return (
    <li class="stack tight">
      <Diagram {...preview} />
      <div class="small" aria-live="polite">
        <p class="user-text">
          <strong>{name}</strong>
        </p>
        <p>{preview.task}</p>
        <p class="muted">{notated(preview.solution)}</p>
      </div>
      {preview.can_turn && (
        <button
          type="button"
          class="button"
          aria-label={t("page.files.previews.turn_round_name_spoken", { name })}
          aria-disabled={busy}
          onClick={turn}
        >
          <ArrowUpDown /> {t("page.files.previews.turn_round_button")}
        </button>
      )}
      <Notice error={error} />
    </li>
  );
}

interface Props {
  result: Schema["Imported"];
  onChange: (change: (result: Schema["Imported"]) => Schema["Imported"]) => void;
}

/** The first few puzzles, as they will be asked. */
export function Previews({ result: { puzzles, collection }, onChange }: Props) {
  if (!puzzles.some(({ preview }) => preview)) return null;
  const replace = (earlier: Puzzle, turned: Puzzle) =>
    onChange((result) => ({
      ...result,
      puzzles: result.puzzles.map((puzzle) => (puzzle.id === earlier.id ? turned : puzzle)),
    }));
  return (
    <div class="stack tight">
      <h3>{t("page.files.previews.they_asked_heading")}</h3>
      {puzzles.some(({ preview }) => preview?.can_turn) && (
        <p class="muted small">{t("page.files.previews.if_other_side_should")}</p>
      )}
      <ul class="previews">
        {puzzles.map(
          (puzzle, place) =>
            puzzle.preview && (
              <Preview
                key={place}
                puzzle={puzzle}
                collection={collection}
                onTurned={(turned) => replace(puzzle, turned)}
              />
            ),
        )}
      </ul>
    </div>
  );
}
