/** Files and folders that are chosen or dropped, each with its path. */
import { base64 } from "../engine/bytes.ts";
import { Refusal } from "../engine/refusal.ts";
import { checkSize } from "./files.ts";

export type Given = [string, File][];

const MOST_ENTRIES = 5000;
const OF_A_PACK = /\.(?:toml|png|jpe?g|webp)$/i;

export const withPaths = (files: File[]): Given =>
  files.map((file) => [file.webkitRelativePath || file.name, file]);

export const isPack = (given: Given) => given.some(([path]) => /\.(?:toml|zip)\b/i.test(path));

/** It must be called while the drop is still being handled. */
export async function dropped({ items, files }: DataTransfer): Promise<Given> {
  const queue = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  // What is dragged out of another program, and not off a disk, has no entry.
  if (!queue.length) return withPaths([...files]);
  const given: Given = [];
  for (const entry of queue) {
    if (queue.length > MOST_ENTRIES)
      throw new Refusal(`This holds too many files: the most is ${MOST_ENTRIES}.`);
    if (entry.isFile) {
      const file = await new Promise<File>((...settle) =>
        (entry as FileSystemFileEntry).file(...settle),
      );
      given.push([entry.fullPath.slice(1), file]);
    } else if (!entry.name.startsWith(".")) {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const more = () =>
        new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
      for (let batch = await more(); batch.length; batch = await more()) queue.push(...batch);
    }
  }
  return given;
}

/** For Python. A file that can be no part of a pack is given by its name alone. */
export async function encoded(given: Given): Promise<Record<string, string>> {
  const parts = given.map(([path, file]): [string, Blob] => [
    path,
    given.length === 1 || OF_A_PACK.test(path) ? file : new Blob(),
  ]);
  checkSize(parts.reduce((bytes, [, file]) => bytes + file.size, 0));
  return Object.fromEntries(
    await Promise.all(parts.map(async ([path, file]) => [path, await base64(file)])),
  );
}
