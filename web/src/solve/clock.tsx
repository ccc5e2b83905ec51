import { Pause } from "lucide-preact";
import { useState } from "preact/hooks";
import { useMode } from "../modes/mode";
import { clockTime } from "../ui/format";
import { useInterval } from "../ui/load";
import { IconButton } from "../ui/parts";
import { t } from "../words/words";
import type { Solver } from "./solver";

/** Only a display: the time that counts is the server's. */
export function Clock({ solver }: { solver: Solver }) {
  const [, setTicks] = useState(0);
  const finalTime = solver.ending.value?.outcome.time_ms;
  useInterval(() => setTicks((ticks) => ticks + 1), finalTime === undefined ? 100 : undefined);
  const elapsed = finalTime ?? solver.stopwatch.elapsed;
  const { mode, par_ms: par } = solver.attempt;
  const { clock } = useMode(mode);
  if (clock === "hidden" && finalTime === undefined) return null;
  return (
    <div class="clock" data-tone={elapsed > par && clock === "par" ? "warn" : undefined}>
      <dt>
        {clock === "par" && (
          <span class="with-par">{t("page.solve.clock.time_par_time_label", { time: clockTime(par) })}</span>
        )}
        <span>{t("page.solve.clock.time_label")}</span>
      </dt>
      <dd>
        <span role="timer">{clockTime(elapsed)}</span>
        {clock === "par" && (
          <progress
            aria-label={t("page.solve.clock.par_time_left_spoken")}
            max={par}
            value={Math.max(0, par - elapsed)}
          />
        )}
        {solver.stopwatch.canStop && finalTime === undefined && (
          <IconButton
            icon={Pause}
            label={t("page.solve.clock.pause_button")}
            inactive={!!solver.stopwatch.pause.value}
            onClick={() => solver.stopwatch.stop("asked")}
          />
        )}
      </dd>
    </div>
  );
}
