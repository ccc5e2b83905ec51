import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { only, puzzles } from "./support/puzzles.js";
import { listenOnLoopback } from "./support/server.js";
import { phone, useSite } from "./support/site.js";

// In each, Orla misses a mate on the back rank.
const games = ["R5K1", "1R4K1", "2R3K1"].map(
  (backRank, number) => `[Event "Casual game"]
[White "orla"]
[Black "Rival ${number}"]
[Date "2025.0${3 - number}.01"]
[Result "0-1"]
[FEN "6k1/5ppp/8/5r2/8/8/5PPP/${backRank} b - - 0 30"]

30... Rh5 31. h3 0-1
`,
);

describe("today's plan, while games are on their way", () => {
  let site;
  let answer;
  const { visit } = useSite({
    async env() {
      site = await listenOnLoopback(({ url }, response) => {
        response.writeHead(200, { Connection: "close" });
        if (url.includes("ongoing")) response.end();
        else answer(response);
      });
      return { TACTIX_LICHESS_URL: `http://127.0.0.1:${site.port}` };
    },
  });
  after(() => site?.server.close());

  const sendAll = (response) => response.end(games.join("\n"));
  const breakOff = (response) => response.write(games.join("\n").slice(0, -10), () => response.destroy());

  async function giveName(user) {
    await user.open("/");
    await user.fill({ "Your Lichess name": "orla" });
    await user.press("Find my mistakes");
  }

  it("is not called done before they have come", () =>
    visit(async (user) => {
      const asked = new Promise((resolve) => {
        answer = resolve;
      });
      await user.open(`/puzzle${only(puzzles.castling)}`);
      await user.press("Give up");
      await user.seesHeading("The solution");
      await giveName(user);
      await user.sees("You have done 1 puzzle today. What these games add to the plan will appear here.");
      assert.equal(await user.page.getByText("plan done").count(), 0);
      sendAll(await asked);
      await user.sees("You played 31.h3.");
    }));

  it("tells a guest that their download broke off, and lets them ask again", () =>
    visit(async (user) => {
      answer = breakOff;
      await giveName(user);
      await user.page.waitForURL("**/today?job=*");
      await user.open("/");
      await user.sees("The search of your games broke off after 2 games.");
      await user.seesError("could not be fetched");
      await user.checkAccessible();

      await user.open("/today");
      await user.sees("broke off after 2 games.");
      await user.follow("Ask for the rest");
      assert.equal(await user.field("Your Lichess name").inputValue(), "orla");
      answer = sendAll;
      await user.press("Find my mistakes");
      await user.page.waitForURL("**/today?job=*");
      await user.open("/");
      await user.sees("3 new mistakes from your games");
      assert.equal(await user.page.getByText("broke off").count(), 0);
    }, phone));
});
