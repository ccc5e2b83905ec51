import type { Schema } from "../api/client";
import { count } from "../ui/format";
import type { Lines } from "../ui/losses";

export const piecesOfHomework = (amount: number): string => `${count(amount, "piece")} of homework`;

export const goesWithClass = (losses: Schema["ClassLosses"]): Lines => [
  `The class ${losses.name}, with ${count(losses.pupils, "pupil")} in it.`,
  losses.assignments > 0 &&
    `Its ${piecesOfHomework(losses.assignments)}, with ${count(losses.tries, "result")}.`,
  losses.deck_users > 0 &&
    `${count(losses.deck_puzzles, "puzzle")} from the decks of ${count(losses.deck_users, "member")}.`,
  losses.accounts > 0 &&
    `A coach’s way to reset the password of ${count(losses.accounts, "account")} made for the class.`,
];
