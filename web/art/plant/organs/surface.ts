/** Features that mark a broad surface, be it a leaf, a cap, a husk or a pitcher. */
import { type Curve, chords, lengthOf, oval, refined, spaced, trace } from "../ink/curves.ts";
import {
  boxAround,
  clamp,
  distance,
  mix,
  ORIGIN,
  type Point,
  placing,
  pt,
  series,
  shift,
  step,
  within,
} from "../ink/geometry.ts";
import { BOLD, FINE, HAIR } from "../ink/marks.ts";
import { Pen } from "../ink/pen.ts";
import { diluted, TINTS, WATER } from "../palette.ts";
import type { Specimen } from "../specimen.ts";
import type { Word } from "../vocabulary.ts";

interface Surface {
  readonly pen: Pen;
  readonly specimen: Specimen;
  readonly outline: Curve;
  readonly centre: Point;
  /** The narrower of its width and height. */
  readonly breadth: number;
}

const SMALLEST_MARKED = 14;
const LETTER_HEIGHT = 3.3;
const MINIM = trace("0,4 8,-11");
const BOWL = trace("0,3 10,-8 0,-7 3,3");
const ASCENDER = trace("0,3 14,-16 8,-19 2,3");
const DESCENDER = trace("6,-9 2,15 -5,13 6,0");

/** A drop of water, 100 across. */
export function drawBead(pen: Pen): void {
  pen.body(oval(ORIGIN, 50, 46), diluted(WATER, 1.8));
  pen.blot("-34,24! 0,46 38,28 44,-6! 28,22 0,34");
  pen.body(oval(pt(-16, -16), 13, 10), TINTS.white, 0);
}

/** A line of joined-up writing: minims, with here and there a loop above or below. */
function handwriting({ chance }: Specimen, from: Point, to: Point): Curve[] {
  let word: Point[] = [];
  const words = [word];
  for (let x = from.x; x < to.x - LETTER_HEIGHT * 2; x += LETTER_HEIGHT * 0.85) {
    const roll = chance.next();
    if (word.length > 9 && chance.next() < 0.35) {
      word = [];
      words.push(word);
    } else {
      const letter = roll < 0.2 ? ASCENDER : roll > 0.88 ? DESCENDER : roll < 0.45 ? BOWL : MINIM;
      word.push(...letter.map(placing(pt(x, from.y), 0, LETTER_HEIGHT / 10)));
    }
  }
  return words;
}

/** Round patches in staggered rows, each small enough to lie inside the outline. */
function patches({ pen, outline, breadth, specimen }: Surface): Curve[] {
  const gap = Math.max(Math.min(breadth / 3.4, 17 / pen.scale), 7 / pen.scale);
  return chords(outline, gap).flatMap(([from, to], row) => {
    const count = Math.floor(distance(from, to) / gap - (row % 2) * 0.7);
    return series(count, (_, index) => {
      const centre = specimen.chance.near(mix(from, to, (index + 1) / (count + 1)), gap * 0.1);
      return oval(centre, gap * specimen.chance.between(0.17, 0.34));
    });
  });
}

const MARKINGS: Partial<Record<Word<"feature">, (surface: Surface) => void>> = {
  script({ pen, outline, specimen }) {
    // Writing runs level on the page, however the surface is turned.
    const rows = chords(outline.map(pen.place), LETTER_HEIGHT * 2.7);
    new Pen(pen.marks).line(
      rows.flatMap(([from, to]) => handwriting(specimen, shift(from, 3, 0), to)),
    );
  },
  holes(surface) {
    const holes = patches(surface);
    surface.pen.blot(
      holes.map((hole) => hole.map((point) => shift(point, -0.9 / surface.pen.scale, 0))),
    );
    surface.pen.body(holes, undefined, FINE);
  },
  spots(surface) {
    const coloured = surface.specimen.tint === TINTS.white ? TINTS.violet : TINTS.white;
    surface.pen.body(patches(surface), coloured, FINE);
  },
  stripes({ pen, outline, breadth, specimen }) {
    const gap = Math.max(breadth / 5, 6 / pen.scale);
    const bands = chords(outline, gap).map(([from, to]) => {
      const middle = mix(from, to, 0.5);
      return [from, from, shift(middle, 0, -gap * 0.1), to, to, shift(middle, 0, gap * 0.9)];
    });
    pen.loop(bands, HAIR, specimen.tint);
  },
  metal({ pen, outline, centre }) {
    const seam = outline.map((point) => mix(centre, point, 0.74));
    pen.shade(outline, 0.4);
    pen.loop(outline, BOLD);
    pen.dots(spaced(seam, clamp(lengthOf(outline) * pen.scale * 0.09, 5, 14)), 1.9);
  },
  glass({ pen, centre, breadth }) {
    const gleams = [-0.12, 0.02].map((offset) => {
      const middle = shift(centre, breadth * offset, breadth * 0.1);
      return [step(middle, 30, breadth * 0.22), step(middle, 210, breadth * 0.22)];
    });
    pen.stain(gleams, TINTS.white, 3);
    pen.line(gleams);
  },
  hairs({ pen, outline, specimen }) {
    const roots = spaced(outline, Math.min(36, (lengthOf(outline) * pen.scale) / 4.5));
    pen.line(
      roots.map((root) => [
        root,
        step(root, root.angle + 90 + specimen.chance.spread(25), 5 / pen.scale),
      ]),
      0.4,
    );
  },
  frost({ pen, outline }) {
    if (pen.scale > 0.5) pen.stain(outline, TINTS.white, 4);
  },
  dew({ pen, centre, breadth }) {
    drawBead(pen.at(centre, 0, clamp(breadth * 0.3, 6 / pen.scale, 15 / pen.scale) / 100));
  },
};

/** Adds the specimen's markings to a surface, whose outline must run anticlockwise. */
export function markSurface(pen: Pen, specimen: Specimen, edge: Curve): void {
  for (const feature of specimen.features) {
    const mark = MARKINGS[feature];
    if (!mark) continue;
    const box = boxAround([edge]);
    const breadth = Math.min(box.right - box.left, box.bottom - box.top);
    if (breadth * pen.scale < SMALLEST_MARKED) return;
    const outline = edge.length < 20 ? refined(edge, true) : edge;
    mark({ pen, specimen, outline, centre: within(box, 0.5, 0.55), breadth });
  }
}
