import { signal } from "@preact/signals";
import { askEngine } from "../analysis/ask-engine";
import { api, type Schema, unwrap } from "../api/client";
import { playLine, startFrame } from "../chess/ply";
import { Game, type Standing } from "../play-on/game";
import { last, type Step } from "../solve/lines";

/** A game whose moves the server keeps until it has a result. From then on it is played on, unrecorded. */
export class DrillGame extends Game {
  readonly drill;
  readonly gaveUp = signal(false);

  constructor(drill: Schema["Drill"]) {
    const start = startFrame(drill.fen);
    const terms = { side: start.position.turn, goal: drill.goal, toMate: drill.to_mate };
    super([start, ...playLine(start, drill.moves)], terms);
    this.drill = signal(drill);
    this.standing.value = drill.standing;
  }

  async giveUp(): Promise<void> {
    await this.ready();
    this.drill.value = await unwrap(api.POST("/api/v1/drills/{drill}/give-up", { params: this.params }));
    // The move that was on its way may have ended it.
    if (this.standing.value?.over) return;
    this.gaveUp.value = true;
    this.error.value = undefined;
    this.standing.value = { score: {}, over: true };
  }

  protected override async send(steps: Step[]): Promise<Standing> {
    const move = last(steps).ply?.uci;
    if (this.drill.value.result || !move) return super.send(steps);
    const request = { params: this.params, body: { move, ply: steps.length - 2 } };
    this.drill.value = await askEngine(() => api.POST("/api/v1/drills/{drill}/moves", request));
    const { standing } = this.drill.value;
    if (!standing) throw new TypeError("A move was answered without a standing.");
    return standing;
  }

  private get params() {
    return { path: { drill: String(this.drill.value.id) } };
  }
}
