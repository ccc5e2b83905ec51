// How moves are written for the user. The server's data, like PGN, has English letters.
import type { Role } from "chessops/types";
import { settings } from "../state/settings";
import { t } from "../words/words";
import type { Ply } from "./ply";

const languageLetters = t("page.piece_letters").split(" ");

/** The pieces that a move names, with their letter in SAN and in the user's language. */
export const pieces = (["king", "queen", "rook", "bishop", "knight"] satisfies Role[]).map((role, index) => ({
  role,
  san: "KQRBN".charAt(index),
  figurine: "♔♕♖♗♘".charAt(index),
  letter: languageLetters[index] ?? "",
}));

const written = (moves: string, as: "figurine" | "letter"): string =>
  moves.replace(
    /[KQRBN](?=[a-h1-8x])|(?<==)[QRBN]/g,
    (found) => pieces.find(({ san }) => san === found)?.[as] ?? found,
  );

/** Moves in SAN, as the user would type them. */
export const lettered = (moves: string): string => written(moves, "letter");

export const withFigurines = (moves: string): string => written(moves, "figurine");

/** Moves in SAN, as the user has chosen to see them. Every move that is shown goes through here. */
export const notated = (moves: string): string =>
  settings.value.notation === "letters" ? lettered(moves) : withFigurines(moves);

export const moveNumber = (ply: Ply): string => `${ply.moveNumber}${ply.color === "white" ? "." : "…"}`;

export const numberedMove = (ply: Ply): string => moveNumber(ply) + notated(ply.san);

export const numberedLine = (line: Ply[]): string =>
  line
    .map((ply, index) => (index === 0 || ply.color === "white" ? numberedMove(ply) : notated(ply.san)))
    .join(" ");
