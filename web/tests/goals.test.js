import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { markup } from "./support/puzzles.js";
import { phone, useSite } from "./support/site.js";

// 4.Ba6 gives the bishop away in a level position, where many moves are good.
const blunder = `[Event "Marsh End Open"]
[Date "2024.03.09"]
[White "Orla Quennell"]
[Black "${markup.replaceAll('"', "'")}"]
[Result "0-1"]

1. e4 e5 2. Nf3 Nc6 3. Nc3 Nf6 4. Ba6 bxa6 0-1
`;

// From a book, so no move leads to it. White is in check, and taking the queen is all that holds.
const saving = {
  rating: 800,
  goal: "hold",
  fen: "6k1/5ppp/8/8/8/1B6/5PPP/3q2K1 b - - 0 30",
  setup: "0000",
  solution: { accepted: [{ move: "b3d1" }] },
};

describe("goals", () => {
  const { server, visit } = useSite({ empty: true });
  before(() => server.importPuzzles(`${JSON.stringify(saving)}\n`));

  it("turns an uploaded game's blunder into an exercise, and into a card", () =>
    visit(async (user) => {
      await user.register("orla");
      await user.open("/games");
      await user.choose("Upload");
      await user
        .field("PGN file")
        .setInputFiles({ name: "club.pgn", mimeType: "text/plain", buffer: Buffer.from(blunder) });
      await user.fill({ "Player (optional)": "Orla Quennell" });
      await user.press("Find puzzles");
      await user.page.getByRole("link", { name: "1 My mistakes" }).waitFor();
      await user.open("/memorize");
      await user.page
        .getByRole("region", { name: "My mistakes" })
        .getByRole("link", { name: "Review" })
        .click();
      await user.sees("You played 4.♗a6.");
      await user.type("Bb5");
      await user.seesHeading("Solved");
      await user.sees(/You will review this again in /);

      await user.open("/games");
      await user.follow("1 My mistakes");
      await user.sees("You played 4.♗a6. Find a better move.");
      await user.sees("Marsh End Open, 9 Mar 2024");
      await user.page.locator('.cg-shapes line[stroke="#882020"]').waitFor({ state: "attached" });
      await user.type("Ba6");
      await user.sees("4.♗a6 is the mistake of the game.");
      await user.press("Solution");
      await user.seesHeading("What 4.♗a6 allowed");
      await user
        .moves("Explanation")
        .getByRole("button", { name: /bishop ?a6/ })
        .waitFor();
      await user.sees("Black played b takes a6.");
      await user.seesHeading("The best move");
      await user.checkAccessible();
      await user.press("Next puzzle");
      await user.seesHeading("This set is done");
      await user.open("/memorize");
      await user.sees("Next review in 10 minutes.");

      const { collections } = await (await user.page.request.get("/api/v1/collections")).json();
      const { id } = collections.find(({ mine }) => mine);
      await user.page.request.patch(`/api/v1/collections/${id}`, { data: { shared: true } });
      await visit(async (stranger) => {
        await stranger.open(`/puzzle?collection=${id}&mark=missed&goals=all`);
        await stranger.sees("White played 4.♗a6. Find a better move.");
        await stranger.press("Give up");
        await stranger.sees("Orla Quennell played 4.♗a6.");
        assert.equal(await stranger.page.getByText(/You played|^Mistake$/).count(), 0);
      });
    }, phone));

  it("mixes a saving puzzle into Blitz, and explains it only afterwards", () =>
    visit(async (user) => {
      await user.open("/settings");
      const saved = user.page.waitForResponse("**/me/settings");
      await user.field("Mix in saving puzzles, unannounced").check();
      await saved;
      await user.open("/blitz");
      await user.sees("Find the best move. It may win, or only save the game.");
      await user.press("Give up");
      await user
        .moves("Explanation")
        .getByRole("button", { name: /bishop ?xd1/ })
        .first()
        .waitFor();
    }));

  it("asks to save the game, from a position with no previous move", () =>
    visit(async (user) => {
      await user.open("/puzzle");
      await user.press("Filters");
      await user.field("Goal").selectOption("hold");
      await user.press("Apply");
      await user.sees("Find the move that saves the game.");
      await user.seesOnBoard(/White to move/);
      assert.equal(await user.button("Previous move").isDisabled(), true);
      await user.type("Bxd1");
      await user.seesHeading("Solved");
      assert.match(await user.moves("Solution").innerText(), /^30\.\s*♗xd1/);
      await user.open("/profile");
      await user.page.getByRole("link", { name: /^Solved/ }).waitFor();
    }));
});
