import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { needsTouch } from "./support/browser.js";
import { phone, useSite } from "./support/site.js";

const narrow = { ...phone, viewport: { width: 320, height: 640 }, colorScheme: "dark" };

const square = (user, name) => user.page.getByRole("button", { name: new RegExp(`^${name},`) });
const tool = (user, name) => user.page.getByRole("radio", { name, exact: true });

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag({ page }, from, to) {
  await page.mouse.move(...(await centreOf(from)));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(to)), { steps: 3 });
  await page.locator("piece.dragging").waitFor();
  await page.mouse.up();
}

async function seesFen(user, fen) {
  const field = await user.field("FEN").elementHandle();
  await user.page
    .waitForFunction(([input, wanted]) => input.value === wanted, [field, fen])
    .catch(async () => assert.equal(await field.inputValue(), fen));
}

describe("setting up a position", () => {
  const { visit } = useSite({ empty: true });

  it("takes taps on a small phone, says what is missing, and makes a puzzle", needsTouch, () =>
    visit(async (user) => {
      async function place(piece, ...squares) {
        await tool(user, piece).tap();
        for (const name of squares) await square(user, name).tap();
      }
      await user.register("quennell");
      await user.open("/import");
      await user.choose("On a board");
      await user.sees("The board is empty.");
      await place("White king", "g1");
      await user.sees("Black has no king.");
      await place("Black king", "g8");
      await place("Black pawn", "f7", "g7", "h7", "h8", "a5");
      await user.press("Play the solution");
      await user.seesError("A pawn cannot stand on the first or the last rank.");
      await place("Black pawn", "h8");
      await place("White rook", "d8");
      await user.sees("Black is in check, so it cannot be White’s move.");
      await place("Remove pieces", "d8", "a5");
      await place("White rook", "d1");
      await seesFen(user, "6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1");
      await user.checkAccessible();

      await user.press("Play the solution");
      await user.fill({ "Type a move": "Rd8#" });
      await user.page.keyboard.press("Enter");
      await user.press("Change the position");
      await user.press("Play the solution");
      await user.sees("1.♖d8#");
      await user.press("Add");
      await user.sees("Added 1 puzzle.");
    }, narrow),
  );

  it("takes drags, and keeps side, castling and the FEN in step", () =>
    visit(async (user) => {
      await user.open("/analyse?moves=e2e4");
      await user.press("Position");
      await seesFen(user, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
      await user.press("Clear");
      await seesFen(user, "8/8/8/8/8/8/8/8 w - - 0 1");
      await user.press("Start position");
      await user.field("Black O-O-O").uncheck();
      await seesFen(user, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1");

      await user.fill({ FEN: "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1" });
      await user.fill({ FEN: "4k3/8/8/8/8" });
      await user.sees("That is not a FEN.");
      await user.press("Flip");
      await drag(user, tool(user, "Black knight"), square(user, "c6"));
      await seesFen(user, "4k3/8/2n5/8/8/8/8/R3K2R w KQ - 0 1");
      await drag(user, square(user, "h1"), square(user, "h5"));
      await seesFen(user, "4k3/8/2n5/7R/8/8/8/R3K3 w Q - 0 1");
      await drag(user, square(user, "a1"), user.field("FEN"));
      await user.choose("Black");
      await seesFen(user, "4k3/8/2n5/7R/8/8/8/4K3 b - - 0 1");
      await user.checkAccessible();
      await user.press("Analyse");
      await user.seesOnBoard(/Black to move. White: king e1; rook h5. Black: king e8; knight c6/);
    }));

  it("works by keyboard alone", () =>
    visit(async (user) => {
      const press = async (...keys) => {
        for (const key of keys) await user.page.keyboard.press(key);
      };
      await user.open("/analyse?fen=none");
      await user.press("Position");
      await press("Tab", "k", "ArrowDown", "ArrowDown", "K", "ArrowRight", "Q", "ArrowRight", "n", "Delete");
      await seesFen(user, "k7/8/KQ6/8/8/8/8/8 w - - 0 1");
      await press("ArrowLeft", "Enter", "ArrowDown", "Enter");
      await seesFen(user, "k7/8/K7/1Q6/8/8/8/8 w - - 0 1");
      // From the hand to the piece before it in the palette, and back to the board.
      await press("Tab", "ArrowLeft", "Shift+Tab", "ArrowDown", "Space");
      await seesFen(user, "k7/8/K7/1Q6/1P6/8/8/8 w - - 0 1");
    }));
});
