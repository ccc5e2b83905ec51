import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { markup, only, puzzles } from "./support/puzzles.js";
import { phone, useSite } from "./support/site.js";
import { password } from "./support/visitor.js";

// In each, Orla is a rook up, and stalemates.
const games = Array.from(
  { length: 10 },
  (_, number) => `[White "orla"]
[Black "Rival ${number}"]
[Date "2025.03.${10 + number}"]
[Result "1/2-1/2"]
[FEN "k7/8/2K5/8/8/8/8/1R6 w - - 0 60"]

60. Rb7 1/2-1/2
`,
).join("\n");

describe("drills, the path and progress", () => {
  const { visit } = useSite();

  it("leads from a won position that was let go to playing it out, and records that", () =>
    visit(async (user) => {
      await user.call("POST", "register", { name: "orla", password });
      await user.call("POST", "jobs", { pgn: games, player: "orla" });
      await user.open("/games");
      await user.page.getByText("Done", { exact: true }).waitFor();
      await user.open("/");
      await user.sees("You had a won position in this game, and did not win it.");
      await user.checkAccessible();
      await user.open("/games/insights");
      await user.follow("Play them out");
      await user.sees("orla – Rival 9");
      await user.type("Rb7");
      await user.seesHeading("Stalemate");
      await user.sees("Not passed. It is due again in 10 minutes");
      await user.checkAccessible();
      await user.press("Take back 60.♖b7");
      await user.type("Kc7", "Ra1#");
      await user.seesHeading("Checkmate");
      await user.sees("Not passed.");

      await user.press("Next game");
      await user.sees("orla – Rival 8");
      await user.type("Kc7");
      await user.seesOnBoard(/White to move.*king a7/);
      await user.page.reload();
      await user.type("Ra1#");
      await user.sees("Passed. It is due again in 2 days.");
      await user.follow("All drills");
      await user.sees("Passed 1 of 2");
      await user.checkAccessible();
      await user.open("/progress");
      await user.seesStat("Days in a row", 1);
      await user.sees("100% of the games with one");
      await user.sees("Too early to tell");
      await user.checkAccessible();
    }, phone));

  it("plays a drawn position to hold it", () =>
    visit(async (user) => {
      await user.open(`/play?${new URLSearchParams({ fen: "4k3/8/4P3/4K3/8/8/8/8 b - - 0 1" })}`);
      await user.sees("Hold the game for 15 more moves, or draw it.");
      await user.type("Kd8");
      await user.seesHeading("Now it is lost");
      await user.press("Take back 1...♔d8");
      await user.type("Ke7");
      await user.sees("Hold the game for 14 more moves");
    }));

  it("shows a motif's example on the board, and then gives its puzzles", () =>
    visit(async (user) => {
      await user.open("/practice");
      await user.seesHeading("1. First steps");
      await user.checkAccessible();
      await user.follow("Back-rank mate");
      await user.page.getByRole("button", { name: /is a back-rank mate/ }).click();
      await user.seesOnBoard(/White to move.*Black.*e1/);
      await user.checkAccessible();
      await user.follow("Solve puzzles like it");
      await user.press("Give up");
      await user.seesHeading("The solution");
      await user.open("/practice");
      await user.sees("0 of 1 solved");
    }, phone));

  it("keeps a note on a puzzle, as text", () =>
    visit(async (user) => {
      await user.open(`/puzzle${only(puzzles.castling)}`);
      await user.press("Give up");
      await user.press("Add a note");
      await user.fill({ "Your note": markup });
      await user.press("Save the note");
      await user.button("Edit the note").waitFor();
      await user.open("/profile");
      await user.follow(markup);
      await user.press("Give up");
      await user.sees(markup);
    }));

  it("does not ask a pupil for a name on a chess site", () =>
    visit(async (user) => {
      await user.call("POST", "register", { name: "coach", password });
      await user.open("/");
      await user.field("Your Lichess name").waitFor();
      const { id } = await user.call("POST", "classes", { name: "Juniors" });
      const { logins } = await user.call("POST", `classes/${id}/accounts`, { names: ["Ia"] });
      await user.call("POST", "login", { name: logins[0].name, password: logins[0].password });
      await user.open("/");
      await user.seesHeading("This week");
      assert.equal(await user.field("Your Lichess name").count(), 0);
      const shown = await user.board().getAttribute("aria-label");
      await user.follow("Start");
      await user.seesOnBoard(shown);
    }));
});
