import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

/** @param {string[]} names */
function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`The browser tests need ${names.join(" or ")} on PATH.`);
  return path;
}

const launchChromium = () =>
  chromium.launch({
    executablePath: findProgram("chromium", "chromium-browser"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      // Browsers trust 127.0.0.1 as they do HTTPS. By this name, a site is on plain HTTP.
      "--host-resolver-rules=MAP plain.test 127.0.0.1",
    ],
  });

// This channel drives a stock Firefox, by WebDriver BiDi. The default needs Playwright's patched one.
const launchFirefox = () =>
  firefox.launch({ channel: "moz-firefox", executablePath: findProgram("firefox-esr", "firefox") });

const name = process.env.TACTIX_BROWSER ?? "chromium";

/** Options for a test that taps. */
export const needsTouch = { skip: name === "firefox" && "Playwright sends no taps over WebDriver BiDi" };

/** Starts the browser that TACTIX_BROWSER names, by default Chromium. */
export function launchBrowser() {
  if (name === "chromium") return launchChromium();
  if (name === "firefox") return launchFirefox();
  throw new Error(`TACTIX_BROWSER is "${name}": choose chromium or firefox.`);
}
