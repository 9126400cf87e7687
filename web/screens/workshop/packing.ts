/** A draft as the files that its author hands on. */
import { gzipSync, strFromU8, strToU8, zipSync } from "fflate";
import { askApart } from "../../engine/apart.ts";
import { base64 } from "../../engine/bytes.ts";
import { fetchOwn, whole } from "../../engine/fetching.ts";
import { painted } from "../../engine/jobs.ts";
import type { Papers } from "../../engine/types.ts";
import { kitText } from "./starting.ts";

type Bytes = Uint8Array<ArrayBuffer>;

const [ONE_FILE, ASSETS] = ["understory.html", "{{assets}}"];
const NOT_IN_ONE_FILE = ["index.html", "sw.js"];

const mapped = <From, To>(files: Record<string, From>, change: (from: From) => To) =>
  Object.fromEntries(Object.entries(files).map(([name, from]) => [name, change(from)]));

const decoded = (data: string) => strToU8(atob(data), true);

export function packZip({ texts, pictures }: Papers): Bytes {
  return zipSync({
    ...mapped(texts, (text) => strToU8(text)),
    ...mapped(pictures, decoded),
  }) as Bytes;
}

/** This site's own files, with the draft that Python holds as the only game. */
async function website() {
  const kit = await kitText();
  const { [ONE_FILE]: onePage = "", ...own } = await askApart("workshop.website", { kit });
  const files = mapped(own, decoded);
  for (const { url } of JSON.parse(kit).shell) {
    const content = await whole(fetchOwn(url).then((got) => got.arrayBuffer()));
    files[url] = new Uint8Array(content);
  }
  return { files, onePage: strFromU8(decoded(onePage)) };
}

export const websiteZip = async () => zipSync((await website()).files) as Bytes;

export async function websitePage(): Promise<string> {
  const { files, onePage } = await website();
  const assets: Record<string, string> = {};
  for (const [name, content] of Object.entries(files)) {
    if (!NOT_IN_ONE_FILE.includes(name))
      assets[name] = await base64(new Blob([gzipSync(content) as Bytes]));
    await painted();
  }
  const slot = onePage.lastIndexOf(ASSETS);
  return onePage.slice(0, slot) + JSON.stringify(assets) + onePage.slice(slot + ASSETS.length);
}
