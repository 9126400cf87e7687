/** Merges an export with what the player has: all that is sound in it, or if it does not fit, none. */
import { Refusal } from "../engine/refusal.ts";
import { setAside } from "./damaged.ts";
import { keepDraft } from "./drafts.ts";
import { examine } from "./examining.ts";
import { remember } from "./games.ts";
import { found, progress, tried } from "./lists.ts";
import { tell } from "./news.ts";
import { mergePack, restoreWording } from "./packs.ts";
import { GAMES, placings, put, TABLES } from "./placing.ts";
import { mergeSettings } from "./settings.ts";
import { damagedKeys } from "./shelf.ts";
import { allSketches, keepSketch, mergedSketches, storeSketches } from "./sketches.ts";
import { newId, read, storageIsDenied, tentatively } from "./storage.ts";

/** How many games and tables were new or played further, and how many entries were damaged. */
export type Imported = Record<"added" | "further" | "damaged", number>;

export async function importAll(text: string): Promise<Imported> {
  const contents = await examine(text);
  const own = await allSketches();
  const games = await placings(GAMES, distinct(contents.games));
  const tables = await placings(TABLES, distinct(contents.tables));
  const moved = contents.sketches.map((s) => ({ ...s, game: games.get(s.game)?.id ?? s.game }));
  const sketches = mergedSketches(own, moved);

  const { fitted, undo } = tentatively(() => {
    contents.packs.forEach(mergePack);
    for (const [pack, cards] of contents.found) found.extend(pack, cards);
    for (const [pack, seeds] of contents.tried) tried.extend(pack, seeds);
    for (const [pack, entries] of contents.progress) progress.extend(pack, entries);
    for (const placing of games.values()) put(GAMES, placing);
    for (const { entry } of games.values()) remember(entry.summary);
    for (const placing of tables.values()) put(TABLES, placing);
    contents.settings.forEach(mergeSettings);
    const known = new Set(damagedKeys().map(read));
    for (const [key, text] of contents.damaged) if (!known.has(text)) setAside(key, text);
  });
  if (storageIsDenied) await Promise.all(sketches.map(keepSketch));
  else if (!fitted || !(await storeSketches(sketches))) {
    undo();
    throw new Refusal(
      "There is not enough storage for this export, so nothing was imported. Delete some old games, and try again.",
    );
  }
  for (const draft of contents.drafts) await keepDraft(draft);
  for (const { info } of contents.packs) await restoreWording(info);
  tell("imported");
  const placed = [...games.values(), ...tables.values()];
  const count = (wanted: string) => placed.filter(({ news }) => news === wanted).length;
  return { added: count("new"), further: count("further"), damaged: contents.damaged.length };
}

/** Two exports that were joined by hand may use one id twice. */
function distinct<Entry>(entries: [string, Entry][]): [string, Entry][] {
  const ids = entries.map(([id]) => id);
  return entries.map(([id, entry], index) => [ids.indexOf(id) === index ? id : newId(), entry]);
}
