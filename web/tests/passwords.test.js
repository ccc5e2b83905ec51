import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { foundClass, signUp } from "./support/club.js";
import { phone, useSite } from "./support/site.js";

describe("the sheet of passwords", () => {
  const { visit } = useSite({ empty: true });

  const slips = (coach) => coach.page.getByRole("list", { name: "Logins" }).getByRole("listitem");

  async function loginsOnSheet(coach) {
    await slips(coach).first().waitFor();
    return Promise.all(
      (await slips(coach).all()).map(async (slip) => {
        const [, name, password] = await slip.locator("dd").allInnerTexts();
        return { name, password };
      }),
    );
  }

  async function openNewClass(coach, name) {
    await signUp(coach, name);
    await coach.call("POST", "classes", { name: "Juniors" });
    await coach.open("/classes");
    await coach.page.getByRole("link", { name: /Juniors/ }).click();
    await coach.press("Add pupils");
    await coach.fill({ Names: "Ada Lindqvist\nBo Ferreira" });
  }

  it("outlasts Escape, Close, a click outside and Back, and a reload asks first", () =>
    visit(async (coach) => {
      const { page } = coach;
      await openNewClass(coach, "ansel");
      await coach.press("Make the accounts");
      const logins = await loginsOnSheet(coach);
      for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Escape");
      await coach.seesError("These passwords cannot be shown again.");
      await coach.press("Close");
      await page.mouse.click(1, 1);
      await coach.checkAccessible();
      await page.goBack();
      await page.waitForURL("/classes");
      const question = page.waitForEvent("dialog");
      await page.evaluate(() => void setTimeout(() => location.reload()));
      assert.equal((await question).type(), "beforeunload");
      await (await question).dismiss();
      assert.deepEqual(await loginsOnSheet(coach), logins);
      await coach.press("I have them");
      await slips(coach).first().waitFor({ state: "detached" });
    }, phone));

  it("is made again when its answer was lost", () =>
    visit(async (coach) => {
      await openNewClass(coach, "berit");
      await coach.page.route("**/accounts", (route) => route.fetch().then(() => route.abort()));
      await coach.press("Make the accounts");
      await coach.sees("The accounts may have been made all the same.");
      await coach.sees("stops working: Ada Lindqvist and Bo Ferreira.");
      await coach.checkAccessible();
      await coach.press("Make new passwords");
      const logins = await loginsOnSheet(coach);
      assert.equal(logins.length, 2);
      await visit((pupil) => pupil.call("POST", "login", logins[0]));
    }, phone));

  it("is made again from the roster, for those who have not logged in", () =>
    visit(async (coach) => {
      await signUp(coach, "cyril");
      const { id, login } = await foundClass(coach);
      await coach.call("POST", `classes/${id}/accounts`, { names: ["Bo Ferreira"] });
      await visit((pupil) => pupil.call("POST", "login", login));
      await coach.open(`/classes/${id}`);
      await coach.sees("1 pupil has not used their password yet.");
      await coach.press("Lost the sheet?");
      await coach.press("Make new passwords");
      const logins = await loginsOnSheet(coach);
      assert.match(logins.map(({ name }) => name).join(), /^bo\d+$/);
      await visit((pupil) => pupil.call("POST", "login", login));
    }));
});
