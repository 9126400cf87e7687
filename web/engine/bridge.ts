/** Every question that the page can put to Python. */
import { Refusal } from "./refusal.ts";
import { type Handle, startPython } from "./runtime.ts";
import type { Attempt, OddsChart, TableBid, TableSummary, TableView } from "./table-types.ts";
import type * as T from "./types.ts";

export interface Played {
  view: T.View;
  save: string;
  summary: T.Summary;
}

export interface Sat {
  view: TableView;
  save: string;
  summary: TableSummary;
}

export interface Inspected {
  save: string;
  summary: T.Summary;
  pack: T.PackInfo;
  /** The pack, if the save carried one that was not already here. */
  source: string | null;
}

type None = Record<string, never>;
type Saves = Record<string, string>;
type TableMove = { move: string; details: object };

interface Operations {
  "packs.add": [{ source: string }, T.PackInfo];
  "packs.files": [
    { files: Record<string, string> },
    { info: T.PackInfo; source: string; counts: Record<string, number>; faults: T.Fault[] },
  ];
  "packs.outfit": [T.PackRef & { seed: string; contract?: string }, T.Outfitter];
  "packs.collection": [T.PackRef, T.Card[]];
  "links.tidy": [{ text: string }, { kind: string; link: string }];
  "game.begin": [T.PackRef & { seed: string; difficulty: string; outfit: object }, Played];
  "game.inspect": [{ text: string }, Inspected];
  "game.open": [{ text: string }, Played];
  "game.act": [{ action: string }, Played];
  "game.branch": [{ actions: number }, Played];
  "game.at": [{ actions: number }, T.View];
  "game.win": [{ push: number; bid: number }, T.Chance | null];
  "game.journal": [None, T.Journal];
  "game.link": [{ text: string; kind: string }, string];
  "game.carrying": [{ text: string }, string];
  "lineage.match": [{ given: Saves; kept: Saves }, Record<string, T.Match>];
  "lineage.shared": [{ save: string; others: Saves }, Record<string, number>];
  "advice.start": [{ job: string; actions: number }, null];
  "advice.resume": [{ job: string }, { progress: number } | { result: unknown }];
  "table.open": [{ text: string | null }, Sat];
  "table.inspect": [{ text: string }, Omit<Sat, "view">];
  "table.make": [{ moves: [string, object][] }, Sat];
  "table.retrace": [{ forward: boolean; real_dice: boolean }, Sat];
  "table.preview": [TableMove, Attempt];
  "table.bids": [{ details: object }, TableBid[]];
  "table.chart": [None, OddsChart];
  "table.link": [None, string];
}

/** What the rules, or the reading of a save or a pack, refused. */
export class Ruled extends Refusal {
  faults: T.Fault[] = [];
  /** The pack that was needed, if that is the cause. */
  missing: T.PackRef | undefined;
}

export const python = {
  state: "loading" as "loading" | "ready" | "error",
  downloaded: 0,
  onProgress: () => {},
  /** Asked for any pack that Python turns out to need. */
  packSource: async (_: T.PackRef): Promise<string | undefined> => undefined,
};

let started: Promise<Handle> | undefined;

export function start(): Promise<Handle> {
  started ??= startPython((share) => {
    python.downloaded = share;
    python.onProgress();
  });
  return started;
}

/** Waits for Python, and supplies any pack that it turns out to need. */
export async function ask<Op extends keyof Operations>(
  op: Op,
  details: Operations[Op][0],
): Promise<Operations[Op][1]> {
  const handle = await start();
  const request = JSON.stringify({ op, ...details });
  let answer = JSON.parse(await handle(request));
  const source = answer.error?.missing && (await python.packSource(answer.error.missing));
  if (source) {
    await ask("packs.add", { source });
    answer = JSON.parse(await handle(request));
  }
  if (!answer.error) return answer.ok;
  throw Object.assign(new Ruled(answer.error.message), answer.error);
}
