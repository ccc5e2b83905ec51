import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { markup, only, puzzles } from "./support/puzzles.js";
import { listenOnLoopback } from "./support/server.js";
import { phone, useSite } from "./support/site.js";

// In each, Orla misses a mate on the back rank, from the file a, b, c, d or e.
const backRanks = ["R5K1", "1R4K1", "2R3K1", "3R2K1", "4R1K1"];
const games = Array.from(
  { length: 10 },
  (_, number) => `[White "orla"]
[Black "Rival ${number} ${markup.replaceAll('"', "'")}"]
[Date "2025.${12 - number}.01"]
[Result "0-1"]
[FEN "6k1/5ppp/8/5r2/8/8/5PPP/${backRanks[number % 5]} b - - 0 30"]

30... Rh5 31. h3 0-1
`,
);

describe("from a name to insights", () => {
  let site;
  const { visit } = useSite({
    async env() {
      site = await listenOnLoopback(({ url }, response) => {
        response.writeHead(url.includes("/orla?") ? 200 : 404, { Connection: "close" });
        response.end(url.includes("ongoing") ? "" : games.join("\n"));
      });
      return { TACTIX_LICHESS_URL: `http://127.0.0.1:${site.port}` };
    },
  });
  after(() => site?.server.close());

  it("shows on the board why the tempting move fails", () =>
    visit(async (user) => {
      await user.open(`/puzzle${only(puzzles.sacrifice)}`);
      await user.press("Give up");
      await user.seesHeading("Why not 16.♕xh7+?");
      await user.press("Show the line");
      await user.moves("The tempting move").getByRole("button", { name: "knight takes h7" }).click();
      await user.seesOnBoard(/knights d7, h7/);
      await user.checkAccessible();
    }, phone));

  it("does not ask why not of a move that proves to be right", () =>
    visit(async (user) => {
      const json = { verdict: "correct", done: true, move: "h4h7" };
      await user.page.route("**/retry", (route) => route.fulfill({ json }));
      const whyNot = user.page.getByRole("heading", { name: /^Why not/ });
      await user.open(`/blitz${only(puzzles.sacrifice)}`);
      await user.type("Qg4");
      await user.press("Try again");
      await user.type("Qxh7+");
      await user.seesHeading("Your line, which is as good");
      assert.equal(await whyNot.count(), 0);

      await user.open(`/puzzle${only(puzzles.sacrifice)}`);
      await user.press("Give up");
      await user.press("Show the line");
      await user.seesHeading("16.♕xh7+ works too");
      assert.equal(await whyNot.count(), 0);
    }));

  it("takes a guest to their first mistake, its game, and what costs most", () =>
    visit(async (user) => {
      await user.open("/");
      await user.fill({ "Your Lichess name": "nobody" });
      await user.press("Find my mistakes");
      await user.seesError("no player named nobody");
      await user.fill({ "Your Lichess name": "orla" });
      await user.press("Find my mistakes");
      await user.seesStat("Puzzle", 1);
      await user.press("Give up");
      await user.press("Next puzzle");
      await user.seesStat("Puzzle", 2);

      await user.open("/games");
      await user.sees("Rival 4");
      await user.page.getByRole("heading", { name: "Progress" }).waitFor({ state: "detached" });
      await user.page.getByRole("link", { name: /^Rival 1/ }).click();
      await user.seesHeading("31.h3");
      await user.sees("Turning point");
      await user.checkAccessible();
      const pgn = await user.download(user.page.getByRole("link", { name: "PGN" }));
      assert.match(pgn.toString(), /\(31\. Rb8#\)/);
      await user.press("Try again");
      await user.type("Rb8#");
      await user.seesHeading("Solved");
      await user.press("Back to the game");
      await user.press("Previous move");
      await user.seesHeading("30…♖h5");

      await user.follow("All games");
      await user.checkAccessible();
      await user.follow("Insights");
      await user.seesHeading("You missed a forced mate in 10 of 10 games.");
      await user.checkAccessible();
      await user.page.getByRole("link", { name: "Train this" }).first().click();
      await user.sees("Your own position 1 of 4.");

      await user.register("orla");
      await user.open("/");
      await user.seesHeading("Today");
      await user.checkAccessible();
      await user.open("/games");
      await user.press("Unlink lichess:orla");
      await user.page.getByRole("heading", { name: "Linked accounts" }).waitFor({ state: "detached" });
    }, phone));
});
