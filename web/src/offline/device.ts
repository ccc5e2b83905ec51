// What this device keeps for use offline. Each record has a key of its own, as several tabs may write.
import { computed, signal } from "@preact/signals";
import { createStore, delMany, entries, get, set, setMany } from "idb-keyval";
import type { Schema } from "../api/client";
import { meIfKnown } from "../state/me";
import type { Theme } from "../state/themes";

/** What the pages need in order to start. */
export interface Holder {
  me: Schema["Me"];
  themes: Theme[];
}

export type KeptPack = Schema["Pack"] & {
  /** The server's clock less this device's. */
  skew: number;
  /** The settings and the homework that it was made for. */
  madeFor: string;
  /** How many attempts the user had made by then. */
  attempts: number;
};

/** An attempt that is under way. */
export interface Draft {
  pack: number;
  puzzle: Schema["PackedPuzzle"];
  moves: string[];
  time_ms: number;
}

export interface Unsent {
  user: number;
  /** A guest's attempts go with them into the account that they log in to. */
  byGuest: boolean;
  pack: number;
  attempt: Schema["OfflineAttempt"];
}

interface Contents {
  holder?: Holder;
  pack?: KeptPack;
  draft?: Draft;
  /** The ids of the pack's puzzles that have been done since it came. */
  done: Set<string>;
  unsent: Unsent[];
}

const store = createStore("tactix", "device");
const prefixes = { done: "done ", unsent: "unsent " };
const doneKey = (puzzle: string) => prefixes.done + puzzle;
const unsentKey = ({ attempt }: Unsent) => prefixes.unsent + attempt.key;

const contents = signal<Contents>({ done: new Set(), unsent: [] });

/** Only what is the user's. Another's unsent work waits, unseen, for their next login. */
export const held = computed((): Omit<Contents, "holder"> => {
  const { pack, draft, done, unsent } = contents.value;
  const id = meIfKnown()?.id;
  const own = unsent.filter(({ user }) => user === id);
  return pack && pack.user === id ? { pack, draft, done, unsent: own } : { done: new Set(), unsent: own };
});

/** All of it, with what other tabs have changed. */
export async function readDevice(): Promise<Contents> {
  const records = await entries<string>(store);
  const under = (prefix: string) =>
    records.filter(([key]) => key.startsWith(prefix)).map(([, value]) => value);
  const { holder, pack, draft } = Object.fromEntries(records);
  const unsent: Unsent[] = under(prefixes.unsent);
  unsent.sort((left, right) => (left.attempt.at ?? 0) - (right.attempt.at ?? 0));
  contents.value = { holder, pack, draft, done: new Set(under(prefixes.done)), unsent };
  return contents.value;
}

export const lastHolder = (): Promise<Holder | undefined> => get("holder", store);
export const keepHolder = (holder: Holder): Promise<void> => set("holder", holder, store);
export const keepDraft = (draft: Draft): Promise<void> => set("draft", draft, store);

async function change(work: Promise<void>): Promise<void> {
  await work;
  await readDevice();
}

/** `known` are the puzzles that the server knew to be done when it made the pack. */
export async function keepPack(pack: KeptPack, known: Set<string>): Promise<void> {
  await set("pack", pack, store);
  await change(delMany([...known].map(doneKey), store));
}

/** The pack must not ask it again. */
export function noteDoneOnline(puzzle: string): void {
  const isPacked = held.value.pack?.puzzles.some((packed) => packed.puzzle === puzzle);
  if (isPacked) change(set(doneKey(puzzle), puzzle, store)).catch(console.error);
}

/** Unless another tab has done the same puzzle meanwhile. */
export async function keepUnsent(unsent: Unsent): Promise<void> {
  const { puzzle } = unsent.attempt;
  const records: [string, unknown][] = [["draft", undefined]];
  if (!(await get(doneKey(puzzle), store)))
    records.push([unsentKey(unsent), unsent], [doneKey(puzzle), puzzle]);
  await change(setMany(records, store));
}

export const dropUnsent = (sent: Unsent[]): Promise<void> => change(delMany(sent.map(unsentKey), store));

/** All but the work that is still to be sent. */
export async function forgetHolder(): Promise<void> {
  const { done } = await readDevice();
  await change(delMany(["holder", "pack", "draft", ...[...done].map(doneKey)], store));
}

/** By the server's clock, as far as this device can tell. */
export const nowIn = ({ skew }: KeptPack): number => Date.now() + skew;
