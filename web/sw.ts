/** Keeps one whole release. A newer one waits, fully fetched, until a page asks it to take over. */
import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

/** `RELEASE` lists every file. It is empty while a designer's packs are being served. */
declare const self: Window & {
  RELEASE: { url: string; revision: string | null }[];
  skipWaiting(): Promise<void>;
};

precacheAndRoute(self.RELEASE, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

if (!self.RELEASE.length) void self.skipWaiting();
self.addEventListener("message", ({ data }) => {
  if (data === "take over") void self.skipWaiting();
});
