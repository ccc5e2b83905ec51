// Every page at 320 px in a pseudo-language, or in TACTIX_LANGUAGE. TACTIX_SCREENSHOTS names a folder for pictures.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { IntlMessageFormat } from "intl-messageformat";
import {
  english,
  locales,
  localesWith,
  pseudoLanguage,
  pseudoTag,
  readJson,
  web,
} from "./support/languages.js";
import { overflowOnPage, textsOnPage, untranslated, vocabularyOf } from "./support/proofreading.js";
import { jsonLines, only, puzzles } from "./support/puzzles.js";
import { useSite } from "./support/site.js";
import { password } from "./support/visitor.js";

const { TACTIX_LANGUAGE: realTag, TACTIX_SCREENSHOTS: screenshots, TACTIX_WIDTH: width = 320 } = process.env;
const tag = realTag ?? pseudoTag;
const messages = realTag ? readJson(join(locales, `${tag}.json`)) : pseudoLanguage();
const say = (key) => new IntlMessageFormat(messages[key] ?? english[key], tag).format();

// A real language has Latin words of its own, as have its dates.
const [ownWords, englishWords] = [messages, english].map(vocabularyOf);
const months = Array.from({ length: 12 }, (_, month) =>
  new Date(2025, month).toLocaleString(tag, { month: "short" }),
);
const isForeign = (word) =>
  !realTag || (englishWords.has(word) && !ownWords.has(word) && !months.includes(word));

const exercises = `[Event "Последняя горизонталь"]
[FEN "6k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1"]

{ Найдите мат } 1. Re8# { Готово } *

[Event "Угол"]
[FEN "7k/6pp/8/8/8/8/6PP/3R3K w - - 0 1"]

1. Rd8# *
`;

// In each, Ольга misses a mate on the back rank.
const games = Array.from(
  { length: 10 },
  (_, number) => `[White "Ольга"]
[Black "Соперник ${number}"]
[Date "2025.${12 - number}.01"]
[Result "0-1"]
[FEN "6k1/5ppp/8/5r2/8/8/5PPP/${number % 2 ? "R5K1" : "1R4K1"} b - - 0 30"]

30... Rh5 31. h3 0-1
`,
).join("\n");

/** The routes of routes.tsx, and those that it takes from the modes. */
function routesInSource() {
  const names = readdirSync(join(web, "src"), { recursive: true }).filter((name) => name.endsWith(".tsx"));
  const source = names.map((name) => readFileSync(join(web, "src", name), "utf8")).join("");
  return [...source.matchAll(/<Route path="([^"]+)"|"(\/[^"]*)": /g)].map(
    ([, path, ofMode]) => path ?? ofMode,
  );
}

const patternOf = (route) =>
  new RegExp(`^${route.replace(/\/:\w+\?/g, "(/[^/]+)?").replace(/:\w+/g, "[^/]+")}$`);

const walked = new Set();

/** Goes through the pages as one visitor, and notes what is wrong with each. */
class Walker {
  #unanswered = new Set();
  #pictures = 0;

