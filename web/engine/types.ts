/** What the bridge answers with. `shx_core/page/` makes each of these. */

export type Tone = "good" | "bad" | "grave" | "plain";
export type Pair = [number, number];
export type TrackerName = "stamina" | "health" | "x";
export type Trackers = Record<TrackerName | "cap", number>;
export type MapStyle = "rings" | "rooms" | "hexes";
export type Palette = Record<"paper" | "ink" | "accent", string>;
type Word =
  "x" | "discovery" | "discoveries" | "ring" | "gate" | "mutation" | "hazard" | "collection";

export interface Tag {
  text: string;
  tone: Tone;
}

export interface Chance {
  exact: string;
  percent: number;
}

export interface Odds {
  outcomes: (Chance & { outcome: string; name: string })[];
  pass: Chance;
}

export interface Modifier {
  name: string;
  amount: number;
}

export interface Roll {
  dice: Pair;
  eyes: Pair | null;
  bonus: number;
  total: number;
  rating: number | null;
  outcome: string;
  name: string;
  text: string;
}

export interface PackRef {
  id: string;
  edition: string;
}

export interface PackInfo extends PackRef {
  name: string;
  blurb: string;
  words: Record<Word, string>;
  palette: { light?: Palette; dark?: Palette };
  map: MapStyle;
  rings: string[];
  glyphs: string[];
}

export interface Fault {
  file: string;
  place: string;
  message: string;
}

export interface Choice {
  id: string;
  name: string;
  text: string;
  tags: Tag[];
  trackers?: Trackers;
}

export interface Outfitter {
  seed: string;
  mostName: number;
  mostSeed: number;
  backgrounds: Choice[];
  contracts: Choice[];
  talents: { group: string; choices: Choice[] }[];
  difficulties: Choice[];
  difficulty: string;
}

export interface Card {
  id: string;
  name: string;
  subtitle: string;
  text: string;
  art: Record<string, string[]>;
  ring: number;
  discovery: boolean;
  points?: number;
}

export interface Line extends Tag {
  kind: string;
  fresh?: boolean;
  roll?: Roll;
  /** What the roll cost. */
  paid?: string;
  dice?: Pair;
  cut?: string;
}

export interface Site {
  id: string;
  x: number;
  y: number;
  ring: number;
  name: string;
  glyph: string;
  landmark: boolean;
  visited: boolean;
  find: boolean;
  hazard: boolean;
  shelter: boolean;
  echo: boolean;
  paths: string[];
}

export interface Chart {
  here: string;
  sites: Site[];
  trail: [string, string][];
}

export interface Move {
  action: string;
  site: string;
  name: string;
  way: string;
  home: number;
  ring: number;
  rise: Chance | null;
  tags: Tag[];
}

export interface Bid {
  action: string;
  push: number;
  bid: number;
  adds: number;
  bonus: number;
  odds: Odds;
  trackers: Trackers;
  /** One list for each outcome in `odds`. */
  stakes: Tag[][];
}

export interface Foe {
  wounds: number;
  dealt: number;
  round: number;
  rounds: number;
  habit: string;
  victory: Tag[];
  flight: Tag[];
}

export interface Challenge {
  task: string;
  skill: string;
  rating: number | null;
  limit: number | null;
  modifiers: Modifier[];
  wanted: string[];
  optional: boolean;
  bids: Bid[];
  foe: Foe | null;
}

export interface Thing {
  name: string;
  text: string;
  tags: Tag[];
}

export interface Result {
  ending: string;
  score: number;
  name: string;
}

export interface View {
  actions: number;
  seed: string;
  name: string;
  phase: "walk" | "challenge" | "choice" | "gift" | "over";
  turn: number;
  hour: number;
  risk: number;
  rise: Chance;
  trackers: Trackers;
  carried: number;
  place: string;
  where: string;
  ring: number;
  opening: string;
  contract: { name: string; goal: string; points: number; done: number; asked: number };
  kit: (Thing & { count: number; usable: boolean; action: string | null })[];
  traits: Thing[];
  conditions: Tag[];
  guard: {
    name: string;
    text: string;
    on: boolean;
    risk: number;
    price: Tag[];
    action: string | null;
  } | null;
  map: Chart;
  card: Card | null;
  lines: Line[];
  log: Line[];
  moves: Move[];
  leave: string | null;
  options: (Thing & { action: string | null })[];
  challenge: Challenge | null;
  result: (Result & { epilogue: string[]; brag: string; finds: Card[] }) | null;
}

export interface Summary {
  pack: string;
  edition: string;
  packName: string;
  seed: string;
  difficulty: string;
  difficultyName: string;
  name: string;
  branch: boolean;
  actions: number;
  turn: number;
  deepest: number;
  carried: number;
  finds: string[];
  result: Result | null;
}

export interface JournalEntry {
  title: string;
  card: Card | null;
  lines: Line[];
  /** How many actions had been taken when it began. */
  actions: number;
  after: string;
}

export interface Journal {
  facts: [string, string][];
  entries: JournalEntry[];
}

export interface Match {
  id: string;
  keptHolds: boolean;
  givenHolds: boolean;
}

export interface WayHome {
  route: string[];
  percent: number;
  word: string;
  proviso: string;
}

export interface Review {
  marks: { actions: number; turn: number; chance: number; carried: number }[];
  decisions: { actions: number; turn: number; mistake: boolean; title: string; text: string }[];
  expected: number;
  choice: number;
  luck: number;
  verdict: string;
}
