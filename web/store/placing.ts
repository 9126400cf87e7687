/** Where a game or a table goes, whether it comes by a link, in a file or from another tab. */
import { ask } from "../engine/bridge.ts";
import type { Match } from "../engine/types.ts";
import { deletedGames } from "./deleted.ts";
import { type GameEntry, games, type TableEntry, tables } from "./games.ts";
import { newId } from "./storage.ts";

export interface Saved {
  save: string;
  updated: number;
}

/** A shelf, and what is particular to merging its entries. */
export interface Kind<Entry extends Saved> {
  shelf: {
    all(): [string, Entry][];
    get(id: string): Entry | undefined;
    raw(id: string): string | undefined;
    put(id: string, entry: Entry): void;
    isUnsaved(id: string): boolean;
  };
  deleted(): Promise<[string, Entry][]>;
  /** What two records of one game keep between them. `rewound`: the later one was deleted. */
  between(kept: Entry, given: Entry, rewound: boolean): Partial<Entry>;
}

export interface Placing<Entry> {
  id: string;
  entry: Entry;
  /** `further`: it was here, and has been played on. `behind`: it has been played on here. */
  news: "new" | "further" | "same" | "behind";
}

export const GAMES: Kind<GameEntry> = {
  shelf: games,
  deleted: deletedGames,
  between: (kept, given, rewound) => ({
    practice: given.practice && (kept.practice || rewound),
    rival: kept.rival ?? given.rival,
    slot: kept.slot ?? given.slot,
    opening: kept.opening ?? given.opening,
  }),
};

export const TABLES: Kind<TableEntry> = {
  shelf: tables,
  deleted: async () => [],
  between: ({ seat }) => ({ seat }),
};

export const savesOf = (entries: [string, Saved][]) =>
  Object.fromEntries(entries.map(([id, { save }]) => [id, save]));

/** A placing for each that is given, by the id that it came with. Nothing is written. */
export async function placings<Entry extends Saved>(
  kind: Kind<Entry>,
  given: [string, Entry][],
): Promise<Map<string, Placing<Entry>>> {
  const deleted = new Map(await kind.deleted());
  const kept = new Map([...kind.shelf.all(), ...deleted]);
  const matches: Record<string, Match | undefined> = await ask("lineage.match", {
    given: savesOf(given),
    kept: savesOf([...kept]),
  });
  const place = (id: string, entry: Entry): Placing<Entry> => {
    const match = matches[id];
    const own = match && kept.get(match.id);
    if (!own) {
      const isTaken = kept.has(id) || kind.shelf.raw(id) !== undefined;
      return { id: isTaken ? newId() : id, entry, news: "new" };
    }
    const isGone = deleted.has(match.id);
    const news = isGone
      ? "new"
      : !match.keptHolds
        ? "further"
        : match.givenHolds
          ? "same"
          : "behind";
    const shared = kind.between(own, entry, isGone && !match.givenHolds);
    const later = news === "new" || news === "further" ? entry : own;
    return { id: match.id, entry: { ...later, ...shared }, news };
  };
  return new Map(given.map(([id, entry]) => [id, place(id, entry)]));
}

export function put<Entry extends Saved>({ shelf }: Kind<Entry>, { id, entry }: Placing<Entry>) {
  if (JSON.stringify(entry) !== JSON.stringify(shelf.get(id))) shelf.put(id, entry);
}

/** Place one, and keep it there. */
export async function adopt<Entry extends Saved>(kind: Kind<Entry>, entry: Entry, id = newId()) {
  const [placing] = (await placings(kind, [[id, entry]])).values();
  if (!placing) throw new Error("Nothing was placed.");
  put(kind, placing);
  return placing;
}
