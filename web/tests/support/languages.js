import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";

export const web = fileURLToPath(new URL("../..", import.meta.url));
export const locales = resolve(web, "../locales");
export const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

export const english = readJson(join(locales, "en.json"));

/** A folder for `--locales`, with the languages as they are in the source, and `more` by their tags. */
export function localesWith(more) {
  const folder = mkdtempSync(join(tmpdir(), "tactix-locales-"));
  cpSync(locales, folder, { recursive: true });
  for (const [tag, messages] of Object.entries(more))
    writeFileSync(join(folder, `${tag}.json`), JSON.stringify(messages));
  return folder;
}

const latin = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const cyrillic = "абцдефгхийклмнопярстувшжызАБЦДЕФГХИЙКЛМНОПЯРСТУВШЖЫЗ";

const pseudoWord = (word) =>
  [...word].map((letter) => cyrillic[latin.indexOf(letter)]).join("") +
  "ь".repeat(Math.ceil(word.length / 3));

function disguise(elements) {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = element.value.replace(/[a-z]+/gi, pseudoWord);
    disguise(element.children ?? []);
    for (const { value } of Object.values(element.options ?? {})) disguise(value);
  }
  return elements;
}

const russianKeys = {
  "page.piece_letters": "Кр Ф Л С К",
  "page.file_keys": "aаф bби cсц dдв eеу fфа gгп hхр",
};

/** It has no Latin letter, so any on a page did not come from it. Under this tag, dates have none either. */
export const pseudoTag = "bg";

/** All of English in Cyrillic letters, with each word a third longer. */
export const pseudoLanguage = () => ({
  ...Object.fromEntries(
    Object.entries(english).map(([key, pattern]) => [key, printAST(disguise(parse(pattern)))]),
  ),
  ...russianKeys,
});
