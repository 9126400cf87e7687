// Written by `python build.py generate`, from `shx_core/page/`. Do not edit it.

/** Each one's arguments, and its answer. */
export interface Operations {
  "advice.start": [{ job: "way" | "satchel" | "study" | "review" | "planner"; actions?: number; text?: string }, null];
  "advice.resume": [{ job: "way" | "satchel" | "study" | "review" | "planner" }, Progress];
  "daily.bill": [{ date: string; schedule: Record<string, string[]>; entries: string[] }, Billed];
  "daily.on": [{ date: string; schedule: Record<string, string[]>; entries: string[] }, Daily];
  "game.begin": [{ id: string; edition: string; seed: string; difficulty: string; outfit: Outfitted; past: string }, Played];
  "game.inspect": [{ text: string }, Inspected];
  "game.open": [{ text: string }, Played];
  "game.act": [{ text: string; action: string }, Played];
  "game.branch": [{ actions: number }, Played];
  "game.at": [{ actions: number }, View];
  "game.stakes": [{ push: number; bid: number }, Tag[][]];
  "game.win": [{ push: number; bid: number }, Chance | null];
  "game.journal": [Record<string, never>, Journal];
  "game.last": [{ text: string }, View];
  "game.footprints": [{ text: string }, Footprint[]];
  "game.link": [{ text: string; kind: string; note?: string }, string];
  "game.carrying": [{ text: string }, string];
  "lineage.match": [{ given: Record<string, string>; kept: Record<string, string> }, Record<string, Match>];
  "lineage.shared": [{ save: string; others: Record<string, string> }, Record<string, number>];
  "links.tidy": [{ text: string }, Link];
  "links.parcel": [{ text: string }, Parcel | null];
  "links.enclose": [{ id: string; edition: string }, string | null];
  "measure.start": [{ seed: string }, string];
  "measure.resume": [{ actions: number }, Measured];
  "outfit.offer": [{ id: string; edition: string; seed: string; asked: Record<string, string>; entries?: string[] | null; everything?: boolean }, Outfitter];
  "outfit.copy": [{ text: string }, Copied];
  "packs.add": [{ source: string }, PackInfo];
  "packs.thaw": [{ snapshot: string }, PackInfo];
  "packs.collection": [{ id: string; edition: string }, Catalogued[]];
  "progress.entries": [{ text: string; id: string; edition: string; time: number }, string[]];
  "progress.answer": [{ text: string; games: Record<string, string> }, Answered];
  "progress.story": [{ id: string; edition: string; entries: string[] }, Story];
  "rehearsal.stage": [{ card: string; settings: Record<string, number> }, Staged];
  "rehearsal.act": [{ action: string }, Rehearsed];
  "table.open": [{ text: string | null }, Sat];
  "table.inspect": [{ text: string }, SavedTable];
  "table.make": [{ moves: [string, object][] }, Sat];
  "table.retrace": [{ forward: boolean; real_dice: boolean }, Sat];
  "table.preview": [{ move: string; details: object }, Attempt];
  "table.bids": [{ details: object }, TableBid[]];
  "table.chart": [Record<string, never>, OddsChart];
  "table.link": [Record<string, never>, string];
  "workshop.unpack": [{ files: Record<string, string> }, Unpacked];
  "workshop.receive": [{ files: Record<string, string> }, Parcel];
  "workshop.check": [{ papers: Papers }, Checked];
  "workshop.trial": [Record<string, never>, Fault[]];
  "workshop.forms": [Record<string, never>, Forms];
  "workshop.rename": [{ spot: Spot; new: string }, Edit[]];
  "workshop.parcel": [Record<string, never>, Parcel];
  "workshop.link": [Record<string, never>, string | null];
  "workshop.website": [{ kit: string }, Record<string, string>];
}

export interface Aftermath {
  ending: string;
  score: number;
  name: string;
  key: number;
  epilogue: string[];
  brag: string;
  profile: string;
  plea: string;
  mostNote: number;
  best: Card | null;
  finds: Card[];
}

export interface Answered {
  entries: string[];
  lost: string | null;
}

export interface Attempt {
  who: number;
  rating: number | null;
  modifiers: Modifier[];
  bonus: number;
  odds: Odds;
  trackers: Trackers;
}

export interface Balanced {
  games: number;
  rows: Row[];
  bots: Figure[];
}

export interface Bid {
  action: string;
  push: number;
  bid: number;
  adds: number;
  bonus: number;
  odds: Odds;
  trackers: Trackers;
}

export interface Billed {
  day: number;
  pack: string;
  tried: Day | null;
}

export interface Button {
  action: string;
  label: string;
  tags: Tag[];
}

