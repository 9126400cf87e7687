/** Files that leave the page, and files that are given to it. */

export const MOST_FILE_BYTES = 20_000_000;

export function download(name: string, content: BlobPart, type = "application/json"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  const safe = name.replace(/[^\p{L}\p{N}.]+/gu, "-");
  Object.assign(document.createElement("a"), { href, download: safe }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Fetched first, since the one-file edition has nothing that a link could point to. */
export async function downloadFromSite(name: string): Promise<void> {
  download(name, await (await fetch(name)).blob(), "application/octet-stream");
}

export const today = () => new Date().toISOString().slice(0, 10);

export async function downloadExport(): Promise<void> {
  const { exportAll } = await import("../screens/index.ts");
  download(`understory-${today()}.json`, await exportAll());
}

export function checkSize(bytes: number): void {
  if (bytes > MOST_FILE_BYTES)
    throw new Error(`This is too large: the most is ${MOST_FILE_BYTES / 1e6} MB.`);
}

export async function readText(file: File): Promise<string> {
  checkSize(file.size);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it again as UTF-8.`);
  }
}

/** The files of a file input, which is cleared so that the same ones can be chosen again. */
export function chosenFiles({ target }: Event): File[] {
  if (!(target instanceof HTMLInputElement)) return [];
  const files = [...(target.files ?? [])];
  target.value = "";
  return files;
}
