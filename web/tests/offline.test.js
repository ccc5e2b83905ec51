import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { useLine } from "./support/line.js";
import { phone, useSite } from "./support/site.js";
import { password } from "./support/visitor.js";

// Either rook wins the queen, but the solution has only one of them.
const hangingQueen = { fen: "3q2k1/5pp1/7p/8/8/7P/5PP1/R3R1K1 b - - 0 1", setup: "d8d1", line: ["a1d1"] };

const withDefences = `[FEN "r1b1r3/1p1nqpkp/p4np1/3pp1N1/3P3Q/2NBP3/PP3PPP/3R1RK1 w - - 0 16"]

16. Nxd5 Nxd5 (16... Qd8 17. Nxf6) 17. Qxh7+ *
`;

describe("offline", () => {
  const { server, visit } = useSite({ empty: true });
  const line = useLine(server);
  const onPhone = (steps) => visit(steps, { ...phone, baseURL: line.url, serviceWorkers: "allow" });
  const openSet = (user, name) => user.page.getByRole("link", { name }).click();

  async function prepare(user, name) {
    server.importPuzzles(JSON.stringify(hangingQueen));
    await user.call("POST", "register", { name, password });
    await user.call("PATCH", "me/settings", { offline_puzzles: 50 });
  }

  async function fill(user, holds) {
    await user.open("/offline");
    await user.sees(`Ready for use with no network. This device holds ${holds}.`);
  }

  it("opens with the server stopped, does homework across a reload, and fills in the grid", () =>
    visit(async (coach) => {
      await coach.call("POST", "register", { name: "Coach", password });
      const group = await coach.call("POST", "classes", { name: "Juniors" });
      const { collection } = await coach.call("POST", "imports", { name: "Lesson", text: withDefences });
      const homework = await coach.call("POST", `classes/${group.id}/assignments`, {
        name: "Week 1",
        count: 1,
        filter: { collection },
      });
      await visit(
        async (pupil) => {
          await pupil.call("POST", "register", { name: "Ada", password });
          await pupil.call("POST", "classes/join", { code: group.code });
          await fill(pupil, "1 puzzle");
          await server.halt();
          await pupil.open("/");
          await pupil.sees("The server cannot be reached");
          await pupil.checkAccessible();
          await openSet(pupil, "Week 1");
          await pupil.centre("a1");
          await pupil.type("Nxd5", "Qxh7");
          await pupil.seesHeading("Another defence");
          await pupil.page.reload();
          await pupil.seesHeading("Another defence");
          await pupil.type("Nxf6");
          await pupil.seesHeading("Solved");
          await pupil.open("/help");
          await pupil.seesHeading("How to play");
          await pupil.open("/offline");
          await pupil.sees("1 result is waiting to be sent");
          await server.start();
          await pupil.sees("Ready for use with no network. This device holds no puzzles.");
        },
        { ...phone, serviceWorkers: "allow" },
      );
      const { pupils } = await coach.call("GET", `assignments/${homework.id}/results`);
      assert.equal(pupils[0].solved, 1);
    }));

  it("leaves an unknown move to the server, and counts it once though an answer is lost", () =>
    onPhone(async (user) => {
      await prepare(user, "Bert");
      await fill(user, "1 puzzle");
      line.state = "silent";
      await user.open("/blitz");
      await openSet(user, "New puzzles");
      await user.centre("a1");
      line.state = "proxied";
      await user.type("Rexd1");
      await user.seesHeading("Not the solution");
      await user.press("Solution");
      await user.sees("You win the queen");

      line.rewrite = (path) => {
        if (path === "/api/v1/me") line.state = "deaf";
      };
      const lost = user.page.waitForEvent("requestfailed", (request) => request.url().endsWith("/attempts"));
      line.state = "up";
      await lost;
      Object.assign(line, { state: "up", rewrite: undefined });
      await user.sees(/You were right/);
      const { attempts, solved } = await user.call("GET", "me");
      assert.deepEqual([attempts, solved], [1, 1]);
    }));

  it("keeps unsent work through a new release and an ended login, and shows the next user nothing", () =>
    onPhone(async (user) => {
      await prepare(user, "Cleo");
      await fill(user, "1 puzzle");
      line.state = "cut";
      await openSet(user, "New puzzles");
      await user.centre("a1");
      await user.type("Raxd1");
      await user.seesHeading("Solved");
      await user.page.goto("about:blank");

      line.rewrite = (path, body) => {
        if (path === "/service-worker.js") return Buffer.from(`${body}`.replace(/revision:"/g, "$&2"));
        return path === "/index.html" ? Buffer.from(`${body}`.replace("<body>", '<body id="new">')) : body;
      };
      line.state = "up";
      await user.call("POST", "logout");
      await user.call("POST", "register", { name: "Dan", password });
      await fill(user, "no puzzles");
      await user.page.evaluate(async () => {
        const registration = await (await navigator.serviceWorker.ready).update();
        while (registration.installing || registration.waiting)
          await new Promise((wake) => setTimeout(wake, 50));
      });
      line.state = "cut";
      await user.open("/");
      await user.page.locator("body#new").waitFor();
      await user.sees(/cannot be reached. This device holds no puzzles.$/);

      line.state = "up";
      assert.equal((await user.call("GET", "me")).attempts, 0);
      await user.call("POST", "login", { name: "Cleo", password });
      const sent = user.page.waitForResponse(/packs\/\d+\/attempts$/);
      await user.open("/");
      await sent;
      assert.equal((await user.call("GET", "me")).solved, 1);
    }));

  it("logs out with no network: the pack goes at once, and the login when the server is back", () =>
    onPhone(async (user) => {
      await prepare(user, "Edda");
      await fill(user, "1 puzzle");
      line.state = "cut";
      await user.page.locator(".menu-button").click();
      await user.press("Log out");
      await user.sees("This device holds no puzzles");
      await user.open("/");
      await user.seesError("cannot be reached");
      line.state = "up";
      await user.press("Try again");
      await user.page.locator("main").waitFor();
      assert.equal((await user.call("GET", "me")).guest, true);
    }));
});
