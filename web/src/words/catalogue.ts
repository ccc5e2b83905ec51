import { type FormatXMLElementFn, IntlMessageFormat } from "intl-messageformat";
import { type ComponentChildren, h } from "preact";
import type English from "#english";
import type { Schema } from "../api/client";

export type Key = Extract<keyof typeof English, `page.${string}`>;
type Value = string | number | boolean | null | undefined;
type Tag = FormatXMLElementFn<ComponentChildren>;

/** Any message may use these, with no argument for them. */
const plainTags = Object.fromEntries(
  ["strong", "small", "code", "kbd", "bdi"].map((name): [string, Tag] => [name, (text) => h(name, {}, text)]),
);

/** Not by the API's client: only a bare request is given the answer that index.html has preloaded. */
async function fetchMessages(query: string): Promise<Schema["Messages"]> {
  const answer = await fetch(`/api/v1/messages${query}`);
  if (!answer.ok) throw new Error(`${answer.url}: ${answer.status}`);
  return answer.json();
}

/** The pages' messages in one language. */
export class Catalogue {
  readonly language: string;
  readonly languages: Schema["Messages"]["languages"];
  /** The language as the browser's own region writes dates and numbers, such as `en-GB` or `de-CH`. */
  readonly locale: string;
  private readonly patterns: Record<string, string>;
  private readonly parsed = new Map<Key, IntlMessageFormat>();

  /** The user's language, as far as the pages that load at once need it. */
  static loadFirst = async () => new Catalogue(await fetchMessages("?part=first"));

  static load = async (language: string) =>
    new Catalogue(await fetchMessages(`?${new URLSearchParams({ language })}`));

  async loadRest(): Promise<void> {
    Object.assign(this.patterns, (await fetchMessages("")).messages);
  }

  constructor({ language, languages, messages }: Schema["Messages"]) {
    this.language = language;
    this.languages = languages;
    this.locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;
    this.patterns = messages;
  }

  t = (key: Key, values?: Record<string, Value>): string => String(this.message(key).format(values));

  /** For a message with tags, or with an element among its arguments. */
  rich = (key: Key, values?: Record<string, ComponentChildren | Tag>): ComponentChildren =>
    this.message(key).format<ComponentChildren>({ ...plainTags, ...values });

  private message(key: Key): IntlMessageFormat {
    const message = this.parsed.get(key) ?? new IntlMessageFormat(this.patterns[key] ?? key, this.locale);
    this.parsed.set(key, message);
    return message;
  }
}
