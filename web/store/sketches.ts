/** Sketches and notes. They are in IndexedDB, so that they cannot crowd out the saves. */
import { createStore, entries, setMany } from "idb-keyval";
import * as v from "valibot";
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
});

export type Sketch = v.InferOutput<typeof sketchSchema>;
export type Stroke = Sketch["strokes"][number];

/** What the database would not take. */
const unsaved = new Map<string, Sketch>();

const store = createStore(`${PREFIX}sketches`, "sketches");

export const sketchKey = ({ game, card }: Pick<Sketch, "game" | "card">) => `${game}/${card}`;

export async function allSketches(): Promise<Sketch[]> {
  const stored = storageIsDenied ? [] : await entries<string, Sketch>(store);
  const all = [...new Map([...stored, ...unsaved]).values()];
  return all.filter(({ note, strokes }) => note || strokes.length);
}

/** All of them or none. False if they could be kept only in memory. */
export async function putSketches(sketches: Sketch[]): Promise<boolean> {
  const keyed = sketches.map((sketch): [string, Sketch] => [sketchKey(sketch), sketch]);
  const saved = await (async () => setMany(keyed, store))().then(
    () => true,
    () => false,
  );
  for (const [key, sketch] of keyed) {
    if (saved) unsaved.delete(key);
    else unsaved.set(key, sketch);
  }
  return saved;
}
