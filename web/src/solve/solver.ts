import { batch, computed, signal } from "@preact/signals";
import type { Color, NormalMove } from "chessops/types";
import { api, asError, type Schema, unwrap } from "../api/client";
import { openingFrames, type PlayedFrame, play, playLine, playUci } from "../chess/ply";
import {
  type Line,
  last,
  lineThrough,
  marked,
  mistakeLine,
  openingSteps,
  type Step,
  solutionLines,
} from "./lines";
import { Stopwatch } from "./stopwatch";
import { pause, playOutPause, Viewer } from "./viewer";

/**
 * `solving`: the server judges each move. `failed`: the attempt is over, the solution still hidden.
 * `retrying`: trying on, unrated, against the solution. `review`: everything is on show.
 */
export type Phase = "solving" | "failed" | "retrying" | "review";

/** What the prompt has to say about the last thing that happened. */
export type News = "start" | "correct" | "good" | "wrong" | "retry" | "solved" | "shown";

export interface Ending {
  solution: Schema["Solution"];
  outcome: Schema["Outcome"];
  lines: Line[];
  /** The move of the game, and what it allowed. */
  mistake?: Line;
}

export interface Refutation {
  line: Line;
  score?: Schema["Score"];
}

// Milliseconds. The clock runs during these, so they are no longer than the eye needs.
const pauses = { setup: 350, reply: 250, takeBack: 700 };
const refutationPliesPlayed = 3;

/** One attempt at one puzzle: what the board shows, and what each move does. */
export class Solver extends Viewer {
  /** The position that the solver first has to move in. */
  readonly start: Step;
  readonly color: Color;
  readonly stopwatch: Stopwatch;
  readonly phase = signal<Phase>("solving");
  readonly news = signal<News>("start");
  readonly hint = signal<Schema["Hint"]>();
  /** A typed pawn move that waits for its piece. */
  readonly typedPromotion = signal<NormalMove>();
  readonly ending = signal<Ending>();
  readonly refutation = signal<Refutation>();
  /** The moves that the user has tried on the board during the review. */
  readonly analysis = signal<Line>();
  readonly error = signal<Error>();
  /** The opening, then the correct moves and their replies. */
  readonly played = signal<Step[]>([]);
  readonly busy = signal(false);
  readonly inPlay = computed(() => this.phase.value === "solving" || this.phase.value === "retrying");
  readonly canMove = computed(
    () => this.inPlay.value && !this.busy.value && this.shown.value === this.played.value.at(-1),
  );
  readonly canAnalyse = computed(
    () => this.phase.value === "review" && !this.busy.value && this.view.value.index > 0,
  );

  private readonly opening: Step[];
  private readonly path: { params: { path: { attempt: string } } };

  constructor(
    readonly attempt: Schema["Attempt"],
    private readonly onEnd?: (outcome: Schema["Outcome"]) => void,
  ) {
    super();
    this.opening = openingFrames(attempt.fen, attempt.setup);
    this.start = last(this.opening);
    this.color = this.start.position.turn;
    this.path = { params: { path: { attempt: attempt.attempt } } };
    this.stopwatch = new Stopwatch(attempt);
    this.jump(this.opening.slice(0, 1));
    void this.exclusively(async () => {
      await pause(pauses.setup);
      // A premove was not meant for a position further on.
      if (attempt.played.length > 0) this.adopt(attempt);
      else this.handOver(() => this.adopt(attempt));
    });
  }

  /** Resolves when nothing is being played out or sent. */
  async ready(): Promise<void> {
    while (this.busy.value) await pause(20);
  }

  move(move: NormalMove): void {
    const frame = play(this.shown.value, move);
    if (this.canAnalyse.value) this.analyse(frame);
    if (!this.canMove.value) return;
    void this.exclusively(async () => {
      this.hint.value = undefined;
      this.show([...this.played.value, frame]);
      await (this.phase.value === "solving" ? this.submit(frame) : this.checkRetry(frame));
    });
  }

  async askForHint(): Promise<void> {
    await this.ready();
    if (this.phase.value !== "solving") return;
    await this.exclusively(async () => {
      this.hint.value = await unwrap(api.POST("/api/v1/attempts/{attempt}/hint", this.path));
      this.jump(this.played.value);
    });
  }

  async giveUp(): Promise<void> {
    await this.ready();
    if (this.phase.value !== "solving") return;
    await this.exclusively(async () => {
      this.adopt(await unwrap(api.POST("/api/v1/attempts/{attempt}/give-up", this.path)));
    });
  }

  /** Starts the clock again. The attempt may have run out meanwhile. */
  resume(wasThinking = false): void {
    this.stopwatch.resume(wasThinking).then(
      (attempt) => attempt.done && !this.ending.value && this.adopt(attempt),
      (thrown) => {
        this.error.value = asError(thrown);
      },
    );
  }

  retry(): void {
    this.enter("retrying", "retry");
    this.jump(this.played.value);
  }

  showSolution(): void {
    if (!this.busy.value) this.review("shown", this.played.value.length);
  }

  /** Looks at another position, as the user asked. */
  goTo(steps: Step[], index: number): void {
    if (this.busy.value || !steps[index]) return;
    if (index > this.view.value.index) this.show(steps, index);
    else this.jump(steps, index);
  }

  private analyse(frame: PlayedFrame): void {
    const { steps, index } = this.view.value;
    const tried = [...steps.slice(0, index + 1), frame];
    const known = lineThrough(this.ending.value?.lines ?? [], tried);
    if (!known) this.analysis.value = { steps: tried, branchesAt: openingSteps };
    this.show(known?.steps ?? tried, index + 1);
  }

