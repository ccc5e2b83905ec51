// Sends what was done offline, and keeps the pack full, whenever the server has just answered.
import { signal } from "@preact/signals";
import { ApiError, api, asError, isUnanswered, type Schema, unreachable, unwrap } from "../api/client";
import { confirmedMe, loadMe, refreshMe } from "../state/me";
import { themes } from "../state/themes";
import { catalogue } from "../words/words";
import {
  dropUnsent,
  forgetHolder,
  held,
  type KeptPack,
  keepHolder,
  keepPack,
  nowIn,
  readDevice,
  type Unsent,
} from "./device";
import { canWorkOffline, isInstalled, keepPages } from "./pages";

const minute = 60_000;
const lookForServerEvery = 5000;
/** Few enough for their wrong moves to be judged before a request counts as lost. */
const attemptsInRequest = 5;

/** Why the last sending or refilling failed, though the server was there. */
export const keeperError = signal<Error>();
/** The server's words on attempts that it could not record. */
export const refusals = signal<string[]>([]);

/** A newcomer's first visit stays light, unless they ask. */
let isAskedFor = false;
/** The site or its offline page has just been opened, perhaps to get ready for a journey. */
let isJustOpened = true;
let isLeaving = false;
let homework = { ids: "", at: -Infinity };

async function sendAttempts(pack: number, unsent: Unsent[]): Promise<void> {
  const body = { attempts: unsent.map(({ attempt }) => attempt) };
  const answer = await unwrap(
    api.POST("/api/v1/packs/{pack}/attempts", { params: { path: { pack } }, body }),
  );
  refusals.value = [...refusals.value, ...answer.attempts.flatMap(({ error }) => error ?? [])];
  await dropUnsent(unsent);
}

/** Says whether the server has taken any. */
async function sendAll(user: Schema["Me"], unsent: Unsent[]): Promise<boolean> {
  let hasSent = false;
  const ours = unsent.filter((work) => work.user === user.id || (work.byGuest && !user.guest));
  for (const pack of new Set(ours.map((work) => work.pack))) {
    const queue = ours.filter((work) => work.pack === pack);
    try {
      while (queue.length > 0) await sendAttempts(pack, queue.splice(0, attemptsInRequest));
      hasSent = true;
    } catch (thrown) {
      // Its guest has logged in without keeping their history, or the server's data is another now.
      if (!(thrown instanceof ApiError && thrown.code === "no_such_pack")) throw thrown;
      await dropUnsent(ours.filter((work) => work.pack === pack));
    }
  }
  return hasSent;
}

/** What a pack depends on, besides the user's attempts. */
async function wishesOf({ guest, settings }: Schema["Me"]): Promise<string> {
  if (!guest && (isJustOpened || performance.now() - homework.at > minute)) {
    const { assignments } = await unwrap(api.GET("/api/v1/me/homework"));
    homework = { ids: assignments.map(({ id }) => id).join(), at: performance.now() };
  }
  const { notation, offline_puzzles: count, blindfold, blindfold_moves: moves } = settings;
  return JSON.stringify([
    catalogue.language,
    notation,
    count,
    blindfold === "earlier" && moves,
    homework.ids,
  ]);
}

function isStale(pack: KeptPack, done: Set<string>, user: Schema["Me"]): boolean {
  const age = Math.abs(nowIn(pack) - pack.made_at);
  const hasTrained = user.attempts !== pack.attempts;
  if (hasTrained && isJustOpened) return true;
  return age > (hasTrained ? 10 : 60) * minute || done.size > pack.puzzles.length / 4;
}

async function keepUp(user: Schema["Me"]): Promise<void> {
  const { holder, pack, unsent } = await readDevice();
  const isOthers = (holder && holder.me.id !== user.id) || (pack && pack.user !== user.id);
  const wantsNone = user.settings.offline_puzzles === 0;
  if (isOthers || user.login_ended || wantsNone) await forgetHolder();
  if (user.login_ended) return;
  // The user is then another, and the rest follows from that.
  if (await sendAll(user, unsent)) return refreshMe();

  const device = await readDevice();
  const isRegular = !user.guest || user.attempts > 0 || isInstalled() || !!device.pack;
  if (wantsNone || isLeaving || !(isRegular || isAskedFor)) return;
  await keepPages();
  await keepHolder({ me: user, themes: themes.value });
  const madeFor = await wishesOf(user);
  const isGood = device.pack?.madeFor === madeFor && !isStale(device.pack, device.done, user);
  isJustOpened = false;
  if (isGood) return;

  const made = await unwrap(api.POST("/api/v1/packs"));
  if (isLeaving) return;
  const known = new Set(device.done);
  for (const { attempt } of device.unsent) known.delete(attempt.puzzle);
  await keepHolder({ me: { ...user, id: made.user }, themes: themes.value });
  await keepPack({ ...made, skew: made.made_at - Date.now(), madeFor, attempts: user.attempts }, known);
  // Or a turn that is waiting would take the pack for another user's.
  if (made.user !== user.id) await loadMe();
}

function keepUpInTurn(): void {
  void navigator.locks.request("keeper", async () => {
    const user = confirmedMe.value;
    try {
      if (user) await keepUp(user);
      keeperError.value = undefined;
    } catch (thrown) {
      if (thrown instanceof ApiError && isUnanswered(thrown)) return;
      keeperError.value = asError(thrown);
    }
  });
}

export function askForPack(): void {
  isAskedFor = true;
  isJustOpened = true;
  refreshMe();
}

/** The pack goes before the next user can come, even if the network is gone by then. */
function forgetAtChangeOfUser(): void {
  function forget() {
    isLeaving = true;
    return forgetHolder().catch(console.error);
  }
  api.use({
    async onRequest({ schemaPath }) {
      if (schemaPath === "/api/v1/logout") await forget();
    },
    async onResponse({ schemaPath, request, response }) {
      const isDeletion = schemaPath === "/api/v1/me" && request.method === "DELETE";
      if (!response.ok || !(isDeletion || schemaPath.startsWith("/api/v1/login"))) return;
      await forget();
      const { unsent } = await readDevice();
      if (isDeletion) await dropUnsent(unsent.filter(({ user }) => user === confirmedMe.value?.id));
    },
  });
}

export function startKeeper(): void {
  const lookForServer = () => unreachable.value && !document.hidden && refreshMe();
  setInterval(lookForServer, lookForServerEvery);
  addEventListener("online", refreshMe);
  if (!canWorkOffline) return;
  setInterval(() => held.value.pack && !document.hidden && refreshMe(), 5 * minute);
  addEventListener("appinstalled", askForPack);
  forgetAtChangeOfUser();
  confirmedMe.subscribe(keepUpInTurn);
}
