/** The one-file edition's only script. It runs the site from the files that are packed into the page. */
import { addToHead } from "./engine/fetching.ts";
import { sayUnstarted } from "./engine/unstarted.ts";

/** Written in by the build. */
declare const ENTRIES: { script: string; style: string };

const whereIs = (name: string | URL, beside = document.baseURI) => new URL(name, beside).href;
const ordinary = window.fetch;

async function run(): Promise<void> {
  const packed = new Map<string, unknown>(
    Object.entries(JSON.parse(document.getElementById("assets")?.textContent ?? "")).map(
      ([name, content]) => [whereIs(name), content],
    ),
  );
  const unpack = async (address: string) => {
    const { body } = await ordinary(`data:application/gzip;base64,${packed.get(address)}`);
    return new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  };
  window.fetch = (resource, options) => {
    const address = whereIs(resource instanceof Request ? resource.url : resource);
    return packed.has(address) ? unpack(address) : ordinary(resource, options);
  };

  // Modules and fonts are not fetched through `fetch`, so each is given a blob's address.
  const blobs: Record<string, string> = {};
  const mount = (ending: string, type: string, rewrite?: (text: string, at: string) => string) =>
    Promise.all(
      [...packed.keys()]
        .filter((address) => address.endsWith(ending))
        .map(async (address) => {
          const file = await unpack(address);
          const content = rewrite ? rewrite(await file.text(), address) : await file.blob();
          blobs[address] = URL.createObjectURL(new Blob([content], { type }));
        }),
    );
  const neighbours = (to: (address: string) => string | undefined) => (text: string, at: string) =>
    text.replace(/"\.\/[\w.-]+"/g, (name) => {
      const address = whereIs(name.slice(1, -1), at);
      return packed.has(address) ? JSON.stringify(to(address)) : name;
    });
  await mount(".woff2", "font/woff2");
  await mount(
    ".css",
    "text/css",
    neighbours((font) => blobs[font]),
  );
  await mount(".js", "text/javascript", neighbours(String));

  await addToHead("link", { rel: "stylesheet", href: blobs[whereIs(ENTRIES.style)] });
  void addToHead("script", { type: "importmap", textContent: JSON.stringify({ imports: blobs }) });
  await import(whereIs(ENTRIES.script));
}

run().catch((error) => sayUnstarted(String(error)));
