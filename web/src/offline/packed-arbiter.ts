import type { Schema } from "../api/client";
import type { Arbiter } from "../solve/arbiter";
import type { Move } from "../solve/unsent-moves";
import { me, refreshMe } from "../state/me";
import { type Draft, type KeptPack, keepDraft, keepUnsent, nowIn } from "./device";

/** Where some moves lead in a packed puzzle's table of turns. */
interface Standing {
  played: string[];
  defence?: Schema["Defence"];
  result?: "solved" | "wrong" | "not_best";
  last?: Schema["Verdict"];
}

function follow({ turns }: Schema["PackedPuzzle"], moves: string[], goodMovesTakenBack: number): Standing {
  const standing: Standing = { played: [] };
  let turn = turns[0];
  let takenBack = 0;
  for (const move of moves) {
    const correct = turn?.correct.find((listed) => listed.move === move);
    if (correct) {
      const { reply, defence, next } = correct;
      standing.played = defence?.line ?? [...standing.played, move, ...(reply ? [reply] : [])];
      standing.defence = defence ?? standing.defence;
      standing.last = { verdict: "correct", move, reply, defence, done: next === undefined };
      if (next === undefined) standing.result = "solved";
      else turn = turns[next];
      if (!reply) takenBack = 0;
    } else {
      const isGood = turn?.good?.includes(move);
      standing.last = { verdict: isGood ? "good" : "wrong", move, provisional: !isGood, done: false };
      if (!isGood || ++takenBack > goodMovesTakenBack) standing.result = isGood ? "not_best" : "wrong";
    }
  }
  return standing;
}

/** Stands in for the server, by what a pack lists. Each step is stored before it is shown. */
export class PackedArbiter implements Arbiter {
  readonly attempt: Schema["Attempt"];
  readonly isOffline = true;
  private readonly key = crypto.randomUUID();
  private hasGivenUp = false;

  constructor(
    private readonly pack: KeptPack,
    private draft: Draft,
  ) {
    this.attempt = { ...this.view(), resumed: draft.moves.length > 0 };
  }

  async move({ move }: Move, elapsed: number): Promise<Schema["Verdict"]> {
    const draft = { ...this.draft, moves: [...this.draft.moves, move], time_ms: elapsed };
    const { result, last } = this.follow(draft.moves);
    await (result ? this.keepAsEnded(draft) : keepDraft(draft));
    this.draft = draft;
    const { done, solution, outcome } = this.view();
    return { verdict: "wrong", move, ...last, done, solution, outcome, elapsed_ms: elapsed };
  }

  async retry(moves: string[]): Promise<Schema["Verdict"]> {
    const { last } = this.follow(moves);
    if (!last) throw new TypeError("A retry has a move.");
    return { ...last, refutation: this.refutationOf(moves) };
  }

  async giveUp(elapsed: number): Promise<Schema["Attempt"]> {
    this.draft = { ...this.draft, time_ms: elapsed };
    await this.keepAsEnded(this.draft);
    this.hasGivenUp = true;
    return this.view();
  }

  hint = async () => undefined;
  refutation = async () => this.refutationOf(this.draft.moves);
  look = async () => this.view();
  pause = (_idle: number, elapsed: number) => keepDraft({ ...this.draft, time_ms: elapsed });
  resume = async (_wasThinking: boolean, elapsed: number) => ({ ...this.view(), elapsed_ms: elapsed });

  private follow(moves: string[]): Standing {
    return follow(this.draft.puzzle, moves, this.pack.good_moves_taken_back);
  }

  /** Only the move that was played in the game has come with one. */
  private refutationOf(moves: string[]): Schema["Refutation"] {
    const { mistake, reasons } = this.draft.puzzle.solution;
    const isFirstTurn = this.follow(moves).played.length === 0;
    if (!mistake || !isFirstTurn || moves.at(-1) !== mistake.move) return { available: false };
    const against = reasons.filter(({ kind, line }) => kind === "allows" && line[0] === mistake.move);
    return { available: true, line: mistake.line, score: mistake.score, reasons: against };
  }

  private async keepAsEnded({ pack, puzzle: { puzzle }, moves, time_ms: time }: Draft): Promise<void> {
    const attempt = { key: this.key, puzzle, moves, time_ms: Math.round(time), at: nowIn(this.pack) };
    await keepUnsent({ user: this.pack.user, byGuest: me().guest, pack, attempt });
    refreshMe();
  }

  private view(): Schema["Attempt"] {
    const { puzzle, moves, time_ms: time } = this.draft;
    const { played, defence, result: byMove, last } = this.follow(moves);
    const result = this.hasGivenUp ? "gave_up" : byMove;
    const wrongMove = byMove && byMove !== "solved" ? last?.move : undefined;
    return {
      ...puzzle,
      attempt: this.key,
      mode: "offline",
      rated: false,
      resumed: false,
      played,
      defence,
      moves_made: moves.length,
      last_verdict: last?.verdict,
      elapsed_ms: time,
      par_ms: 0,
      paused: false,
      done: !!result,
      solution: result && puzzle.solution,
      outcome: result && { result, time_ms: time, hints: 0, starred: false, wrong_move: wrongMove },
    };
  }
}
