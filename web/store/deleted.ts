/** Games that have been deleted, so that one which is brought back is known again. */
import { createStore, entries, set } from "idb-keyval";
import * as v from "valibot";
import { type GameEntry, games } from "./games.ts";
import { ENTRY_VERSION } from "./shelf.ts";
import { PREFIX } from "./storage.ts";
import { dropView } from "./views.ts";

/** In IndexedDB, so that deleting a game frees all its room. Without that, nothing is noted. */
const store = createStore(`${PREFIX}deleted`, "games");

export async function deleteGame(id: string): Promise<void> {
  const entry = games.get(id);
  games.remove(id);
  dropView(id);
  try {
    if (entry) await set(id, { ...entry, version: ENTRY_VERSION }, store);
  } catch {}
}

export async function deletedGames(): Promise<[string, GameEntry][]> {
  try {
    const all = await entries<string, GameEntry>(store);
    return all.filter(([id, entry]) => games.raw(id) === undefined && v.is(games.schema, entry));
  } catch {
    return [];
  }
}
