import { signal } from "@preact/signals";
import { api, type Schema, unwrap } from "../api/client";

/** Why the clock stands: the user asked, nothing was touched for a while, or the page is out of sight. */
export type Pause = "asked" | "idle" | "away";

/** The page's copy of an attempt's clock, and its breaks. The time that counts is the server's. */
export class Stopwatch {
  readonly pause = signal<Pause>();
  /** A move is being judged, which is not the solver's time. */
  readonly judging = signal(false);
  readonly canStop: boolean;
  private startedAt = 0;
  private stoppedAt = 0;
  private readonly path: { params: { path: { attempt: string } } };
  /** The last request, so that a pause cannot overtake the end of it. */
  private sent: Promise<unknown> = Promise.resolve();

  constructor({ attempt, elapsed_ms: elapsed, paused }: Schema["Attempt"]) {
    this.canStop = paused !== undefined;
    this.path = { params: { path: { attempt } } };
    this.set(elapsed);
  }

  get elapsed(): number {
    return Math.max(
      0,
      (this.pause.value || this.judging.value ? this.stoppedAt : Date.now()) - this.startedAt,
    );
  }

  set(elapsed: number): void {
    this.stoppedAt = Date.now();
    this.startedAt = this.stoppedAt - elapsed;
  }

  /** Stands still until the verdict comes, and then goes by the time that it gives. */
  async during(request: Promise<Schema["Verdict"]>): Promise<Schema["Verdict"]> {
    this.stoppedAt = Date.now();
    this.judging.value = true;
    try {
      const verdict = await request;
      if (verdict.elapsed_ms !== undefined) this.set(verdict.elapsed_ms);
      return verdict;
    } finally {
      this.judging.value = false;
    }
  }

  /** As from `idle` milliseconds ago. If the server does not hear of it, its clock is shown on resuming. */
  stop(why: Pause, idle = 0): void {
    if (this.pause.value) return;
    this.stoppedAt = Date.now() - idle;
    this.pause.value = why;
    const body = { idle_ms: Math.min(idle, 86_400_000) };
    this.sent = this.sent
      .then(() => api.POST("/api/v1/attempts/{attempt}/pause", { ...this.path, body, keepalive: true }))
      .catch(() => {});
  }

  async resume(wasThinking: boolean): Promise<Schema["Attempt"]> {
    if (!wasThinking) this.set(this.elapsed);
    this.pause.value = undefined;
    const body = { was_thinking: wasThinking };
    const answer = this.sent.then(() =>
      unwrap(api.POST("/api/v1/attempts/{attempt}/resume", { ...this.path, body })),
    );
    this.sent = answer.catch(() => {});
    const attempt = await answer;
    this.set(attempt.elapsed_ms);
    return attempt;
  }
}
