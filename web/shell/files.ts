/** Files that leave the page, and files that are given to it. */

import { fetchOwn, whole } from "../engine/fetching.ts";
import { Refusal } from "../engine/refusal.ts";
import { frame } from "../site.ts";

/** Of a save or a pack. An export holds sketches too, and has a limit of its own. */
const MOST_FILE_BYTES = 20_000_000;
export const MOST_EXPORT_BYTES = 250_000_000;

export function download(name: string, content: BlobPart, type = "application/json"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  const safe = name.replace(/[^\p{L}\p{N}.]+/gu, "-");
  Object.assign(document.createElement("a"), { href, download: safe }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Fetched first, since the one-file edition has nothing that a link could point to. */
export async function downloadFromSite(name: string): Promise<void> {
  download(name, await whole(fetchOwn(name).then((got) => got.blob())), "application/octet-stream");
}

export function checkSize(bytes: number, most = MOST_FILE_BYTES): void {
  if (bytes > most) throw new Refusal(`This is too large: the most is ${most / 1e6} MB.`);
}

/** Where a frame's host has not allowed it, the browser does nothing and says nothing. */
export function print(): void {
  let began = !frame.inside;
  addEventListener("beforeprint", () => (began = true), { once: true });
  window.print();
  if (!began)
    throw new Refusal(
      "The site that this game is in does not let it print. Use your browser’s own Print, or open the game in a tab of its own.",
    );
}

export async function readText(file: File): Promise<string> {
  checkSize(file.size, MOST_EXPORT_BYTES);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(`${file.name} is not UTF-8 text. Save it again as UTF-8.`);
  }
}

/** The files of a file input, which is cleared so that the same ones can be chosen again. */
export function chosenFiles({ target }: Event): File[] {
  if (!(target instanceof HTMLInputElement)) return [];
  const files = [...(target.files ?? [])];
  target.value = "";
  return files;
}
