import { batch, computed, signal } from "@preact/signals";
import type { Color, NormalMove } from "chessops/types";
import { asError, type Schema } from "../api/client";
import { openingFrames, type PlayedFrame, play, playLine, playUci } from "../chess/ply";
import { succeeded } from "../ui/format";
import type { Arbiter } from "./arbiter";
import { AttemptLoop, type Judged } from "./attempt-loop";
import { type Ending, endingOf, ownSolution } from "./ending";
import { type Line, last, lineThrough, marked, openingSteps, type Step } from "./lines";
import { Stopwatch } from "./stopwatch";
import { pause, playOutPause } from "./viewer";

/**
 * `solving`: the server judges each move. `failed`: the attempt is over, the solution still hidden.
 * `retrying`: trying on, unrated. `review`: everything is on show.
 */
export type Phase = "solving" | "failed" | "retrying" | "review";

/**
 * What the prompt has to say about the last thing that happened. `answered`: a line has ended, and the
 * board is going back for another defence. `defence`: the opponent has just played one.
 */
export type News =
  "start" | "correct" | "answered" | "defence" | "good" | "wrong" | "retry" | "solved" | "shown";

export interface Refutation {
  line: Line;
  score?: Schema["Score"];
  reasons?: Schema["Reason"][];
  slower_win?: boolean;
  pending?: boolean;
}

// Milliseconds. The clock runs during these, so they are no longer than the eye needs.
const pauses = { setup: 350, reply: 250, takeBack: 700, lineEnd: 900, branching: 500 };
const refutationPliesPlayed = 3;
const refutationTries = 30;

/** One attempt at one puzzle: what the board shows, and what each move does. */
export class Solver extends AttemptLoop {
  readonly attempt: Schema["Attempt"];
  /** The position that the solver first has to move in. */
  readonly start: Step;
  /** The way to `start`. */
  readonly opening: Step[];
  readonly color: Color;
  readonly stopwatch: Stopwatch;
  readonly phase = signal<Phase>("solving");
  readonly news = signal<News>("start");
  readonly hint = signal<Schema["Hint"]>();
  /** The author’s other defence that `played` is in. */
  readonly defence = signal<Schema["Defence"]>();
  /** The verdict on the latest move. */
  readonly ruling = signal<Schema["Verdict"]>();
  readonly ending = signal<Ending>();
  readonly refutation = signal<Refutation>();
  /** The moves that the user has tried on the board during the review. */
  readonly analysis = signal<Line>();
  readonly inPlay = computed(() => this.phase.value === "solving" || this.phase.value === "retrying");
  readonly canMove = computed(
    () => this.inPlay.value && !this.busy.value && this.shown.value === this.played.value.at(-1),
  );
  readonly canAnalyse = computed(
    () => this.phase.value === "review" && !this.busy.value && this.view.value.index > 0,
  );

  constructor(
    readonly arbiter: Arbiter,
    private readonly onEnd?: (outcome: Schema["Outcome"]) => void,
  ) {
    super(pauses);
    const { attempt } = arbiter;
    this.attempt = attempt;
    this.opening = openingFrames(attempt.fen, attempt.setup);
    this.start = last(this.opening);
    this.color = this.start.position.turn;
    this.stopwatch = new Stopwatch(arbiter);
    this.jump(this.opening.slice(0, 1));
    void this.exclusively(async () => {
      await pause(pauses.setup);
      // A premove was not meant for a position further on.
      if (attempt.played.length > 0) this.adopt(attempt);
      else this.handOver(() => this.adopt(attempt));
    });
  }

  move(move: NormalMove): void {
    const frame = play(this.shown.value, move);
    if (this.canAnalyse.value) this.analyse(frame);
    else if (this.canMove.value) this.takeTurn(frame);
  }

  override get toMoveIn(): Step {
    if (this.phase.value !== "review") return super.toMoveIn;
    return this.view.value.index > 0 ? this.shown.value : this.start;
  }

  override turnToMove(): void {
    const { steps, index } = this.view.value;
    if (this.phase.value === "failed") this.retry();
    else if (this.phase.value === "review") this.jump(steps, Math.max(1, index));
    else super.turnToMove();
  }

  async askForHint(): Promise<void> {
    await this.ready();
    if (this.phase.value !== "solving") return;
    await this.exclusively(async () => {
      this.hint.value = await this.arbiter.hint();
      this.jump(this.played.value);
    });
  }

