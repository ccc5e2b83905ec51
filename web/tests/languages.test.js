import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import jsQR from "jsqr";
import { signUp } from "./support/club.js";
import { english, locales, localesWith, readJson } from "./support/languages.js";
import { only, puzzles } from "./support/puzzles.js";
import { useSite } from "./support/site.js";

/** A language's own letters and passwords amid English, by which the tests find their way. */
function mostlyEnglish(tag) {
  const real = readJson(join(locales, `${tag}.json`));
  const kept = ["page.language_name", "page.piece_letters", "page.file_keys", "login.easy_words"];
  return { ...english, ...Object.fromEntries(kept.map((key) => [key, real[key]])) };
}

const languages = {
  ru: {
    ...mostlyEnglish("ru"),
    "page.account.settings.settings_title": "Настройки",
    "page.classes.login_card.password_label": "Пароль",
  },
  fr: mostlyEnglish("fr"),
  de: mostlyEnglish("de"),
};

/** What a camera reads from a picture of an element. */
async function scan(element) {
  const { data, width, height } = await element.evaluate(
    async (_, png) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      canvas.drawImage(picture, 0, 0);
      const { data, width, height } = canvas.getImageData(0, 0, picture.width, picture.height);
      return { data: data.join(), width, height };
    },
    [...(await element.screenshot()).values()],
  );
  return jsQR(Uint8ClampedArray.from(data.split(",")), width, height, { inversionAttempts: "dontInvert" })
    .data;
}

describe("languages and notation", () => {
  const folder = localesWith(languages);
  const { server, visit } = useSite({ env: async () => ({ TACTIX_LOCALES: folder }) });
  after(() => rmSync(folder, { recursive: true }));

  it("follows the browser until a guest chooses, and fetches only what the page needs", () =>
    visit(async (guest) => {
      const fetched = [];
      guest.page.on("request", (request) => fetched.push(new URL(request.url()).pathname));
      await guest.open("/blitz");
      await guest.seesHeading("Blitz");
      assert.deepEqual(fetched.filter((path) => /messages|woff2|qr/.test(path)).sort(), [
        "/api/v1/messages",
        "/figurines.woff2",
        "/inter.woff2",
      ]);
      await guest.open("/settings");
      await guest.field("Language").selectOption("ru");
      await guest.seesHeading("Настройки");
      assert.equal(await guest.page.locator("html").getAttribute("lang"), "ru");
      await guest.page.waitForFunction(() => document.title === "Настройки · Tactix");
      await guest.field("Language").selectOption("");
      await guest.seesHeading("Settings");
    }));

  it("says so when no messages come", () =>
    visit(async (guest) => {
      await guest.page.route("**/messages?part=first", (route) => route.fulfill({ status: 502 }));
      await guest.open("/");
      await guest.seesError("Tactix cannot reach its server");
    }));

  it("writes figurines, which a screen reader names, or else the language's letters", () =>
    visit(
      async (user) => {
        await user.open(`/puzzle${only(puzzles.sacrifice)}`);
        await user.press("Give up");
        await user.moves("Solution").getByText("♘xd5").first().waitFor();
        await user.moves("Explanation").getByRole("img", { name: "knight" }).first().waitFor();
        await user.page.waitForFunction(() =>
          [...document.fonts].some(({ family, status }) => family === "Figurines" && status === "loaded"),
        );
        await user.open("/settings");
        await Promise.all([
          user.page.waitForEvent("load"),
          user.page.getByRole("radio", { name: "Letters: Sf3" }).click(),
        ]);
        await user.open(`/attempt/${(await user.call("GET", "me/attempts")).attempts[0].attempt}`);
        await user.moves("Solution").getByText("Sxd5").first().waitFor();
        await user.moves("Explanation").getByText("Sxd5").first().waitFor();
      },
      { locale: "de" },
    ));

  const fen = "r3k3/1P6/8/8/2p1p3/3P4/1B6/RN2K1NR w KQq - 0 1";
  const typed = {
    fr: {
      Rd2: "e1d2",
      Ta2: "a1a2",
      fc3: "b2c3",
      dxc4: "d3c4",
      Cf3: "g1f3",
      "b8=C": "b7b8n",
      b7b8r: "b7b8r",
      Nf3: null,
      Dxc4: null,
    },
    de: { Sf3: "g1f3", Lc3: "b2c3", bxa8D: "b7a8q", D4: "d3d4", Bc3: null },
    ru: {
      Крd2: "e1d2",
      Kpd2: "e1d2",
      Кd2: "b1d2",
      Kf3: "g1f3",
      Cc3: "b2c3",
      сс3: "b2c3",
      в4: "d3d4",
      "d:е4": "d3e4",
      п1р3: "g1h3",
      b8Ф: "b7b8q",
      Ка3: null,
    },
  };
  for (const [locale, moves] of Object.entries(typed)) {
    it(`reads moves typed in ${locale}, and refuses what is unclear`, () =>
      visit(
        async (user) => {
          await user.page.route("**/analysis", (route) => route.abort());
          await user.open(`/analyse?${new URLSearchParams({ fen })}`);
          for (const [text, move] of Object.entries(moves)) {
            await user.type(text);
            if (move === null) await user.seesError(`“${text}” is not a legal move`);
            else {
              await user.page.waitForURL((url) => url.searchParams.get("moves") === move);
              await user.press("First position");
            }
          }
        },
        { locale },
      ));
  }

  it("prints a card in the class's language, whose code logs the pupil in until it is reset", () =>
    visit(
      async (coach) => {
        await signUp(coach, "Тренер");
        await coach.call("PATCH", "me/settings", { language: "en" });
        await coach.open("/classes");
        await coach.press("New class");
        await coach.fill({ Name: "Юниоры" });
        await coach.field("Language").selectOption("ru");
        await coach.press("Make the class");
        await coach.press("Add pupils");
        await coach.fill({ Names: "Олег" });
        await coach.press("Make the accounts");
        await coach.sees("Пароль");
        const link = await scan(coach.page.getByRole("img", { name: "QR code" }));
        assert.ok(link.startsWith(`${server.url}/card#`), link);
        await coach.press("I have them");

        await visit(async (pupil) => {
          await pupil.open(link);
          await pupil.page.waitForURL("/");
          await pupil.open("/settings");
          await pupil.seesHeading("Настройки");
          assert.match((await pupil.call("GET", "me")).name, /^олег\d+$/i);
        });

        await coach.page.getByLabel("Members").getByRole("link", { name: "Олег" }).click();
        await coach.press("New password");
        await coach.press("Reset the password");
        await coach.sees("Пароль");
        await visit(async (pupil) => {
          await pupil.open(link);
          await pupil.seesError("This card no longer works");
          assert.equal(pupil.page.url(), `${server.url}/card`);
          await pupil.checkAccessible();
          await pupil.open(await scan(coach.page.getByRole("img", { name: "QR code" })));
          await pupil.page.waitForURL("/");
        });
      },
      { colorScheme: "dark", deviceScaleFactor: 2 },
    ));
});
