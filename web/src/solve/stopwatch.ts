import { signal } from "@preact/signals";
import type { Schema } from "../api/client";
import type { Arbiter } from "./arbiter";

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
  /** The last request, so that a pause cannot overtake the end of it. */
  private sent: Promise<unknown> = Promise.resolve();

  constructor(private readonly arbiter: Arbiter) {
    const { elapsed_ms: elapsed, paused } = arbiter.attempt;
    this.canStop = paused !== undefined;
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

  /** As from `idle` milliseconds ago. */
  stop(why: Pause, idle = 0): void {
    if (this.pause.value) return;
    this.stoppedAt = Date.now() - idle;
    this.pause.value = why;
    const { stoppedAt: since, elapsed } = this;
    this.sent = this.sent.then(() => this.arbiter.pause(Date.now() - since, elapsed)).catch(() => {});
  }

  async resume(wasThinking: boolean): Promise<Schema["Attempt"]> {
    if (!wasThinking) this.set(this.elapsed);
    this.pause.value = undefined;
    const answer = this.sent.then(() => this.arbiter.resume(wasThinking, this.elapsed));
    this.sent = answer.catch(() => {});
    const attempt = await answer;
    this.set(attempt.elapsed_ms);
    return attempt;
  }
}
