import { batch, signal } from "@preact/signals";
import type { Color, NormalMove } from "chessops/types";
import { ApiError, api, type Schema, unwrap } from "../api/client";
import { deliver } from "../api/resend";
import { openingFrames, type PlayedFrame, play } from "../chess/ply";
import { serverArbiter } from "../solve/arbiter";
import { AttemptLoop, type Judged } from "../solve/attempt-loop";
import { last } from "../solve/lines";
import { openAttempt } from "../solve/unsent-moves";
import { pause } from "../solve/viewer";
import { Countdown } from "./countdown";

/** What last happened. `spared`: not the solution's move, but it may be good, so it cost nothing. */
export type News = "start" | "correct" | "solved" | "good" | "spared" | "wrong" | "skipped";

// Milliseconds. The clock stands during these.
const pauses = { setup: 150, reply: 100, solved: 150, failed: 500, takeBack: 500, timeUp: 300 };

/** A run under way: one puzzle after another on the same board. */
export class Runner extends AttemptLoop {
  readonly run = signal<Schema["Run"]>();
  readonly attempt = signal<Schema["Attempt"]>();
  readonly color = signal<Color>("white");
  readonly news = signal<News>("start");
  /** The board is about to show another puzzle, so no premove is taken. */
  readonly changing = signal(true);
  /** A move waits for its verdict. */
  readonly sending = signal(false);
  /** Seconds that the last move earned or cost. */
  readonly gained = signal(0);
  readonly clock = new Countdown();
  private readonly path: { params: { path: { run: string } } };

  constructor(
    private readonly key: Pick<Schema["Run"], "id" | "kind">,
    private readonly onOver: () => void,
  ) {
    super(pauses);
    this.path = { params: { path: { run: key.id } } };
    this.resume();
  }

  /** Goes by the server's account of the run. */
  resume(): void {
    void this.exclusively(() => this.fetchOpen());
  }

  move(move: NormalMove): void {
    if (!this.attempt.value || this.error.value || this.clock.left === 0) return;
    this.takeTurn(play(this.shown.value, move));
  }

  skip(): void {
    void this.exclusively(async () => {
      await deliver(() => unwrap(api.POST("/api/v1/runs/{run}/skip", this.path)));
      this.news.value = "skipped";
      await this.fetchOpen();
    });
  }

  async stop(): Promise<void> {
    await this.ready();
    await this.exclusively(async () => {
      // So that the server's clock has run out as well.
      if (this.clock.left === 0) await pause(pauses.timeUp);
      await this.end();
    });
  }

  /** The clock stands until the turn is handed over again. */
  protected override exclusively(action: () => Promise<void>): Promise<void> {
    return super.exclusively(() => {
      this.clock.set(this.clock.left);
      return action();
    });
  }

  protected override handOver(show: () => void): void {
    this.clock.start();
    super.handOver(() => {
      this.changing.value = false;
      show();
    });
  }

  protected async judge(frame: PlayedFrame): Promise<Judged> {
    const attempt = this.attempt.value;
    if (!attempt) throw new TypeError("No puzzle is open.");
    const left = this.clock.left ?? 0;
    this.sending.value = true;
    const answer = await this.send(
      serverArbiter(attempt, () => !this.closed, { isInRun: true }),
      frame,
      this.clock.elapsed,
    ).finally(() => {
      this.sending.value = false;
    });
    const { verdict, done, run } = answer;
    const cost = run?.mistakes !== this.run.value?.mistakes;
    const mark = verdict === "correct" ? verdict : cost ? "wrong" : "good";
    this.clock.set(run?.clock_ms);
    batch(() => {
      const seconds = Math.round(((run?.clock_ms ?? 0) - left) / 1000);
      this.gained.value = seconds > 0 || cost ? seconds : 0;
      this.run.value = run;
      this.changing.value = done || mark !== "correct";
      this.news.value = done && mark !== "wrong" ? (mark === "correct" ? "solved" : "spared") : mark;
    });
    return { answer, mark };
  }

  protected async conclude(_frame: PlayedFrame, { answer: { next }, mark }: Judged): Promise<void> {
    this.sound(mark === "correct" ? "solved" : mark);
    await pause(mark === "correct" ? pauses.solved : pauses.failed);
    return next ? this.present(next) : this.finish();
  }

  protected async recover(failure: Error): Promise<void> {
    await this.fetchOpen().catch(() => {
      this.error.value = failure;
    });
  }

  private async end(): Promise<void> {
    await deliver(() => unwrap(api.POST("/api/v1/runs/{run}/stop", this.path)));
    this.finish();
  }

  private finish(): void {
    if (!this.closed) this.onOver();
    this.close();
  }

  private async fetchOpen(): Promise<void> {
    try {
      const attempt = await openAttempt({ mode: this.key.kind, run: this.key.id }, () => !this.closed);
      this.run.value = attempt.run;
      await this.present(attempt);
    } catch (thrown) {
      if (!(thrown instanceof ApiError && thrown.code === "finished")) throw thrown;
      await this.end();
    }
  }

  private async present(attempt: Schema["Attempt"]): Promise<void> {
    const opening = openingFrames(attempt.fen, attempt.setup);
    this.clock.set(this.run.value?.clock_ms, attempt.elapsed_ms);
    batch(() => {
      this.changing.value = true;
      this.jump(opening, 0);
      this.attempt.value = attempt;
      this.color.value = last(opening).position.turn;
    });
    await pause(pauses.setup);
    this.handOver(() => this.extend(this.takeUp(attempt, opening)));
  }
}
