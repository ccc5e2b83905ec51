// Keeps the pages, so that the site opens with no network. What is the user's is in src/offline/device.ts.
import { clientsClaim } from "workbox-core";
import { matchPrecache, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { NetworkFirst, NetworkOnly } from "workbox-strategies";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by build.js. */
declare const FILES: PrecacheEntry[];

const shell = "/index.html";
const messages = ["/api/v1/messages?part=first", "/api/v1/messages"];

/** A proxy answers like this for a server that is stopped. */
const failOnServerError = {
  async fetchDidSucceed({ response }: { response: Response }) {
    if (response.status >= 500) throw new Error(`${response.url}: ${response.status}`);
    return response;
  },
};
const impatient = { networkTimeoutSeconds: 2.5, plugins: [failOnServerError] };

// The server's page comes first, so that old pages never talk to a new release after a load.
const fromServer = new NetworkOnly(impatient);
registerRoute(
  new NavigationRoute(
    (options) =>
      fromServer.handle(options).catch(async () => (await matchPrecache(shell)) ?? Response.error()),
    { denylist: [/^\/(api\/|healthz)/] },
  ),
);

const latestMessages = new NetworkFirst({ ...impatient, matchOptions: { ignoreVary: true } });
registerRoute(({ url }) => messages.includes(url.pathname + url.search), latestMessages);

precacheAndRoute(FILES, { directoryIndex: "" });

self.addEventListener("install", (event) => {
  // Each release has messages of its own.
  event.waitUntil(Promise.all(messages.flatMap((request) => latestMessages.handleAll({ event, request }))));
  void self.skipWaiting();
});
clientsClaim();
