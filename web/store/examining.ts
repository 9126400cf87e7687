/** Opens each entry of an export by itself, so that a damaged one costs no other. */
import * as v from "valibot";
import { ask, Ruled } from "../engine/bridge.ts";
import { painted } from "../engine/jobs.ts";
import { Refusal } from "../engine/refusal.ts";
import { type Draft, draftSchema } from "./drafts.ts";
import { EXPORT } from "./exporting.ts";
import { type GameEntry, games, type TableEntry, tables } from "./games.ts";
import { ownPacks } from "./packs.ts";
import { type Settings, settingsSchema } from "./settings.ts";
import { versioned } from "./shelf.ts";
import { type Sketch, sketchSchema } from "./sketches.ts";

export interface Contents {
  packs: v.InferOutput<typeof ownPacks.schema>[];
  games: [string, GameEntry][];
  tables: [string, TableEntry][];
  found: [string, string[]][];
  tried: [string, string[]][];
  progress: [string, string[]][];
  sketches: Sketch[];
  drafts: Draft[];
  settings: Settings[];
  /** Text that would not open, by the key that it had. */
  damaged: [string, string][];
}

const OPENED_BETWEEN_FRAMES = 8;

const id = v.pipe(v.string(), v.regex(/^\w[\w.-]{0,63}$/));
const list = v.tuple([id, v.array(v.string())]);
const pack = v.omit(ownPacks.schema, ["info"]);
// Python makes the summaries again from the saves.
const table = v.tuple([id, v.omit(tables.schema, ["summary"])]);
const game = v.tuple([
  id,
  v.object({
    ...games.schema.entries,
    summary: v.optional(v.unknown()),
    rival: v.optional(v.unknown()),
  }),
]);
const stored = v.pipe(v.string(), v.parseJson(), versioned);
const keyed = v.tuple([v.string(), v.string()]);

/** An entry, with the key and the text that it is kept under if it will not open. */
interface Suspect {
  entry: unknown;
  key: string;
  text(): string;
}

export async function examine(text: string): Promise<Contents> {
  const archive = readArchive(text);
  const damaged = new Map<string, string>();
  const carried = listed(archive.damaged).map((each) =>
    v.is(keyed, each) ? each : (["entry:", JSON.stringify(each)] as const),
  );
  for (const [key, text] of carried) damaged.set(text, key);

  async function sift<Sound>(some: Suspect[], open: (entry: unknown) => Sound) {
    const sound: Awaited<Sound>[] = [];
    for (const [index, { entry, key, text }] of some.entries()) {
      try {
        sound.push(await open(entry));
      } catch (error) {
        if (!(error instanceof Ruled || v.isValiError(error))) throw error;
        damaged.set(text(), key);
      }
      if (index % OPENED_BETWEEN_FRAMES === OPENED_BETWEEN_FRAMES - 1) await painted();
    }
    return sound;
  }

  /** What was set aside where it came from is tried again. It may have lacked only its pack. */
  const withCarried = (kind: string, given: unknown): Suspect[] => [
    ...suspects(kind, given),
    ...carried.flatMap(([key, text]) => {
      const { success, output } = v.safeParse(stored, text);
      if (!success || !key.startsWith(`${kind}:`)) return [];
      damaged.delete(text);
      const entry = kind === "pack" ? output : [key.slice(kind.length + 1), output];
      return { entry, key, text: () => text };
    }),
  ];
  const openGame = async (given: unknown): Promise<[string, GameEntry]> => {
    const [key, { rival, ...entry }] = v.parse(game, given);
    const own = await openSave(entry);
    const [theirs] = await sift(suspects("rival", rival), openSave);
    return [key, { ...entry, ...own, rival: theirs }];
  };
  return {
    packs: await sift(withCarried("pack", archive.packs), openPack),
    games: await sift(withCarried("game", archive.games), openGame),
    tables: await sift(withCarried("table", archive.tables), openTable),
    found: await sift(suspects("found", archive.found), v.parser(list)),
    tried: await sift(suspects("tried", archive.tried), v.parser(list)),
    progress: await sift(suspects("progress", archive.progress), v.parser(list)),
    sketches: await sift(suspects("sketch", archive.sketches), v.parser(sketchSchema)),
    drafts: await sift(suspects("draft", archive.drafts), v.parser(draftSchema)),
    settings: await sift(suspects("settings", archive.settings), v.parser(settingsSchema)),
    damaged: [...damaged].map(([text, key]) => [key, text]),
  };
}

function readArchive(text: string): Record<string, unknown> {
  let archive: Record<string, unknown>;
  try {
    archive = JSON.parse(text);
  } catch (error) {
    throw new Refusal(
      "This export is cut short or damaged, so nothing was imported. Export again, or copy the whole file.",
      error,
    );
  }
  if (typeof archive.version === "number" && archive.version > EXPORT.version) {
    throw new Refusal("This was exported by a newer release of Understory. Update, and try again.");
  }
  return archive;
}

const listed = (value: unknown): unknown[] => [value ?? []].flat();

const suspects = (kind: string, given: unknown): Suspect[] =>
  listed(given).map((entry) => {
    const [key, value] = v.is(v.tuple([id, v.unknown()]), entry) ? entry : ["", entry];
    return { entry, key: `${kind}:${key}`, text: () => JSON.stringify(value) };
  });

async function openPack(given: unknown) {
  const entry = v.parse(pack, given);
  return { ...entry, info: await ask("packs.add", { source: entry.source }) };
}

/** A save whose pack is not here is not damaged. It waits, as its own summary tells of it. */
async function openSave(given: unknown): Promise<Pick<GameEntry, "save" | "summary">> {
  const { save: text } = v.parse(v.object({ save: v.string() }), given);
  try {
    const { save, summary } = await ask("game.inspect", { text });
    return { save, summary };
  } catch (error) {
    if (!(error instanceof Ruled && error.missing)) throw error;
    return v.parse(v.pick(games.schema, ["save", "summary"]), given);
  }
}

async function openTable(given: unknown): Promise<[string, TableEntry]> {
  const [key, entry] = v.parse(table, given);
  return [key, { ...entry, ...(await ask("table.inspect", { text: entry.save })) }];
}
