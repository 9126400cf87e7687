/** What the bridge says of a table. `shx_core/page/table_desk.py` makes each of these. */
import type { Chance, Modifier, Odds, Pair, Roll, Trackers } from "./types.ts";

export interface Character {
  name: string;
  trackers: Trackers;
  skills: Record<string, number>;
  characteristics: Record<string, number>;
  items: string[];
  lost: string | null;
  seat: number;
  drains: { sources: number[]; refusals: string[] } | null;
}

export interface Attempt {
  who: number;
  rating: number | null;
  modifiers: Modifier[];
  bonus: number;
  odds: Odds;
  trackers: Trackers;
}

export type TableBid = Attempt & { push: number; bid: number };

export interface TableView {
  name: string;
  xName: string;
  partialOnTie: boolean;
  draining: boolean;
  party: Character[];
  full: boolean;
  attempt: Attempt | null;
  log: string[];
  latest: {
    text: string;
    roll: (Roll & { reading: string | null }) | null;
    dice: Pair | null;
  } | null;
  canRedo: boolean;
  mostRating: number;
  mostSituation: number;
  risks: (Chance & { risk: number })[];
}

export interface TableSummary {
  name: string;
  party: string[];
  moves: number;
  last: string;
}

export interface OddsChart {
  bonuses: number[];
  shx: { rating: number; odds: Odds[] }[];
  eyes: Odds[];
}
