import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { only, puzzles } from "./support/puzzles.js";
import { phone, useSite } from "./support/site.js";

// Black threatens mate on the back rank, and the game's 31.a4 let it happen.
const ignoredThreat = {
  rating: 2800,
  goal: "avoid",
  fen: "r5k1/p4ppp/8/8/7N/8/P4PPP/6K1 b - - 0 30",
  setup: "a8d8",
  line: ["g1f1"],
  mistake: { move: "a2a4" },
  reasons_searched: true,
  reasons: [
    { kind: "threat", line: ["0000", "d8d1"], outcome: "mate" },
    { kind: "allows", line: ["a2a4", "d8d1"], outcome: "mate" },
  ],
};
const exercise = `/puzzle${only(ignoredThreat)}&goals=avoid`;
const smallPhone = { ...phone, viewport: { width: 320, height: 640 }, colorScheme: "dark" };

const sentence = (user, { text }) => user.page.getByRole("button").filter({ hasText: text });
const arrows = (user) => user.page.locator(".cg-shapes line");
const boardTop = (user) => user.board().evaluate((board) => board.getBoundingClientRect().top + scrollY);

/** Presses a button, and gives the server's answer to it. */
async function answerTo(user, button, path) {
  const [answer] = await Promise.all([user.page.waitForResponse(`**/${path}`), user.press(button)]);
  return answer.json();
}

/** The squares that have a shape on them, with the far end of an arrow. */
async function seesShapes(user, expected) {
  await user.page.waitForFunction((wanted) => {
    const hashes = [...document.querySelectorAll(".cg-shapes g[cgHash]")].map((g) =>
      g.getAttribute("cgHash"),
    );
    const drawn = hashes.map((hash) => hash.match(/\b[a-h][1-8]\b/g).join(""));
    return drawn.sort().join() === wanted;
  }, [...expected].sort().join());
}

