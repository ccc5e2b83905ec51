import { batch, computed, signal } from "@preact/signals";
import type { Schema } from "../api/client";
import { playMoveSound, playSound } from "../board/sounds";
import { type Demonstration, demonstrationOf } from "./demonstration";
import { last, type Step } from "./lines";

export const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Milliseconds for each move of a line that is played out. */
export const playOutPause = 800;

// Milliseconds: to see where a reason's line begins, and to take in its arrows.
const demonstrationPauses = { start: 400, arrows: 2200 };

interface View {
  steps: Step[];
  index: number;
}

/** Which position of which line the board shows, and the sounds that go with it. */
export class Viewer {
  readonly view = signal<View>({ steps: [], index: 0 });
  readonly shown = computed(() => last(this.view.value.steps.slice(0, this.view.value.index + 1)));
  /** The reason whose line is on the board. Going to any other line ends it. */
  readonly demonstration = computed(() => {
    const latest = this.latestDemonstration.value;
    return latest?.line.steps === this.view.value.steps ? latest : undefined;
  });
  readonly arrows = computed(() => {
    const demonstration = this.demonstration.value;
    return demonstration?.arrowsAt === this.view.value.index ? demonstration.arrows : undefined;
  });
  protected closed = false;
  private readonly latestDemonstration = signal<Demonstration & { interrupted: View }>();

  constructor(steps: Step[] = [], index?: number) {
    if (steps.length > 0) this.jump(steps, index);
  }

  /** Silences whatever is still being played out. */
  close(): void {
    this.closed = true;
  }

  /** Looks at another position, as the user asked. */
  goTo(steps: Step[], index: number): void {
    if (!steps[index]) return;
    if (index > this.view.value.index) this.show(steps, index);
    else this.jump(steps, index);
  }

  /** Plays a reason's line from the end of `before`, and lingers where its arrows are. */
  async demonstrate(reason: Schema["Reason"], before: Step[]): Promise<void> {
    const demonstration = demonstrationOf(reason, before);
    const { line, arrowsAt } = demonstration;
    const interrupted = this.demonstration.value?.interrupted ?? this.view.value;
    batch(() => {
      this.latestDemonstration.value = { ...demonstration, interrupted };
      this.jump(line.steps, line.branchesAt - 1);
    });
    for (let index = line.branchesAt; index < line.steps.length; index++) {
      const usual =
        line.steps[index - 1]?.ply && index > line.branchesAt ? playOutPause : demonstrationPauses.start;
      if (!(await this.leftAlone(index - 1 === arrowsAt ? demonstrationPauses.arrows : usual))) return;
      this.show(line.steps, index);
    }
  }

  endDemonstration(): void {
    const interrupted = this.demonstration.value?.interrupted;
    if (interrupted) this.jump(interrupted.steps, interrupted.index);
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
