/** This copy's corner of localStorage. Where that is denied, things last until the page closes. */
import { oneFile, site } from "../site.ts";
import { tell } from "./news.ts";

/** Two copies of the game on one origin each have their own. */
export const PREFIX = `understory:${
  site.saveKey || (oneFile ? "one-file" : new URL(".", location.href).pathname)
}:`;

/** Keys that start with this hold only what can be made again. */
export const DISPOSABLE = "view:";

/** What storage would not take, and the text that it was to replace. */
const unsaved = new Map<string, { text: string; over: string | undefined }>();

/** While a change is being tried: whether all of it has fitted, and how to put each part back. */
let trial: { fitted: boolean; undoing: (() => void)[] } | undefined;

const local = (() => {
  try {
    return window.localStorage;
  } catch {
    return null;
  }
})();

export const storageIsDenied = !local;

const stored = (key: string) => local?.getItem(PREFIX + key) ?? undefined;

export const read = (key: string) => unsaved.get(key)?.text ?? stored(key);

/** What storage will not take is held in memory, unless it is disposable. */
export function write(key: string, text: string): void {
  const [held, before] = [unsaved.get(key), stored(key)];
  const over = held ? held.over : before;
  const saved = over === before && (store(key, text) || (makeRoomFor(key) && store(key, text)));
  if (saved) unsaved.delete(key);
  else if (!key.startsWith(DISPOSABLE)) unsaved.set(key, { text, over });
  trial?.undoing.unshift(() => restore(key, before, held));
  if (trial) trial.fitted &&= saved;
  if (saved === Boolean(held)) tell("saving");
}

function store(key: string, text: string): boolean {
  try {
    local?.setItem(PREFIX + key, text);
    return !storageIsDenied;
  } catch {
    return false;
  }
}

function makeRoomFor(key: string): boolean {
  const spare = key.startsWith(DISPOSABLE) ? [] : keys(DISPOSABLE);
  for (const each of spare) local?.removeItem(PREFIX + each);
  return spare.length > 0;
}

function restore(key: string, text: string | undefined, held: ReturnType<typeof unsaved.get>) {
  if (text === undefined) local?.removeItem(PREFIX + key);
  else store(key, text);
  if (held) unsaved.set(key, held);
  else unsaved.delete(key);
  tell("saving");
}

export function remove(key: string): void {
  restore(key, undefined, undefined);
}

/** Make some writes, which can be taken back. */
export function tentatively(change: () => void): { fitted: boolean; undo(): void } {
  const tried: typeof trial = { fitted: true, undoing: [] };
  trial = tried;
  try {
    change();
  } finally {
    trial = undefined;
  }
  const undo = () => {
    for (const step of tried.undoing) step();
  };
  return { fitted: tried.fitted, undo };
}

export function keys(start: string): string[] {
  const stored = Object.keys(local ?? {})
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

export const isUnsaved = (key: string) => unsaved.has(key);

export const unsavedKeys = () => [...unsaved.keys()];

/** Whether another tab has written here since this one failed to. If so, `write` holds back. */
export const isOvertaken = (key: string) =>
  unsaved.has(key) && unsaved.get(key)?.over !== stored(key);

export function forgetUnsaved(key: string): void {
  if (unsaved.delete(key)) tell("saving");
}

addEventListener("storage", ({ key }) => {
  if (!key?.startsWith(PREFIX + DISPOSABLE)) tell("elsewhere");
});

export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
