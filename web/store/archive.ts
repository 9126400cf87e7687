/** One file with everything that a player has, and merging such a file back in. */
import * as v from "valibot";
import { ask, python, Refusal } from "../core/bridge.ts";
import { painted } from "../core/jobs.ts";
import { extend, found, type GameEntry, games, remember, tables, tried } from "./games.ts";
import { leadsTo } from "./lineage.ts";
import { ownPacks, packKey } from "./packs.ts";
import { changeSettings, settings, settingsSchema } from "./settings.ts";
import { allSketches, putSketches, type Sketch, sketchKey, sketchSchema } from "./sketches.ts";
import { keys, newId, read, remove, storageIsDenied, write } from "./storage.ts";

export const FORMAT = "understory-export";
const VERSION = 1;

const id = v.pipe(v.string(), v.regex(/^[\w.-]{1,64}$/));
const byId = <Schema extends v.GenericSchema>(schema: Schema) => v.array(v.tuple([id, schema]));
// Summaries are left out of the check: Python makes them again from the saves.
const game = v.object({
  ...v.omit(games.schema, ["summary"]).entries,
  rival: v.optional(v.object({ save: v.string() })),
});
const archiveSchema = v.object({
  version: v.number(),
  games: byId(game),
  tables: byId(v.omit(tables.schema, ["summary"])),
  packs: v.array(v.omit(ownPacks.schema, ["info"])),
  found: byId(found.schema),
  tried: byId(tried.schema),
  sketches: v.array(sketchSchema),
  settings: settingsSchema,
  /** Stored text that would not open, by its key. It is carried as it is. */
  damaged: v.array(v.tuple([v.pipe(v.string(), v.regex(/^(?:game|table|pack):/)), v.string()])),
});

export async function exportAll(): Promise<string> {
  const damaged = [games, tables, ownPacks].flatMap((shelf) =>
    shelf.damaged().map((each) => shelf.key(each)),
  );
  const opening = async <Entry extends { save: string }>(
    entries: [string, Entry][],
    shelf: typeof games | typeof tables,
    op: "game.inspect" | "table.inspect",
  ) => {
    const sound: [string, Entry][] = [];
    for (const [each, entry] of entries) {
      // An export does not wait for a Python that may never start.
      const refused =
        python.state === "ready" && (await ask(op, { text: entry.save }).catch((error) => error));
      if (refused instanceof Refusal) damaged.push(shelf.key(each));
      else sound.push([each, entry]);
    }
    return sound;
  };
  const archive: v.InferOutput<typeof archiveSchema> = {
    version: VERSION,
    games: await opening(games.all(), games, "game.inspect"),
    tables: await opening(tables.all(), tables, "table.inspect"),
    packs: ownPacks.all().map(([, { source, offered }]) => ({ source, offered })),
    found: found.all(),
    tried: tried.all(),
    sketches: await allSketches(),
    settings: settings(),
    damaged: damaged.map((key) => [key, read(key) ?? ""]),
  };
  return JSON.stringify({ format: FORMAT, ...archive });
}

