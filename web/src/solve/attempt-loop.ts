import { asError, type Schema } from "../api/client";
import type { Mark } from "../board/board";
import { type PlayedFrame, playLine, playUci } from "../chess/ply";
import type { Arbiter } from "./arbiter";
import { last, marked, type Step } from "./lines";
import { Playable } from "./playable";
import { pause } from "./viewer";

/** The server's answer to a move, and how the move is marked on the board. */
export interface Judged {
  answer: Schema["Verdict"];
  mark: Mark;
}

/** The turns of an attempt: a move is shown and judged, and then answered, taken back, or the last. */
export abstract class AttemptLoop extends Playable {
  /** By the server's last answer. It tells a move that is played again from one that is sent again. */
  private movesMade = 0;

  /** For how many milliseconds a move stays on show before the reply, or before it is taken back. */
  constructor(private readonly pauses: { reply: number; takeBack: number }) {
    super();
  }

  protected abstract judge(frame: PlayedFrame): Promise<Judged>;

  /** Goes on from the move that has ended the attempt, which is on show. */
  protected abstract conclude(frame: PlayedFrame, judged: Judged): Promise<void> | void;

  /** Asks where things really stand: a request that failed may have arrived all the same. */
  protected abstract recover(failure: Error): Promise<void>;

  /** Runs one thing at a time. */
  protected async exclusively(action: () => Promise<void>): Promise<void> {
    if (this.busy.value || this.closed) return;
    this.busy.value = true;
    this.error.value = undefined;
    await action().catch((thrown) => this.recover(asError(thrown)));
    this.busy.value = false;
  }

  /** Counts moves from the server's account of an attempt, and gives the line that it has reached. */
  protected takeUp(attempt: Schema["Attempt"], opening: Step[]): Step[] {
    this.movesMade = attempt.moves_made;
    return [...opening, ...playLine(last(opening), attempt.played)];
  }

  protected async send(arbiter: Arbiter, frame: PlayedFrame, elapsed: number): Promise<Schema["Verdict"]> {
    const answer = await arbiter.move({ move: frame.ply.uci, moves_made: this.movesMade }, elapsed);
    this.movesMade = answer.moves_made ?? this.movesMade;
    return answer;
  }

  protected takeTurn(frame: PlayedFrame): void {
    void this.exclusively(async () => {
      const before = this.played.value;
      this.show([...before, frame]);
      const judged = await this.judge(frame);
      const { answer, mark } = judged;
      const steps = [...before, marked(frame, mark)];
      if (mark === "correct") this.played.value = steps;
      this.jump(steps);
      await (answer.done ? this.conclude(frame, judged) : this.goOn(frame, judged));
    });
  }

  /** Answers the move that is on show, or takes it back. */
  protected async goOn(frame: PlayedFrame, { answer: { reply }, mark }: Judged): Promise<void> {
    const steps = this.played.value;
    if (mark !== "correct") this.sound(mark);
    await pause(reply ? this.pauses.reply : this.pauses.takeBack);
    this.handOver(() => (reply ? this.extend([...steps, playUci(frame, reply)]) : this.jump(steps)));
  }
}
