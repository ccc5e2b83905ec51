import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api, asError, type Schema, unwrap } from "../api/client";
import { isFiltered } from "../filters/query";
import { refreshMe } from "../state/me";
import { useTitle } from "../ui/page";
import { AttemptView } from "./attempt-view";
import { Clock } from "./clock";
import { NoPuzzle } from "./no-puzzle";
import { Solver } from "./solver";
import "./trainer.css";

interface Props {
  title: string;
  request: Schema["AttemptRequest"];
  /** Beside the title. */
  controls?: ComponentChildren;
  /** Beside the clock. */
  stats?: ComponentChildren;
  note?: string;
  onEnd?: () => void;
  /** Instead of making the same request again. */
  onNext?: () => void;
}

/** Starts, or resumes, an attempt; and another whenever `next` is called. */
function useAttempts(request: Schema["AttemptRequest"], onEnd: (() => void) | undefined) {
  const [state, setState] = useState<{ solver?: Solver; error?: Error }>({});
  const starting = useRef(false);
  async function next() {
    if (starting.current) return;
    starting.current = true;
    try {
      const attempt = await unwrap(api.POST("/api/v1/attempts", { body: request }));
      const solver = new Solver(attempt, () => {
        refreshMe();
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

/** The page that all three modes share. */
export function Trainer({ title, request, controls, stats, note, onEnd, onNext }: Props) {
  useTitle(title);
  const { solver, error, next } = useAttempts(request, onEnd);
  const reason = solver?.attempt.unrated_reason;
  return (
    <div class="trainer">
      <section class="card trainer-head" aria-label="Mode">
        <div class="trainer-title">
          <h1>{title}</h1>
          {controls}
        </div>
        <dl class="stats">
          {stats}
          {solver && <Clock key={solver.attempt.attempt} solver={solver} />}
        </dl>
        {note && <p class="muted small">{note}</p>}
        {solver?.attempt.resumed && solver.phase.value === "solving" && (
          <p class="muted small">You left this puzzle open, so it comes first.</p>
        )}
        {reason && <p class="muted small sentence">{reason}</p>}
      </section>
      {solver && <AttemptView key={solver.attempt.attempt} solver={solver} onNext={onNext ?? next} />}
      {error && (
        <div class="card trainer-board">
          <NoPuzzle error={error} filtered={isFiltered(request.filter)} onRetry={next} />
        </div>
      )}
    </div>
  );
}
