import { batch, signal } from "@preact/signals";
import type { NormalMove } from "chessops/types";
import type { Schema } from "../api/client";
import { last, type Step } from "./lines";
import { pause, Viewer } from "./viewer";

/** A board on which the user moves, by hand or by typing. */
export abstract class Playable extends Viewer {
  /** The line at whose end the next move is made. */
  readonly played = signal<Step[]>([]);
  readonly busy = signal(false);
  readonly error = signal<Error>();
  /** A typed pawn move that waits for its piece. */
  readonly typedPromotion = signal<NormalMove>();

  abstract move(move: NormalMove): void;

  /** The position in which a typed move is made. */
  get toMoveIn(): Step {
    return last(this.played.value);
  }

  /** Shows that position, so that the move can be made on the board. */
  turnToMove(): void {
    this.goTo(this.played.value, this.played.value.length - 1);
  }

  /** Resolves when nothing is being played out or sent. */
  async ready(): Promise<void> {
    while (this.busy.value) await pause(20);
  }

  override goTo(steps: Step[], index: number): void {
    if (!this.busy.value) super.goTo(steps, index);
  }

  override async demonstrate(reason: Schema["Reason"], before: Step[]): Promise<void> {
    await this.ready();
    await super.demonstrate(reason, before);
  }

  /** Shows the opponent's move and frees the board in one step, so that a premove is played. */
  protected handOver(show: () => void): void {
    batch(() => {
      show();
      this.busy.value = false;
    });
  }

  protected extend(steps: Step[]): void {
    this.played.value = steps;
    this.show(steps);
  }
}
