import { Brain } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { api, type Schema, unwrap } from "../api/client";
import { Diagram } from "../board/diagram";
import { refreshMe } from "../state/me";
import { useAction } from "../ui/action";
import { clockTime, count, percent, resultNames, succeeded } from "../ui/format";
import { Card } from "../ui/page";
import { Badge, Notice, Stat } from "../ui/parts";

type Met = NonNullable<Schema["Run"]["puzzles"]>[number];

const endings: Record<NonNullable<Schema["Run"]["ending"]>, string> = {
  time: "Time is up",
  mistake: "That was the end of it",
  no_more_puzzles: "You have had every puzzle",
  stopped: "The run is over",
  left: "The run was left for an hour",
};

function outcomeOf({ result, excused, failed }: Met): string {
  if (succeeded(result) || result === "playable") return resultNames[result];
  if (excused) return result === "gave_up" ? "Skipped" : "In doubt";
  return failed ? resultNames[result] : "Not finished";
}

function MetPuzzle({ met }: { met: Met }) {
  return (
    <li>
      <a href={`/attempt/${met.attempt}`}>
        <div aria-hidden="true">
          <Diagram fen={met.fen} setup={met.setup} />
        </div>
        <strong class={succeeded(met.result) ? "good" : met.failed ? "bad" : "muted"}>
          {outcomeOf(met)}
        </strong>
        <span class="muted small">
          {clockTime(met.time_ms)} · rated {Math.round(met.rating)}
        </span>
      </a>
    </li>
  );
}

function ToMemorize({ run, failed }: { run: string; failed: number }) {
  const sending = useAction();
  const send = () =>
    unwrap(api.POST("/api/v1/runs/{run}/memorize", { params: { path: { run } } })).then(refreshMe);
  if (sending.done)
    return (
      <a class="button" href="/memorize/failed">
        <Brain /> Added: review now
      </a>
    );
  return (
    <>
      <button type="button" class="button" onClick={() => sending.run(send)}>
        <Brain /> Memorize {count(failed, "failed puzzle")}
      </button>
      <Notice error={sending.error} />
    </>
  );
}

/** A run that is over. `again` is the button for another. */
export function RunResult({ run, again }: { run: Schema["Run"]; again: ComponentChildren }) {
  const { puzzles = [], score, best_before: best = 0, moves, mistakes } = run;
  const failed = puzzles.filter((met) => met.failed).length;
  const solved = puzzles.filter((met) => succeeded(met.result));
  return (
    <>
      <Card
        title={endings[run.ending ?? "stopped"]}
        actions={score > best && <Badge tone="good">Your best so far</Badge>}
      >
        <dl class="stats">
          <Stat label="Score">{score}</Stat>
          <Stat label="Correct moves">{percent(moves, moves + mistakes)}</Stat>
          <Stat label="Most in a row">{run.best_combo}</Stat>
          <Stat label="Hardest solved">
            {solved.length > 0 ? Math.round(Math.max(...solved.map((met) => met.rating))) : "–"}
          </Stat>
        </dl>
        {run.short_reason && <p class="muted small">{run.short_reason}</p>}
        <div class="row">
          {again}
          {failed > 0 && <ToMemorize run={run.id} failed={failed} />}
        </div>
      </Card>
      {puzzles.length > 0 && (
        <Card title="Its puzzles">
          <ol class="met-puzzles">
            {puzzles.map((met) => (
              <MetPuzzle key={met.attempt} met={met} />
            ))}
          </ol>
        </Card>
      )}
    </>
  );
}
