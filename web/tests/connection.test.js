import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { useLine } from "./support/line.js";
import { only, puzzles } from "./support/puzzles.js";
import { phone, useSite } from "./support/site.js";

/** As the page itself, since only the browser knows the site's name. */
const fetchIn = ({ page }, path) =>
  page.evaluate((path) => fetch(`/api/v1/${path}`).then((got) => got.json()), path);

describe("a bad connection, on plain HTTP", () => {
  const { server, visit } = useSite();
  const line = useLine(server);
  const onTrain = (steps) => visit(steps, { ...phone, baseURL: line.plainUrl });

  async function moveWhile(user, state, move) {
    line.state = state;
    await user.type(move);
    await user.sees("Your move is kept and is being sent again");
  }

  it("keeps a move on the board, sends it again, and gives the wait back", () =>
    onTrain(async (user) => {
      await user.open(`/blitz${only(puzzles.legalsMate)}`);
      assert.equal(await user.page.evaluate(() => isSecureContext), false);
      await user.centre("a1");
      const shownAt = Date.now();
      let waited = 0;
      for (const [state, move, piece, verdict] of [
        ["deaf", "Bxf7", /White:.* f7.*Black:/, "Correct"],
        ["cut", "Nd5", /White:.* d5.*Black:/, "Solved"],
      ]) {
        await moveWhile(user, state, move);
        await user.seesOnBoard(piece);
        const cutAt = Date.now();
        const clock = await user.page.getByRole("timer").innerText();
        await user.page.waitForTimeout(1500);
        assert.equal(await user.page.getByRole("timer").innerText(), clock);
        waited += Date.now() - cutAt;
        line.state = "up";
        await user.seesHeading(verdict);
      }
      const { attempts } = await fetchIn(user, "me/attempts");
      assert.equal(attempts.length, 1);
      const { outcome } = await fetchIn(user, `attempts/${attempts[0].attempt}`);
      assert.ok(outcome.rating.after > outcome.rating.before);
      assert.ok(outcome.time_ms < Date.now() - shownAt - waited + 1000, `${outcome.time_ms} ms`);
    }));

  it("sends the move of a closed tab, and opens the next puzzle when the server is back", () =>
    onTrain(async (user) => {
      await user.open(`/puzzle${only(puzzles.sacrifice)}`);
      await user.centre("a1");
      await moveWhile(user, "proxied", "Nxd5");
      await user.page.goto("about:blank");
      line.state = "up";
      await user.open(`/puzzle${only(puzzles.sacrifice)}`);
      await user.seesOnBoard(/Black:.* d5/);
      await user.type("Qxh7");
      await user.seesHeading("Solved");
      line.state = "cut";
      await user.press("Next puzzle");
      await user.sees("No connection. Trying again");
      line.state = "up";
      await user.seesHeading("This set is done");
    }));

  it("gives back the time away from a puzzle that was left while its move waited", () =>
    onTrain(async (user) => {
      await user.open(`/blitz${only(puzzles.twoWays)}`);
      await user.centre("a1");
      await moveWhile(user, "cut", "Rc8");
      await user.page.getByRole("link", { name: "Tactix" }).click();
      const delivered = user.page.waitForResponse(/moves$/);
      line.state = "up";
      const { elapsed_ms: before } = await (await delivered).json();
      await user.page.waitForTimeout(1500);
      const resumed = user.page.waitForResponse(/v1\/attempts$/);
      await user.page.goBack();
      assert.ok((await (await resumed).json()).elapsed_ms < before + 1000);
    }));

  it("stops a Storm's clock on the server as on the page", () =>
    onTrain(async (user) => {
      await user.open(`/storm${only(puzzles.legalsMate)}`);
      await user.press("Start");
      await user.centre("a1");
      assert.doesNotMatch(await user.page.locator(".prompt").innerText(), /mate/i);
      await moveWhile(user, "cut", "Bxf7");
      const clock = await user.page.getByRole("timer").innerText();
      await user.page.waitForTimeout(1200);
      assert.equal(await user.page.getByRole("timer").innerText(), clock);
      const verdict = user.page.waitForResponse(/moves$/);
      line.state = "up";
      const { run } = await (await verdict).json();
      const [minutes, seconds] = clock.split(":").map(Number);
      assert.ok(run.clock_ms > (60 * minutes + seconds - 2) * 1000, `${run.clock_ms} ms after ${clock}`);
    }));

  it("says what offline use needs", () =>
    onTrain(async (user) => {
      await user.open("/offline");
      await user.sees("begins with https");
    }));
});