  async giveUp(): Promise<void> {
    await this.ready();
    if (this.phase.value !== "solving") return;
    await this.exclusively(async () => {
      this.adopt(await this.arbiter.giveUp(this.stopwatch.elapsed));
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

  /** Looks whether the appeal against the failure has been decided. */
  async followAppeal(): Promise<void> {
    const attempt = await this.fetchAttempt();
    if (!attempt || attempt.outcome?.appeal || this.busy.value || this.closed) return;
    this.ruling.value = undefined;
    if (attempt.outcome?.overturned_by) {
      this.refutation.value = undefined;
      this.adopt(attempt);
    } else this.end(attempt);
  }

  retry(): void {
    this.refutation.value = undefined;
    this.enter("retrying", "retry");
    this.jump(this.played.value);
  }

  showSolution(): void {
    if (!this.busy.value) this.review("shown", this.played.value.length);
  }

  protected async judge(frame: PlayedFrame): Promise<Judged> {
    this.hint.value = undefined;
    const answer = await (this.phase.value === "solving" ? this.submit(frame) : this.checkRetry(frame));
    if (!answer.done) this.news.value = answer.defence && !answer.reply ? "answered" : answer.verdict;
    return { answer, mark: answer.verdict };
  }

  protected override async goOn(frame: PlayedFrame, judged: Judged): Promise<void> {
    const { defence, reply } = judged.answer;
    if (!defence) return super.goOn(frame, judged);
    const steps = [...this.opening, ...playLine(this.start, defence.line)];
    if (!reply) {
      await pause(pauses.lineEnd);
      this.jump(steps.slice(0, -1));
    }
    await pause(reply ? pauses.reply : pauses.branching);
    this.handOver(() => {
      this.defence.value = defence;
      this.news.value = "defence";
      this.extend(steps);
    });
  }

  protected conclude(frame: PlayedFrame, { mark }: Judged): void {
    if (mark === "correct") {
      this.sound("solved");
      this.review("solved");
    } else this.fail(frame);
  }

  protected async recover(failure: Error): Promise<void> {
    this.error.value = failure;
    this.jump(this.played.value);
    const attempt = this.ending.value ? undefined : await this.fetchAttempt();
    if (attempt) this.adopt(attempt);
    // The prompt says how it ended.
    if (attempt?.done) this.error.value = undefined;
  }

  private fetchAttempt(): Promise<Schema["Attempt"] | undefined> {
    return this.arbiter.look().catch(() => undefined);
  }

  private analyse(frame: PlayedFrame): void {
    const { steps, index } = this.view.value;
    const tried = [...steps.slice(0, index + 1), frame];
    const known = lineThrough(this.ending.value?.lines ?? [], tried);
    if (!known) this.analysis.value = { steps: tried, branchesAt: openingSteps };
    this.show(known?.steps ?? tried, index + 1);
  }

  private adopt(attempt: Schema["Attempt"]): void {
    const played = this.takeUp(attempt, this.opening);
    this.played.value = [...played, ...ownSolution(last(played), attempt.outcome)];
    this.show(this.played.value);
    this.hint.value = attempt.hint;
    this.defence.value = attempt.defence;
    const meetsDefence = attempt.defence?.line.length === attempt.played.length;
    this.news.value = attempt.last_verdict === "good" ? "good" : meetsDefence ? "defence" : "start";
    const outcome = this.end(attempt)?.outcome;
    if (!outcome) return;
    if (outcome.wrong_move) this.fail(playUci(last(played), outcome.wrong_move));
    else if (succeeded(outcome.result)) this.review("solved");
    else this.review("shown", played.length);
  }

  private end(answer: Schema["Attempt"] | Schema["Verdict"]): Ending | undefined {
    const ending = endingOf(answer, this.opening);
    if (!ending) return undefined;
    this.hint.value = undefined;
    this.ending.value = ending;
    this.onEnd?.(ending.outcome);
    return ending;
  }

  private async submit(frame: PlayedFrame): Promise<Schema["Verdict"]> {
    const answer = await this.awaitRuling(this.send(this.arbiter, frame, this.stopwatch.elapsed));
    this.end(answer);
    return answer;
  }

  private async checkRetry(frame: PlayedFrame): Promise<Schema["Verdict"]> {
    const { line = [], after = [] } = this.defence.value ?? {};
    const since = [...this.played.value, frame].slice(openingSteps + line.length);
    const moves = [...after, ...since.flatMap(({ ply }) => (ply?.color === this.color ? [ply.uci] : []))];
    const ask = () => this.arbiter.retry(moves);
    const answer = await this.awaitRuling(ask());
    const askAgain = async () => (await ask()).refutation ?? { available: false, pending: true };
    if (answer.verdict !== "correct")
      void this.refute(marked(frame, answer.verdict), askAgain, answer.refutation);
    return answer;
  }

  private async awaitRuling(request: Promise<Schema["Verdict"]>): Promise<Schema["Verdict"]> {
    this.ruling.value = undefined;
    this.ruling.value = await this.stopwatch.during(request);
    return this.ruling.value;
  }

  private fail(frame: PlayedFrame): void {
    const step = marked(frame, this.ending.value?.outcome.result === "not_best" ? "good" : "wrong");
    this.enter("failed", "wrong");
    this.sound("wrong");
    this.jump([...this.played.value, step]);
    const view = this.view.value;
    const ask = () => this.arbiter.refutation();
    void Promise.all([this.refute(step, ask), pause(playOutPause)]).then(
      ([steps]) => this.view.value === view && this.playOut(steps, view.steps.length, refutationPliesPlayed),
    );
  }

  /** Asks until the refutation comes, or is no longer on show. Gives the line with as much as is known. */
  private async refute(
    failed: Step,
    ask: () => Promise<Schema["Refutation"]>,
    known?: Schema["Refutation"],
  ): Promise<Step[]> {
    const line = { steps: [...this.played.value, failed], branchesAt: this.played.value.length };
    const awaited = { line, pending: true };
    this.refutation.value = awaited;
    const wanted = () => !this.closed && this.refutation.value === awaited;
    // The verdict stands without a refutation, so a failure to get one is not worth a message.
    const askOnce = () => ask().catch(() => undefined);
    let answer = known ?? (await askOnce());
    for (let tries = 1; (!answer || answer.pending) && tries < refutationTries && wanted(); tries++) {
      await pause(1000 * tries);
      answer = await askOnce();
    }
    const steps = [...line.steps, ...playLine(failed, answer?.line ?? [])];
    if (wanted()) this.refutation.value = { ...answer, line: { ...line, steps }, pending: false };
    return steps;
  }

  private review(news: News, index = this.played.value.length - 1): void {
    const { lines = [], defences = [], mistake } = this.ending.value ?? {};
    const known = news === "solved" ? lines : [...lines, ...defences];
    const steps = lineThrough(known, this.played.value)?.steps ?? this.played.value;
    this.enter("review", news);
    if (news !== "solved" && mistake && this.attempt.mistake && lines[0]) {
      this.jump(steps, openingSteps - 1);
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
