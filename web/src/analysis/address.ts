// A position and the moves from it live in the address, so that they survive a reload.
import type { Chess } from "chessops/chess";
import { INITIAL_FEN, makeFen } from "chessops/fen";
import type { Color } from "chessops/types";
import { play, startFrame } from "../chess/ply";
import { lacksPromotion, parseMove } from "../chess/typed-move";
import { last, type Step } from "../solve/lines";
import { t } from "../words/words";

export const fenOf = (position: Chess): string => makeFen(position.toSetup());

export const movesIn = (steps: Step[]): string[] => steps.slice(1).flatMap(({ ply }) => ply?.uci ?? []);

export function addressOf(page: "/analyse" | "/play", steps: Step[], side: Color): string {
  const query = new URLSearchParams({ fen: fenOf(last(steps.slice(0, 1)).position), side });
  if (steps.length > 1) query.set("moves", movesIn(steps).join(","));
  return `${page}?${query}`;
}

export interface Addressed {
  steps: Step[];
  side: Color;
}

export function readAddress({
  fen,
  moves = "",
  side,
}: Record<string, string | undefined>): Addressed | Error {
  const steps: Step[] = [];
  try {
    steps.push(startFrame(fen?.trim().replace(/[\s_]+/g, " ") ?? INITIAL_FEN));
  } catch {
    return new Error(t("page.analysis.address.not_fen_possible_position_error"));
  }
  const first = last(steps).position.turn;
  for (const text of moves.split(",").filter(Boolean)) {
    const move = parseMove(last(steps).position, text);
    if (!move || lacksPromotion(last(steps).position, move))
      return new Error(t("page.analysis.address.typed_not_legal_move_error", { typed: text }));
    steps.push(play(last(steps), move));
  }
  return { steps, side: side === "white" || side === "black" ? side : first };
}
