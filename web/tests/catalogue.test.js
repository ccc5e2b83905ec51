import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { english, locales, readJson, web } from "./support/languages.js";
import { faultsInSources, faultsInTranslation } from "./support/word-check.js";

describe("the pages' messages", () => {
  it("are all used, with their arguments, and no page has words of its own", () => {
    const names = readdirSync(join(web, "src"), { recursive: true }).filter((name) => /\.tsx?$/.test(name));
    const sources = names.map((name) => [name, readFileSync(join(web, "src", name), "utf8")]);
    assert.deepEqual(faultsInSources(Object.fromEntries(sources), english), []);
  });

  it("have the same tags in every language", () => {
    const files = readdirSync(locales).filter((name) => name.endsWith(".json"));
    const faultsOf = (name) =>
      faultsInTranslation(readJson(join(locales, name)), english).map((fault) => `${name}: ${fault}`);
    assert.deepEqual(files.flatMap(faultsOf), []);
  });

  const messages = { "page.hello": "Hello, {name}", "page.help": "See <link>help</link>", "page.old": "Old" };

  it("are held to that by a check that finds each kind of fault in a page", () => {
    const source = `<p title="close">save {t("page.hello", { who })} {t("page.help")} {t("page.new")} {x ? "Yes" : t(key)}</p>`;
    assert.deepEqual(faultsInSources({ "a.tsx": source }, messages), [
      "a.tsx: “close” is not from the catalogue",
      "a.tsx: “save” is not from the catalogue",
      "a.tsx: page.hello takes (name), not (who)",
      "a.tsx: page.help has tags, so it needs rich()",
      "a.tsx: page.new is missing",
      "a.tsx: “Yes” is not from the catalogue",
      "a.tsx: a key must be written out",
      "page.old is not used",
    ]);
  });

  it("are held to that by a check that finds a translation's lost and broken tags", () => {
    assert.deepEqual(faultsInTranslation({ "page.help": "Hilfe", "page.old": "<strong>Alt" }, messages), [
      "page.help must have the tags (link), not ()",
      "page.old cannot be read: UNCLOSED_TAG",
    ]);
  });
});
