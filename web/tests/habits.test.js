// What people do at the board besides playing the right move: hurry, reload, type, and walk away.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { backRankMates, only, puzzles } from "./support/puzzles.js";
import { phone, useSite } from "./support/site.js";

const blitz = (puzzle) => `/blitz${only(puzzle)}`;
const practice = (puzzle) => `/puzzle${only(puzzle)}`;

/** Holds back the answers to `route` until the function that it gives is called. */
async function hold(user, route) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await user.page.route(route, (request) => released.then(() => request.continue()).catch(() => {}));
  return release;
}

async function failThenReview(user, puzzle) {
  await user.open(blitz(puzzle));
  await user.press("Give up");
  await user.seesHeading("The solution");
  await user.open("/memorize/failed");
  await user.page.locator('.trainer-board[data-ready="true"]').waitFor();
}

describe("habits at the board", () => {
  const { visit } = useSite();

  it("gives nothing up for a double click on Next puzzle", () =>
    visit(async (user) => {
      await user.open(blitz(backRankMates[0]));
      await user.press("Give up");
      const { x, y } = await user.button("Next puzzle").boundingBox();
      await user.page.mouse.click(x + 20, y + 20);
      await user.button("Give up").waitFor();
      await user.button("Give up").click({ trial: true });
      await user.button("Give up").dispatchEvent("click", { detail: 2 });
      await user.page.reload();
      await user.sees("You left this puzzle open");
      await user.open("/profile");
      await user.seesStat("Attempts", 1);
    }));

  it("keeps the moves to mate, the hint and the warning over a reload", () =>
    visit(async (user) => {
      await user.open(practice(puzzles.legalsMate));
      await user.sees("Find mate in 2.");
      await user.type("Bxf7+");
      await user.seesHeading("Correct");
      await user.page.reload();
      await user.sees("Find mate in 1.");

      await user.open(practice(puzzles.sacrifice));
      await user.type("f4");
      const hinted = user.page.waitForResponse("**/hint");
      await user.press("Hint");
      await user.sees((await (await hinted).json()).text);
      await user.press("Hint");
      await user.sees("Move the knight on c3.");
      await user.page.reload();
      await user.sees("One more try. Move the knight on c3.");
    }));

  it("plays a premove", () =>
    visit(async (user) => {
      await user.open(blitz(puzzles.legalsMate));
      const squares = [await user.centre("c3"), await user.centre("d5")];
      const release = await hold(user, "**/moves");
      await user.type("Bxf7+");
      await user.seesOnBoard(/bishops c1, f7/);
      for (const square of squares) await user.page.mouse.click(...square);
      await user.page.locator("square.current-premove").first().waitFor();
      release();
      await user.seesHeading("Solved");
    }));

  it("says that it waits for the server", () =>
    visit(async (user) => {
      await user.open(blitz(puzzles.legalsMate));
      await user.seesHeading("White to move");
      const release = await hold(user, "**/moves");
      await user.type("Bxf7+");
      await user.sees("Waiting for the server…");
      release();
      await user.type("Nd5#");
      await user.sees("Well played.");
    }));

  it("takes typing and arrows wherever the focus is, and asks for a promotion's piece", () =>
    visit(async (user) => {
      const { keyboard } = user.page;
      await user.open(blitz(puzzles.underpromotion));
      await user.sees("White played queen d2.");
      await user.field("Difficulty of the next puzzle").focus();
      await keyboard.type("e4\n");
      await user.seesError("“e4” is not a legal move");
      assert.match(await user.page.getByRole("alert").innerText(), /^“e4”/);
      assert.equal(await user.field("Difficulty of the next puzzle").inputValue(), "normal");
      await keyboard.press("ArrowLeft");
      await user.seesOnBoard(/queen d5/);
      await user.type("f1");
      await user.page.locator(".promotion :focus").waitFor();
      await keyboard.press("n");
      await user.seesHeading("Correct");
    }));

  it("says where each alternative begins, and shows its moves on the board", () =>
    visit(
      async (user) => {
        await user.open(blitz(puzzles.twoWays));
        await user.press("Give up");
        await user.sees("Instead of 31.♖c8+");
        await user.moves("Alternative").getByRole("button").first().click();
        assert.ok((await user.board().boundingBox()).y > -1);
      },
      { ...phone, viewport: { width: 360, height: 480 } },
    ));

  it("sends a second attempt at a rated puzzle back to Blitz", () =>
    visit(async (user) => {
      const started = user.page.waitForResponse("**/api/v1/attempts");
      await user.open(blitz(puzzles.castling));
      await user.open(`/puzzle/${(await (await started).json()).puzzle}`);
      await user.follow("Go to Blitz");
      await user.sees("You left this puzzle open");
    }));

  it("stops a review's clock for a pause, an absence and an idle minute", () =>
    visit(async (user) => {
      const paused = () => user.page.waitForResponse("**/pause").then((answer) => answer.json());
      await user.page.clock.install();
      await failThenReview(user, puzzles.legalsMate);
      const [asked] = await Promise.all([paused(), user.press("Pause")]);
      assert.equal(asked.paused, true);
      await user.checkAccessible();
      await Promise.all([user.page.waitForResponse("**/resume"), user.press("Go on")]);

      await Promise.all([paused(), user.page.clock.fastForward("03:35")]);
      await user.seesHeading("Still there?");
      await user.press("I took a break");
      assert.match(await user.page.getByRole("timer").innerText(), /^0:/);

      const [left] = await Promise.all([paused(), user.follow("All decks")]);
      assert.equal(left.paused, true);
    }));

  it("tells an empty deck from one whose review is minutes away", () =>
    visit(async (user) => {
      await user.open("/memorize/starred");
      await user.seesHeading("This deck is empty");
      await user.page.clock.install();
      await failThenReview(user, puzzles.legalsMate);
      await user.press("Give up");
      await user.press("Next puzzle");
      await user.sees("The next review is in 10 minutes.");
      await user.page.locator(".due").first().waitFor({ state: "detached" });

      await user.page.route("**/api/v1/me", async (route) =>
        route.fulfill({ json: { ...(await (await route.fetch()).json()), due: 1 } }),
      );
      await user.page.clock.fastForward("11:00");
      await user.page.getByRole("button", { name: "Train 1 due" }).waitFor();
      await user.page.getByRole("link", { name: "Gave up" }).click();
      await user.sees("This puzzle is due for review.");
    }));

  it("stays on a cycle's result, though asked to go straight on", () =>
    visit(async (user) => {
      await user.page.clock.install();
      await user.open("/settings");
      await user.field("After a solve, go straight to the next puzzle").check();
      await user.train("Memorize");
      await user.press("New deck");
      await user.fill({ Name: "One", "Lowest rating": "1500", "Highest rating": "1700" });
      await user.choose("Woodpecker");
      await user.press("Make the deck");
      await user.follow("Train");
      await user.type("Rc8+", "Rxe8#");
      await user.sees(/Cycle 1 is finished/);
      const requests = [];
      user.page.on(
        "request",
        (request) => request.url().endsWith("/attempts") && requests.push(request.url()),
      );
      await user.page.clock.runFor(3000);
      await user.follow("All decks");
      await user.seesHeading("Memorize");
      assert.deepEqual(requests, []);
    }));
});
