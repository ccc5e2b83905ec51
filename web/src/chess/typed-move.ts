import type { Chess } from "chessops/chess";
import { parseSan } from "chessops/san";
import { SquareSet } from "chessops/squareSet";
import type { Move, NormalMove, Role } from "chessops/types";
import { makeUci, parseUci } from "chessops/util";
import { t } from "../words/words";
import { pieces } from "./notation";

/** For each file from a to h, the characters that stand for it on the language's keyboards. */
const fileKeys = t("page.file_keys").split(" ");

/** In small letters, and with those Cyrillic ones made Latin that cannot be told from them. */
const folded = (text: string): string =>
  text.toLowerCase().replace(/[аекорстх]/g, (letter) => "aekopctx".charAt("аекорстх".indexOf(letter)));

/** A pawn's move to the last rank, with the piece still to be chosen. */
export const lacksPromotion = (position: Chess, move: NormalMove): boolean =>
  !move.promotion && position.board.pawn.has(move.from) && SquareSet.backranks().has(move.to);

/** Reads SAN with English letters, or two squares. The move `lacksPromotion` if its piece was left out. */
export function parseMove(position: Chess, text: string): NormalMove | undefined {
  const legal = (move: Move | undefined) =>
    move && "from" in move && position.isLegal(move) ? move : undefined;
  const exactly = (spelling: string) => legal(parseSan(position, spelling)) ?? legal(parseUci(spelling));
  const promotion = exactly(`${text}q`);
  return exactly(text) ?? (promotion && { from: promotion.from, to: promotion.to });
}

function meaningsOf(character: string): string[] {
  if (/[a-h1-8x]/.test(character)) return [character];
  const files = [..."abcdefgh"].filter((_, file) => fileKeys[file]?.includes(character));
  return folded(character) === "x" || character === ":" ? [...files, "x"] : files;
}

const longestSquares = "e7xd8".length;

/** Each way to read the part of a move that names its squares. */
function squareReadings(text: string): string[] {
  const characters = [...text.toLowerCase().replace(/[\s–-]/g, "")];
  if (characters.length > longestSquares) return [];
  return characters.reduce(
    (starts, next) => starts.flatMap((start) => meaningsOf(next).map((end) => start + end)),
    [""],
  );
}

/** Each way to read what follows a piece's letter, or all of a move without one. */
function readings(text: string): string[] {
  const [, squares = "", promoted] = /^(.*\d)=?(\D*)$/.exec(text) ?? [];
  if (!promoted) return squareReadings(squares);
  const named = pieces
    .slice(1)
    .find(({ letter, figurine }) => folded(letter) === folded(promoted) || figurine === promoted);
  // Two squares may also end as they do for an engine: e7e8q.
  const piece = named?.san ?? (/\d.+\d[qrbn]$/i.test(text) ? promoted : undefined);
  return piece ? squareReadings(squares).map((reading) => reading + piece.toLowerCase()) : [];
}

/**
 * Reads a typed move: the language's letters, forgiving of case, zeros and move numbers, or two squares
 * as in g1f3. What could be either of two moves is no move.
 */
export function parseTypedMove(position: Chess, typed: string): NormalMove | undefined {
  const text = typed.trim().replace(/^\d+\s*[.…]+\s*|[!?+#=]+$/g, "");
  if (/^[o0](-[o0]){1,2}$/.test(folded(text))) return parseMove(position, text.replace(/[^-]/g, "O"));

  const legal = (spellings: string[]) => spellings.flatMap((spelling) => parseMove(position, spelling) ?? []);
  const named = pieces.flatMap(({ san, letter, figurine }) =>
    [letter, figurine]
      .filter((name) => folded(text).startsWith(folded(name)))
      .map((name) => ({ san, rest: text.slice(name.length) })),
  );
  const ofPieces = legal(named.flatMap(({ san, rest }) => readings(rest).map((reading) => san + reading)));
  // Bxc3 is never the pawn's move, and bxc3 the bishop's only where no pawn can make it.
  const isCapital = named.length > 0 && /^\p{Lu}/u.test(text);
  const unnamed = isCapital && !/^.\d/.test(text) ? [] : legal(readings(text));
  const moves = (isCapital ? [ofPieces, unnamed] : [unnamed, ofPieces]).find((some) => some.length > 0) ?? [];
  return new Set(moves.map(makeUci)).size === 1 ? moves[0] : undefined;
}

/** Two squares, whatever stands on them. */
export function parseTypedSquares(typed: string): NormalMove | undefined {
  const moves = squareReadings(typed).flatMap((reading) => parseUci(reading) ?? []);
  return moves.length === 1 ? moves.find((move) => "from" in move) : undefined;
}

export const beginsMove = (key: string): boolean =>
  key.length === 1 &&
  (/[o0]/.test(folded(key)) ||
    meaningsOf(key.toLowerCase()).some((meaning) => /[a-h]/.test(meaning)) ||
    pieces.some(({ letter }) => folded(letter).startsWith(folded(key))));

/** The keys that choose a piece. */
export const keysOf = (wanted: Role): string[] =>
  pieces.filter(({ role }) => role === wanted).flatMap(({ letter }) => [letter, letter.toLowerCase()]);
