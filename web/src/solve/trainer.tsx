import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api, asError, type Schema, unwrap } from "../api/client";
import { isFiltered } from "../filters/query";
import { useModes } from "../modes/mode";
import { refreshMe } from "../state/me";
import { settings } from "../state/settings";
import { useInterval } from "../ui/load";
import { useTitle } from "../ui/page";
import { Stat } from "../ui/parts";
import { AttemptView } from "./attempt-view";
import { Clock } from "./clock";
import { NoPuzzle } from "./no-puzzle";
import { addToRun, Run } from "./run";
import { Solver } from "./solver";
import "./trainer.css";
import { t } from "../words/words";

interface Props {
  title: string;
  /** What to start; or the id of an attempt to look at again. */
  request: Schema["AttemptRequest"] | string;
  /** Beside the title. */
  controls?: ComponentChildren;
  /** Beside the clock. */
  stats?: ComponentChildren;
  note?: ComponentChildren;
  /** Shown where a deck has nothing to give. */
  nothingDue?: (retry: () => void) => ComponentChildren;
  /** Shown in place of the usual words once the set is through. */
  finished?: ComponentChildren;
  onEnd?: () => void;
  /** Instead of making the same request again. */
  onNext?: (attempt: Schema["Attempt"]) => void;
}

const fetchAttempt = (request: Props["request"]) =>
  unwrap(
    typeof request === "string"
      ? api.GET("/api/v1/attempts/{attempt}", { params: { path: { attempt: request } } })
      : api.POST("/api/v1/attempts", { body: request }),
  );

/** Starts, or resumes, an attempt; and another whenever `next` is called. */
function useAttempts({ request, onEnd }: Props) {
  const [state, setState] = useState<{ solver?: Solver; error?: Error }>({});
  const starting = useRef(false);
  async function next() {
    if (starting.current) return;
    starting.current = true;
    try {
      const attempt = await fetchAttempt(request);
      const solver = new Solver(attempt, (outcome) => {
        refreshMe();
        if (attempt.done) return;
        addToRun(attempt, outcome);
        onEnd?.();
      });
      setState({ solver });
      scrollTo(0, 0);
    } catch (thrown) {
      setState({ error: asError(thrown) });
    }
    starting.current = false;
  }
  const first = useRef(next);
  useEffect(() => void first.current(), []);
  useLayoutEffect(() => () => state.solver?.close(), [state.solver]);
  return { ...state, next };
}

const autoNextPause = 900;

/** The page that every mode shares. */
export function Trainer(props: Props) {
  const { title, request, controls, stats, note, nothingDue, onNext } = props;
  useTitle(title);
  const modes = useModes();
  const { solver, error, next } = useAttempts(props);
  const outcome = solver?.ending.value?.outcome;
  // A cycle's result is there to be read, and the next cycle is the user's to begin.
  const goesOn =
    settings.value.auto_next && !onNext && outcome?.result === "solved" && !outcome.cycle?.finished;
  useInterval(next, goesOn ? autoNextPause : undefined);
  const reason = solver?.attempt.unrated_reason;
  return (
    <div class="trainer">
      <section class="card trainer-head" aria-label={t("page.solve.trainer.mode_spoken")}>
        <div class="trainer-title">
          <h1>{title}</h1>
          {controls}
        </div>
        <dl class="stats">
          {stats}
          {solver && modes[solver.attempt.mode].linksPuzzle && (
            <Stat label={t("page.solve.trainer.link_to_this_puzzle_label")}>
              <a href={`/puzzle/${solver.attempt.puzzle}`}>{solver.attempt.puzzle}</a>
            </Stat>
          )}
          {solver && <Clock key={solver.attempt.attempt} solver={solver} />}
        </dl>
        {note && <p class="muted small">{note}</p>}
        {solver?.attempt.resumed && solver.phase.value === "solving" && (
          <p class="muted small">{t("page.solve.trainer.left_puzzle_open_comes")}</p>
        )}
        {reason && <p class="muted small sentence">{reason}</p>}
      </section>
      {solver && (
        <AttemptView
          key={solver.attempt.attempt}
          solver={solver}
          onNext={() => (onNext ?? next)(solver.attempt)}
        />
      )}
      {typeof request !== "string" && <Run mode={request.mode} />}
      {error && (
        <div class="card trainer-board">
          <NoPuzzle
            error={error}
            filtered={typeof request !== "string" && isFiltered(request.filter)}
            nothingDue={nothingDue}
            finished={props.finished}
            onRetry={next}
          />
        </div>
      )}
    </div>
  );
}