  /** Runs one thing at a time. After a failure the server says where the attempt really stands. */
  private async exclusively(action: () => Promise<void>): Promise<void> {
    if (this.busy.value) return;
    this.busy.value = true;
    this.error.value = undefined;
    try {
      await action();
    } catch (thrown) {
      this.error.value = asError(thrown);
      this.jump(this.played.value);
      await unwrap(api.GET("/api/v1/attempts/{attempt}", this.path)).then(
        (attempt) => this.adopt(attempt),
        () => {},
      );
    }
    this.busy.value = false;
  }

  /** Shows the opponent's move and frees the board in one step, so that a premove is played. */
  private handOver(show: () => void): void {
    batch(() => {
      show();
      this.busy.value = false;
    });
  }

  private adopt(attempt: Schema["Attempt"]): void {
    this.played.value = [...this.opening, ...playLine(this.start, attempt.played)];
    this.show(this.played.value);
    this.hint.value = attempt.hint;
    this.news.value = attempt.last_verdict === "good" ? "good" : "start";
    if (!this.end(attempt)) return;
    const { result, wrong_move: wrongMove } = attempt.outcome ?? {};
    if (wrongMove) this.fail(playUci(last(this.played.value), wrongMove));
    else if (result === "solved") this.review("solved");
    else this.review("shown", this.played.value.length);
  }

  private end({ solution, outcome }: Pick<Schema["Attempt"], "solution" | "outcome">): boolean {
    if (!solution || !outcome) return false;
    this.hint.value = undefined;
    this.ending.value = {
      solution,
      outcome,
      lines: solutionLines(solution.tree, this.opening),
      mistake: solution.mistake && mistakeLine(solution.mistake, this.opening),
    };
    this.onEnd?.(outcome);
    return true;
  }

  private async submit(frame: PlayedFrame): Promise<void> {
    const answer = await unwrap(
      api.POST("/api/v1/attempts/{attempt}/moves", { ...this.path, body: { move: frame.ply.uci } }),
    );
    const ended = this.end(answer);
    if (answer.verdict === "correct") await this.accept(frame, ended ? undefined : answer.reply);
    else if (ended) this.fail(frame);
    else await this.takeBack(frame, answer.verdict);
  }

  private async checkRetry(frame: PlayedFrame): Promise<void> {
    const steps = [...this.played.value, frame];
    const line = lineThrough(this.ending.value?.lines ?? [], steps);
    if (!line) return this.takeBack(frame, "wrong");
    return this.accept(frame, line.steps.slice(0, line.solutionEnd)[steps.length]?.ply?.uci);
  }

  private async accept(frame: PlayedFrame, reply: string | undefined): Promise<void> {
    this.played.value = [...this.played.value, marked(frame, "correct")];
    this.jump(this.played.value);
    if (!reply) {
      this.sound("solved");
      return this.review("solved");
    }
    this.news.value = "correct";
    await pause(pauses.reply);
    this.handOver(() => {
      this.played.value = [...this.played.value, playUci(frame, reply)];
      this.show(this.played.value);
    });
  }

  private async takeBack(frame: PlayedFrame, verdict: "good" | "wrong"): Promise<void> {
    this.news.value = verdict;
    this.sound(verdict);
    this.jump([...this.played.value, marked(frame, verdict)]);
    await pause(pauses.takeBack);
    this.jump(this.played.value);
  }

  private fail(frame: PlayedFrame): void {
    const step = marked(frame, this.ending.value?.outcome.result === "not_best" ? "good" : "wrong");
    const line = { steps: [...this.played.value, step], branchesAt: this.played.value.length };
    this.enter("failed", "wrong");
    this.sound("wrong");
    this.refutation.value = { line };
    this.jump(line.steps);
    // The verdict stands without a refutation, so a failure to get one is not worth a message.
    this.refute(line).catch(() => {});
  }

  private async refute(failure: Line): Promise<void> {
    const view = this.view.value;
    const [{ line = [], score }] = await Promise.all([
      unwrap(api.GET("/api/v1/attempts/{attempt}/refutation", this.path)),
      pause(playOutPause),
    ]);
    const steps = [...failure.steps, ...playLine(last(failure.steps), line)];
    this.refutation.value = { line: { ...failure, steps }, score };
    if (this.view.value === view) await this.playOut(steps, failure.steps.length, refutationPliesPlayed);
  }

  private review(news: News, index = this.played.value.length - 1): void {
    const { lines = [], mistake } = this.ending.value ?? {};
    const steps = lineThrough(lines, this.played.value)?.steps ?? this.played.value;
    this.enter("review", news);
    if (mistake && this.attempt.mistake && lines[0]) {
      this.jump(steps, news === "solved" ? index : openingSteps - 1);
      void this.compare(mistake, lines[0]);
    } else this.jump(steps, Math.max(openingSteps, index));
  }

  /** Plays out what the game's mistake allowed, and then the move that was best. */
  private async compare(mistake: Line, best: Line): Promise<void> {
    const undisturbed =
      (await this.leftAlone(playOutPause)) &&
      (await this.playOut(mistake.steps, openingSteps - 1, 2 + refutationPliesPlayed)) &&
      (await this.leftAlone(playOutPause));
    if (undisturbed) await this.playOut(best.steps, openingSteps - 1, 2);
  }

  private enter(phase: Phase, news: News): void {
    batch(() => {
      this.phase.value = phase;
      this.news.value = news;
    });
  }
}
