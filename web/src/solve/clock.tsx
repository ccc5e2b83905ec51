import { useState } from "preact/hooks";
import { clockTime } from "../ui/format";
import { useInterval } from "../ui/load";
import type { Solver } from "./solver";

/** Only a display: the time that counts is the server's. */
export function Clock({ solver }: { solver: Solver }) {
  const [now, setNow] = useState(() => performance.now());
  const finalTime = solver.ending.value?.outcome.time_ms;
  useInterval(() => setNow(performance.now()), finalTime === undefined ? 100 : undefined);
  const elapsed = finalTime ?? Math.max(0, now - solver.startedAt);
  const { mode, par_ms: par } = solver.attempt;
  return (
    <div class="clock" data-tone={elapsed > par && mode === "blitz" ? "warn" : undefined}>
      <dt>{mode === "blitz" ? `Time (par ${clockTime(par)})` : "Time"}</dt>
      <dd>
        <span role="timer">{clockTime(elapsed)}</span>
        {mode === "blitz" && (
          <progress aria-label="Par time left" max={par} value={Math.max(0, par - elapsed)} />
        )}
      </dd>
    </div>
  );
}
