/** Sketches and notes. They are in IndexedDB, so that they cannot crowd out the saves. */
import { createStore, entries, setMany } from "idb-keyval";
import { digest } from "ohash";
import * as v from "valibot";
import { tell } from "./news.ts";
import { ENTRY_VERSION } from "./shelf.ts";
import { PREFIX, storageIsDenied } from "./storage.ts";

export const MOST_NOTE = 2000;
export const MOST_STROKES = 2000;

const point = v.tuple([v.number(), v.number(), v.number()]);

export const sketchSchema = v.object({
  game: v.string(),
  pack: v.string(),
  card: v.string(),
  note: v.pipe(v.string(), v.maxLength(MOST_NOTE)),
  /** A point is x and y on the 300 by 400 plate, then the pressure. */
  strokes: v.pipe(
    v.array(v.object({ pen: v.boolean(), points: v.array(point) })),
    v.maxLength(MOST_STROKES),
  ),
  updated: v.optional(v.number(), 0),
  /** The `essence` of each earlier state that this one replaces. */
  replaces: v.optional(v.array(v.string()), []),
});

export type Sketch = v.InferOutput<typeof sketchSchema>;
export type Stroke = Sketch["strokes"][number];

/** What the database would not take. */
const unsaved = new Map<string, Sketch>();

const store = createStore(`${PREFIX}sketches`, "sketches");

const sketchKey = ({ game, card }: Pick<Sketch, "game" | "card">) => `${game}/${card}`;

export const essence = ({ note, strokes }: Sketch) =>
  digest(JSON.stringify([note, strokes])).slice(0, 12);

export const isBlank = ({ note, strokes }: Sketch) => !note && !strokes.length;

export const hasUnsavedSketches = () => unsaved.size > 0;

export async function allSketches(): Promise<Sketch[]> {
  const stored = storageIsDenied ? [] : await entries<string, Sketch>(store);
  const all = [...new Map([...stored, ...unsaved]).values()].filter((sketch) => !isBlank(sketch));
  return all.map((sketch) => ({ ...v.getDefaults(sketchSchema), ...sketch }) as Sketch);
}

/** All of them or none. */
export async function storeSketches(sketches: Sketch[]): Promise<boolean> {
  try {
    const keyed = (sketch: Sketch): [string, object] => [
      sketchKey(sketch),
      { ...sketch, version: ENTRY_VERSION },
    ];
    if (sketches.length) await setMany(sketches.map(keyed), store);
    return true;
  } catch {
    return false;
  }
}

/** If the database will not take it, it is kept in memory. */
export async function keepSketch(sketch: Sketch): Promise<void> {
  const key = sketchKey(sketch);
  const held = unsaved.get(key);
  if (await storeSketches([sketch])) {
    if (held && unsaved.get(key) === held) unsaved.delete(key);
  } else if (sketch.updated >= (unsaved.get(key)?.updated ?? 0)) unsaved.set(key, sketch);
  if (unsaved.has(key) !== Boolean(held)) tell("saving");
}

export async function retrySketches(): Promise<void> {
  for (const sketch of [...unsaved.values()]) await keepSketch(sketch);
}

/**
 * What to write so that the player has these too. Of two states of one sketch, the one that was
 * made from the other stands. If each was changed apart, the older is kept in the collection.
 */
export function mergedSketches(own: Sketch[], given: Sketch[]): Sketch[] {
  const byKey = new Map(own.map((sketch) => [sketchKey(sketch), sketch]));
  return given.flatMap((theirs) => {
    const ours = byKey.get(sketchKey(theirs));
    if (!ours) return [theirs];
    const [mine, other] = [essence(ours), essence(theirs)];
    const [wePassed, theyPassed] = [ours.replaces.includes(other), theirs.replaces.includes(mine)];
    const isNewer = theirs.updated >= ours.updated;
    if (mine === other) return [];
    if (wePassed || theyPassed) return theyPassed && (!wePassed || isNewer) ? [theirs] : [];
    const [newer, older] = isNewer ? [theirs, ours] : [ours, theirs];
    return [
      { ...newer, replaces: [...newer.replaces, essence(older)] },
      { ...older, game: `${older.game}.${essence(older)}` },
    ];
  });
}