  /** `faults` gets the path at which each was first seen. */
  constructor(visitor, name, faults) {
    Object.assign(this, { name, faults, page: visitor.page, call: visitor.call.bind(visitor) });
    this.page.on(
      "request",
      (request) => request.resourceType() === "eventsource" || this.#unanswered.add(request),
    );
    for (const event of ["requestfinished", "requestfailed"])
      this.page.on(event, (request) => this.#unanswered.delete(request));
  }

  /** Waits until the page has drawn its answers, and asks for nothing more. */
  async settle() {
    const drawn = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    await this.page.locator("main").waitFor();
    do await this.page.evaluate(drawn);
    while (this.#unanswered.size > 0 || (await this.page.locator(".loading").count()) > 0);
  }

  async look() {
    await this.settle();
    const { pathname } = new URL(this.page.url());
    walked.add(pathname);
    await this.page.evaluate(() => {
      for (const details of document.querySelectorAll("details")) details.open = true;
    });
    const left = untranslated(await this.page.evaluate(textsOnPage), isForeign).map(
      (text) => `“${text}” is not translated`,
    );
    for (const fault of [...left, ...(await this.page.evaluate(overflowOnPage))])
      if (!this.faults.has(fault)) this.faults.set(fault, pathname);
    if (screenshots) await this.#photograph(pathname);
  }

  async #photograph(pathname) {
    const name = `${this.name}-${String(++this.#pictures).padStart(3, "0")}${pathname.replace(/\W/g, "-")}.png`;
    const fullPage = (await this.page.locator("dialog[open]").count()) === 0;
    await this.page.screenshot({ path: join(screenshots, name), fullPage });
  }

  /** As by a link, which is much quicker than loading the script again. */
  async go(path) {
    await this.page.evaluate((path) => {
      history.pushState(null, "", path);
      dispatchEvent(new PopStateEvent("popstate"));
    }, path);
    await this.settle();
  }

  /** Looks at each of these pages, and at each of its dialogs. */
  async see(...paths) {
    for (const path of paths) {
      await this.go(path);
      await this.look();
      await this.seeDialogs();
    }
  }

  async seeDialogs() {
    for (const button of await this.page.locator('[aria-haspopup="dialog"]').all()) {
      await button.dispatchEvent("click");
      await this.look();
      await this.seeChoices("dialog");
      await this.closeDialog();
    }
  }

  async closeDialog() {
    await this.page.keyboard.press("Escape");
    await this.page.locator("dialog").waitFor({ state: "detached" });
  }

  /** Each choice of the first row of segments, as it may bring other fields. */
  async seeChoices(within) {
    for (const choice of (
      await this.page.locator(`${within} .segments`).first().locator("input").all()
    ).slice(1)) {
      await choice.dispatchEvent("click");
      await this.look();
    }
  }

  async press(key) {
    await this.page
      .getByRole("button", { name: say(key), exact: true })
      .first()
      .click();
    await this.look();
  }

  /** Plays a move, and looks once the prompt has the title `key`. */
  async type(move, key) {
    await this.page.locator(".move-input input").fill(move);
    await this.page.keyboard.press("Enter");
    await (key
      ? this.page.getByRole("heading", { name: say(key), exact: true })
      : this.page.getByRole("alert")
    ).waitFor();
    await this.look();
  }
}

describe(`every page in the language ${tag}`, () => {
  const folder = localesWith({ [tag]: messages });
  const { server, visit } = useSite({ empty: true, env: async () => ({ TACTIX_LOCALES: folder }) });
  after(() => rmSync(folder, { recursive: true }));

  const faults = new Map();
  const walk = (name, steps) =>
    visit(
      async (visitor) => {
        const walker = new Walker(visitor, name, faults);
        await visitor.open("/help");
        await steps(walker);
        assert.equal(await visitor.page.locator("html").getAttribute("lang"), tag);
      },
      { locale: tag, viewport: { width: Number(width), height: 800 } },
    );

  it("is walked by a newcomer on an empty site", () =>
    walk("guest", async (guest) => {
      await guest.look();
      for (const menu of ["train-menu", "menu"]) {
        await guest.page.locator(`[popovertarget="${menu}"]`).click();
        await guest.look();
      }
      await guest.see("/", "/blitz", "/help/puzzles", "/help/ratings", "/help/requirements", "/nowhere");
      await guest.see(
        "/games",
        "/games/all",
        "/collections",
        "/import",
        "/classes",
        "/classes/1",
        "/homework",
      );
      await guest.see(
        "/profile",
        "/leaderboard",
        "/reports",
        "/memorize/failed",
        "/goodbye",
        "/card",
        "/site",
      );
      await guest.see(
        "/composer",
        "/analyse",
        "/setup",
        "/register",
        "/puzzle?themes=х&min_moves=3&max_moves=1",
        "/login",
      );
      await guest.page.locator('[name="name"]').fill("Никто");
      await guest.page.locator('[name="password"]').fill(password);
      await guest.press("page.account.login.log_in_button");
    }));

  it("is walked by a solver", () =>
    walk("solver", async (solver) => {
      const source = /"tags":.*?\]\]/;
      server.importPuzzles(
        jsonLines.replace(source, '"tags":[["White","Легаль"],["Black","Сен-Бри"],["Date","1750.03.09"]]'),
      );
      await solver.call("POST", "register", { name: "Ольга", password });
      await solver.call("POST", "jobs", { pgn: games, player: "Ольга", name: "Турнир" });
      await solver.page.reload();
      await solver.see(`/blitz${only(puzzles.legalsMate)}`);
      await solver.type("a1a8");
      await solver.type("c4f7", "page.solve.prompt.correct_title");
      await solver.type("c3d5", "page.solve.prompt.solved_title");
      await solver.press("page.solve.own_note.add_button");
      await solver.page.locator("textarea").fill("Сначала шахи");
      await solver.press("page.solve.own_note.save_button");
      await solver.seeDialogs();
      await solver.go(`/standard${only(puzzles.sacrifice)}`);
      await solver.type("f2f4", "page.solve.goals.win_taken_back");
      await solver.type("h2h3", "page.solve.prompt.not_the_move_title");
      await solver.press("page.reports.report.report_it_button");
      await solver.press("page.solve.panel.solution_button");
      await solver.page.locator(".reason").first().click();
      await solver.look();
      await solver.go(`/puzzle${only(puzzles.twoWays)}`);
      for (let hints = 0; hints < 3; hints++) await solver.press("page.solve.panel.hint_button");
      await solver.press("page.solve.clock.pause_button");
      await solver.press("page.solve.breaks.go_on_button");
      await solver.press("page.solve.panel.give_up_button");
      await solver.see("/streak", "/storm");
      await solver.press("page.runs.start_button");
      await solver.press("page.runs.play.end_the_run_button");
      await solver.page.locator(".met-puzzles").waitFor();
      await solver.look();
      const { attempts } = await solver.call("GET", "me/attempts");
      await solver.see(
        "/profile",
        `/attempt/${attempts[0].attempt}`,
        "/practice",
        "/memorize",
        "/memorize/failed",
        "/reports",
      );
      await solver.see("/play?fen=6k1/8/8/8/8/8/8/KQ6_w_-_-_0_1");
      await solver.see("/practice/fork", "/drill/pawn_square");
      await solver.press("page.solve.panel.give_up_button");

      await solver.go("/games");
      await solver.page.getByText(say("page.games.jobs.statuses_done"), { exact: true }).waitFor();
      await solver.see("/games/insights", "/games/all", "/games");
      await solver.seeChoices("main");
      const [{ games: reviewed }, { findings }] = [
        await solver.call("GET", "me/games"),
        await solver.call("GET", "me/insights"),
      ];
      await solver.see(
        `/games/${reviewed[0].id}`,
        `/games/insights/${findings[0].group.key}`,
        "/",
        "/today",
        "/progress",
        "/endgames",
        "/settings",
      );
      await solver.go("/offline");
      await solver.page.locator('[href="/offline/today"]').waitFor();
      await solver.see("/offline", "/offline/none", "/offline/today");
      await solver.call("PATCH", "me/settings", { blindfold: "earlier" });
      await solver.page.reload();
      await solver.see("/settings", `/puzzle${only(puzzles.legalsMate)}`);
    }));

