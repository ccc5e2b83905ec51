import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { puzzles } from "./support/puzzles.js";
import { phone, useSite } from "./support/site.js";

async function send(user, method, path, data = {}) {
  const answer = await user.page.request.fetch(`/api/v1${path}`, { method, data });
  assert.ok(answer.ok(), await answer.text());
  return answer.json();
}

describe("a homework puzzle that is left", () => {
  const { visit } = useSite();

  /** Runs `steps` with a pupil who has one puzzle open. */
  const withHomework = (name, steps) =>
    visit(async (coach) => {
      await coach.register(`${name}-coach`);
      const { id, code } = await send(coach, "POST", "/classes", { name: "Juniors" });
      const { rating } = puzzles.legalsMate;
      const request = { name: "Week 1", count: 1, filter: { min_rating: rating, max_rating: rating } };
      const homework = await send(coach, "POST", `/classes/${id}/assignments`, request);
      await visit(async (pupil) => {
        await pupil.page.clock.install();
        await pupil.register(name);
        await send(pupil, "POST", "/classes/join", { code });
        await pupil.open(`/homework/${homework.id}`);
        await pupil.centre("a1");
        await steps({ coach, pupil, homework: homework.id });
      }, phone);
    });

  const answerTo = async (user, route, action) =>
    (await Promise.all([user.page.waitForResponse(route), action()]))[0].json();

  const setHidden = (user, hidden) =>
    user.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);

  it("counts no time on another page, out of sight or idle", () =>
    withHomework("zoe", async ({ pupil }) => {
      const left = await answerTo(pupil, "**/pause", () => pupil.follow("Class"));
      assert.equal(left.paused, true);
      const away = 3000;
      await pupil.page.waitForTimeout(away);
      const back = await answerTo(pupil, "**/resume", () => pupil.page.goBack());
      const stood = await answerTo(pupil, "**/pause", () => setHidden(pupil, true));
      assert.deepEqual([back.paused, stood.paused], [false, true]);
      assert.ok(back.elapsed_ms - left.elapsed_ms < away);
      await answerTo(pupil, "**/resume", () => setHidden(pupil, false));

      await answerTo(pupil, "**/pause", () => pupil.page.clock.fastForward("08:00"));
      await pupil.checkAccessible();
      await pupil.press("I took a break");
      await pupil.type("Bxf7+", "Nd5#");
      await pupil.seesHeading("Solved");
      assert.match(await pupil.page.getByRole("timer").innerText(), /^0:/);
    }));

  it("does not count once the homework is deleted, and says so", () =>
    withHomework("theo", async ({ coach, pupil, homework }) => {
      await send(coach, "DELETE", `/assignments/${homework}`);
      await pupil.type("Bxf7+");
      await pupil.sees("This attempt was closed while you were away. It does not count.");
      assert.equal(await pupil.page.getByText("this attempt is over").count(), 0);
    }));
});
