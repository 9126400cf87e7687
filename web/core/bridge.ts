/** Every question that the page can put to Python. */
import { packSource } from "../store/packs.ts";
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
type TableMove = { move: string; details: object };

interface Operations {
  "packs.add": [{ source: string }, T.PackInfo];
  "packs.files": [
    { files: Record<string, string> },
    { info: T.PackInfo; source: string; counts: Record<string, number> },
  ];
  "packs.outfit": [T.PackRef & { seed: string }, T.Outfitter];
  "packs.collection": [T.PackRef, T.Card[]];
  "links.tidy": [{ text: string }, { kind: string; link: string }];
  "game.begin": [T.PackRef & { seed: string; difficulty: string; outfit: object }, Played];
  "game.inspect": [{ text: string }, Inspected];
  "game.open": [{ text: string }, Played];
  "game.act": [{ action: string }, Played];
  "game.branch": [{ actions: number }, Played];
  "game.at": [{ actions: number }, T.View];
  "game.win": [{ push: number; bid: number }, T.Chance | null];
  "game.journal": [None, T.JournalEntry[]];
  "game.link": [{ kind: string }, string];
  "game.save": [{ carry_pack: boolean }, string];
  "advice.start": [{ job: string; actions: number }, null];
  "advice.resume": [{ job: string }, { progress: number } | { result: unknown }];
  "table.open": [{ text: string | null }, Sat];
  "table.inspect": [{ text: string }, Omit<Sat, "view">];
  "table.make": [TableMove, Sat];
  "table.preview": [TableMove, Attempt];
  "table.bids": [{ who: number; rating: number; skill: string; item: string }, TableBid[]];
  "table.chart": [None, OddsChart];
  "table.log": [None, string[]];
  "table.link": [None, string];
}

/** Something that the player should be told of, in words written for them. */
export class Refusal extends Error {
  faults: T.Fault[] = [];
}

export const python = {
  state: "loading" as "loading" | "ready" | "error",
  downloaded: 0,
  onProgress: () => {},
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
  let answer = JSON.parse(handle(request));
  const source = answer.error?.missing && (await packSource(answer.error.missing));
  if (source) {
    await ask("packs.add", { source });
    answer = JSON.parse(handle(request));
  }
  if (!answer.error) return answer.ok;
  throw Object.assign(new Refusal(answer.error.message), { faults: answer.error.faults ?? [] });
}