export interface Card {
  id: string;
  name: string;
  subtitle: string;
  text: string;
  art: Record<string, string[]>;
  ring: number;
  discovery: boolean;
  picture: Picture | null;
  points?: number;
}

export interface Catalogued {
  id: string;
  name: string;
  subtitle: string;
  text: string;
  art: Record<string, string[]>;
  ring: number;
  discovery: boolean;
  picture: Picture | null;
  points?: number;
  rumour: Gap | null;
}

export interface Challenge {
  task: string;
  skill: string;
  rating: number | null;
  limit: number | null;
  thirdDie: boolean;
  modifiers: Modifier[];
  wanted: string[];
  bids: Bid[];
  stakes: Tag[][];
  foe: Foe | null;
}

export interface Chance {
  exact: string;
  percent: number;
}

export interface Character {
  name: string;
  trackers: Trackers;
  skills: Record<string, number>;
  characteristics: Record<string, number>;
  items: string[];
  lost: string | null;
  seat: number;
  drains: Drains | null;
}

export interface Chart {
  here: string;
  sites: Site[];
  trail: [string, string][];
  pursuit: string[];
  beams: number[];
}

export interface ChartRow {
  rating: number;
  odds: Odds[];
}

export interface Checked {
  faults: Fault[];
  count: number;
  doubts: Fault[];
  understood: Understood | null;
  info: PackInfo | null;
}

export interface Choice {
  name: string;
  text: string;
  tags: Tag[];
  id: string;
  trackers?: Trackers;
}

export interface Contract {
  name: string;
  goal: string;
  points: number;
  done: number;
  asked: number;
  met: boolean;
}

export interface Copied {
  pack: PackInfo;
  outfitter: Outfitter;
  day: number;
  lost: Lost | null;
}

export interface Count {
  name: string;
  text: string;
  tags: Tag[];
  value: number;
  segments: number | null;
}

export interface Covered {
  games: number;
  parts: Record<string, Figure[]>;
}

export interface Credit {
  after: number;
  of: number;
  text: string;
  friend: boolean;
}

export type Cut = "top" | "cap" | "floor";

export interface Daily {
  pack: PackInfo;
  outfitter: Outfitter;
  day: number;
  lost: Lost | null;
  date: string;
  tried: Record<string, Day>;
}

export interface Day {
  score: number;
  home: boolean;
}

export interface Decision {
  actions: number;
  turn: number;
  judged: "a slip" | "a close call" | "well chosen";
  title: string;
  text: string;
}

export interface Dial {
  id: string;
  label: string;
  value: number;
  least: number;
  most: number;
}

export interface Drains {
  sources: number[];
  refusals: string[];
}

export interface Edit {
  file: string;
  path: (string | number)[];
  json: string;
}

export interface Fault {
  file: string;
  place: string;
  message: string;
  path: (string | number)[];
  line: number;
  where: string;
}

export interface Figure {
  label: string;
  value: number;
  margin: number;
  low: number | null;
  high: number | null;
  share: boolean;
  met: boolean;
}

export interface Foe {
  wounds: number;
  dealt: number;
  round: number;
  rounds: number;
  habit: string;
  victory: Tag[];
}

export interface Footprint {
  turn: number;
  x: number;
  y: number;
}

export interface Forecast {
  percent: number;
  word: "safe" | "uneasy" | "dire";
}

export interface Form {
  words?: string[];
  among?: string;
  low?: number;
  high?: number;
  usual?: string | number | boolean;
  fields?: Record<string, Form>;
  control: "text" | "id" | "colour" | "word" | "art" | "name" | "phrase" | "number" | "flag" | "table" | "ratings";
  about: string;
  required: boolean;
  listed: boolean;
}

export interface Forms {
  pack: Record<string, Form>;
  verbs: Record<string, Verb[]>;
  mostPictureBytes: number;
}

export type Gait = "spreads" | "follows" | "sweeps";

export interface Gap {
  text: string;
  contract: string;
}

export interface Guard {
  name: string;
  text: string;
  tags: Tag[];
  on: boolean;
  risk: number;
  action: string | null;
}

export interface Inspected {
  save: string;
  summary: Summary;
  pack: PackInfo;
  source: string | null;
}

export interface Item {
  name: string;
  text: string;
  tags: Tag[];
  count: number;
  ability: boolean;
  action: string | null;
}

export interface Journal {
  facts: [string, string][];
  entries: JournalEntry[];
}

export interface JournalEntry {
  title: string;
  card: Card | null;
  setting: Setting;
  lines: Line[];
  actions: number;
  after: string;
}

