import { signal } from "@preact/signals";
import type { Color, NormalMove } from "chessops/types";
import { fenOf, movesIn } from "../analysis/address";
import { askEngine } from "../analysis/ask-engine";
import { api, asError, type Schema } from "../api/client";
import { play, playUci } from "../chess/ply";
import { last, type Step } from "../solve/lines";
import { Playable } from "../solve/playable";

export type Standing = Schema["PlayedOn"];

export const reachedGoal = ({ finish }: Standing): boolean =>
  finish === "mate" || finish === "plain" || finish === "held";

interface Terms {
  side: Color;
  /** Without one, the game is played for a win if there is one, and otherwise to hold it. */
  goal?: Schema["PlayOnGoal"];
  toMate: boolean;
}

/** A game against the engine, to win it or to hold it. The server gets the whole of it with each move. */
export class Game extends Playable {
  readonly side: Color;
  readonly standing = signal<Standing>();
  readonly goal = signal<Schema["PlayOnGoal"]>();
  /** Neither a plain win nor the number of moves held ends the game. */
  readonly toMate = signal(false);

  constructor(steps: Step[], { side, goal, toMate }: Terms) {
    super();
    this.side = side;
    this.goal.value = goal;
    this.toMate.value = toMate;
    this.played.value = steps;
    this.jump(steps);
  }

  get canMove(): boolean {
    const waiting = this.busy.value || this.error.value || this.standing.value?.over;
    return !waiting && this.shown.value === last(this.played.value);
  }

  move(move: NormalMove): void {
    if (!this.canMove) return;
    this.extend([...this.played.value, play(this.shown.value, move)]);
    void this.ask();
  }

  /** Back to where so many moves had been played. */
  takeBack(ply: number): void {
    this.played.value = this.played.value.slice(0, ply + 1);
    this.jump(this.played.value);
    this.standing.value = undefined;
  }

  playToMate(): void {
    this.toMate.value = true;
    this.jump(this.played.value);
    this.standing.value = undefined;
  }

  async ask(): Promise<void> {
    if (this.busy.value) return;
    this.busy.value = true;
    this.error.value = undefined;
    const steps = this.played.value;
    try {
      const standing = await this.send(steps);
      this.handOver(() => {
        this.standing.value = standing;
        if (standing.reply) this.extend([...steps, playUci(last(steps), standing.reply)]);
      });
      if (standing.over) this.sound(reachedGoal(standing) ? "solved" : "wrong");
    } catch (thrown) {
      this.error.value = asError(thrown);
      this.busy.value = false;
    }
  }

  protected async send(steps: Step[]): Promise<Standing> {
    const body = {
      fen: fenOf(last(steps.slice(0, 1)).position),
      moves: steps.length > 1 ? movesIn(steps) : undefined,
      side: this.side,
      goal: this.goal.value,
      to_mate: this.toMate.value,
    };
    const standing = await askEngine(() => api.POST("/api/v1/play-on", { body }));
    if (standing.finish !== "never_won" || this.goal.value) return standing;
    this.goal.value = "hold";
    return this.send(steps);
  }
}
