import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { markup } from "./support/puzzles.js";
import { listenOnLoopback } from "./support/server.js";
import { useSite } from "./support/site.js";

// One careless move each, so that the engine has little to do. Each allows a mate in one.
const game = (white, backRank) => `[White "${white}"]
[Black "Tibor Vasko"]
[Result "*"]
[SetUp "1"]
[FEN "r5k1/5ppp/8/8/8/8/5PPP/${backRank} b - - 0 30"]

30... Ra2 31. h3 *
`;

// What Lichess and Chess.com answer, by path. A name that is "slow" gets no answer at all.
const answers = {
  "/api/games/user/orla": game("orla", "1R4K1"),
  "/pub/player/marrow/games/archives": JSON.stringify({ archives: ["/pub/player/marrow/games/2024/08"] }),
  "/pub/player/marrow/games/2024/08/pgn": game("marrow", "4R1K1"),
};

describe("my games and worksheets", () => {
  let sites;
  const { visit } = useSite({
    async env() {
      sites = await listenOnLoopback((request, response) => {
        const [path] = request.url.split("?");
        if (path.endsWith("/slow")) return;
        response.writeHead(path in answers ? 200 : 404, { Connection: "close" }).end(answers[path]);
      });
      const url = `http://127.0.0.1:${sites.port}`;
      return { TACTIX_LICHESS_URL: url, TACTIX_CHESSCOM_URL: url };
    },
  });
  after(() => sites?.server.close());

  const collection = (user, name) =>
    user.page.getByRole("region", { name: "Collections" }).getByRole("listitem").filter({ hasText: name });

  it("mines pasted games into a collection that is private until shared", () =>
    visit(async (user) => {
      await user.register("quennell");
      await user.follow("My games");
      await user.choose("Paste");
      await user.fill({ PGN: game("Orla Quennell", "2R3K1"), "Collection name": `Club night ${markup}` });
      await user.press("Find puzzles");
      await user.sees("1 puzzle · private");
      await user.seesHeading(`Club night ${markup}`);
      await user.checkAccessible();

      await visit(async (other) => {
        await other.open("/games");
        await other.seesHeading("More games need an account");
        assert.equal(await collection(other, "Club night").count(), 0);
        await user.field("Shared").click();
        await user.sees("anybody here can open it");
        await other.page.reload();
        await collection(other, "Club night").getByRole("link", { name: "Blitz" }).click();
        await other.type("Rc8#");
        await other.seesHeading("Solved");
      });

      await user.press("Memorize");
      await user.press("Make the deck");
      await user.type("Rc8#");
      await user.sees("Orla Quennell – Tibor Vasko");
    }));

  it("mines an uploaded file and a Lichess name, and says when a name is unknown", () =>
    visit(async (user) => {
      await user.register("vasko");
      await user.follow("My games");
      await user.fill({ "Lichess username": "nobody" });
      await user.press("Find puzzles");
      await user.seesError("nobody");
      assert.equal(await user.page.getByText("Under way").count(), 0);
      const linked = user.page.getByRole("region", { name: "Linked accounts" });
      assert.equal(await linked.count(), 0);
      await user.fill({ "Lichess username": "orla", "Collection name": "Online" });
      await user.press("Find puzzles");
      await linked.getByText("Fetched daily").waitFor();
      assert.deepEqual(await linked.locator("strong").allInnerTexts(), ["lichess:orla"]);
      await user.press("Delete Online");
      assert.deepEqual((await user.losses("What goes")).slice(1, 3), [
        "1 game and its review.",
        "The daily fetch of lichess:orla.",
      ]);
      await user.press("Close");
      await collection(user, "Online").getByRole("link", { name: "Practice" }).click();
      await user.press("Filters");
      await user.field("For its player").selectOption("found");
      await user.press("Apply");
      await user.seesHeading("No more puzzles like these");
      await user.press("Filters");
      await user.field("For its player").selectOption("missed");
      await user.press("Apply");
      await user.type("Rb8#");
      await user.sees("orla missed it, and played 31.h3.");

      await user.follow("My games");
      await user.choose("Upload");
      assert.equal(await user.field("PGN file").getAttribute("accept"), null);
      const upload = (buffer) =>
        user.field("PGN file").setInputFiles({ name: "league.pgn", mimeType: "text/plain", buffer });
      await upload(Buffer.from("PK\x03\x04\0\0"));
      await user.press("Find puzzles");
      await user.seesError("the archive is truncated");
      await upload(Buffer.alloc(4 * 2 ** 20 + 1, " "));
      await user.press("Find puzzles");
      await user.seesError("league.pgn is over 4 MB");
      await upload(Buffer.from(game("Ji\xF8\xED M\xFCller", "3R2K1"), "latin1"));
      await user.field("Encoding").selectOption("windows-1250");
      await user.press("Find puzzles");
      await collection(user, "league").getByRole("link", { name: "Practice" }).click();
      await user.type("Rd8#");
      await user.sees("Jiří Müller – Tibor Vasko");
    }));

  it("stops a job, mines a Chess.com name, and renames and deletes what came of it", () =>
    visit(async (user) => {
      await user.register("marrow");
      await user.follow("My games");
      await user.fill({ "Lichess username": "slow" });
      await user.press("Find puzzles");
      await user.sees("Fetching games from Lichess");
      await user.press("Stop");
      await user.sees("Stopped");

      await user.choose("Chess.com");
      await user.fill({ "Chess.com username": "Marrow" });
      await user.press("Find puzzles");
      await collection(user, "chesscom:marrow").getByText("1 puzzle").waitFor();
      await user.press("Rename chesscom:marrow");
      await user.fill({ Name: "August" });
      await user.press("Rename");
      await user.seesHeading("August");

      await collection(user, "August").getByRole("button", { name: "Memorize" }).click();
      await user.press("Make the deck");
      await user.follow("All decks");
      const deleted = async (name) => {
        await user.press(`Delete ${name}`);
        await user.press("Delete");
        await user.page.getByRole("heading", { name, exact: true }).waitFor({ state: "detached" });
      };
      await deleted("August");
      await user.follow("My games");
      await deleted("August");
    }));

  it("tells a guest that their search failed, and lets them try again", () =>
    visit(async (guest) => {
      await guest.call("POST", "jobs", { site: "lichess", username: "orlla" });
      await guest.open("/games");
      await guest.seesError("orlla");
      await guest.sees("you still have your try");
      await guest.checkAccessible();
      await guest.fill({ "Your Lichess name": "orla" });
      await guest.press("Find my mistakes");
      await guest.seesOnBoard(/to move/);
    }));

  it("downloads a worksheet, or says why there is none", () =>
    visit(async (user) => {
      await user.open("/practice");
      await user.press("Worksheet");
      await user.fill({ "Lowest rating": "3900" });
      await user.press("Download PDF");
      await user.seesError(/no puzzle/i);
      await user.fill({ "Lowest rating": "" });
      await user.choose("Letter");
      const pdf = (await user.download(user.button("Download PDF"))).toString("latin1");
      assert.match(pdf, /^%PDF-/);
      assert.match(pdf, /MediaBox \[ ?0 0 612 792 ?\]/);
    }));
});
