import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api, asError, type Schema, unwrap } from "../api/client";
import { isFiltered } from "../filters/query";
import { useModes } from "../modes/mode";
import { noteDoneOnline } from "../offline/device";
import { refreshMe } from "../state/me";
import { settings } from "../state/settings";
import { useInterval } from "../ui/load";
import { useTitle } from "../ui/page";
import { type Arbiter, serverArbiter } from "./arbiter";
import { AttemptView } from "./attempt-view";
import { Clock } from "./clock";
import { NoPuzzle } from "./no-puzzle";
import { addToRun, Run } from "./run";
import { Solver } from "./solver";
import { openAttempt } from "./unsent-moves";
import "./trainer.css";
import "./phone.css";
import { t } from "../words/words";

interface Props {
  title: string;
  /** What to start; the id of an attempt to look at again; or how to open one without the server. */
  request: Schema["AttemptRequest"] | string | (() => Promise<Arbiter>);
  /** Beside the title, or on a phone below the panel. */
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

async function open(request: Props["request"], isShown: () => boolean): Promise<Arbiter> {
  if (typeof request === "function") return request();
  if (typeof request === "object") return serverArbiter(await openAttempt(request, isShown), isShown);
  const params = { path: { attempt: request } };
  return serverArbiter(await unwrap(api.GET("/api/v1/attempts/{attempt}", { params })), isShown);
}

/** Starts, or resumes, an attempt; and another whenever `next` is called. */
function useAttempts({ request, onEnd }: Props) {
  const [state, setState] = useState<{ solver?: Solver; error?: Error }>({});
  const starting = useRef(false);
  const isShown = useRef(true);
  useLayoutEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  async function next() {
    if (starting.current) return;
    starting.current = true;
    try {
      const arbiter = await open(request, () => isShown.current);
      const { attempt } = arbiter;
      const solver = new Solver(arbiter, (outcome) => {
        if (arbiter.isOffline) return;
        refreshMe();
        if (attempt.done) return;
        addToRun(attempt, outcome);
        noteDoneOnline(attempt.puzzle);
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
    <div class="trainer solving">
      <section class="card trainer-head" aria-label={t("page.solve.trainer.mode_spoken")}>
        <div class="trainer-title">
          <h1>{title}</h1>
          <div class="trainer-controls">{controls}</div>
        </div>
        <dl class="stats">
          {stats}
          {solver && <Clock key={solver.attempt.attempt} solver={solver} />}
        </dl>
        <div class="trainer-notes muted small">
          {note && <p>{note}</p>}
          {solver?.attempt.resumed && solver.phase.value === "solving" && (
            <p>{t("page.solve.trainer.left_puzzle_open_comes")}</p>
          )}
          {reason && <p class="sentence">{reason}</p>}
          {solver && modes[solver.attempt.mode].linksPuzzle && (
            <a href={`/puzzle/${solver.attempt.puzzle}`}>
              {t("page.solve.trainer.link_to_this_puzzle_label")}
            </a>
          )}
        </div>
      </section>
      {solver && (
        <AttemptView
          key={solver.attempt.attempt}
          solver={solver}
          onNext={() => (onNext ?? next)(solver.attempt)}
        />
      )}
      {typeof request === "object" && <Run mode={request.mode} />}
      {error && (
        <div class="card trainer-board">
          <NoPuzzle
            error={error}
            filtered={typeof request === "object" && isFiltered(request.filter)}
            nothingDue={nothingDue}
            finished={props.finished}
            onRetry={next}
          />
        </div>
      )}
    </div>
  );
}
