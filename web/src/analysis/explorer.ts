import type { NormalMove } from "chessops/types";
import { play } from "../chess/ply";
import type { Step } from "../solve/lines";
import { Playable } from "../solve/playable";

/** A board on which both sides' pieces can be moved, from any position of a line. */
export class Explorer extends Playable {
  constructor(steps: Step[], index = steps.length - 1) {
    super();
    this.jump(steps, index);
    this.played.value = steps.slice(0, index + 1);
  }

  override goTo(steps: Step[], index: number): void {
    // Going to the position on show must not lose the moves after it.
    if (steps[index] !== this.shown.value) super.goTo(steps, index);
    this.played.value = this.view.value.steps.slice(0, this.view.value.index + 1);
  }

  move(move: NormalMove): void {
    const { steps, index } = this.view.value;
    const frame = play(this.shown.value, move);
    if (steps[index + 1]?.ply?.uci === frame.ply.uci) this.goTo(steps, index + 1);
    else this.extend([...this.played.value, frame]);
  }
}
