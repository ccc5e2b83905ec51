import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { only, puzzles } from "./support/puzzles.js";
import { phone, useSite } from "./support/site.js";

const at = (page, query) => `${page}?${new URLSearchParams(query)}`;

describe("the engine's analysis, and playing on", () => {
  const { visit } = useSite();

  it("answers a move tried after a puzzle, and plays on from its end", () =>
    visit(
      async (user) => {
        await user.open(`/blitz${only(puzzles.castling)}`);
        await user.type("O-O-O+", "Kxb2");
        await user.seesHeading("Solved");
        await user.click("h7");
        await user.click("h5");
        await user.moves("Best line").waitFor();
        await user.sees(/^White (\+\d|mates)/);
        const fen = "8/4k3/8/7p/8/8/1K5P/3R4 w - - 0 33";
        await user.press("Copy FEN");
        await user.sees("Copied");
        assert.equal(await user.page.evaluate(() => navigator.clipboard.readText()), fen);
        assert.equal(
          await user.page.getByRole("link", { name: "Open in Lichess" }).getAttribute("href"),
          `https://lichess.org/analysis/standard/${fen.replaceAll(" ", "_")}?color=white`,
        );
        await user.checkAccessible();
        await user.follow("Play on");
        await user.sees("Bring it home.");
        assert.equal(await user.moves("Moves so far").getByRole("button").count(), 1);
      },
      { permissions: ["clipboard-read", "clipboard-write"] },
    ));

  it("names the move at which a win slipped, and takes it back", () =>
    visit(async (user) => {
      await user.open(at("/play", { fen: "7k/5K2/8/8/8/8/8/6Q1 w - - 0 60" }));
      await user.type("Qg6");
      await user.seesHeading("Stalemate");
      await user.page.reload();
      await user.sees("It slipped at 60.♕g6.");
      await user.checkAccessible();
      await user.press("Take back 60.♕g6");
      await user.type("Qg7#");
      await user.seesHeading("Checkmate");
    }, phone));

  it("still plays to mate after a reload", () =>
    visit(async (user) => {
      await user.open(at("/play", { fen: "7k/8/8/8/8/8/8/KQR5 w - - 0 60", moves: "Qb2+,Kg8,Qb3+,Kh8,Qb7" }));
      await user.press("Play it out to mate");
      await user.page.waitForURL(/until=mate/);
      const asked = user.page.waitForRequest("**/play-on");
      await user.page.reload();
      assert.equal((await asked).postDataJSON().to_mate, true);
      await user.type("Rc8#");
      await user.seesHeading("Checkmate");
    }));

  it("starts afresh from the same FEN, and names the ways in which a game ends", () =>
    visit(async (user) => {
      async function enter(fen) {
        await user.press("Position");
        await user.fill({ FEN: fen });
        await user.press("Analyse");
      }
      const fen = "7k/5K2/8/8/8/8/8/6Q1 w - - 0 60";
      await user.open("/analyse");
      await enter(fen);
      await user.seesOnBoard(/queen g1/);
      await user.type("Qg6");
      await user.sees("Stalemate");
      await enter(fen);
      await user.seesOnBoard(/queen g1/);
      await user.type("Qg2", "Kh7", "Qg1", "Kh8", "Qg2", "Kh7", "Qg1", "Kh8");
      await user.sees("Drawn by repetition");
      await enter("7k/8/8/8/8/8/8/KN6 w - - 0 60");
      await user.sees("Drawn: nothing to mate with");
      await enter("7k/8/8/8/8/8/8/KR6 w - - 100 90");
      await user.sees("Drawn by the fifty-move rule");
    }));

  it("answers a move made in a game's review, and plays on from a win thrown away", () =>
    visit(async (user) => {
      await user.register("orla");
      const pgn = '[White "orla"]\n[Black "ben"]\n\n1. e4 e5 2. Nf3 Qh4 3. Nxe5 Qxe4+ 4. Be2 Qxe5 0-1';
      const { request } = user.page;
      await request.post("/api/v1/jobs", { data: { pgn, player: "orla" } });
      const games = async () => (await (await request.get("/api/v1/me/games")).json()).games;
      while ((await games()).length === 0) await sleep(300);
      await user.open(`/games/${(await games())[0].id}`);
      await user.seesHeading("3.♘xe5");
      await user.click("h4");
      await user.click("f2");
      await user.moves("Best line").getByText("♔xf2", { exact: true }).waitFor();
      await user.page.goBack();
      await user.press("Try again");
      assert.equal((await (await request.get("/api/v1/me")).json()).next_due_in_ms, undefined);
      const refreshed = user.page.waitForResponse("**/api/v1/me");
      await user.type("Nxe5");
      assert.ok((await (await refreshed).json()).next_due_in_ms > 0, "the failure has made a card");
      await user.page.goBack();
      await user.seesHeading("3.♘xe5");
      await user.press("Analyse");
      await user.press("Back to the game");
      await user.follow("Play on from before it");
      await user.type("Nxh4");
      await user.moves("Moves so far").getByRole("button").nth(1).waitFor();
    }));

  it("keeps silent about an open rated puzzle, and names a bad address's fault", () =>
    visit(async (user) => {
      const { fen, setup } = puzzles.sacrifice;
      await user.open(`/standard${only(puzzles.sacrifice)}`);
      await user.seesHeading("White to move");
      await user.open(at("/analyse", { fen, moves: setup }));
      await user.seesError("open in Standard");
      await user.open(at("/analyse", { fen: "8/8/8" }));
      await user.seesError("not the FEN");
      await user.press("Position");
      await user.fill({ FEN: " rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR  w " });
      await user.press("Analyse");
      await user.type("f3", "e5", "g4");
      await user.sees("Black mates in 1");
      await user.checkAccessible();
    }));
});
