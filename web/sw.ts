/** Keeps one whole release. A newer one waits, fully fetched, until a page asks it to take over. */
import { clientsClaim } from "workbox-core";
import { addPlugins, matchPrecache, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** `RELEASE` lists every file. It is empty while a designer's packs are being served. */
declare const self: Window & {
  RELEASE: { url: string; revision: string | null; size: number }[];
  skipWaiting(): Promise<void>;
};

const sizes = new Map(
  self.RELEASE.map(({ url, size }) => [new URL(url, location.href).pathname, size]),
);

/** These are kept only once the workshop has been opened, and from then on in every release. */
const WORKSHOP = /^(?:app\/)?workshop/;
const workshop = self.RELEASE.flatMap(({ url }) =>
  WORKSHOP.test(url) ? new URL(url, location.href).href : [],
);
const ofThisCopy = `workshop ${location.pathname} `;
const cacheName = ofThisCopy + self.RELEASE.find(({ url }) => url === "index.html")?.revision;
const workshopCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(ofThisCopy));

async function keepWorkshop(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const request of workshop.map((url) => new Request(url, { cache: "no-cache" }))) {
    if (await cache.match(request)) continue;
    const response = await fetch(request);
    if (response.ok && (await isWhole(request, response))) await cache.put(request, response);
  }
}

/** Hosts add to pages and squeeze pictures. Any other file has the size that it was built with. */
async function isWhole({ url }: Request, response: Response): Promise<boolean> {
  const { pathname } = new URL(url);
  const body = await response.clone().blob();
  if (pathname.endsWith(".html")) return (await body.text()).includes("</html>");
  return /\.(?:png|svg)$/.test(pathname) || body.size === sizes.get(pathname);
}

// Only whole files are kept. A bad one may be an earlier release's, or from the browser's cache.
addPlugins([
  {
    async cachedResponseWillBeUsed({ event, request, cachedResponse: kept }) {
      return event.type !== "install" || (kept && (await isWhole(request, kept))) ? kept : null;
    },
    async fetchDidSucceed({ event, request, response }) {
      if (event.type !== "install" || (await isWhole(request, response))) return response;
      const again = await fetch(request.url, { cache: "reload" });
      if (await isWhole(request, again)) return again;
      throw new Error(`${request.url} did not arrive whole.`);
    },
  },
]);

// Browsers keep compiled wasm only with the copy in their own cache, and Python starts much sooner
// with it. The file is named by its content, so either copy will do.
registerRoute(/\/runtime\/.*\.wasm$/, async ({ request }) => {
  const cached = fetch(request.url, { cache: "only-if-cached", mode: "same-origin" });
  const found = await cached.catch(() => undefined);
  return found?.ok ? found : ((await matchPrecache(request.url)) ?? fetch(request));
});
registerRoute(
  ({ url }) => workshop.includes(url.href),
  async ({ request }) => (await caches.match(request.url, { cacheName })) ?? fetch(request),
);
const alwaysKept = self.RELEASE.filter(({ url }) => !WORKSHOP.test(url));
precacheAndRoute(alwaysKept, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

if (!self.RELEASE.length) void self.skipWaiting();
const on = (type: string, task: (data: unknown) => Promise<unknown>) =>
  self.addEventListener(type, (event) => {
    const lasting = event as MessageEvent & { waitUntil(work: Promise<unknown>): void };
    lasting.waitUntil(task(lasting.data));
  });

on("install", async () => (await workshopCaches()).length && keepWorkshop());
on("activate", async () => {
  for (const name of await workshopCaches()) if (name !== cacheName) await caches.delete(name);
});
on("message", async (data) => {
  if (data === "take over") await self.skipWaiting();
  if (data === "keep the workshop") await keepWorkshop();
});
