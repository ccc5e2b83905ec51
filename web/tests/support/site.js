import assert from "node:assert/strict";
import { after, before } from "node:test";
import { launchBrowser } from "./browser.js";
import { Server } from "./server.js";
import { Visitor } from "./visitor.js";

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/**
 * Call inside `describe`: gives its tests a server, with the fixtures unless `empty`, and a browser.
 * `env` is an async function for more of the server's environment.
 */
export function useSite({ empty = false, env } = {}) {
  const server = new Server();
  let browser;
  before(async () => {
    await server.start(await env?.());
    if (!empty) server.importPuzzles();
    browser = await launchBrowser();
  });
  after(async () => {
    await browser?.close();
    await server.stop();
  });

  /** Runs `steps` as a new guest. A script error, a breach of the CSP or a foreign request fails the test. */
  async function visit(steps, device = {}) {
    const context = await browser.newContext({
      baseURL: server.url,
      locale: "en-GB",
      reducedMotion: "reduce",
      // Tests that want one say so: it would answer behind the back of a test's routes.
      ...(process.env.TACTIX_BROWSER === "firefox" ? {} : { serviceWorkers: "block" }),
      ...device,
    });
    context.setDefaultTimeout(Number(process.env.TACTIX_WAIT_MS ?? 60_000));
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on(
      "console",
      (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
    );
    page.on(
      "request",
      (request) =>
        new URL(request.url()).origin === (device.baseURL ?? server.url) || faults.push(request.url()),
    );
    try {
      await steps(new Visitor(page));
      assert.deepEqual(faults, []);
    } catch (error) {
      console.error(faults, await page.locator("body").innerText());
      throw error;
    } finally {
      await context.close();
    }
  }
  return { server, visit };
}
