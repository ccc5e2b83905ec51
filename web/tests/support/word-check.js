import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import ts from "typescript";

/** What `rich` supplies by itself. */
const plainTags = ["strong", "small", "code", "kbd", "bdi"];

/** Names, and what programs read. */
const sameInEveryLanguage = /^(Tactix|Lichess|Chess\.com|Anki|Stockfish 17|Enter|Escape|Delete|Backspace)$/;

const shownAttributes = /^(alt|aria-label|hint|label|lead|legend|placeholder|submit|success|title)$/;

function elementsOf(elements) {
  return elements.flatMap((element) => [
    element,
    ...elementsOf(element.children ?? []),
    ...Object.values(element.options ?? {}).flatMap(({ value }) => elementsOf(value)),
  ]);
}

function namesIn(pattern, isWanted) {
  const named = elementsOf(parse(pattern)).filter(({ type }) => type !== TYPE.literal && type !== TYPE.pound);
  return [...new Set(named.filter(isWanted).map(({ value }) => value))].sort();
}

const tagsIn = (pattern) => namesIn(pattern, ({ type }) => type === TYPE.tag);
const argumentsIn = (pattern) =>
  namesIn(pattern, ({ type, value }) => type !== TYPE.tag || !plainTags.includes(value));

function faultOfCall(name, [key, values], messages) {
  if (!ts.isStringLiteral(key)) return "a key must be written out";
  const pattern = messages[key.text];
  if (pattern === undefined) return `${key.text} is missing`;
  if (name === "t" && tagsIn(pattern).length > 0) return `${key.text} has tags, so it needs rich()`;
  const given = (values?.properties ?? []).map((property) => property.name?.getText()).sort();
  const wanted = argumentsIn(pattern);
  return given.join() === wanted.join() ? undefined : `${key.text} takes (${wanted}), not (${given})`;
}

/** Any word in a place that is shown, and elsewhere what begins as a label or a sentence does. */
function isWording(node) {
  const text = node.text.trim();
  if (sameInEveryLanguage.test(text)) return false;
  const isShown =
    ts.isJsxText(node) ||
    (ts.isJsxAttribute(node.parent) && shownAttributes.test(node.parent.name.getText()));
  return (isShown ? /\p{Ll}{2}/u : /^\p{Lu}\p{Ll}+($|[ ,.:…?!])/u).test(text);
}

/** Thrown only if the program itself is wrong. */
const isAssertion = (node) => ts.isNewExpression(node) && node.expression.getText() === "TypeError";

/** What is wrong between the pages' sources, by their names, and the English messages. */
export function faultsInSources(sources, messages) {
  const faults = [];
  const unused = new Set(Object.keys(messages).filter((key) => key.startsWith("page.")));
  // The server lists the languages by this one.
  unused.delete("page.language_name");
  for (const [file, text] of Object.entries(sources)) {
    const visit = (node) => {
      const name = ts.isCallExpression(node) && (node.expression.name ?? node.expression).getText();
      if (name === "t" || name === "rich") {
        const fault = faultOfCall(name, node.arguments, messages);
        if (fault) faults.push(`${file}: ${fault}`);
        unused.delete(node.arguments[0].text);
      }
      const isText = ts.isJsxText(node) || ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);
      if (isText && isWording(node)) faults.push(`${file}: “${node.text.trim()}” is not from the catalogue`);
      if (!isAssertion(node) && !ts.isTypeNode(node)) node.forEachChild(visit);
    };
    visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  }
  return [...faults, ...[...unused].map((key) => `${key} is not used`)];
}

/** The server checks a translation's arguments, but to its ICU a tag is only text. */
export function faultsInTranslation(translation, messages) {
  return Object.entries(translation).flatMap(([key, pattern]) => {
    if (!key.startsWith("page.") || !pattern || !messages[key]) return [];
    try {
      const [given, wanted] = [pattern, messages[key]].map(tagsIn);
      return given.join() === wanted.join() ? [] : `${key} must have the tags (${wanted}), not (${given})`;
    } catch ({ message }) {
      return `${key} cannot be read: ${message}`;
    }
  });
}
