/** Expeditions and tables, and what outlives them: the finds made and the seeds tried. */
import * as v from "valibot";
import type { Summary } from "../core/types.ts";
import { frame } from "../site.ts";
import { Shelf } from "./shelf.ts";
import { newId } from "./storage.ts";

const summary = v.object({
  pack: v.string(),
  edition: v.string(),
  packName: v.string(),
  seed: v.string(),
  difficulty: v.string(),
  difficultyName: v.string(),
  name: v.string(),
  branch: v.boolean(),
  actions: v.number(),
  turn: v.number(),
  deepest: v.number(),
  carried: v.number(),
  finds: v.array(v.string()),
  result: v.nullable(v.object({ ending: v.string(), score: v.number(), name: v.string() })),
});

const updated = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

export const games = new Shelf(
  "game",
  v.object({
    save: v.string(),
    summary,
    updated,
    practice: v.boolean(),
    /** The game of whoever sent the challenge. */
    rival: v.optional(v.object({ save: v.string(), summary })),
    /** The embed that it was begun in. */
    slot: v.optional(v.string()),
  }),
);

export const tables = new Shelf(
  "table",
  v.object({
    save: v.string(),
    summary: v.object({ name: v.string(), party: v.array(v.string()), moves: v.number() }),
    updated,
  }),
);

/** Card ids, by pack. */
export const found = new Shelf("found", v.array(v.string()));

/** Seeds, by pack. */
export const tried = new Shelf("tried", v.array(v.string()));

export type GameEntry = v.InferOutput<typeof games.schema>;
export type TableEntry = v.InferOutput<typeof tables.schema>;

export function newestFirst<Entry extends { updated: number }>(
  entries: [string, Entry][],
): [string, Entry][] {
  return entries.sort(([, a], [, b]) => b.updated - a.updated);
}

export function extend(shelf: typeof found, pack: string, more: string[]): void {
  const known = shelf.get(pack) ?? [];
  const all = [...new Set([...known, ...more])];
  if (all.length > known.length) shelf.put(pack, all);
}

/** Note a game's finds and its seed, which stay known if the game is deleted. */
export function remember({ pack, finds, seed }: Summary): void {
  extend(found, pack, finds);
  extend(tried, pack, [seed]);
}

export const wasTried = (pack: string, seed: string) => tried.get(pack)?.includes(seed) ?? false;

/** Store a game that is new here, and return its id. */
export function addGame(
  { save, summary }: Pick<GameEntry, "save" | "summary">,
  rival?: GameEntry["rival"],
): string {
  const [id, practice] = [newId(), wasTried(summary.pack, summary.seed)];
  const slot = frame.inside ? frame.slot : undefined;
  games.put(id, { save, summary, updated: Date.now(), practice, rival, slot });
  remember(summary);
  return id;
}

export function savedGame(id: string): GameEntry {
  const entry = games.get(id);
  if (entry) return entry;
  throw new Error(
    games.raw(id) === undefined
      ? "That game is not saved in this browser. To send a game to someone, use Share in its menu."
      : "That game is damaged. It is kept as it is under Saved games, where you can download it.",
  );
}

/** Whether a game belongs in the records. */
export const counts = ({ summary, practice }: GameEntry) =>
  Boolean(summary.result) && !summary.branch && !practice;

/** The record for a pack and a difficulty, leaving one game out. */
export function bestScore({ pack, difficulty }: Summary, without: string): number {
  const scores = games
    .all()
    .filter(([id, entry]) => id !== without && counts(entry))
    .map(([, { summary }]) => summary)
    .filter((other) => other.pack === pack && other.difficulty === difficulty)
    .map(({ result }) => result?.score ?? 0);
  return Math.max(0, ...scores);
}