  it("is walked by a coach who runs the site", () =>
    walk("coach", async (coach) => {
      await coach.call("POST", "setup", {
        token: server.log.match(/setup#(\w+)/)[1],
        name: "Тренер",
        password,
      });
      const { id, code } = await coach.call("POST", "classes", { name: "Юниоры", language: tag });
      await coach.page.reload();
      await coach.see("/import");
      await coach.seeChoices("main");
      await coach.page.locator(".segments input").nth(1).check();
      await coach.page.locator("textarea").fill(exercises);
      await coach.page.locator('[name="name"]').fill("Уроки");
      await coach.press("page.files.add_button");
      const [{ id: collection }] = (await coach.call("GET", "collections")).collections;
      await coach.call("PATCH", `collections/${collection}`, { shared: true });
      await coach.call("PUT", `classes/${id}/collections/${collection}`);
      const homework = await coach.call("POST", `classes/${id}/assignments`, {
        name: "Неделя",
        collection,
        due: Date.now() + 1e9,
        count: 2,
        weekly: true,
        instructions: "Считайте до конца.",
        drills: [(await coach.call("GET", "drills")).kinds.at(-1).kind],
      });
      const { logins } = await coach.call("POST", `classes/${id}/accounts`, {
        names: ["Олег Воскресенский", "Ия"],
      });

      await walk("pupil", async (pupil) => {
        await pupil.call("POST", "login", { name: logins[0].name, password: logins[0].password });
        await pupil.page.reload();
        await pupil.see("/", `/join/${code}`, `/classes/${id}`, `/homework/${homework.id}`);
        await pupil.press("page.classes.homework.begin_button");
        await pupil.type("e1e8", "page.solve.prompt.solved_title");
        await pupil.press("page.solve.panel.next_puzzle_button");
        await pupil.type("d1d7", "page.solve.prompt.not_fastest_title");
        await pupil.press("page.solve.panel.next_puzzle_button");

        const lesson = `/lesson/${(await coach.call("POST", `classes/${id}/lessons`)).id}`;
        await pupil.see("/", lesson);
        await coach.see(lesson);
        await coach.press("page.lessons.ask.title");
        await coach.page.getByText(say("page.lessons.ask.most_failed_option"), { exact: true }).click();
        await coach.page.locator(".suggestion").click();
        await pupil.type("d1d7", "page.lessons.pupil.sent_title");
        await coach.press("page.lessons.coach.reveal_button");
        await pupil.page.locator(".votes").waitFor();
        await pupil.look();
        await coach.call("POST", `${lesson.replace("/lesson", "lessons")}/races`);
        await pupil.page.locator(".run-head").waitFor();
        await pupil.look();
        await coach.press("page.lessons.coach.stop_race_button");
        await pupil.look();
        await coach.see(`${lesson}/results`, `/classes/${id}/pupils/${logins[0].id}/report`);
      });

      await coach.see("/site", "/admin", "/collections", "/classes", `/classes/${id}`, `/classes/${id}/set`);
      await coach.seeChoices("main");
      await coach.see(`/results/${homework.id}`);
      await coach.page.locator(".results-grid button").last().click();
      await coach.look();
      await coach.see(`/classes/${id}/pupils/${logins[0].id}`);
      await coach.press("page.classes.logins.new_password_button");
      await coach.press("page.classes.logins.reset_the_password_button");
    }));

  it("has no English left, and fits the screen", () => {
    assert.ok(faults.size === 0, [...faults].map(([fault, path]) => `${path}: ${fault}`).join("\n"));
  });

  it("is on the walk, if it has a route", () => {
    const routes = routesInSource();
    const routeOf = (path) =>
      routes.includes(path) ? path : routes.find((route) => patternOf(route).test(path));
    const reached = [...walked].map(routeOf);
    assert.ok(routes.includes("/") && routes.includes("/puzzle/:id?"));
    assert.deepEqual(
      routes.filter((route) => !reached.includes(route)),
      [],
    );
  });

  it("would be found out if it had English or overflow", { skip: realTag }, () =>
    visit(
      async (visitor) => {
        const walker = new Walker(visitor, "check", new Map());
        await visitor.open("/help");
        await walker.page.locator("main").evaluate((main) => {
          main.innerHTML = `<p title="Close">Nf3</p><button type="button">${"ы".repeat(200)}</button>`;
        });
        await walker.look();
        assert.match(
          [...walker.faults.keys()].join("\n"),
          /^“Nf3” is not translated\n“Close” is not translated\nhtml is \d+ px wide\n“ы+” sticks out$/,
        );
      },
      { locale: tag },
    ),
  );
});
