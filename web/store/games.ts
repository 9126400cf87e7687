/** Expeditions and tables. */
import * as v from "valibot";
import { Refusal } from "../engine/refusal.ts";
import type { Summary } from "../engine/types.ts";
import { frame } from "../site.ts";
import { found, tried } from "./lists.ts";
import { Shelf, updated } from "./shelf.ts";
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

export const games = new Shelf(
  "game",
  v.object({
    save: v.string(),
    summary,
    updated,
    practice: v.boolean(),
    /** The game of whoever sent the challenge. */
    rival: v.optional(v.object({ save: v.string(), summary })),
    /** The embed that it was last played in, and what that embed's host had asked for. */
    slot: v.optional(v.string()),
    opening: v.optional(v.string()),
  }),
);

export const tables = new Shelf(
  "table",
  v.object({
    save: v.string(),
    summary: v.object({
      name: v.string(),
      party: v.array(v.string()),
      moves: v.number(),
      last: v.optional(v.string(), ""),
    }),
    updated,
    /** The seat of the character who acts. */
    seat: v.optional(v.number()),
  }),
);

export type GameEntry = v.InferOutput<typeof games.schema>;
export type TableEntry = v.InferOutput<typeof tables.schema>;

export function newestFirst<Entry extends { updated: number }>(
  entries: [string, Entry][],
): [string, Entry][] {
  return entries.sort(([, a], [, b]) => b.updated - a.updated);
}

/** Note a game's finds and its seed, which stay known if the game is deleted. */
export function remember({ pack, finds, seed }: Summary): void {
  const sound = found.isSound(pack) && tried.isSound(pack);
  const others = sound
    ? []
    : games.all().flatMap(([, { summary }]) => (summary.pack === pack ? summary : []));
  found.extend(pack, [...others.flatMap((other) => other.finds), ...finds]);
  tried.extend(pack, [...others.map((other) => other.seed), seed]);
}

export const wasTried = (pack: string, seed: string) => tried.of(pack).includes(seed);

/** The player's games of a seed, with a first try before any practice. */
export const gamesOf = (pack: string, seed: string) =>
  newestFirst(games.all())
    .filter(([, { summary }]) => summary.pack === pack && summary.seed === seed && !summary.branch)
    .sort(([, a], [, b]) => Number(a.practice) - Number(b.practice));

/** The mark of the embed that this page is in, if it is in one. */
export const thisEmbed = () => (frame.inside ? { slot: frame.slot, opening: frame.opening } : {});

/** A game as it would be kept, if it is new here. */
export const newEntry = ({ save, summary }: Pick<GameEntry, "save" | "summary">): GameEntry => ({
  save,
  summary,
  updated: Date.now(),
  practice: wasTried(summary.pack, summary.seed),
  ...thisEmbed(),
});

/** Store a game that has just been begun, and return its id. */
export function addGame(begun: Pick<GameEntry, "save" | "summary">, rival?: GameEntry["rival"]) {
  const id = newId();
  games.put(id, { ...newEntry(begun), rival });
  remember(begun.summary);
  return id;
}

/** The game that this embed had under way when its host was last left. */
export function embedsGame(): string | undefined {
  const asked = new URLSearchParams(frame.opening);
  const fits = ({ slot, opening, summary }: GameEntry) =>
    slot === frame.slot &&
    (opening === undefined
      ? (["pack", "seed"] as const).every((key) => [null, summary[key]].includes(asked.get(key)))
      : opening === frame.opening);
  const [id, entry] = newestFirst(games.all()).find(([, each]) => fits(each)) ?? [];
  return frame.inside && frame.opening !== undefined && !entry?.summary.result ? id : undefined;
}

export function savedGame(id: string): GameEntry {
  const entry = games.get(id);
  if (entry) return entry;
  throw new Refusal(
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
