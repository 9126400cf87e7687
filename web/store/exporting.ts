/** One file with everything that a player has. It needs no Python, which may never start. */
import { firstKey } from "./damaged.ts";
import type { Draft } from "./drafts.ts";
import { games, tables } from "./games.ts";
import { found, progress, tried } from "./lists.ts";
import { ownPacks } from "./packs.ts";
import { settings } from "./settings.ts";
import { damagedKeys } from "./shelf.ts";
import type { Sketch } from "./sketches.ts";
import { read } from "./storage.ts";

export const EXPORT = { format: "understory-export", version: 2 };

export function exportAll(sketches: Sketch[], drafts: Draft[] = []): string {
  const lists = (shelf: typeof found) => shelf.all().map(([pack, { ids }]) => [pack, ids]);
  return JSON.stringify({
    ...EXPORT,
    games: games.all(),
    tables: tables.all(),
    packs: ownPacks.all().map(([, { info: _, ...pack }]) => pack),
    found: lists(found),
    tried: lists(tried),
    progress: lists(progress),
    sketches,
    drafts,
    settings: settings(),
    damaged: damagedKeys().map((key) => [firstKey(key), read(key)]),
  });
}
