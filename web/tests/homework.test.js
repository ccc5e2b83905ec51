import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { doHomework, foundClass, signUp } from "./support/club.js";
import { puzzles } from "./support/puzzles.js";
import { phone, useSite } from "./support/site.js";

const fromLichess = `PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags
aB3dE,6k1/5ppp/8/8/7n/7P/5PP1/4R1K1 b - - 0 30,h4f5 e1e8,800,80,90,100,mate mateIn1,,
`;

describe("homework's links and results", () => {
  const { server, visit } = useSite();

  it("leads a logged-out pupil through the login to the homework, and to a shared collection", () =>
    visit(async (coach) => {
      await signUp(coach, "ansel");
      const { id, assignment, collection, login } = await foundClass(coach);
      await coach.call("PUT", `classes/${id}/collections/${collection}`);
      await visit(async (pupil) => {
        const links = [`/classes/${id}`, `/results/${assignment}`, `/puzzle?collection=${collection}`];
        const logIn = pupil.page.getByRole("main").getByRole("link", { name: "Log in" });
        for (const link of links) {
          await pupil.open(link);
          assert.equal(await logIn.getAttribute("href"), `/login?next=${encodeURIComponent(link)}`);
        }
        await pupil.open(`/homework/${assignment}`);
        await pupil.seesHeading("Log in to open this");
        await pupil.checkAccessible();
        await logIn.click();
        await pupil.fill({ Name: login.name, Password: login.password });
        await pupil.press("Log in");
        await pupil.seesHeading("Week 1");

        await pupil.follow("Class");
        await pupil.follow("Lessons");
        await pupil.sees("From one collection");
        await pupil.sees(/Back rank|Corner/);
      }, phone);
    }));

  it("marks late work, and keeps the numbers when puzzles are retired", () =>
    visit(async (coach) => {
      await coach.becomeAdministrator(server, "berit");
      const {
        id,
        code,
        assignment,
        puzzles: ids,
        login,
      } = await foundClass(coach, { due: Date.now() - 1000 });
      const retire = (puzzle) =>
        coach.call("POST", `admin/puzzles/${puzzle}`, { action: "retire", reason: "Unsound" });
      await retire(ids[0]);
      await visit(async (pupil) => {
        await pupil.call("POST", "login", login);
        await doHomework(pupil, assignment, "Rd7");
      });
      await coach.open(`/results/${assignment}`);
      await coach.sees("Puzzle 2: 1 of 1 failed");
      await coach.sees("the others keep their numbers");
      const columns = () => coach.page.getByRole("columnheader").allInnerTexts();
      assert.deepEqual(await columns(), ["Pupil", "Solved", "2"]);
      const cell = coach.page.getByRole("button", { name: /^Zoë Marsh, puzzle 2: .* late$/ });
      assert.match(await cell.innerText(), /late/);
      const csv = await coach.download(coach.page.getByRole("link", { name: "CSV" }));
      assert.match(String(csv), /^Zoë Marsh,zoe\d+,2,.*,yes\r$/m);
      await coach.checkAccessible();

      await retire(ids[1]);
      await coach.page.reload();
      await coach.sees("2 (retired)");
      assert.equal(await coach.page.getByText("For the next lesson").count(), 0);
      await visit(async (newcomer) => {
        await signUp(newcomer, "theo");
        await newcomer.call("POST", "classes/join", { code });
        for (const [path, text] of [
          [`/classes/${id}`, "Nothing to do"],
          [`/homework/${assignment}`, "This homework has no puzzles left"],
        ]) {
          await newcomer.open(path);
          await newcomer.sees(text);
          assert.doesNotMatch(await newcomer.page.getByRole("main").innerText(), /0\s+of 0/);
        }
      });
    }, phone));

  it("says why it hides the solution of a puzzle that the coach has open in Blitz", () =>
    visit(async (coach) => {
      await signUp(coach, "cyril");
      const { rating } = puzzles.legalsMate;
      const filter = { min_rating: rating - 100, max_rating: rating + 100 };
      const { puzzle } = await coach.call("POST", "attempts", { mode: "blitz", filter });
      const { assignment, login } = await foundClass(coach, { collection: undefined, puzzles: [puzzle] });
      await visit(async (pupil) => {
        await pupil.call("POST", "login", login);
        const { attempt } = await pupil.call("POST", "attempts", { mode: "homework", assignment });
        await pupil.call("POST", `attempts/${attempt}/give-up`);
      });
      await coach.open(`/results/${assignment}`);
      await coach.sees("hidden while you have this puzzle open");
      await coach.page.getByRole("button", { name: /^Zoë Marsh, puzzle 1: / }).click();
      await coach.page.getByRole("dialog").getByText("hidden while you have this puzzle open").waitFor();
      assert.equal(await coach.page.getByText("Solution:").count(), 0);
    }));

  it("takes the link of an imported Lichess puzzle", () =>
    visit(async (coach) => {
      server.importPuzzles(fromLichess, "lichess.csv");
      await signUp(coach, "dagny");
      const { id } = await coach.call("POST", "classes", { name: "Seniors" });
      await coach.open(`/classes/${id}/set`);
      await coach.fill({ Name: "Mates" });
      await coach.choose("By hand");
      await coach.fill({ "Or paste links to puzzles": "https://lichess.org/training/aB3dE" });
      await coach.press("Set the homework");
      await coach.sees("Seniors: 1 puzzle");
    }));
});
