import { Coffee } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useFocusOnMount } from "../ui/focus";
import { Empty } from "../ui/parts";
import { t } from "../words/words";
import type { Solver } from "./solver";

const idleAfter = 60_000;
const signsOfLife = ["pointerdown", "pointermove", "keydown", "wheel"] as const;

/** Where the clock can stop, it does so whenever the user seems to have left: their time is graded or shown. */
export function useBreaks(solver: Solver): void {
  const stoppable = solver.stopwatch.canStop && solver.phase.value === "solving";
  useEffect(() => {
    if (!stoppable) return undefined;
    const { stopwatch } = solver;
    let activeAt = Date.now();
    function stopIfIdle() {
      const idle = Date.now() - activeAt;
      if (idle >= idleAfter) stopwatch.stop("idle", idle);
    }
    function noteActivity() {
      // First, as no timer runs while a computer sleeps.
      stopIfIdle();
      activeAt = Date.now();
    }
    function leave() {
      stopIfIdle();
      if (!solver.ending.value) stopwatch.stop("away");
    }
    function followVisibility() {
      if (document.hidden) return leave();
      activeAt = Date.now();
      if (stopwatch.pause.value === "away") solver.resume();
    }

    if (solver.attempt.resumed || solver.attempt.paused) solver.resume();
    if (document.hidden) leave();
    const timer = setInterval(stopIfIdle, 1000);
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of signsOfLife) addEventListener(type, noteActivity, { signal, capture: true });
    document.addEventListener("visibilitychange", followVisibility, { signal });
    addEventListener("pagehide", leave, { signal });
    return () => {
      clearInterval(timer);
      listening.abort();
      leave();
    };
  }, [solver, stoppable]);
}

/** Covers the board while the clock stands. */
export function Break({ solver }: { solver: Solver }) {
  const idle = solver.stopwatch.pause.value === "idle";
  const actions = (
    <>
      <button
        ref={useFocusOnMount<HTMLButtonElement>()}
        type="button"
        class="button primary"
        onClick={() => solver.resume()}
      >
        {idle ? t("page.solve.breaks.i_took_a_break_button") : t("page.solve.breaks.go_on_button")}
      </button>
      {idle && (
        <button type="button" class="button" onClick={() => solver.resume(true)}>
          {t("page.solve.breaks.i_was_thinking_button")}
        </button>
      )}
    </>
  );
  return (
    <div class="card break" role="status">
      <Empty
        icon={Coffee}
        title={idle ? t("page.solve.breaks.still_there_title") : t("page.solve.breaks.paused_title")}
        actions={actions}
      >
        {idle
          ? t("page.solve.breaks.nothing_moved_minute_clock")
          : t("page.solve.breaks.clock_stands_until_go")}
      </Empty>
    </div>
  );
}
