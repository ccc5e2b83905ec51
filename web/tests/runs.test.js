import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { only, puzzles } from "./support/puzzles.js";
import { phone, useSite } from "./support/site.js";

/** The page's clock then moves only as the test says, but for the page's short pauses. */
async function withClock(user) {
  await user.page.clock.install();
  let now = Date.now();
  function skip(milliseconds) {
    now += milliseconds;
    return user.page.clock.setFixedTime(now);
  }
  await skip(0);
  return skip;
}

const seesTime = (user, time) => user.page.getByRole("timer").filter({ hasText: time }).waitFor();

describe("runs and Standard", () => {
  const { server, visit } = useSite({ empty: true });
  // So few come in order of rating: a longer run has its first ones shuffled.
  const fixtures = Object.values(puzzles).map((puzzle) => JSON.stringify({ ...puzzle, rd: 30 }));
  before(() => server.importPuzzles(fixtures.join("\n")));

  it("plays a Storm on a phone until time is up", () =>
    visit(async (user) => {
      const skip = await withClock(user);
      await user.open("/");
      await user.train("Storm");
      await user.seesHeading("Three minutes, a point a puzzle");
      await user.checkAccessible();
      await user.press("Start");
      await user.sees("This run is short, as there are only 5 puzzles");
      await user.tap("c4");
      await user.tap("f7");
      await user.type("Nd5#");
      await user.seesStat("Score", 1);
      await user.type("Nxd5", "Qxh7+", "Rc8+");
      await user.seesStat("In a row", 5);
      await user.sees("+3 s");
      await user.checkAccessible();
      await user.type("h3");
      await user.sees("−10 s");
      await user.seesStat("In a row", 0);
      await user.seesHeading("Black to move");
      await user.centre("a1");

      await skip(180_000);
      await user.sees("Your best so far");
      await user.seesStat("Score", 2);
      await user.seesStat("Today", 2);
      await user.checkAccessible();
      await user.press("Memorize 1 failed puzzle");
      await user.page.getByRole("button", { name: "Train 1 due" }).waitFor();
      await user.page.getByRole("link", { name: /^Failed/ }).click();
      await user.press("Next puzzle");
      await user.seesHeading("Its puzzles");
    }, phone));

  it("stops a Storm's clock while the server is slow", () =>
    visit(async (user) => {
      const skip = await withClock(user);
      await user.open("/storm");
      await user.press("Start");
      await user.centre("a1");
      await skip(20_000);
      await seesTime(user, /^2:(3\d|40)$/);
      const sent = [];
      await user.page.route("**/moves", async (route) => {
        sent.push(route.request().postDataJSON().elapsed_ms);
        await skip(200_000);
        await route.continue();
      });
      await user.type("Bxf7+", "Nd5#");
      await user.seesStat("Score", 1);
      assert.equal(sent[1], sent[0]);
      await user.centre("a1");
      await seesTime(user, /^[23]:/);
    }));

  it("keeps a Streak over a reload, through a good move and a skip, until a mistake", () =>
    visit(async (user) => {
      await user.open("/streak");
      await user.press("Start");
      await user.type("Bxf7+");
      await user.sees("Correct.");
      await user.open("/streak");
      await user.type("Nd5#", "f4");
      await user.sees("Good, but there is better");
      await user.centre("a1");
      await user.press("Skip this puzzle");
      await user.button("Skip this puzzle").waitFor({ state: "detached" });
      await user.type("Rd8+", "h3");
      await user.seesHeading("That was the end of it");
      await user.seesStat("Score", 1);
      await user.sees("Skipped");
      await user.button("Memorize 1 failed puzzle").waitFor();
      await user.press("Play again");
      await user.seesStat("Score", 0);

      await user.open("/profile");
      await user.seesStat("Attempts", 2);
      await user.page.getByRole("link", { name: /^Skipped/ }).click();
      await user.sees("You skipped this puzzle, which is no failure.");
    }));

  it("keeps a resumed run's filter for the next, and counts a good move that is played again", () =>
    visit(async (user) => {
      await user.open(`/streak${only(puzzles.sacrifice)}`);
      await user.press("Start");
      await user.centre("a1");
      await user.open("/streak");
      await user.type("f4");
      await user.sees("Good, but there is better");
      await user.type("f4");
      await user.sees("Rating: 1200 to 1400");
      const started = user.page.waitForRequest("**/api/v1/runs");
      await user.press("Play again");
      assert.deepEqual((await started).postDataJSON().filter, { min_rating: 1200, max_rating: 1400 });
    }));

  it("says so when a filter leaves nothing, and ends when it has had all", () =>
    visit(async (user) => {
      await user.open("/storm?min_rating=4000");
      await user.press("Start");
      await user.seesHeading("No more puzzles like these");
      await user.open(`/storm${only(puzzles.castling)}`);
      await user.press("Start");
      await user.type("O-O-O+", "Kxb2");
      await user.seesHeading("You have had every puzzle");
    }));

  it("rates Standard by itself", () =>
    visit(async (user) => {
      await user.open(`/standard${only(puzzles.legalsMate)}`);
      await user.type("Bxf7+", "Nd5#");
      await user.sees("Solving scores 1.00.");
      await user.open("/profile");
      await user.seesStat("Rating (provisional)", 1500);
      await user.seesStat("Standard (provisional)", "15[1-9]\\d");
    }));
});
