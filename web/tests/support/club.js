import { password } from "./visitor.js";

export const exercises = `[Event "Back rank"]
[FEN "6k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1"]

1. Re8# *

[Event "Corner"]
[FEN "7k/6pp/8/8/8/8/6PP/3R3K w - - 0 1"]

1. Rd8# *
`;

export const signUp = (user, name) => user.call("POST", "register", { name, password });

/** Gives a registered coach the class Juniors, with Zoë Marsh in it and the exercises as homework. */
export async function foundClass(coach, homework = {}) {
  const { id, code } = await coach.call("POST", "classes", { name: "Juniors" });
  const { logins } = await coach.call("POST", `classes/${id}/accounts`, { names: ["Zoë Marsh"] });
  const { collection, puzzles } = await coach.call("POST", "imports", { text: exercises, name: "Lessons" });
  const set = await coach.call("POST", `classes/${id}/assignments`, {
    name: "Week 1",
    collection,
    ...homework,
  });
  const login = { name: logins[0].name, password: logins[0].password };
  return { id, code, collection, puzzles: puzzles.map(({ id }) => id), assignment: set.id, login };
}

/** Makes one move in each of the homework's next puzzles. */
export async function doHomework(pupil, assignment, ...moves) {
  for (const move of moves) {
    const { attempt } = await pupil.call("POST", "attempts", { mode: "homework", assignment });
    await pupil.call("POST", `attempts/${attempt}/moves`, { move });
  }
}
