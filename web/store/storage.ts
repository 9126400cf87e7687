/** This copy's corner of localStorage. Where that is denied, things last until the page closes. */
import { oneFile, site } from "../site.ts";

/** Two copies of the game on one origin each have their own. */
export const PREFIX = `understory:${
  site.saveKey || (oneFile ? "one-file" : new URL(".", location.href).pathname)
}:`;

/** Keys that start with this hold only what can be made again. */
export const DISPOSABLE = "view:";

/** What storage would not take. */
const unsaved = new Map<string, string>();

const local = (() => {
  try {
    return window.localStorage;
  } catch {
    return null;
  }
})();

export const storageIsDenied = !local;

export function read(key: string): string | undefined {
  return unsaved.get(key) ?? local?.getItem(PREFIX + key) ?? undefined;
}

/** False if it could be kept only in memory. */
export function write(key: string, text: string): boolean {
  const attempt = () => {
    try {
      local?.setItem(PREFIX + key, text);
      return !storageIsDenied;
    } catch {
      return false;
    }
  };
  let saved = attempt();
  if (!saved && !key.startsWith(DISPOSABLE)) {
    keys(DISPOSABLE).forEach(remove);
    saved = attempt();
  }
  if (saved) unsaved.delete(key);
  else unsaved.set(key, text);
  return saved;
}

export function remove(key: string): void {
  unsaved.delete(key);
  local?.removeItem(PREFIX + key);
}

export function keys(start: string): string[] {
  const stored = Object.keys(local ?? {})
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

export const isUnsaved = (key: string) => unsaved.has(key);

export const forgetUnsaved = (key: string) => unsaved.delete(key);

/** Calls back when another tab changes this key. */
export function onChange(key: () => string, changed: () => void, signal: AbortSignal): void {
  addEventListener("storage", (event) => event.key === PREFIX + key() && changed(), { signal });
}

export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
