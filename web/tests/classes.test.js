import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { exercises } from "./support/club.js";
import { markup } from "./support/puzzles.js";
import { phone, useSite } from "./support/site.js";
import { password } from "./support/visitor.js";

describe("a coach's week", () => {
  const { visit } = useSite();

  async function play(pupil, from, to) {
    await pupil.tap(from);
    await pupil.tap(to);
    await pupil.page.getByRole("button", { name: /^Next puzzle/ }).click();
  }

  async function makeClass(coach) {
    await coach.register("Coach");
    await coach.follow("Classes");
    await coach.press("New class");
    await coach.fill({ Name: "Juniors" });
    await coach.press("Make the class");
    await coach.press("Add pupils");
    await coach.fill({ Names: `1. Zoë\tMarsh \n\n2. ${markup}\n` });
    await coach.press("Make the accounts");
    const slips = coach.page.getByRole("list", { name: "Logins" }).getByRole("listitem");
    await slips.first().waitFor();
    const [, name, secret] = await slips.filter({ hasText: "Zoë Marsh" }).locator("dd").allInnerTexts();
    await coach.page.emulateMedia({ media: "print" });
    assert.doesNotMatch(await coach.page.locator("body").innerText(), /Invite|Print/);
    assert.equal(await slips.filter({ visible: true }).count(), 2);
    await coach.page.emulateMedia({ media: "screen" });
    await coach.press("I have them");
    await coach.checkAccessible();
    return { login: { Name: name, Password: secret }, link: await coach.field("Link").inputValue() };
  }

  async function setHomework(coach) {
    const classPage = coach.page.url();
    await coach.open("/import");
    await coach
      .field("File")
      .setInputFiles({ name: "Lessons.pgn", mimeType: "text/plain", buffer: Buffer.from(exercises) });
    await coach.page.getByLabel("Look for second solutions").uncheck();
    await coach.press("Add");
    await coach.sees("Added 2 puzzles.");
    await coach.open(classPage);
    await coach.follow("Set homework");
    await coach.fill({ Name: "Week 1" });
    await coach.choose("By hand");
    await coach.page.getByRole("combobox", { name: "Collection" }).selectOption({ label: "Lessons" });
    await coach.press("Show puzzles");
    await coach.page.getByRole("checkbox", { name: /♖e8#/ }).check();
    await coach.page.getByRole("checkbox", { name: /♖d8#/ }).check();
    await coach.checkAccessible();
    await coach.press("Set the homework");
    await coach.sees("0 of 2 finished");
  }

  async function doWithPrintedLogin(pupil, login) {
    await pupil.open("/classes");
    await pupil.page.getByRole("main").getByRole("link", { name: "Log in" }).click();
    await pupil.fill(login);
    await pupil.press("Log in");
    await pupil.sees("With Coach");
    await pupil.follow("Tactix");
    await pupil.sees("2 to do");
    await pupil.checkAccessible();
    await pupil.page.getByRole("link", { name: /Week 1/ }).click();
    await play(pupil, "e1", "e8");
    await pupil.seesOnBoard(/h8/);
    await play(pupil, "d1", "d7");
    await pupil.sees("You solved 1 of 2.");
    await pupil.checkAccessible();
    await pupil.follow("Go over the ones you missed");
    await pupil.seesOnBoard(/h8/);
  }

  async function joinByLink(pupil, link) {
    await pupil.open(link);
    await pupil.sees("the moves that you tried");
    await pupil.checkAccessible();
    await pupil.follow("Register to join");
    await pupil.fill({ Name: "Theo", Password: password });
    await pupil.press("Register");
    await pupil.press("Join");
    await pupil.field("Let my coach see my insights").check();
    await pupil.checkAccessible();
    await pupil.page.getByRole("link", { name: /Week 1/ }).click();
    await play(pupil, "e1", "e8");
    await pupil.seesOnBoard(/h8/);
    await play(pupil, "d1", "d7");
    await pupil.seesHeading("This homework is done");
  }

  async function readResults(coach) {
    await coach.page.reload();
    await coach.sees("2 of 3 finished");
    await coach.sees("Puzzle 2: 2 of 2 failed");
    await coach.sees("Most common wrong move: 1.♖d7 (2 pupils)");
    await coach.sees(markup);
    await coach.checkAccessible();
    await coach.page.getByRole("button", { name: /^Zoë Marsh, puzzle 2: / }).click();
    await coach.sees("Played: 1.♖d7");
    await coach.press("Close");
    const csv = await coach.download(coach.page.getByRole("link", { name: "CSV" }));
    assert.match(csv.toString(), /^Zoë Marsh,zoe\d+,1,\w+,solved,\d+,1\.Re8#,no\r$/m);
    await coach.press("Download");
    assert.match(String(await coach.download(coach.button("Save the file"))), /^%PDF/);
    await coach.page.setViewportSize(phone.viewport);
    await coach.page.emulateMedia({ colorScheme: "dark" });
    await coach.checkAccessible();
    await coach.follow("Theo");
    await coach.sees("This pupil has no games yet");
    assert.equal(await coach.button("New password").count(), 0);
    await coach.follow("Back to the class");
    await coach.sees("Invite");
    await coach.checkAccessible();
    await coach.page.getByLabel("Members").getByRole("link", { name: "Zoë Marsh" }).click();
    await coach.sees("Done: 1 of 2 solved");
    await coach.press("New password");
    await coach.press("Reset the password");
    await coach.sees("a password is shown only once");
  }

  it("goes from a list of names to the next lesson, with the pupils on phones", () =>
    visit(async (coach) => {
      const { login, link } = await makeClass(coach);
      await setHomework(coach);
      await visit((pupil) => doWithPrintedLogin(pupil, login), phone);
      await visit((pupil) => joinByLink(pupil, link), phone);
      await readResults(coach);
    }));
});
