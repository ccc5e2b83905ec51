import { api, type Schema, unwrap } from "../api/client";
import { deliver } from "../api/resend";
import { type Move, sendMove } from "./unsent-moves";

/** Who judges one attempt: the server, or a pack in its place. `elapsed` is what the page's clock shows. */
export interface Arbiter {
  /** As it stood when the page took it up. */
  readonly attempt: Schema["Attempt"];
  /** It knows only the listed moves, and nothing more can be asked of the server. */
  readonly isOffline: boolean;
  move(move: Move, elapsed: number): Promise<Schema["Verdict"]>;
  retry(moves: string[]): Promise<Schema["Verdict"]>;
  giveUp(elapsed: number): Promise<Schema["Attempt"]>;
  hint(): Promise<Schema["Hint"] | undefined>;
  refutation(): Promise<Schema["Refutation"]>;
  look(): Promise<Schema["Attempt"]>;
  pause(idle: number, elapsed: number): Promise<unknown>;
  resume(wasThinking: boolean, elapsed: number): Promise<Schema["Attempt"]>;
}

const day = 86_400_000;

/** Only in a run does the server go by the page's clock. */
export function serverArbiter(
  attempt: Schema["Attempt"],
  isShown: () => boolean,
  { isInRun = false } = {},
): Arbiter {
  const params = { path: { attempt: attempt.attempt } };
  const pause = (idle: number) =>
    api.POST("/api/v1/attempts/{attempt}/pause", {
      params,
      body: { idle_ms: Math.min(idle, day) },
      keepalive: true,
    });
  const resume = (wasThinking: boolean) =>
    api.POST("/api/v1/attempts/{attempt}/resume", { params, body: { was_thinking: wasThinking } });
  return {
    attempt,
    isOffline: false,
    move: (move, elapsed) =>
      sendMove(attempt, isInRun ? { ...move, elapsed_ms: Math.min(elapsed, day) } : move, isShown),
    retry: (moves) =>
      deliver(() => unwrap(api.POST("/api/v1/attempts/{attempt}/retry", { params, body: { moves } }))),
    giveUp: () => deliver(() => unwrap(api.POST("/api/v1/attempts/{attempt}/give-up", { params }))),
    // Not sent again by itself, as each one tells more.
    hint: () => unwrap(api.POST("/api/v1/attempts/{attempt}/hint", { params })),
    refutation: () => unwrap(api.GET("/api/v1/attempts/{attempt}/refutation", { params })),
    look: () => unwrap(api.GET("/api/v1/attempts/{attempt}", { params })),
    pause: (idle) => deliver((waited = 0) => unwrap(pause(idle + waited))),
    resume: (wasThinking) => deliver(() => unwrap(resume(wasThinking))),
  };
}
