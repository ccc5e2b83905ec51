import { Chess, castlingSide } from "chessops/chess";
import { parseFen } from "chessops/fen";
import { makeSanAndPlay } from "chessops/san";
import type { Color, NormalMove } from "chessops/types";
import { kingCastlesTo, makeUci, opposite, parseUci } from "chessops/util";

/** A position, with the move that led to it unless it is the first. */
export interface Frame {
  position: Chess;
  ply?: Ply;
}

export interface Ply {
  move: NormalMove;
  uci: string;
  san: string;
  color: Color;
  moveNumber: number;
}

export type PlayedFrame = Required<Frame>;

export const nullMove = "0000";

export function startFrame(fen: string): Frame {
  return { position: Chess.fromSetup(parseFen(fen).unwrap()).unwrap() };
}

/**
 * The position before a puzzle's `setup` move, and the one after. Where no move led to the puzzle, its
 * `fen` has the wrong side to move, and both are the solver's position.
 */
export function openingFrames(fen: string, setup: string): [Frame, Frame] {
  if (setup !== nullMove) {
    const before = startFrame(fen);
    return [before, playUci(before, setup)];
  }
  const before = parseFen(fen).unwrap();
  const position = Chess.fromSetup({
    ...before,
    turn: opposite(before.turn),
    epSquare: undefined,
  }).unwrap();
  return [{ position }, { position }];
}

/** The position after a puzzle's `setup` move, or with no such thing that of the `fen` itself. */
export const shownFrame = (fen: string, setup?: string): Frame =>
  setup === undefined ? startFrame(fen) : openingFrames(fen, setup)[1];

/** chessops castles by taking the rook; the server and the highlights want the king's own square. */
function withKingDestination(position: Chess, move: NormalMove): NormalMove {
  const side = castlingSide(position, move);
  return side ? { from: move.from, to: kingCastlesTo(position.turn, side) } : move;
}

export function play({ position: before }: Frame, played: NormalMove): PlayedFrame {
  const move = withKingDestination(before, played);
  const position = before.clone();
  const san = makeSanAndPlay(position, move);
  return {
    position,
    ply: { move, uci: makeUci(move), san, color: before.turn, moveNumber: before.fullmoves },
  };
}

/** The same board, with the other side to move. */
export function pass({ position: before }: Frame): Frame {
  const position = before.clone();
  if (position.turn === "black") position.fullmoves++;
  position.turn = opposite(position.turn);
  position.epSquare = undefined;
  return { position };
}

export function playUci(frame: Frame, uci: string): PlayedFrame {
  const move = parseUci(uci);
  if (!move || !("from" in move)) throw new TypeError(`${uci} is not a move`);
  return play(frame, move);
}

export function playLine(start: Frame, line: readonly string[]): PlayedFrame[] {
  const frames: PlayedFrame[] = [];
  for (const uci of line) frames.push(playUci(frames.at(-1) ?? start, uci));
  return frames;
}
