/** Keeps one whole release. A newer one waits, fully fetched, until a page asks it to take over. */
import { clientsClaim } from "workbox-core";
import { matchPrecache, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** `RELEASE` lists every file. It is empty while a designer's packs are being served. */
declare const self: Window & {
  RELEASE: { url: string; revision: string | null }[];
  skipWaiting(): Promise<void>;
};

// Browsers keep compiled code for what comes from their own cache, and Python starts much sooner
// with it. These files are named by their content, so either copy will do.
registerRoute(/\/runtime\/.*\.(?:wasm|mjs)$/, async ({ request }) => {
  const cached = fetch(request.url, { cache: "only-if-cached", mode: "same-origin" });
  const found = await cached.catch(() => undefined);
  return found?.ok ? found : ((await matchPrecache(request.url)) ?? fetch(request));
});
precacheAndRoute(self.RELEASE, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

if (!self.RELEASE.length) void self.skipWaiting();
self.addEventListener("message", ({ data }) => {
  if (data === "take over") void self.skipWaiting();
});
