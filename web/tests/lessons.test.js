import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, it } from "node:test";
import { phone, useSite } from "./support/site.js";
import { password } from "./support/visitor.js";

const projector = { viewport: { width: 1280, height: 720 } };

const exercise = `[FEN "rn1qkbnr/ppp2pp1/3p3p/4N3/2B1P3/2N5/PPPP1PPP/R1BbK2R w KQkq - 0 6"]

6. Bxf7+ Ke7 7. Nd5# *
`;

async function photograph({ page }, name) {
  const folder = process.env.TACTIX_SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `lesson-${name}.png`) });
}

describe("a live lesson", () => {
  const { server, visit } = useSite();

  /** Runs `steps` with a phone for each login. */
  const withPhones = ([login, ...rest], steps, phones = []) =>
    login
      ? visit(async (pupil) => {
          await pupil.call("POST", "login/card", { key: login.login_key });
          await withPhones(rest, steps, [...phones, pupil]);
        }, phone)
      : steps(phones);

  async function askAndReveal(coach, [ada, bob, cleo]) {
    await coach.press("Ask a position");
    await coach.choose("Collection");
    await coach.press("Ask the class");
    for (const square of ["c4", "f7"]) await ada.tap(square);
    await bob.type("Nxd1");
    await coach.seesStat("Answered", 2);
    await bob.page.reload();
    await bob.seesHeading("Your move is in");
    assert.doesNotMatch(await coach.page.locator("main").innerText(), /Ada|f7|d1/);
    await photograph(coach, "open");

    // The third comes late, and after a restart.
    await server.halt();
    await server.start();
    await cleo.open(new URL(coach.page.url()).pathname);
    await cleo.type("Bxf7");
    await coach.seesStat("Answered", 3);
    await coach.press("Reveal");
    await ada.seesHeading("Correct");
    await bob.seesHeading("Not the move");
    await coach.page.locator("cg-container svg line").nth(1).waitFor({ state: "attached" });
    assert.doesNotMatch(await coach.page.locator("main").innerText(), /Ada|d5/);
    await coach.checkAccessible();
    await bob.checkAccessible();
    await photograph(coach, "revealed");
    await photograph(bob, "revealed-phone");

    await coach.drag("c3", "d1");
    await cleo.seesOnBoard(/White:.* d1.*Black:/);
    await coach.press("Ask the next move");
    await ada.seesOnBoard(/Black: king e7/);
    await ada.type("Nd5");
    await coach.seesStat("Answered", 1);
    await coach.press("Reveal");
    await bob.seesHeading("You did not answer this one");
    await bob.sees(/mate/);
  }

  async function race(coach, [ada, bob]) {
    await coach.press("Race");
    await coach.field("Each pupil gets puzzles at their own level, so that a beginner can win").uncheck();
    const opened = ada.page.waitForResponse(/v1\/attempts$/);
    await coach.press("Start");
    const { puzzle } = await (await opened).json();
    const { attempt } = await coach.call("POST", "attempts", { mode: "practice", puzzle });
    const { solution } = await coach.call("POST", `attempts/${attempt}/give-up`);
    await ada.centre("a1");
    await ada.type(...solution.line.filter((_, ply) => ply % 2 === 0));
    await coach.page.locator(".standings > li:first-child strong", { hasText: "1" }).waitFor();
    await bob.sees("in place 2 of 3");
    await coach.field("Show names to everybody").click();
    await coach.page.locator(".standings > li:first-child", { hasText: "Ada" }).waitFor();
    await photograph(coach, "race");
    await coach.press("Stop the race");
    await ada.sees("in place 1 of 3");
  }

  it("runs on a projector and three phones, and becomes homework and a report", () =>
    visit(async (coach) => {
      await coach.call("POST", "register", { name: "Coach", password });
      const { id } = await coach.call("POST", "classes", { name: "Juniors" });
      await coach.call("POST", "imports", { name: "Traps", text: exercise });
      const { logins } = await coach.call("POST", `classes/${id}/accounts`, {
        names: ["Ada", "Bob", "Cleo"],
      });
      await withPhones(logins, async (phones) => {
        const [ada, bob] = phones;
        await ada.open("/");
        await coach.open(`/classes/${id}`);
        await coach.press("Begin a lesson");
        await coach.page.getByRole("img", { name: /^QR code/ }).waitFor();
        await bob.open("/");
        for (const pupil of [bob, ada]) await pupil.follow("Join the lesson: Juniors");
        await coach.sees("Here: 2 of 3");
        await photograph(coach, "joining");
        await askAndReveal(coach, phones);
        await race(coach, phones);

        await coach.press("End the lesson");
        await coach.page.getByRole("dialog").getByRole("button", { name: "End the lesson" }).click();
        await ada.seesHeading("The lesson is over");
        await coach.page.getByRole("row", { name: /^Ada 2\/2/ }).waitFor();
        await coach.checkAccessible();
        await photograph(coach, "results");
        await coach.press("Make homework of what went wrong");
        await coach.press("Set the homework");
        await coach.sees("1 puzzle");
        await bob.open("/");
        await bob.page.getByRole("link", { name: /^Lesson of/ }).click();
        await bob.press("Give up");
        await bob.seesHeading("The solution");
      });

      await coach.open(`/classes/${id}`);
      await coach.page.getByRole("cell", { name: "Puzzles: 1. Days: 1. Homework: 1 of 1." }).waitFor();
      await coach.checkAccessible();
      await photograph(coach, "class");
      await coach.page.locator(".glance").getByRole("link", { name: "Bob" }).click();
      await coach.sees("1 of 1 done, 0 solved.");
      await photograph(coach, "report");
      const sheet = await coach.page.pdf({ format: "A4" });
      assert.match(sheet.toString("latin1"), /\/Type \/Pages\s+\/Count 1\b/);
    }, projector));
});
