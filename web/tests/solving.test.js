import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { needsTouch } from "./support/browser.js";
import { markup, only, puzzles } from "./support/puzzles.js";
import { phone, useSite } from "./support/site.js";

const blitz = (puzzle) => `/blitz${only(puzzle)}`;

// The knight hangs, and White is winning even without taking it.
const freeKnight = {
  rating: 2800,
  fen: "6k1/5pp1/7p/4n3/8/7P/P4PP1/2R3K1 b - - 0 30",
  setup: "e5c4",
  line: ["c1c4"],
};

describe("solving", () => {
  const { server, visit } = useSite();

  it("solves by dragging, then shows the rating, the solution and the game", () =>
    visit(async (user) => {
      await user.open(blitz(puzzles.legalsMate));
      await user.seesHeading("White to move");
      await user.sees("Time (par 0:15)");
      await user.drag("c4", "f7");
      await user.seesHeading("Correct");
      await user.drag("c3", "d5");
      await user.seesHeading("Solved");
      await user.sees(/Rating 1500 → \d+/);
      assert.deepEqual(await user.moves("Solution").locator("strong").allTextContents(), [
        "♗xf7+",
        "♔e7",
        "♘d5#",
      ]);
      assert.equal(await user.page.locator("square.check").count(), 1);
      await user.sees(`Orla Quennell – ${markup}`);
      await user.sees("Marsh End Open, 9 Mar 2024");
      await user.sees("Orla Quennell missed it, and played 6.♘xd1.");
      await user.checkAccessible();
    }));

  it("solves by keyboard alone, and steps into the continuation", () =>
    visit(async (user) => {
      const { keyboard } = user.page;
      await user.open(blitz(puzzles.sacrifice));
      await user.sees("Black played e5.");
      await keyboard.type("Qh9\n");
      await user.seesError("“Qh9” is not a legal move");
      await user.type("nxd5");
      await user.sees("Black played knight takes d5.");
      await keyboard.type("Qxh7+\n");
      await user.seesHeading("Solved");
      const solution = user.moves("Solution");
      assert.deepEqual(await solution.locator("strong").allTextContents(), ["♘xd5", "♘xd5", "♕xh7+"]);
      assert.deepEqual(await solution.locator("span > span").allTextContents(), ["♔f6", "♗e4"]);
      await keyboard.press("ArrowRight");
      await user.seesOnBoard(/Black: king f6/);
      await keyboard.press("Enter");
      await user.seesHeading("No more puzzles like these");
    }));

  it("plays the refutation of a wrong move, and lets the solver try on", () =>
    visit(async (user) => {
      await user.open(blitz(puzzles.sacrifice));
      await user.type("Qxh7+");
      await user.seesHeading("Not the move");
      await user.sees(/Rating 1500 → \d+ −\d+/);
      await user.sees(/Score −\d/);
      await user.sees("Black played knight takes h7.");
      assert.equal(await user.moves("Solution").count(), 0);
      await user.press("Try again");
      await user.type("f4");
      await user.seesHeading("Good, but there is better");
      await user.type("Qxh7+");
      await user.seesHeading("Not that one");
      await user.seesHeading("Why it fails");
      await user.type("Nxd5", "Qxh7+");
      await user.sees("The first try is the one that counts.");

      await user.page.getByRole("link", { name: /^Failed −\d+/ }).click();
      await user.seesHeading("Past attempt");
      await user
        .moves("Why your move fails")
        .getByRole("button", { name: /queen ?xh7/ })
        .waitFor();
    }));

  it("takes back one good move, fails the second, and then lets the pieces be moved", () =>
    visit(async (user) => {
      server.importPuzzles(JSON.stringify(freeKnight));
      await user.open(blitz(freeKnight));
      await user.type("Rb1");
      await user.seesHeading("Good, but there is better");
      await user.type("Rd1");
      await user.seesHeading("Good, but not best");
      await user.press("Solution");
      await user.seesOnBoard(/rook c4/);
      await user.drag("g8", "h7");
      await user.moves("Your analysis").getByText("♔h7", { exact: true }).waitFor();
    }));

  it("fails the same good move when it is played again", () =>
    visit(async (user) => {
      await user.open(blitz(puzzles.sacrifice));
      await user.type("f4");
      await user.seesHeading("Good, but there is better");
      await user.type("f4");
      await user.seesHeading("Good, but not best");
    }));

  it("takes typed moves after a puzzle, to try again and to analyse", () =>
    visit(async (user) => {
      const { keyboard } = user.page;
      await user.open(blitz(puzzles.castling));
      await user.type("Ra8+");
      await user.field("Type a move to try again").waitFor();
      await keyboard.type("O-O-O+\n");
      await user.seesHeading("Correct");
      await user.type("Kxb2");
      await user.field("Type a move to analyse").waitFor();
      await user.page.locator(".next:focus").waitFor();
      await keyboard.type("Ke6\n");
      await user.moves("Your analysis").getByText("♔e6", { exact: true }).waitFor();
      await user.checkAccessible();
    }));

  it("says so when a retry is refused as one too many, and goes on from the same place", () =>
    visit(async (user) => {
      await user.open(blitz(puzzles.legalsMate));
      await user.type("Bxf7+", "a3");
      await user.press("Try again");
      const json = { error: "too many moves tried again; try again in 1 s", code: "too_many" };
      await user.page.route("**/retry", (route) => route.fulfill({ status: 429, json }), { times: 1 });
      await user.type("h3");
      await user.seesError("try again in 1 s");
      await user.type("Nd5#");
      await user.sees("You got there.");
    }));

  it("follows an alternative down its own branch, by clicks", () =>
    visit(async (user) => {
      await user.open(blitz(puzzles.twoWays));
      await user.click("d1");
      await user.page.locator("square.move-dest").nth(8).waitFor();
      await user.click("d8");
      await user.seesHeading("Correct");
      await user.click("d8");
      await user.click("e8");
      await user.sees("Your line");
      assert.deepEqual(await user.moves("Alternative").locator("strong").allTextContents(), [
        "♖d8+",
        "♖e8",
        "♖xe8#",
      ]);
    }));

  it("promotes to the chosen piece on a phone, after a change of mind", needsTouch, () =>
    visit(
      async (user) => {
        await user.open(blitz(puzzles.underpromotion));
        await user.seesHeading("Black to move");
        await user.drag("f2", "f1");
        await user.press("Cancel the promotion");
        await user.tap("f2");
        await user.tap("f1");
        await user.press("knight");
        await user.seesHeading("Correct");
        await user.tap("f1");
        await user.tap("d2");
        await user.seesHeading("Solved");
        await user.checkAccessible();
      },
      { ...phone, colorScheme: "dark" },
    ),
  );

  it("castles by dropping the king on its rook, and resumes after a reload", () =>
    visit(async (user) => {
      await user.open(blitz(puzzles.castling));
      await user.drag("e1", "a1");
      await user.seesHeading("Correct");
      await user.page.reload();
      await user.seesOnBoard(/White: king c1; rook d1.*Black: king e7/);
      await user.type("c1b2");
      await user.seesHeading("Solved");
    }));

  it("goes straight on after a solve, if asked to", () =>
    visit(async (user) => {
      await user.open("/settings");
      await user.field("After a solve, go straight to the next puzzle").check();
      await user.train("Practice");
      await user.page.getByText("All themes").click();
      await user.page.getByRole("link", { name: /^Underpromotion/ }).click();
      await user.type("f1=N+", "Nxd2");
      await user.moves("Latest results").getByRole("link", { name: "Solved" }).waitFor();
      await user.seesHeading("This set is done");
      await user.press("Go through it again");
      await user.seesOnBoard(/Black to move.*pawns f2/);
    }));

  it("gives a link in Practice to the puzzle", () =>
    visit(async (user) => {
      await user.open(`/puzzle${only(puzzles.legalsMate)}`);
      await user.press("Give up");
      await user.seesHeading("The solution");
      await user.page
        .getByRole("heading", { name: /^Puzzle / })
        .getByRole("link")
        .click();
      await user.type("Bxf7+", "Nd5#");
      await user.seesHeading("Solved");
      assert.equal(await user.page.getByText(/^Rating \d+ →/).count(), 0);
    }));
});

describe("a site with no puzzles", () => {
  const { server, visit } = useSite({ empty: true });

  it("shows the first one as soon as it is there", () =>
    visit(async (user) => {
      await user.open("/blitz");
      await user.seesHeading("No puzzles yet");
      server.importPuzzles();
      await user.board().waitFor();
    }));
});
