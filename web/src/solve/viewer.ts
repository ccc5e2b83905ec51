import { computed, signal } from "@preact/signals";
import { playMoveSound, playSound } from "../board/sounds";
import { last, type Step } from "./lines";

export const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Milliseconds for each move of a line that is played out. */
export const playOutPause = 800;

/** Which position of which line the board shows, and the sounds that go with it. */
export class Viewer {
  readonly view = signal<{ steps: Step[]; index: number }>({ steps: [], index: 0 });
  readonly shown = computed(() => last(this.view.value.steps.slice(0, this.view.value.index + 1)));
  protected closed = false;

  /** Silences whatever is still being played out. */
  close(): void {
    this.closed = true;
  }

  protected jump(steps: Step[], index = steps.length - 1): void {
    this.view.value = { steps, index: Math.min(index, steps.length - 1) };
  }

  protected show(steps: Step[], index = steps.length - 1): void {
    this.jump(steps, index);
    const { ply } = this.shown.value;
    if (ply && !this.closed) playMoveSound(ply);
  }

  /** Shows these steps one by one. Once the user has moved the board, it is theirs, and the answer is false. */
  protected async playOut(steps: Step[], from: number, count: number): Promise<boolean> {
    for (let index = from; index < Math.min(steps.length, from + count); index++) {
      this.show(steps, index);
      if (!(await this.leftAlone(playOutPause))) return false;
    }
    return true;
  }

  protected async leftAlone(milliseconds: number): Promise<boolean> {
    const view = this.view.value;
    await pause(milliseconds);
    return this.view.value === view;
  }

  protected sound(name: "solved" | "good" | "wrong"): void {
    if (!this.closed) playSound(name);
  }
}
