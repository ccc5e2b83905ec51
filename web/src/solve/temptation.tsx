import { useMemo, useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { numberedMove } from "../chess/notation";
import { playLine, playUci } from "../chess/ply";
import { useAction } from "../ui/action";
import { scoreText } from "../ui/format";
import { Badge, Notice } from "../ui/parts";
import { t } from "../words/words";
import { openingSteps } from "./lines";
import { Moves } from "./moves";
import { Reasons, untold } from "./reasons";
import { reasonsAgainstTry } from "./refutation";
import type { Solver } from "./solver";

type Props = { solver: Solver; tempting: NonNullable<Schema["Solution"]["tempting"]> };

/** The wrong move that looks best. The engine is asked for its line only when the user wants it. */
export function Temptation({ solver, tempting: { move, answer } }: Props) {
  const { run, busy, error } = useAction();
  const [searched, setSearched] = useState<Schema["Verdict"]>();
  const tried = useMemo(() => playUci(solver.start, move), [solver, move]);
  const { line: refutation, score, reasons } = searched?.refutation ?? {};
  const steps = useMemo(
    () => [...solver.opening, tried, ...playLine(tried, refutation ?? (answer ? [answer] : []))],
    [solver, tried, refutation, answer],
  );
  const told = [...(solver.ending.value?.solution.reasons ?? []), ...reasonsAgainstTry(solver)];
  async function search() {
    const params = { path: { attempt: solver.attempt.attempt } };
    setSearched(
      await unwrap(api.POST("/api/v1/attempts/{attempt}/retry", { params, body: { moves: [move] } })),
    );
  }
  if (searched?.verdict === "correct")
    return <h3>{t("page.solve.temptation.move_works_too_heading", { move: numberedMove(tried.ply) })}</h3>;
  return (
    <div class="stack tight">
      <div class="row spread">
        <h3>{t("page.solve.temptation.why_not_move_heading", { move: numberedMove(tried.ply) })}</h3>
        {score && <Badge tone={searched?.verdict === "wrong" ? "bad" : "warn"}>{scoreText(score)}</Badge>}
        {!refutation && !solver.arbiter.isOffline && (
          <button type="button" class="button" aria-disabled={busy} onClick={() => run(search)}>
            {t("page.solve.temptation.show_the_line_button")}
          </button>
        )}
      </div>
      {(answer || searched) && (
        <Moves
          solver={solver}
          line={{ steps, branchesAt: openingSteps }}
          label={t("page.solve.temptation.the_tempting_move_spoken")}
        />
      )}
      <Reasons
        viewer={solver}
        reasons={untold(reasons, told)}
        before={solver.opening}
        label={t("page.solve.temptation.why_tempting_move_fails_spoken")}
      />
      {searched && !refutation && <p class="muted small">{t("page.solve.temptation.engine_no_line_just")}</p>}
      <Notice error={error} />
    </div>
  );
}
