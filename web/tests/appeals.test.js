import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { GatedEngine } from "./support/gated-engine.js";
import { only, puzzles } from "./support/puzzles.js";
import { phone, useSite } from "./support/site.js";

// Imported as single lines. In the first two, either rook may take the queen.
const twoCaptures = (rating, pawns) => ({
  rating,
  fen: `3q2k1/5pp1/7p/8/8/${pawns}/5PPP/2R1R1K1 b - - 0 30`,
  setup: "d8d1",
  line: ["c1d1"],
});
const searched = twoCaptures(400, "P7");
const appealed = twoCaptures(1500, "1P6");
// Rxd4 wins a knight, and White wins without it.
const farAhead = {
  rating: 1850,
  fen: "6k1/5ppp/2n5/8/8/8/PPP5/1K1R3R b - - 0 1",
  setup: "c6d4",
  line: ["d1d4"],
};
// Ra8# is asked. Rf1 mates a move later.
const mateInOne = { rating: 700, fen: "7k/8/6K1/8/8/8/8/R7 b - - 0 60", setup: "h8g8", line: ["a1a8"] };
// The game went 4.Ba6, which loses the bishop.
const exercise = {
  rating: 2600,
  goal: "avoid",
  fen: "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/2N2N2/PPPP1PPP/R1BQKB1R b KQkq - 3 3",
  setup: "g8f6",
  line: ["f1b5"],
  mistake: { move: "f1a6" },
};

describe("verdicts, appeals and reports", () => {
  const engine = new GatedEngine();
  const { server, visit } = useSite({ empty: true, env: async () => engine.env });
  const fixtures = [searched, appealed, farAhead, mateInOne, exercise, puzzles.legalsMate, puzzles.castling];
  before(() =>
    server.importPuzzles(fixtures.map((puzzle) => JSON.stringify({ ...puzzle, rd: 30 })).join("\n")),
  );
  after(() => engine.remove());

  it("accepts a good move that the solution lacks", () =>
    visit(async (user) => {
      await user.open(`/blitz${only(searched)}`);
      await user.type("Rexd1");
      await user.sees(/^Solved$|^You were right$/);
      await user.seesHeading("Your line, which is as good");
      await user.page.getByRole("list", { name: "Latest results" }).getByRole("link").click();
      await user.seesHeading("Past attempt");
      await user.seesOnBoard(/rooks c1, d1/);
    }));

  it("calls a verdict provisional while the engine hangs, and then gives the points back", () =>
    visit(async (user) => {
      await user.open(`/blitz${only(appealed)}`);
      engine.hold();
      await user.type("Rexd1");
      await user.seesHeading("Checking your move");
      await user.sees("this verdict is provisional");
      await user.sees(/Rating 1500 → \d+ −\d+/);
      await user.checkAccessible();
      engine.release();
      await user.seesHeading("You were right");
      await user.sees(/You were right: 31.♖exd1 is as good. Your \d+ points are back./);
      await user.seesStat("Your rating", 1500);

      await user.open("/profile");
      await user.page.getByRole("link", { name: /^Right, on appeal/ }).waitFor();
      await user.follow("See the attempt");
      await user.seesHeading("You were right");
      // The repair comes after the verdict, and an attempt that is on show does not wait for it.
      const repaired = user.page.getByText("This puzzle has since been repaired.");
      for (let tries = 0; tries < 120 && (await repaired.count()) === 0; ++tries) {
        await user.page.waitForTimeout(1000);
        await user.page.reload();
        await user.seesHeading("You were right");
      }
      await repaired.waitFor();
      await user.page.reload();
      await user.seesHeading("You were right");
      assert.equal(await user.button("Dismiss").count(), 0);
    }, phone));

  it("does not call a solver right whose move proves only playable", () =>
    visit(async (user) => {
      await user.open(`/blitz${only(farAhead)}`);
      engine.hold();
      await user.type("Rhg1");
      await user.sees("this verdict is provisional");
      engine.release();
      await user.seesHeading("Good, but not best");
      await user.sees("2.♖hg1 is playable, so it counts as no failure.");
      await user.seesStat("Your rating", 1500);
      await user.open("/profile");
      await user.page.getByRole("link", { name: /^Playable, on appeal/ }).waitFor();
    }));

  it("leaves no hope for the game's own mistake, though the engine hangs", () =>
    visit(async (user) => {
      await user.open(`/puzzle${only(exercise)}&goals=avoid`);
      await user.centre("a1");
      engine.hold();
      await user.type("Ba6");
      await user.sees("4.♗a6 is the mistake of the game.").finally(engine.release);
      assert.equal(await user.page.getByText(/may yet prove|provisional|searched deeply/).count(), 0);
    }));

  it("does not say that a slower mate fails", () =>
    visit(async (user) => {
      await user.open(`/puzzle${only(mateInOne)}`);
      await user.type("Rf1");
      await user.seesHeading("A slower mate");
      await user.seesHeading("It wins, but there is a faster mate");
    }));

  it("reports a failure with one click, and keeps every card true to the puzzle", () =>
    visit(async (user) => {
      const report = async (reporter) => {
        await reporter.open(`/puzzle${only(puzzles.legalsMate)}`);
        await reporter.type("Nxd1");
        await reporter.press("Report it");
        await reporter.sees(/You reported puzzle \w+: its solution stands/);
        await reporter.moves("Latest results").getByRole("link").click();
        await reporter.seesHeading("Past attempt");
        await reporter.sees("The solution was upheld.");
        assert.equal(await reporter.button("Report it").count(), 0);
      };
      const decide = async (label, reason) => {
        await user.button(label).first().click();
        await user.fill({ Reason: reason });
        await user.page.getByRole("dialog").getByRole("button", { name: label }).click();
      };
      await user.register("tibor");
      server.run("user", "admin", "tibor");
      await report(user);
      await visit(report);

      await user.open("/admin");
      await user.sees("6.♗xf7+ ♔e7 7.♘d5#");
      await decide("Retire", "Too well known.");
      await user.page.getByText("Puzzle retired", { exact: true }).nth(1).waitFor();
      assert.equal(await user.button("Uphold").count(), 0);
      await user.checkAccessible();
      await user.page
        .getByRole("heading", { name: /^Puzzle / })
        .getByRole("link")
        .first()
        .click();
      await user.sees("This puzzle has been retired");
      await user.press("Give up");
      await user.sees(/no longer rated. Too well known./);

      await user.open("/admin");
      await decide("Restore", "A classic.");
      await user.page.getByText("In play", { exact: true }).nth(1).waitFor();
      await user.moves("History of this report").getByText("Too well known.").waitFor();

      await user.open(`/blitz${only(puzzles.castling)}`);
      await user.press("Give up");
      await user.follow("Retire…");
      await decide("Retire", "Nobody reported it.");
      await user.button("Restore").waitFor();
      await user.open("/profile");
      await user.follow("See the attempt");
      await user.sees("The points that this attempt cost you have been given back.");
    }));
});
