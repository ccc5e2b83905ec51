import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { useSite } from "./support/site.js";

const narrow = { viewport: { width: 320, height: 640 } };

// Whatever Black does, the other rook mates.
const ladder = `[FEN "4k3/8/R7/7p/8/8/8/1R5K w - - 0 1"]
1. Rb7 Kd8 (1... Kf8 2. Ra8#) (1... h4 2. Ra8#) 2. Ra8# *`;

// Either rook takes the queen on d1.
const rooks = `[FEN "3q2k1/5pp1/7p/8/8/7P/5PP1/R3R1K1 w - - 0 1"]
1. g3 Qe7 (1... Qd1 2. Raxd1) (1... Qa8 2. Rxa8+) 2. Rxe7 *`;

describe("an author's other defences", () => {
  const { visit } = useSite({ empty: true });

  async function upload(user, name, text) {
    await user.register(name);
    return user.call("POST", "imports", { text });
  }

  it("are asked one after another, and a reload comes back to the one that is open", () =>
    visit(async (user) => {
      const { puzzles } = await upload(user, "quennell", ladder);
      await user.open(`/puzzle/${puzzles[0].id}`);
      await user.sees("Find mate in 2.");
      const board = await user.board().boundingBox();
      await user.type("Rb7", "Ra8#");
      await user.seesHeading("Another defence, 1 of 2");
      await user.sees("The board went back: Black plays ♔f8. Find mate in 1.");
      await user.seesOnBoard(/rooks a6, b7\. Black: king f8/);
      assert.equal((await user.board().boundingBox()).width, board.width);
      await user.checkAccessible();

      await user.page.reload();
      await user.seesHeading("Another defence, 1 of 2");
      await user.type("Ra8#");
      await user.seesHeading("Another defence, 2 of 2");
      await user.type("Ra8#");
      await user.sees("You answered every defence.");
      assert.equal(await user.moves("Other defences").count(), 2);
      assert.equal(await user.moves("Your line").count(), 0);
    }, narrow));

  it("can be failed, tried again and shown", () =>
    visit(async (user) => {
      const { puzzles } = await upload(user, "vasko", ladder);
      await user.open(`/puzzle/${puzzles[0].id}`);
      await user.type("Rb7", "Ra8#", "Kh2");
      await user.press("Try again");
      await user.type("Ra8#");
      await user.seesHeading("Another defence, 2 of 2");
      await user.press("Solution");
      await user.seesOnBoard(/rooks b7, a8\. Black: king e8; pawn h4/);
      assert.equal(await user.moves("Your line").count(), 0);
    }));

  it("go on after a move as good as the author's, which the solution then shows", () =>
    visit(async (user) => {
      const { puzzles } = await upload(user, "marrow", rooks);
      await user.open(`/puzzle/${puzzles[0].id}`);
      await user.type("g3", "Rxe7", "Rexd1");
      await user.seesHeading("Another defence, 2 of 2");
      await user.type("Rxa8+");
      await user.seesHeading("Solved");
      assert.match(await user.moves("Your line").innerText(), /♕d1.*♖exd1/s);
    }));

  it("come in turn in Memorize", () =>
    visit(async (user) => {
      const { puzzles } = await upload(user, "tibor", ladder);
      const request = { mode: "memorize", puzzle: puzzles[0].id };
      const { attempt } = await user.call("POST", "attempts", request);
      await user.call("POST", `attempts/${attempt}/give-up`);
      await user.open(`/attempt/${(await user.call("POST", "attempts", request)).attempt}`);
      await user.type("Rb7");
      await user.sees("This time Black plays ♔f8.");
      await user.type("Ra8#");
      await user.seesHeading("Solved");
    }));
});
