import type { Schema } from "../api/client";
import { t } from "../words/words";

/** How a goal is put to the solver. The last two are said of a move. */
interface Wording {
  task: string;
  takenBack: string;
  secondBest: string;
  notBest: (move: string) => string;
  wrong: (move: string) => string;
}

const win: Wording = {
  task: t("page.solve.goals.win_task"),
  takenBack: t("page.solve.goals.win_taken_back"),
  secondBest: t("page.solve.goals.win_second_best"),
  notBest: (move) => t("page.solve.goals.win_not_best", { move }),
  wrong: (move) => t("page.solve.goals.win_wrong", { move }),
};

const playable = {
  takenBack: t("page.solve.goals.playable_taken_back"),
  secondBest: t("page.solve.goals.playable_second_best"),
  notBest: (move: string) => t("page.solve.goals.playable_not_best", { move }),
};

const goalWords: Record<Schema["Goal"], Wording> = {
  mate: win,
  win,
  hold: {
    ...playable,
    task: t("page.solve.goals.goal_words_hold_task"),
    wrong: (move) => t("page.solve.goals.goal_words_hold_wrong", { move }),
  },
  avoid: {
    ...playable,
    task: t("page.solve.goals.goal_words_avoid_task"),
    wrong: (move) => t("page.solve.goals.goal_words_avoid_wrong", { move }),
  },
};

const winOrHold: Wording = {
  ...playable,
  task: t("page.solve.goals.win_or_hold_task"),
  wrong: (move) => t("page.solve.goals.win_or_hold_wrong", { move }),
};

/** A hidden goal is known once the solution is. */
export function wordsFor(attempt: Schema["Attempt"], solution?: Schema["Solution"]): Wording {
  if (solution) return goalWords[solution.goal];
  return attempt.goal_hidden ? winOrHold : goalWords[attempt.goal];
}
