// What the walk looks for on a page. The first two functions run in the browser.
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

/** Everything that is shown or spoken, hidden menus too, but for what is marked as in no or another language. */
export function textsOnPage() {
  const isExempt = (element) =>
    element.closest('[translate="no"], #app [lang]:not(li), #not-started, noscript');
  const elements = [...document.body.querySelectorAll("*")].filter((element) => !isExempt(element));
  const textsOf = (element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
    ...["alt", "aria-label", "label", "placeholder", "title"].map((name) => element.getAttribute(name) ?? ""),
  ];
  return [...new Set([document.title, ...elements.flatMap(textsOf)])];
}

/** What scrolls sideways though it is not meant to, and text that sticks out of its box. */
export function overflowOnPage() {
  const boxes = "button, .button, .badge, .nav-link, label, dt, dd, th, td, li, .card, .prompt, body";
  const unbounded = ".visually-hidden, .results-grid, .board, .uplot, .due, option, textarea";
  const faults = [document.documentElement, ...document.querySelectorAll("dialog[open], :popover-open")]
    .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
    .map(({ localName, scrollWidth }) => `${localName} is ${scrollWidth} px wide`);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    if (!data.trim() || parent.closest(unbounded) || !parent.checkVisibility()) continue;
    const range = new Range();
    range.selectNodeContents(texts.currentNode);
    const text = range.getBoundingClientRect();
    // Where spaces are kept, the last of a line hangs over its end.
    const slack = getComputedStyle(parent).whiteSpace === "pre-wrap" ? 6 : 1;
    for (let box = parent.closest(boxes); box; box = box.parentElement.closest(boxes)) {
      const { left, right, width } = box.getBoundingClientRect();
      if (width > 0 && (text.left < left - 1 || text.right > right + slack))
        faults.push(`“${data}” sticks out`);
      // These lie over the page, and not in their parents.
      if (box.matches("dialog, [popover]")) break;
    }
  }
  return [...new Set(faults)];
}

const wordsIn = (text) => text.match(/[\p{L}\d]+/gu) ?? [];

function literalsIn(elements) {
  return elements.flatMap(({ type, value, children = [], options = {} }) => [
    ...(type === TYPE.literal ? [value] : []),
    ...literalsIn([...children, ...Object.values(options).flatMap((option) => option.value)]),
  ]);
}

export const vocabularyOf = (messages) =>
  new Set(Object.values(messages).flatMap((pattern) => literalsIn(parse(pattern)).flatMap(wordsIn)));

const names = /^(Tactix|Lichess|lichess|Chess|com|Anki|Stockfish|PGN|FEN|CSV)$/;
const pgnExample = /^(\[FEN |1\. e4 )/;
const englishMove = /^[KQRBN][a-h]?x?[a-h][1-8]$/;

/** The texts with a Latin word that `isForeign`, or with a move in English letters. */
export function untranslated(texts, isForeign) {
  const isLeft = (word) =>
    englishMove.test(word) || (/^[a-z]{2,}$/i.test(word) && !names.test(word) && isForeign(word));
  return texts.filter((text) => !pgnExample.test(text) && wordsIn(text).some(isLeft));
}
