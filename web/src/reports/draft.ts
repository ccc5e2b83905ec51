import { type Signal, signal } from "@preact/signals";
import { api, type Schema, unwrap } from "../api/client";
import { lettered, numberedMove } from "../chess/notation";
import { type Frame, play, playLine } from "../chess/ply";
import { parseTypedMove } from "../chess/typed-move";
import type { Ending } from "../solve/ending";
import { openingSteps } from "../solve/lines";
import type { Solver } from "../solve/solver";
import { refreshMe } from "../state/me";
import { t } from "../words/words";

/** The typed line in standard SAN. Throws at the first move that does not fit the position. */
function checkedSan(start: Frame, typed: string): string {
  let frame = start;
  const words = typed
    .replace(/\d+\s*[.…]+/g, " ")
    .split(/[\s,]+/)
    .filter(Boolean);
  const moves = words.map((word) => {
    const move = parseTypedMove(frame.position, word);
    if (!move) {
      const side = frame.position.turn;
      throw new Error(
        frame.ply
          ? t("page.reports.draft.illegal_move_error", { typed: word, side, move: numberedMove(frame.ply) })
          : t("page.reports.draft.illegal_first_move_error", { typed: word, side }),
      );
    }
    const next = play(frame, move);
    frame = next;
    return next.ply.san;
  });
  return moves.join(" ");
}

/** A report on one attempt: what has been typed, which outlives the form, and what became of it. */
export class Draft {
  /** By the names of the form's fields. The solution begins as the line that failed. */
  readonly typed: Record<string, string>;
  readonly mode: Signal<Schema["Mode"]>;
  readonly analysed = signal(false);
  /** The id of the user's report on this puzzle, which may be from an earlier visit. */
  readonly filed = signal<number>();
  /** That report, once it has been fetched. */
  readonly report = signal<Schema["Report"]>();

  private static readonly all = new WeakMap<Solver, Draft>();

  static of(solver: Solver, ending: Ending): Draft {
    const draft = Draft.all.get(solver) ?? new Draft(solver, ending);
    Draft.all.set(solver, draft);
    return draft;
  }

  private constructor(
    private readonly solver: Solver,
    { outcome }: Ending,
  ) {
    const before = solver.played.value.slice(openingSteps).flatMap(({ ply }) => ply?.uci ?? []);
    const claim = outcome.wrong_move ? playLine(solver.start, [...before, outcome.wrong_move]) : [];
    this.typed = { solution: claim.map(({ ply }) => lettered(ply.san)).join(" ") };
    this.mode = signal(solver.attempt.mode);
    this.filed.value = outcome.report;
    if (outcome.report !== undefined) this.fetchReport().catch(() => {});
  }

  async send(): Promise<void> {
    const field = (name: string) => this.typed[name]?.trim() || undefined;
    const body = {
      puzzle: this.solver.attempt.puzzle,
      mode: this.mode.value,
      solution: checkedSan(this.solver.start, field("solution") ?? "") || undefined,
      score: field("score"),
      program: field("program"),
      seconds: Number(field("seconds")) || undefined,
      next_best_score: field("next_best_score"),
      comment: field("comment"),
    };
    this.report.value = await unwrap(api.POST("/api/v1/reports", { body }));
    this.filed.value = this.report.value.id;
  }

  /** Makes way for another report, once the last is decided. */
  startAnew(): void {
    this.filed.value = undefined;
    this.report.value = undefined;
  }

  /** Looks whether it has been decided. If so, the user has a notice. */
  async follow(): Promise<void> {
    await this.fetchReport();
    if (this.report.value?.status !== "queued") refreshMe();
  }

  private async fetchReport(): Promise<void> {
    const { reports } = await unwrap(api.GET("/api/v1/reports"));
    this.report.value = reports.find(({ id }) => id === this.filed.value) ?? this.report.value;
  }
}
