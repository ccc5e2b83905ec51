import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { useLine } from "./support/line.js";
import { only, puzzles } from "./support/puzzles.js";
import { phone, useSite } from "./support/site.js";

const small = { ...phone, viewport: { width: 360, height: 640 } };

describe("solving on a phone", () => {
  const { server, visit } = useSite();
  const line = useLine(server);

  for (const locale of ["en", "ru"]) {
    it(`has a puzzle on the board of a first visit after at most 200 kB, in ${locale}`, (test) =>
      visit(
        async (guest) => {
          await guest.open("/");
          await guest.page.locator('main a[href="/blitz"]').first().click();
          await guest.centre("a1");
          await guest.page.evaluate(() => document.fonts.ready);
          test.diagnostic(`${line.bytes} bytes`);
          assert.ok(line.bytes <= 200_000, `${line.bytes} bytes`);
        },
        { ...small, locale, baseURL: line.url, serviceWorkers: "allow" },
      ));
  }

  it("has the board, the verdict, why and Next in view, and no notice moves the board", () =>
    visit(async (user) => {
      const box = (selector) => user.page.locator(selector).first().boundingBox();
      await user.page.route("**/me", async (route) => {
        const notices = [1, 2].map((id) => ({ id, at: 0, text: "You were right: it is as good." }));
        await route.fulfill({ json: { ...(await (await route.fetch()).json()), notices } });
      });
      await user.open(`/blitz${only(puzzles.sacrifice)}`);
      await user.centre("a1");
      const board = await box("cg-board");
      assert.ok(board.width > 350 && board.y < 90, JSON.stringify(board));
      async function checkInView() {
        await user.page.locator(".reason").first().waitFor();
        const [reason, next] = [await box(".reason"), await box(".next")];
        assert.deepEqual(await box("cg-board"), board);
        assert.ok(reason.y + reason.height <= next.y, JSON.stringify([reason, next]));
        assert.ok(next.y > 560 && next.y + next.height <= 640 && next.height >= 44);
      }
      for (const square of ["h4", "h6"]) await user.tap(square);
      await checkInView();
      await user.press("Solution");
      await user.seesHeading("The solution");
      await checkInView();
      await user.checkAccessible();
      await user.page.unrouteAll({ behavior: "ignoreErrors" });
    }, small));

  it("shows an earlier position with the moves since, or hides the pieces", () =>
    visit(async (user) => {
      await user.open("/settings");
      const saved = user.page.waitForResponse(/settings$/);
      await user.field("While I solve, the board shows").selectOption("earlier");
      await saved;
      await user.open(`/puzzle${only(puzzles.legalsMate)}`);
      await user.sees(/Since the position on the board: 4\..*c3 h6 5\..*xe5 .*xd1/);
      await user.seesOnBoard(/White:.* b1.*Black:/);
      const tap = async (square) => {
        const { x, y, width } = await user.page.locator("cg-board").last().boundingBox();
        const along = (index) => ((index + 0.5) * width) / 8;
        await user.page.touchscreen.tap(x + along("abcdefgh".indexOf(square[0])), y + along(8 - square[1]));
      };
      await user.page.locator('.trainer-board[data-ready="true"]').waitFor();
      for (const square of ["c4", "f7"]) await tap(square);
      await user.sees(/6\..*xf7\+ .*e7/);
      await user.type("Nd5");
      await user.seesHeading("Solved");
      await user.seesOnBoard(/White:.* d5.*Black:/);

      await user.call("PATCH", "me/settings", { blindfold: "hidden", blindfold_seconds: 1 });
      await user.open(`/puzzle${only(puzzles.sacrifice)}`);
      await user.seesOnBoard("Chessboard with hidden pieces");
      assert.equal(await user.page.locator("cg-board piece:visible").count(), 0);
      await user.press("Show the position");
      await user.seesOnBoard(/queen h4/);
    }, small));
});