/** Check all of an export, then merge it. Returns how many games and tables were new. */
export async function importAll(data: { version?: unknown }): Promise<number> {
  const archive = await check(data);
  const before = new Map(keys("").map((key) => [key, read(key) ?? ""]));
  const movedTo = new Map<string, string>();
  const saved: boolean[] = [];
  let added = 0;

  for (const pack of archive.packs) {
    const offered =
      pack.offered &&
      !ownPacks.all().some(([, own]) => own.offered && own.info.id === pack.info.id);
    if (!ownPacks.get(packKey(pack.info)))
      saved.push(ownPacks.put(packKey(pack.info), { ...pack, offered }));
  }
  for (const [each, entry] of archive.games) {
    const place = placeFor(games, each, entry.save);
    movedTo.set(each, place.id);
    if (place.isNews) saved.push(games.put(place.id, entry));
    added += Number(place.isNews);
    remember(entry.summary);
  }
  for (const [each, entry] of archive.tables) {
    const place = placeFor(tables, each, entry.save);
    if (place.isNews) saved.push(tables.put(place.id, entry));
    added += Number(place.isNews);
  }
  for (const [key, text] of archive.damaged) {
    if ([...before.values()].includes(text)) continue;
    saved.push(write(before.has(key) ? `${key.split(":")[0]}:${newId()}` : key, text));
  }
  for (const [pack, cards] of archive.found) extend(found, pack, cards);
  for (const [pack, seeds] of archive.tried) extend(tried, pack, seeds);
  if (!before.has("settings:")) changeSettings(archive.settings);

  const sketches = archive.sketches.map((s) => ({ ...s, game: movedTo.get(s.game) ?? s.game }));
  const fitted = !saved.includes(false) && (await putSketches(await unknown(sketches)));
  if (fitted || storageIsDenied) return added;
  for (const key of keys("")) if (!before.has(key)) remove(key);
  for (const [key, text] of before) if (read(key) !== text) write(key, text);
  throw new Refusal("There is not enough storage for this export, so nothing was imported.");
}

async function check(data: { version?: unknown }) {
  if (typeof data.version === "number" && data.version > VERSION) {
    throw new Refusal("This was exported by a newer release of Understory. Update, and try again.");
  }
  const { success, output, issues } = v.safeParse(archiveSchema, data, { abortEarly: true });
  if (!success) {
    throw new Refusal(
      `This export is damaged at “${v.getDotPath(issues[0])}”. Nothing was imported.`,
    );
  }
  const each = async <From, To>(what: string, list: From[], open: (from: From) => Promise<To>) => {
    const opened: To[] = [];
    for (const from of list) {
      opened.push(
        await open(from).catch((error) => {
          throw new Refusal(
            `${what} ${opened.length + 1} of this export: ${error.message} Nothing was imported.`,
          );
        }),
      );
      if (opened.length % 8 === 0) await painted();
    }
    return opened;
  };
  const inspect = async (text: string) => {
    const { save, summary } = await ask("game.inspect", { text });
    return { save, summary };
  };
  return {
    ...output,
    packs: await each("Pack", output.packs, async (pack) => ({
      ...pack,
      info: await ask("packs.add", { source: pack.source }),
    })),
    games: await each("Game", output.games, async ([key, entry]): Promise<[string, GameEntry]> => [
      key,
      {
        ...entry,
        ...(await inspect(entry.save)),
        rival: entry.rival && (await inspect(entry.rival.save)),
      },
    ]),
    tables: await each("Table", output.tables, async ([key, entry]) => {
      return [key, { ...entry, ...(await ask("table.inspect", { text: entry.save })) }] as const;
    }),
  };
}

/** Where an imported save goes. It replaces the player's own only if it is that one, played on. */
function placeFor(
  shelf: typeof games | typeof tables,
  wanted: string,
  save: string,
): { id: string; isNews: boolean } {
  if (shelf.raw(wanted) === undefined) return { id: wanted, isNews: true };
  const own = shelf.get(wanted)?.save;
  if (own && leadsTo(save, own)) return { id: wanted, isNews: false };
  if (own && leadsTo(own, save)) return { id: wanted, isNews: true };
  const twin = shelf.ids().find((each) => shelf.get(each)?.save === save);
  return { id: twin ?? newId(), isNews: !twin };
}

/** The sketches that the player does not have. One that clashes with theirs is kept beside it. */
async function unknown(sketches: Sketch[]): Promise<Sketch[]> {
  const own = await allSketches();
  const content = ({ pack, card, note, strokes }: Sketch) =>
    JSON.stringify([pack, card, note, strokes]);
  const [taken, known] = [new Set(own.map(sketchKey)), new Set(own.map(content))];
  return sketches
    .filter((sketch) => !known.has(content(sketch)))
    .map((sketch) => (taken.has(sketchKey(sketch)) ? { ...sketch, game: newId() } : sketch));
}
