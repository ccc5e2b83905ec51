import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { jsonLines } from "./support/puzzles.js";
import { phone, useSite } from "./support/site.js";
import { password } from "./support/visitor.js";

describe("a first start", () => {
  const { server, visit } = useSite({ empty: true });

  async function setUp(user, name) {
    await user.open(server.log.match(/http\S+\/setup#\w+/)[0]);
    await user.fill({ Name: name, Password: password });
    await user.checkAccessible();
    await user.press("Become the administrator");
  }

  it("goes from the log's link to a closed site with puzzles", async () => {
    await visit(async (admin) => {
      await setUp(admin, "orla");
      await admin.sees("Everybody can train on 0 puzzles.");
      await admin.press("Close registration");
      await admin.sees("Closed: nobody can register.");
      await admin.checkAccessible();
      await admin.follow("Import a puzzle file");
      await admin
        .field("File")
        .setInputFiles({ name: "club.jsonl", mimeType: "text/plain", buffer: Buffer.from(jsonLines) });
      await admin.field("Look for second solutions").uncheck();
      await admin.press("Add");
      await admin.sees("Added 9 puzzles");
    }, phone);
    await visit(async (guest) => {
      await guest.open("/blitz");
      await guest.seesOnBoard(/to move/);
      await guest.open("/register");
      await guest.sees("Registration is closed.");
      await guest.open("/import");
      await guest.seesHeading("Your puzzles need an account");
      assert.equal(await guest.page.locator('a[href^="/register"]').count(), 0);
      await setUp(guest, "tibor");
      await guest.seesError("has an administrator already");
    });
  });

  it("can be added to a home screen", () =>
    visit(async (user) => {
      await user.open("/help");
      const browser = await user.page.context().newCDPSession(user.page);
      const { errors, data } = await browser.send("Page.getAppManifest");
      assert.deepEqual(errors, []);
      const apple = await user.page.locator('link[rel="apple-touch-icon"]').getAttribute("href");
      for (const { src, sizes } of [...JSON.parse(data).icons, { src: apple, sizes: "512x512" }]) {
        const size = await user.page.evaluate(async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          return `${image.width}x${image.height}`;
        }, src);
        assert.equal(size, sizes);
      }
      await user.page.emulateMedia({ colorScheme: "dark" });
      await user.page.locator('meta[name="theme-color"][content="#1e2226"]').waitFor({ state: "attached" });
    }));
});
