/** Features that mark a broad surface, be it a leaf, a cap, a husk or a pitcher. */
import { type Curve, chords, lengthOf, oval, refined, spaced } from "../ink/curves.ts";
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
import { BOLD, FINE, FIRM, HAIR } from "../ink/marks.ts";
import type { Pen } from "../ink/pen.ts";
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

const SMALLEST_MARKED = 9;

/** A drop of water, 100 across. */
export function drawBead(pen: Pen): void {
  pen.body(oval(ORIGIN, 50, 46), diluted(WATER, 1.8));
  pen.blot("-34,24! 0,46 38,28 44,-6! 28,22 0,34");
  pen.body(oval(pt(-16, -16), 13, 10), TINTS.white, 0);
}

/** A line of joined-up writing: a wheel of changing size, rolled from `from` to `to`. */
function handwriting({ chance }: Specimen, from: Point, to: Point, height: number): Curve[] {
  const words: Point[][] = [[]];
  for (let x = from.x; x < to.x - height; x += height * 0.62) {
    const word = words.at(-1) ?? [];
    const roll = chance.next();
    const rise = height * (roll < 0.22 ? 2.1 : roll > 0.88 ? -1.5 : 0.9);
    const slant = rise * 0.35;
    if (word.length > 9 && chance.next() < 0.4) words.push([]);
    else if (Math.abs(rise) > height) {
      word.push(
        pt(x, from.y),
        pt(x + slant + height * 0.6, from.y - rise * 0.8),
        pt(x + slant, from.y - rise),
        pt(x + height * 0.1, from.y),
      );
    } else
      word.push(pt(x, from.y + height * 0.25), pt(x + slant + height * 0.3, from.y - rise * 1.2));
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

const shrunk = ({ outline, centre }: Surface, size: number): Curve =>
  outline.map((point) => mix(centre, point, size));

function bristles({ pen, outline, specimen }: Surface, gap: number, length: number): Curve[] {
  const roots = spaced(outline, Math.min(60, (lengthOf(outline) * pen.scale) / gap));
  return roots.map((root) => [
    root,
    step(root, root.angle + 90 + specimen.chance.spread(25), length / pen.scale),
  ]);
}

const MARKINGS: Partial<Record<Word<"feature">, (surface: Surface) => void>> = {
  script({ pen, outline, specimen }) {
    const { left, top, right, bottom } = boxAround([outline]);
    const leftward = pen.place(pt(0, -1)).x < pen.place(ORIGIN).x;
    const turn = bottom - top > 1.25 * (right - left) ? (leftward ? 90 : -90) : 0;
    const height = 3.1 / pen.scale;
    const rows = chords(outline.map(placing(ORIGIN, -turn)), height * 2.7);
    pen
      .at(ORIGIN, turn)
      .line(
        rows.flatMap(([from, to]) =>
          handwriting(specimen, mix(from, to, 0.13), mix(from, to, 0.92), height),
        ),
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
  rings(surface) {
    const count = clamp((surface.breadth * surface.pen.scale) / 9, 2, 6);
    surface.pen.loop(series(count, (_, index) => shrunk(surface, (index + 0.6) / (count + 0.4))));
  },
  metal(surface) {
    const { pen, outline } = surface;
    pen.shade(outline, 0.4);
    pen.loop(outline, BOLD);
    pen.dots(
      spaced(shrunk(surface, 0.74), clamp(lengthOf(outline) * pen.scale * 0.09, 5, 14)),
      1.9,
    );
  },
  glass(surface) {
    const { pen, centre, breadth } = surface;
    pen.loop(shrunk(surface, 0.84), HAIR);
    const gleams = [-0.12, 0.02].map((offset) => {
      const middle = shift(centre, breadth * offset, breadth * 0.1);
      return [step(middle, 30, breadth * 0.22), step(middle, 210, breadth * 0.22)];
    });
    pen.stain(gleams, TINTS.white, 3);
    pen.line(gleams);
  },
  hairs: (surface) => surface.pen.line(bristles(surface, 3.4, 3.4), HAIR),
  frost(surface) {
    surface.pen.stain(surface.outline, TINTS.white, 3);
    surface.pen.line(bristles(surface, 5, 3), FIRM);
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
