import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { doHomework, foundClass, signUp } from "./support/club.js";
import { phone, useSite } from "./support/site.js";
import { password } from "./support/visitor.js";

describe("dialogs that delete", () => {
  const { visit } = useSite();

  /** A coach on a phone, and Zoë, who has solved one puzzle of her homework and failed the other. */
  const withClass = (name, steps) =>
    visit(async (coach) => {
      await signUp(coach, name);
      const club = await foundClass(coach);
      await visit(async (pupil) => {
        await pupil.call("POST", "login", club.login);
        await doHomework(pupil, club.assignment, "Re8#", "Rd7");
        await steps(coach, pupil, club);
      });
    }, phone);

  it("offers a collection as a file first, and leaves its homework whole", () =>
    withClass("ansel", async (coach, pupil, { assignment }) => {
      await coach.open("/games");
      await coach.press("Delete Lessons");
      assert.deepEqual(await coach.losses("What goes"), ["The collection and its 2 puzzles."]);
      assert.equal((await coach.losses("What stays"))[0], "2 puzzles in homework that is already set.");
      await coach.checkAccessible();
      assert.match(String(await coach.download(coach.button("Download its puzzles first"))), /Re8#.*Rd8#/s);
      await coach.press("Delete");
      await coach.page.getByRole("heading", { name: "Lessons", exact: true }).waitFor({ state: "detached" });
      await pupil.open(`/homework/${assignment}`);
      await pupil.sees("You solved 1 of 2.");
    }));

  it("counts the results that go with homework, a pupil or a place in the class", () =>
    withClass("berit", async (coach, pupil, { id, assignment }) => {
      await pupil.open(`/classes/${id}`);
      await pupil.press("Leave the class");
      assert.equal((await pupil.losses("What goes"))[1], "1 piece of homework, with 2 results of yours.");

      await coach.open(`/classes/${id}`);
      await coach.press("Edit Zoë Marsh");
      await coach.press("Remove from the class");
      assert.equal((await coach.losses("What goes"))[1], "2 results of theirs, from 1 piece of homework.");
      await coach.checkAccessible();

      await coach.open(`/results/${assignment}`);
      await coach.press("Delete Week 1");
      assert.equal((await coach.losses("What goes"))[1], "2 results of 1 pupil.");
      await coach.checkAccessible();
      const csv = await coach.download(coach.page.getByRole("link", { name: "Download the results first" }));
      assert.match(String(csv), /Zoë Marsh/);
      await coach.press("Delete");
      await coach.sees("None yet.");
    }));

  it("offers to hand a class over instead of deleting it", () =>
    withClass("cyril", async (coach, pupil, { id }) => {
      await coach.open(`/classes/${id}`);
      await coach.press("Delete Juniors");
      assert.deepEqual(await coach.losses("What goes"), [
        "The class Juniors, with 1 pupil in it.",
        "Its 1 piece of homework, with 2 results.",
        "1 puzzle from the decks of 1 member.",
        "A coach’s way to reset the password of 1 account made for the class.",
      ]);
      await coach.checkAccessible();
      await coach.field("New coach of Juniors").selectOption({ label: "Zoë Marsh" });
      await coach.press("Hand over and leave");
      await coach.seesHeading("You are in no class yet");

      await pupil.open(`/classes/${id}`);
      await pupil.sees("Coached by Zoë Marsh");
      await pupil.press("Delete Juniors");
      await pupil.press("Delete");
      await pupil.seesHeading("You are in no class yet");
    }));

  async function askToDeleteAccount(coach) {
    await coach.open("/settings");
    await coach.press("Delete my account");
    await coach.page.getByRole("dialog").getByLabel("Password").fill(password);
  }

  it("lets a class outlast its only coach's account", () =>
    withClass("dagny", async (coach, pupil, { id }) => {
      await askToDeleteAccount(coach);
      const goes = await coach.losses("What goes");
      assert.ok(goes.includes("1 collection, with 2 puzzles."), goes);
      assert.ok(goes.includes("The class Juniors, with 1 pupil in it."), goes);
      const download = coach.page.getByRole("dialog").getByRole("link", { name: "Download my data" });
      assert.match(String(await coach.download(download)), /Lessons/);
      await coach.checkAccessible();
      await coach.field("New coach of Juniors").selectOption({ label: "Zoë Marsh" });
      await coach.press("Hand over");
      await coach.sees("2 puzzles of yours in the homework of classes that go on.");
      await coach.press("Delete for good");
      await coach.seesHeading("Your data is deleted");
      await coach.checkAccessible();
      await pupil.open(`/classes/${id}`);
      await pupil.sees("Week 1");
    }));

  it("deletes a class with an account only when told to", () =>
    withClass("edvin", async (coach, pupil) => {
      await askToDeleteAccount(coach);
      await coach.press("Delete for good");
      await coach.seesError("only coach of “Juniors”");
      await coach.field("Delete this class too").check();
      await coach.press("Delete for good");
      await coach.seesHeading("Your data is deleted");
      await pupil.open("/classes");
      await pupil.seesHeading("You are in no class yet");
    }));

  it("counts what a guest loses", () =>
    visit(async (guest) => {
      const { attempt } = await guest.call("POST", "attempts", { mode: "blitz" });
      await guest.call("POST", `attempts/${attempt}/give-up`);
      await guest.open("/settings");
      await guest.press("Delete my history");
      assert.equal((await guest.losses("What goes"))[0], "Your ratings, settings and 1 attempt.");
      await guest.press("Delete for good");
      await guest.seesHeading("Your data is deleted");
    }));
});
