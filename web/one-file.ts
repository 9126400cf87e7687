/** Runs first in the one-file edition, and answers requests from the files packed into the page. */

const packed: Record<string, string> = JSON.parse(
  document.getElementById("assets")?.textContent ?? "",
);
const names = new Map(
  Object.keys(packed).map((name) => [new URL(name, document.baseURI).href, name]),
);
const ordinary = window.fetch;

async function unpack(name: string): Promise<Response> {
  const { body } = await ordinary(`data:application/gzip;base64,${packed[name]}`);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip")));
}

window.fetch = (resource, options) => {
  const url = new URL(resource instanceof Request ? resource.url : resource, document.baseURI);
  const name = names.get(url.href);
  return name ? unpack(name) : ordinary(resource, options);
};

/** Modules are not fetched through `fetch`, so each is given a blob's address in an import map. */
async function mapModules(): Promise<void> {
  const imports: Record<string, string> = {};
  for (const [address, name] of names) {
    if (!name.endsWith(".js")) continue;
    const code = await (await unpack(name)).text();
    imports[address] = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  }
  const map = { type: "importmap", textContent: JSON.stringify({ imports }) };
  document.head.append(Object.assign(document.createElement("script"), map));
}

Object.assign(window, { modulesMapped: mapModules() });

export {};
