import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { markup } from "./support/puzzles.js";
import { phone, useSite } from "./support/site.js";

const ladder = `[White "Exercise 7"]
[FEN "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1"]

{ Mate in two. ${markup} } 1. Ra7 { The king is cut off. } (1. Rb8+ { It runs. } Kg7) Kg8 2. Rb8# *
`;

describe("own puzzles", () => {
  const { visit } = useSite({ empty: true });

  it("checks an upload, shows its comments when they are due, and downloads it", () =>
    visit(async (user) => {
      await user.register("quennell");
      await user.open("/games");
      await user.follow("Own puzzles");
      assert.equal(await user.field("File").getAttribute("accept"), null);
      await user
        .field("File")
        .setInputFiles({ name: "Tuesday.pgn", mimeType: "text/plain", buffer: Buffer.from(ladder) });
      await user.press("Add");
      await user.sees("Added 1 puzzle.");
      await user.sees("Exercise 7: This puzzle has a second solution, 1.♖b7");
      await user.sees("Homework that is already set keeps the puzzle as it was.");
      await user.checkAccessible();

      await user.press("Download");
      await user.choose("PGN");
      assert.match(String(await user.download(user.button("Save the file"))), /It runs\.[^*]*Why:/);

      await user.follow("Try them");
      await user.sees(`Mate in two. ${markup}`);
      await user.type("Rb8+");
      await user.sees("It runs.");
      assert.equal(await user.page.getByText("The king is cut off.").count(), 0);
      await user.press("Solution");
      await user.sees("The king is cut off.");
    }));

  it("shows an upload as it will be asked, turns one round, and mends it back", () =>
    visit(async (user) => {
      await user.register("marrow");
      await user.open("/import");
      await user.choose("Paste");
      await user.fill({
        "PGN, EPD or CSV": `Title,FEN,Moves
Fork,6k1/8/8/8/q3N3/8/7P/6K1 b - - 0 1,Qd7 Nf6+ Kf7 Nxd7
Problem,8/8/3Q4/2p1B3/2K1k3/3R4/8/8 w - - 0 1,`,
      });
      await user.page.getByLabel("Look for second solutions").uncheck();
      await user.press("Add");
      await user.sees("In 1 puzzle, the first move is the opponent's");
      await user.sees("White to move, after 1...♕d7");
      await user.sees("White to mate in 2");
      await user.checkAccessible();
      await user.press("Turn round: Fork");
      await user.sees("1...♕d7 2.♘f6+ ♔f7");

      await user.follow("All collections");
      await user.press("Mend");
      await user.page.getByRole("dialog").getByRole("button", { name: "Mend" }).click();
      await user.sees("Mended 1 puzzle.");
      await user.sees("White to move, after 1...♕d7");
      await user.checkAccessible();
    }, phone));

  it("takes a solution played on a board, and points whole games elsewhere", () =>
    visit(async (user) => {
      await user.register("vasko");
      await user.open("/import");
      await user.choose("On a board");
      await user.fill({ FEN: "8/5bp1/5k2/8/4R3/8/7P/7K b - - 0 1", Title: 'A "pin"' });
      await user.press("Play the solution");
      for (const [move, shown] of Object.entries({ Bd5: "♗d5", Kg1: "♔g1", Bxe4: "♗xe4" })) {
        await user.fill({ "Type a move": move });
        await user.page.keyboard.press("Enter");
        await user.sees(shown);
      }
      await user.checkAccessible();
      await user.page.getByLabel("Look for second solutions").uncheck();
      await user.press("Add");
      await user.sees("Added 1 puzzle.");
      await user.choose("Paste");
      await user.fill({ "PGN, EPD or CSV": "1. e4 e5 2. Nf3 1-0" });
      await user.press("Add");
      await user.sees("The file has 1 whole game");
    }, phone));
});
