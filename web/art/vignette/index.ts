/** Pictures of encounters: a subject, on its terrain, in its weather, at its depth. */

import { OBJECTS } from "../figure/objects/index.ts";
import { Pen } from "../figure/pen/pen.ts";
import { WASHES } from "../figure/washes.ts";
import { seeded } from "../random.ts";
import { drawPlace } from "./place.ts";
import { SUBJECTS } from "./subjects/index.ts";

/** Where subjects stand, by how many there are. The first is the nearest. */
const STANDS = [
  [{ y: 26, scale: 0.88 }],
  [
    { x: -38, y: 44, scale: 0.78 },
    { x: 68, y: 44, scale: 0.56, wide: -1 },
  ],
];
/** An object of the catalogue is drawn to fill its plate, and is too large beside a person. */
const OBJECT = { y: 40, scale: 0.72 };

/**
 * The inner markup of a plate, for the viewBox "0 0 300 400". `glyph` is the site's sign on the
 * map. With no subject, it is a view of the place.
 */
export function drawVignette(
  art: Record<string, string[]>,
  seed: string,
  ring: number,
  glyph: string,
): string {
  const words = (art.subject ?? []).slice(0, STANDS.length);
  const subjects = words.map((word, index) => {
    const pen = new Pen(seeded(`${seed}/${index}`), WASHES.get(art.tint?.[index] ?? ""));
    const [own, object] = [SUBJECTS.get(word), OBJECTS.get(word)];
    pen.at(STANDS[words.length - 1]?.[index] ?? {}, () =>
      own ? own(pen) : pen.at(OBJECT, () => object?.(pen)),
    );
    return pen.markup();
  });
  return drawPlace(art, seed, ring, glyph, subjects.reverse().join(""));
}
