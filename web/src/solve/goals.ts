import type { Schema } from "../api/client";

/** How a goal is put to the solver. The last two follow a move: "25.Bc4 misses the chance." */
interface Wording {
  task: string;
  takenBack: string;
  secondBest: string;
  notBest: string;
  wrong: string;
}

const win: Wording = {
  task: "Find the best move.",
  takenBack: "Good, but there is better",
  secondBest: "Good, but not best",
  notBest: "still wins, but there is stronger.",
  wrong: "misses the chance.",
};

const playable = {
  takenBack: "Playable, but there is better",
  secondBest: "Playable, but not best",
  notBest: "is playable, but there is better.",
};

const goalWords: Record<Schema["Goal"], Wording> = {
  mate: win,
  win,
  hold: { ...playable, task: "Find the move that saves the game.", wrong: "does not save the game." },
  avoid: { ...playable, task: "Find a good move.", wrong: "gives too much away." },
};

const winOrHold: Wording = {
  ...playable,
  task: "Find the best move. It may win, or only save the game.",
  wrong: "is not the move.",
};

/** A hidden goal is known once the solution is. */
export function wordsFor(attempt: Schema["Attempt"], solution?: Schema["Solution"]): Wording {
  if (solution) return goalWords[solution.goal];
  return attempt.goal_hidden ? winOrHold : goalWords[attempt.goal];
}
