import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { only, puzzles } from "./support/puzzles.js";
import { phone, useSite } from "./support/site.js";
import { password } from "./support/visitor.js";

async function logIn(user, name, word = password) {
  await user.fill({ Name: name, Password: word });
  await user.press("Log in");
}

const post = async (user, path, data) => (await user.page.request.post(`/api/v1/${path}`, { data })).json();

describe("logins and what members are told", () => {
  const { visit } = useSite();

  it("says that a login has ended, and comes back to the same page", () =>
    visit(async (user) => {
      await user.register("ingrid");
      await user.follow("Settings");
      await user.press("Delete my account");
      await user.page.getByRole("dialog").getByLabel("Password").fill("anything at all");
      await visit(async (elsewhere) => {
        await post(elsewhere, "login", { name: "ingrid", password });
        await post(elsewhere, "me/password", { password, new_password: "another password" });
      });
      await user.press("Delete for good");
      await user.seesError("Your login has ended.");
      await user.checkAccessible();

      await user.open(`/blitz${only(puzzles.legalsMate)}`);
      await user.follow("Log in again");
      await user.fill({ Password: "another password" });
      await user.press("Show");
      assert.equal(await user.field("Password").getAttribute("type"), "text");
      await logIn(user, "ingrid", "another password");
      await user.button("Give up").waitFor();
      assert.ok(user.page.url().endsWith(`/blitz${only(puzzles.legalsMate)}`));
    }, phone));

  it("gives no guest's data to a tab that missed the logout", () =>
    visit(async (user) => {
      await user.register("tobias");
      await user.follow("Settings");
      await post(user, "logout", {});
      await user.follow("Download my data");
      await user.press("Go on as a guest");
      await user.button("Delete my history").waitFor();
    }));

  it("offers to keep a guest's history, and never leaves the site after a login", () =>
    visit(async (user) => {
      await post(user, "register", { name: "wanda", password });
      await post(user, "logout", {});
      await user.open(`/blitz${only(puzzles.legalsMate)}`);
      await user.press("Give up");
      await user.seesHeading("The solution");
      await user.open("/login?next=//127.0.0.1:1/");
      assert.ok(await user.field("Keep what I did as a guest").isChecked());
      await user.checkAccessible();
      await logIn(user, "wanda");
      await user.seesStat("Attempts", 1);
    }));

  it("comes back from the header's Log in to the page that it was on", () =>
    visit(async (user) => {
      await post(user, "register", { name: "ulla", password });
      await post(user, "logout", {});
      await user.open("/help/ratings");
      await user.sees("the points that you lost on it come back");
      await user.page.getByRole("button", { name: /Menu/ }).click();
      await user.follow("Log in");
      await logIn(user, "ulla");
      await user.page.waitForURL("/help/ratings");
    }));

  it("opens a pasted link, and refuses a range that is the wrong way round", () =>
    visit(async (user) => {
      await user.open("/practice");
      const { puzzle } = await post(user, "attempts", { mode: "practice" });
      await user.press("By id");
      await user.fill({ "Puzzle id": ` https://chess.example.org/puzzle/${puzzle}/?a=b ` });
      await user.press("Open");
      await user.page.waitForURL(`/puzzle/${puzzle}`);
      await user.press("Filters");
      await user.fill({ "Lowest rating": "1800", "Highest rating": "1200" });
      await user.press("Apply");
      await user.seesError("The lowest rating is above the highest.");
    }));

  it("fits long names on a phone, and names the deck that a deletion would empty", () =>
    visit(async (user) => {
      const name = "Щ".repeat(60);
      await user.register("W".repeat(30));
      await user.checkAccessible();
      const pgn = '[FEN "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 30"]\n\n30... Ra2 31. h3 *\n';
      const { collection } = await post(user, "jobs", { pgn, name });
      await user.open("/games");
      await user.sees("1 puzzle · private");
      const deck = await post(user, "decks", { name, filter: { collection } });
      await user.checkAccessible();
      await user.press(`Delete ${name}`);
      await user.sees(`Your deck ${name} will be emptied.`);
      assert.ok(await user.page.getByRole("dialog").evaluate((box) => box.scrollWidth <= box.clientWidth));
      for (const path of ["/", "/memorize", `/memorize/${deck.id}`]) {
        await user.open(path);
        await user.page.getByRole("main").getByRole("heading").first().waitFor({ state: "attached" });
        await user.checkAccessible();
      }
    }, phone));
});
