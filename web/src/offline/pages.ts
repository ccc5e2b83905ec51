// The service worker, as the pages see it.
import { signal } from "@preact/signals";

/** Browsers give a service worker only to a site on HTTPS, or on this machine. */
export const canWorkOffline = "serviceWorker" in navigator;

export const isInstalled = (): boolean => matchMedia("(display-mode: standalone)").matches;

/** The site would open with no network. */
export const pagesAreKept = signal(false);

/** A new release has taken over, and the next page is to be loaded from that. */
export const outdated = signal(false);

let registered: Promise<void> | undefined;

async function register(): Promise<void> {
  await navigator.serviceWorker.register("/service-worker.js");
  const lookForRelease = async () => (await navigator.serviceWorker.getRegistration())?.update();
  // An installed site can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || lookForRelease().catch(() => {}));
  if (isInstalled()) void navigator.storage.persist();
}

export function keepPages(): Promise<void> {
  registered ??= register().catch((thrown) => {
    registered = undefined;
    throw thrown;
  });
  return registered;
}

if (canWorkOffline) {
  pagesAreKept.value = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    outdated.value = pagesAreKept.value;
    pagesAreKept.value = true;
  });
}