export interface Latest {
  text: string;
  roll: TableRoll | null;
  dice: [number, number] | null;
}

export interface Lead {
  card: string;
  to: string;
  how: string;
  by: string;
}

export interface Letter {
  after: number;
  name: string;
  paragraphs: string[];
  signed: string;
  task: string;
  opens: string[];
}

export interface Likeness {
  name: string;
  face: number;
  calling: string;
  dress: string;
  traits: Trait[];
  x: number;
}

export interface Line {
  text: string;
  tone: "good" | "bad" | "grave" | "plain";
  kind: string;
  prose: boolean;
  fresh?: boolean;
  site?: string;
  roll?: Roll;
  paid?: string;
  spare?: number;
  dice?: [number, number];
  tracker?: Tracker;
  amount?: number;
  cut?: Cut | null;
  verb?: string;
  ended?: boolean;
  likeness?: Likeness;
}

export interface Link {
  kind: LinkKind;
  link: string;
}

export type LinkKind = "continue" | "watch" | "challenge" | "table" | "rescue" | "answer" | "parcel";

export interface Lost {
  likeness: Likeness;
  plea: string;
  note: string;
  rescue: boolean;
  fate: string;
}

export type MapStyle = "rings" | "rooms" | "hexes";

export interface Mark {
  actions: number;
  turn: number;
  chance: number;
  carried: number;
}

export interface Match {
  id: string;
  keptHolds: boolean;
  givenHolds: boolean;
}

export interface Measured {
  share?: number;
  coverage?: Covered;
  balance?: Balanced;
}

export interface Modifier {
  name: string;
  amount: number;
}

export interface Move {
  action: string;
  site: string;
  name: string;
  way: "deeper" | "homeward" | "sideways" | "either way";
  far: string;
  tags: Tag[];
}

export interface Mover {
  name: string;
  text: string;
  tags: Tag[];
  moves: Gait;
  news: Tag | null;
  art: Record<string, string[]>;
}

export interface Odds {
  outcomes: OutcomeChance[];
  whole: Chance;
  tied: Chance | null;
}

export interface OddsChart {
  bonuses: number[];
  shx: ChartRow[];
  eyes: Odds[];
}

export interface Offered {
  name: string;
  text: string;
  tags: Tag[];
  action: string | null;
}

export interface Option {
  name: string;
  text: string;
  tags: Tag[];
  action: string | null;
}

export type Outcome = "triumph" | "strong" | "success" | "weak" | "partial" | "failure" | "disaster";

export interface OutcomeChance {
  exact: string;
  percent: number;
  outcome: Outcome;
  heading: string;
}

export interface Outfitted {
  name: string;
  background: string;
  contract: string;
  talents: string[];
}

export interface Outfitter {
  seed: string;
  past: string;
  mostName: number;
  mostSeed: number;
  backgrounds: Choice[];
  contracts: Choice[];
  talents: TalentGroup[];
  difficulties: Choice[];
  grades: Choice[];
  twists: Choice[];
  chosen: Record<string, string>;
  notes: string[];
}

export interface PackInfo {
  id: string;
  edition: string;
  name: string;
  author: string;
  blurb: string;
  opening: string;
  words: Words;
  palette: Palettes;
  sound: Sound;
  map: MapStyle;
  rings: string[];
  glyphs: string[];
}

export interface Palette {
  paper: string;
  ink: string;
  accent: string;
}

export interface Palettes {
  light?: Palette;
  dark?: Palette;
}

export interface Papers {
  texts: Record<string, string>;
  pictures: Record<string, string>;
}

export interface Parcel {
  info: PackInfo;
  source: string;
  skipped: string[];
}

export type Phase = "walk" | "challenge" | "choice" | "gift" | "over";

export interface Picture {
  alt: string;
  data: string;
}

export interface Played {
  view: View;
  save: string;
  summary: Summary;
}

export interface Progress {
  share: number;
  way?: WayHome;
  satchel?: Record<string, Forecast>;
  study?: null;
  review?: Review;
  planner?: string;
}

export interface Promotion {
  after: number;
  text: string;
}

export interface Reason {
  text: string;
  holds: boolean;
}

export interface Rehearsed {
  view: View;
  verdicts: Verdict[];
}

export interface Result {
  ending: string;
  score: number;
  name: string;
}

export interface Review {
  marks: Mark[];
  decisions: Decision[];
  expected: number;
  choice: number;
  luck: number;
  rest: number;
  score: number;
  verdict: string;
  loss: string;
}

export interface Risk {
  exact: string;
  percent: number;
  risk: number;
}

