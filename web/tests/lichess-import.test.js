import { after, describe, it } from "node:test";
import { listenOnLoopback } from "./support/server.js";
import { phone, useSite } from "./support/site.js";
import { password } from "./support/visitor.js";

const file = `PuzzleId,FEN,Moves,Rating
aaaaa,6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1,g8h8 a1a8,800
bbbbb,6k1/5ppp/8/8/8/8/8/1R2K3 b - - 0 1,g8h8 b1b8,900
`;

describe("fetching Lichess's puzzles", () => {
  let standIn;
  let answer;
  const { server, visit } = useSite({
    empty: true,
    env: async () => {
      standIn = await listenOnLoopback((_, response) => answer(response));
      return { TACTIX_PUZZLES_URL: `http://127.0.0.1:${standIn.port}/puzzles.csv` };
    },
  });
  after(() => standIn.server.close().closeAllConnections());

  it("names a failure, can be stopped, and fills the library", () =>
    visit(async (admin) => {
      await admin.open("/help");
      await admin.call("POST", "setup", {
        token: server.log.match(/setup#(\w+)/)[1],
        name: "orla",
        password,
      });
      await admin.open("/site");

      answer = (response) => response.writeHead(404).end();
      await admin.press("Fetch puzzles");
      await admin.seesError("Lichess did not give out its file.");

      answer = () => {};
      await admin.press("Fetch puzzles");
      await admin.sees("Fetching: 0 puzzles added so far.");
      await admin.checkAccessible();
      await admin.press("Stop");
      await admin.sees("Stopped, with 0 puzzles added.");

      answer = (response) => response.end(file);
      await admin.press("Fetch puzzles");
      await admin.sees("2 puzzles from Lichess are in the library.");
      await admin.sees("Everybody can train on 2 puzzles.");
    }, phone));
});