describe("reasons", () => {
  const { server, visit } = useSite();
  before(() => server.importPuzzles(JSON.stringify({ ...ignoredThreat, rd: 30 })));

  it("says each once, plays a threat from a pass, and goes back", () =>
    visit(async (user) => {
      await user.open(exercise);
      await user.type("Kf1");
      await user.seesHeading("Solved");
      await user.moves("Latest results").getByRole("link").click();
      await user.seesHeading("Past attempt");
      const { solution } = await user.call("GET", `attempts/${user.page.url().split("/").at(-1)}`);
      await user.seesHeading("Solved");
      for (const { text } of solution.reasons) assert.equal(await user.page.getByText(text).count(), 1, text);

      const top = await boardTop(user);
      const threat = solution.reasons.find(({ kind }) => kind === "threat");
      await sentence(user, threat).click();
      await user.seesHeading("The threat");
      await user.seesOnBoard(/White: king g1.*pawns a2.*Black: king g8; rook d1/);
      for (let index = threat.line.length; index > threat.arrows_at; index--)
        await user.page.keyboard.press("ArrowLeft");
      await seesShapes(user, threat.arrows);
      assert.ok((await user.board().boundingBox()).y > -1);
      assert.equal(await boardTop(user), top);
      await user.checkAccessible();

      await user.press("Back");
      await user.seesHeading("Solved");
      await user.seesOnBoard(/White: king f1.*rook d8/);
      assert.equal(await arrows(user).count(), 0);
    }, smallPhone));

  it("draws arrows only on their own position, by keyboard", () =>
    visit(async (user) => {
      const { keyboard } = user.page;
      await user.open(`/puzzle${only(puzzles.legalsMate)}`);
      const [reason] = (await answerTo(user, "Give up", "give-up")).solution.reasons;
      await user.page.locator(".next:focus").waitFor();
      await keyboard.press("Tab");
      await keyboard.press("Enter");
      await user.seesOnBoard(/knights d5, e5|knights e5, d5/);
      for (let index = reason.line.length; index > reason.arrows_at; index--)
        await keyboard.press("ArrowLeft");
      await seesShapes(user, reason.arrows);
      await keyboard.press("ArrowLeft");
      await seesShapes(user, []);
      await keyboard.press("Escape");
      await user.seesHeading("The solution");
      await sentence(user, reason).and(user.page.locator(":focus")).waitFor();
    }));

  it("gives a wrong move its reason, also later in the line and in a retry", () =>
    visit(async (user) => {
      const explained = () =>
        user.page
          .waitForResponse(async (answer) => {
            if (!/\/(refutation|retry)$/.test(answer.url())) return false;
            const body = await answer.json();
            return !!(body.refutation ?? body).reasons;
          })
          .then((answer) => answer.json())
          .then((body) => (body.refutation ?? body).reasons[0]);
      await user.open(`/puzzle${only(puzzles.sacrifice)}`);
      const [first] = await Promise.all([explained(), user.type("Qxh7+")]);
      await sentence(user, first).waitFor();
      assert.equal(await user.page.getByText("misses the chance").count(), 0);
      await user.checkAccessible();

      await user.press("Try again");
      await user.type("Nxd5");
      const [second] = await Promise.all([explained(), user.type("Qh6+")]);
      await sentence(user, second).click();
      await user.seesHeading(/^After 17. ?queen ?h6/);
      await user.seesOnBoard(/Black: king h6/);
      await user.press("Back");
      await user.drag("h4", "h7");
      await user.seesHeading("Solved");
    }, smallPhone));

  it("falls back on stock words while there is no reason", () =>
    visit(async (user) => {
      await user.page.route("**/refutation", (route) => route.fulfill({ json: { available: false } }));
      await user.open(`/puzzle${only(puzzles.sacrifice)}`);
      await user.type("h3");
      await user.sees("16.h3 misses the chance.");
    }));

  it("hints at a square, then the piece, then the move", () =>
    visit(async (user) => {
      await user.open(`/puzzle${only(puzzles.legalsMate)}`);
      await user.centre("a1");
      const { text, square } = await answerTo(user, "Hint", "hint");
      await user.sees(text);
      await seesShapes(user, [square]);
      await user.press("Hint");
      await user.sees("Move the bishop on c4.");
      await seesShapes(user, ["c4"]);
      await user.press("Hint");
      await user.sees("Play ♗xf7+.");
      await seesShapes(user, ["c4f7"]);
    }));

  it("leaves the solver's own move on the board after a solve", () =>
    visit(async (user) => {
      await user.page.clock.install();
      await user.open(exercise);
      await user.sees(/played 31.a4/);
      await user.type("Kf1");
      await user.seesHeading("Solved");
      for (let second = 0; second < 5; second++) {
        await user.page.clock.runFor(1000);
        assert.match(await user.board().getAttribute("aria-label"), /White: king f1.*rook d8/);
      }
      await user.moves("The mistake").getByRole("button").last().click();
      await user.seesHeading("In the game");
    }));

  it("opens a review with its summary, and plays a mistake's reason there", () =>
    visit(async (user) => {
      await user.register("orla");
      const pgn = '[White "orla"]\n[Black "ben"]\n\n1. e4 e5 2. Nf3 Nc6 3. Nc3 Nf6 4. Ba6 bxa6 0-1';
      await user.call("POST", "jobs", { pgn, player: "orla" });
      const games = async () => (await user.call("GET", "me/games")).games;
      while ((await games()).length === 0) await sleep(300);
      const game = await user.call("GET", `me/games/${(await games())[0].id}`);
      const { better, reasons } = game.moves[6];
      game.moves[5].praise = "Nothing else would do.";
      await user.page.route(`**/me/games/${game.id}`, (route) => route.fulfill({ json: game }));

      await user.open(`/games/${game.id}`);
      await user.sees(game.summary);
      await user.seesHeading("4.♗a6");
      await seesShapes(user, [better]);
      await sentence(
        user,
        reasons.find(({ kind }) => kind === "allows"),
      ).click();
      await user.seesOnBoard(/Black: .*a6/);
      await user.checkAccessible();
      await user.press("Back");
      await user.seesOnBoard(/bishops c1, a6/);
      await user.press("Previous move");
      await user.sees("Nothing else would do.");
      await user.moves("The game’s moves").getByText("♘f6!").waitFor();
    }, smallPhone));

  it("does not offer to look again for what is not there", () =>
    visit(async (user) => {
      const { attempt } = await user.call("POST", "attempts", { mode: "practice" });
      await visit(async (stranger) => {
        for (const path of ["/puzzle/nosuch", `/attempt/${attempt}`]) {
          await stranger.open(path);
          await stranger.page.getByRole("link", { name: "Choose another" }).waitFor();
          assert.equal(await stranger.button("Look again").count(), 0);
        }
      });
    }));
});