export interface Roll {
  dice: [number, number];
  eyes: [number, number] | null;
  bonus: number;
  total: number;
  rating: number | null;
  outcome: Outcome;
  name: string;
  text: string;
}

export interface Row {
  question: string;
  target: string;
  measured: string;
  met: boolean;
  advice: string;
  figures: Figure[];
}

export interface Sat {
  save: string;
  summary: TableSummary;
  view: TableView;
}

export interface Satchel {
  places: number;
  held: Specimen[];
  offered: Offered | null;
}

export interface SavedTable {
  save: string;
  summary: TableSummary;
}

export interface Setting {
  glyph: string;
  ring: number;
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
  barred: boolean;
  echo: boolean;
  sought: string;
  mover: "now" | "next" | null;
  paths: string[];
}

export interface Sound {
  air: string;
  ground: string;
  pitch: number;
}

export interface Specimen {
  name: string;
  text: string;
  tags: Tag[];
  points: number;
  verb: string;
  use: string | null;
  drop: string | null;
  swap: string | null;
}

export interface Spot {
  file: string;
  path: (string | number)[];
}

export interface Staged {
  view: View;
  verdicts: Verdict[];
  dials: Dial[];
  words: Words;
}

export interface Story {
  task: string;
  letters: Letter[];
  awaited: number;
  credits: Credit[];
  promotions: Promotion[];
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

export interface Surveyor {
  name: string;
  face: number;
  calling: string;
  dress: string;
  traits: Trait[];
  x: number;
  outfit: string[];
}

export interface TableBid {
  who: number;
  rating: number | null;
  modifiers: Modifier[];
  bonus: number;
  odds: Odds;
  trackers: Trackers;
  push: number;
  bid: number;
}

export interface TableRoll {
  dice: [number, number];
  eyes: [number, number] | null;
  bonus: number;
  total: number;
  rating: number | null;
  outcome: Outcome;
  name: string;
  text: string;
  reading: string | null;
}

export interface TableSummary {
  name: string;
  party: string[];
  moves: number;
  last: string;
}

export interface TableView {
  name: string;
  xName: string;
  partialOnTie: boolean;
  draining: boolean;
  party: Character[];
  full: boolean;
  attempt: Attempt | null;
  log: string[];
  latest: Latest | null;
  canRedo: boolean;
  mostRating: number;
  mostSituation: number;
  risks: Risk[];
}

export interface Tag {
  text: string;
  tone: "good" | "bad" | "grave" | "plain";
}

export interface TalentGroup {
  group: string;
  choices: Choice[];
}

export interface Thing {
  name: string;
  text: string;
  tags: Tag[];
}

export interface Thread {
  name: string;
  line: string;
  ended: boolean;
}

export type Tracker = "stamina" | "health" | "x";

export interface Trackers {
  stamina: number;
  health: number;
  x: number;
  cap: number;
}

export interface Trait {
  id: string;
  name: string;
  word: string;
}

export interface Understood {
  rules: string;
  rehearsable: boolean;
  awaited: string[];
  names: Record<string, string[]>;
  leads: Lead[];
  threads: Record<string, string>;
}

export interface Unpacked {
  texts: Record<string, string>;
  pictures: Record<string, string>;
  skipped: string[];
}

export interface Verb {
  form: string;
  about: string;
}

export interface Verdict {
  about: string;
  open: boolean;
  reasons: Reason[];
}

export interface View {
  actions: number;
  seed: string;
  name: string;
  phase: Phase;
  turn: number;
  hour: number;
  risk: number;
  trackers: Trackers;
  carried: number;
  place: string;
  where: string;
  setting: Setting;
  ring: number;
  opening: string;
  contract: Contract;
  kit: Item[];
  satchel: Satchel | null;
  marks: Count[];
  threads: Thread[];
  mover: Mover | null;
  traits: Thing[];
  surveyor: Surveyor;
  lost: Lost | null;
  twists: Thing[];
  day: number;
  conditions: Tag[];
  guard: Guard | null;
  map: Chart;
  lead: Line[];
  card: Card | null;
  lines: Line[];
  log: Line[];
  moves: Move[];
  exits: Button[];
  options: Option[];
  challenge: Challenge | null;
  result: Aftermath | null;
}

export interface WayHome {
  percent: number;
  word: "safe" | "uneasy" | "dire";
  route: string[];
  proviso: string;
  unseen: number | null;
}

export interface Words {
  x: string;
  discovery: string;
  discoveries: string;
  ring: string;
  gate: string;
  mutation: string;
  hazard: string;
  collection: string;
  stamina: string;
  health: string;
  hour: string;
  hours: string;
  point: string;
  points: string;
  specimen: string;
  specimens: string;
  satchel: string;
}
