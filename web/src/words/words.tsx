import type { ComponentChildren } from "preact";
import { Catalogue } from "./catalogue";

/**
 * No module that imports this runs before the messages have come, so even a constant can hold one.
 * The language therefore changes only with a page load, as the user does.
 */
export const catalogue = await Catalogue.loadFirst().catch((thrown) => {
  document.getElementById("not-started")?.removeAttribute("hidden");
  console.error(thrown);
  // Nothing that waits for the messages may start.
  return new Promise<never>(() => {});
});

export const { t, rich, locale } = catalogue;

/** A message's tag that makes a link of its text. */
export const linkTo = (href: string) => (text: ComponentChildren) => <a href={href}>{text}</a>;

/** Whole sentences in a row, without those that do not apply. */
export const sentences = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join(" ");
