import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { phone, useSite } from "./support/site.js";

describe("the composer", () => {
  const { server, visit } = useSite({ empty: true });
  const arrows = (user) => user.page.locator(".attack-arrows polygon").count();

  it("counts as pieces move, exchanges instead of capturing, and remembers the board", () =>
    visit(async (user) => {
      await user.open("/help");
      await user.follow("Composer");
      await user.seesStat("Attacks", 0);
      await user.drag("d1", "d6");
      // The queen sees three pawns, and two of them see her.
      await user.seesStat("Attacks", 5);
      assert.equal(await arrows(user), 5);
      await user.drag("e1", "h1");
      await user.seesOnBoard(/White: king h1; queen d6; rooks a1, e1;/);
      await user.press("Undo");
      await user.page.reload();
      await user.seesOnBoard(/White: king e1; queen d6;/);
      await user.press("Start again");
      await user.seesStat("Attacks", 0);
      await user.press("Show your best");
      await user.seesStat("Attacks", 5);
    }));

  it("agrees with the command, and gives no credit for the optimal board", () =>
    visit(async (user) => {
      await user.open("/composer");
      await user.page.getByText("Type a move or a FEN").click();
      await user.press("Show the optimum");
      await user.sees("101 attacks: no board has more");
      await user.seesStat("Your best", 0);
      await user.checkAccessible();
      for (const button of ["Show the optimum", "Shuffle", "Shuffle"]) {
        await user.press(button);
        const fen = await user.field("FEN").inputValue();
        const { attacks, recorded } = JSON.parse(server.run("compose", "--score", fen, "--json"));
        await user.seesStat("Attacks", attacks);
        await user.seesStat("Optimum", recorded.optimum);
        assert.equal(await arrows(user), attacks);
      }
    }));

  it("remembers a borrowed board, which never becomes your best", () =>
    visit(async (user) => {
      await user.open("/composer");
      await user.drag("d1", "d6");
      await user.press("Show the optimum");
      await user.drag("d1", "a1");
      await user.page.reload();
      await user.seesStat("Attacks", 97);
      await user.drag("a1", "d1");
      await user.sees("does not count as your best");
      await user.seesStat("Attacks", 101);
      await user.seesStat("Your best", 5);

      await user.page.getByText("Type a move or a FEN").click();
      const fen = await user.field("FEN").inputValue();
      await user.press("Start again");
      await user.fill({ FEN: fen });
      await user.press("Load");
      await user.seesStat("Attacks", 101);
      await user.page.reload();
      await user.press("Show your best");
      await user.seesStat("Attacks", 5);
    }));

  it("keeps the best of two tabs", () =>
    visit(async (user) => {
      await user.open("/composer");
      const other = await user.page.context().newPage();
      await other.goto(user.page.url());
      await other.getByText("Type a move or a FEN").click();
      await user.page.bringToFront();
      await user.drag("d1", "d6");
      await user.seesStat("Your best", 5);
      await other.getByLabel("From and to").fill("a2a6");
      await other.getByRole("button", { name: "Move", exact: true }).click();
      await other.getByText("98 short of the optimum").waitFor();
      await user.page.reload();
      await user.seesStat("Your best", 5);
    }));

  it("takes taps and typing on a phone, and only a full set", () =>
    visit(async (user) => {
      await user.open("/composer");
      await user.tap("b1");
      await user.tap("d8");
      await user.seesOnBoard(/knights g1, d8;.*Black: king e8; queen b1;/);
      await user.page.getByText("Type a move or a FEN").click();
      await user.fill({ "From and to": "E2-e6" });
      await user.press("Move");
      await user.seesOnBoard(/h2, e6\. Black/);
      await user.fill({ "From and to": "e4e5" });
      await user.press("Move");
      await user.seesError("There is no piece on e4.");
      await user.fill({ FEN: "rnbqkbnr/pppppppp/8/8/8/Q7/PPPPPPPP/RNBQKBNR w - - 0 1" });
      await user.press("Load");
      await user.seesError("The number of white queens must be 1, not 2.");
      await user.checkAccessible();
    }, phone));
});
