import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { backRankMates, markup, only, puzzles } from "./support/puzzles.js";
import { phone, useSite } from "./support/site.js";
import { password } from "./support/visitor.js";

async function giveUp(user, puzzle) {
  await user.open(`/blitz${only(puzzle)}`);
  await user.press("Give up");
  await user.seesHeading("The solution");
}

describe("accounts, decks and reports", () => {
  const { server, visit } = useSite();

  it("keeps a guest's history on registering, until the account is deleted", () =>
    visit(async (user) => {
      await giveUp(user, puzzles.legalsMate);
      await giveUp(user, puzzles.castling);
      await user.register("orla");
      await user.seesStat("Attempts", 2);
      await user.page
        .getByRole("img", { name: /^Rating chart/ })
        .locator("canvas")
        .waitFor();
      await user.page
        .getByRole("link", { name: /^Gave up/ })
        .nth(1)
        .waitFor();
      await user.checkAccessible();

      await user.follow("Settings");
      await user.choose("Dark");
      await user.fill({ "Current password": password, "New password": "another password" });
      await user.press("Change password");
      await user.sees("Changed.");
      const data = await user.download(user.page.getByRole("link", { name: "Download my data" }));
      assert.equal(JSON.parse(data).attempts.length, 2);

      await user.page.getByRole("button", { name: "Menu" }).click();
      await user.press("Log out");
      await user.seesHeading("Log in");
      await user.fill({ Name: "orla", Password: password });
      await user.press("Log in");
      await user.seesError(/password/);
      await user.fill({ Password: "another password" });
      await user.press("Log in");
      await user.seesStat("Attempts", 2);
      assert.equal(await user.page.locator("html").getAttribute("data-theme"), "dark");

      await user.follow("Settings");
      await user.press("Delete my account");
      await user.page.getByRole("dialog").getByLabel("Password").fill("another password");
      await user.press("Delete for good");
      await user.seesHeading("Your data is deleted");
      await user.open("/profile");
      await user.seesStat("Attempts", 0);
    }));

  it("reviews a failed puzzle, and deals a starred one", () =>
    visit(async (user) => {
      await giveUp(user, puzzles.legalsMate);
      await user.press("Star");
      await user.page.getByRole("button", { name: "Star", pressed: true }).waitFor();
      await user.open("/memorize");
      await user.page
        .getByRole("region", { name: /^Starred/ })
        .getByRole("link", { name: "Review" })
        .waitFor();
      await user.page
        .getByRole("region", { name: /^Failed/ })
        .getByRole("link", { name: "Review" })
        .click();
      await user.type("Bxf7+", "Nd5#");
      await user.sees(/You will review this again in /);
      await user.press("Next puzzle");
      await user.seesHeading("All done for now");
    }));

  it("times a Woodpecker cycle", () =>
    visit(async (user) => {
      await user.open("/memorize");
      await user.press("New deck");
      await user.fill({ Name: markup, "Lowest rating": "1500", "Highest rating": "1700" });
      await user.choose("Woodpecker");
      await user.checkAccessible();
      await user.press("Make the deck");
      await user.follow("Train");
      await user.seesHeading(markup);
      await user.type("Rc8+", "Rxe8#");
      await user.sees(/Cycle 1 is finished: 100% right in \d+:\d\d/);
      await user.follow("All decks");
      await user.page.getByRole("row", { name: /^1 1 \/ 1 100%/ }).waitFor();
    }));

  it("filters by theme without rating", () =>
    visit(async (user) => {
      await giveUp(user, puzzles.castling);
      await user.press("Filters");
      await user.field("Theme").selectOption("underPromotion");
      await user.fill({ "Lowest rating": "", "Highest rating": "" });
      await user.press("Apply");
      await user.seesHeading("Black to move");
      await user.type("f1=N+", "Nxd2");
      await user.seesHeading("Solved");
      assert.equal(await user.page.getByText(/^Rating \d+ →/).count(), 0);
    }));

  it("offers a drill of the weakest theme", () =>
    visit(async (user) => {
      for (let failures = 0; failures < 3; failures++) await giveUp(user, backRankMates[0]);
      await user.open("/profile");
      await user.follow("Drill: Back-rank mate");
      await user.sees("A set chosen by theme or goal is unrated");
    }));

  it("checks a report's SAN, answers it, and lets an administrator overrule", () =>
    visit(async (user) => {
      await user.register("tibor");
      await giveUp(user, puzzles.twoWays);
      await user.press("Report");
      await user.page.getByText("I have analysed it").click();
      await user.fill({
        "The correct solution": "31. Rd7 Kg6",
        "Its score": "+5.2",
        "Next best score": "+1.0",
        Program: "Stockfish 15.1",
        "Seconds it ran": "30",
        "Comment (optional)": markup,
      });
      await user.page.keyboard.press("Escape");
      await user.press("Report");
      assert.equal(await user.field("Program").inputValue(), "Stockfish 15.1");
      await user.press("Send the report");
      await user.seesError("“Kg6” is not a legal move for Black after 31.♖d7.");
      await user.fill({ "The correct solution": "31. Rd7 Kf8" });
      await user.press("Send the report");
      await user.page.getByRole("dialog").getByRole("link", { name: "your reports" }).click();
      await user.sees(markup);
      await user.sees("The solution was upheld");

      await user.open("/admin");
      await user.seesError(/administrator/i);
      server.run("user", "admin", "tibor");
      await user.page.reload();
      await user.press("Retire");
      await user.fill({ Reason: "Too easy." });
      await user.page.getByRole("dialog").getByRole("button", { name: "Retire" }).click();
      await user.sees("Puzzle retired");
      await user.checkAccessible();
      await user.open("/reports");
      await user.sees("Too easy.");
    }));

  it("fits every other page to a phone and a screen reader", () =>
    visit(async (user) => {
      const pages = {
        "/": "See the winning move.",
        "/practice": "Practice",
        "/games": "My games",
        "/leaderboard": "Leaderboard",
        "/settings": "Settings",
        "/help": "How to play",
        "/help/puzzles": "Puzzles",
        "/help/ratings": "Ratings",
        "/help/requirements": "Requirements",
        "/nowhere": "No such page",
      };
      for (const [path, title] of Object.entries(pages)) {
        await user.open(path);
        await user.seesHeading(title);
        await user.checkAccessible();
      }
    }, phone));
});
