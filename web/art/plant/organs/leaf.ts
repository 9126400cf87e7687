/** A whole leaf, simple or compound, about 100 long, growing up from the origin. */
import {
  type Curve,
  cornered,
  flipped,
  oval,
  refined,
  spaced,
  symmetric,
  tube,
} from "../ink/curves.ts";
import { clamp, hump, lerp, pt, series, step } from "../ink/geometry.ts";
import { FINE, FIRM } from "../ink/marks.ts";
import type { Pen } from "../ink/pen.ts";
import type { Specimen } from "../specimen.ts";
import type { Word } from "../vocabulary.ts";
import { drawBlade } from "./blade.ts";
import { markSurface } from "./surface.ts";

/** The share of a leaf's length that is stalk. */
const PETIOLES: Partial<Record<Word<"leaf">, number>> = {
  ovate: 0.14,
  lanceolate: 0.05,
  cordate: 0.28,
  round: 0.26,
  sagittate: 0.28,
  palmate: 0.28,
  kidney: 0.36,
  deltoid: 0.22,
  fan: 0.16,
  oak: 0.05,
};

function drawStalk(pen: Pen, { foliage }: Specimen, length: number): void {
  const spine = series(4, (t) => pt(0, -t * length));
  if (pen.scale < 0.55) pen.line(spine, FIRM);
  else
    pen.body(
      tube(spine, (t) => lerp(2.8, 1.6, t) / pen.scale),
      foliage,
      FINE,
    );
}

function drawPinnate(pen: Pen, specimen: Specimen): void {
  const pairs = clamp(pen.scale * 4, 2, 4);
  drawStalk(pen, specimen, 76);
  series(pairs, (t) => {
    for (const side of [-1, 1]) {
      const leaflet = pen.at(
        pt(0, -lerp(26, 68, t)),
        side * lerp(72, 50, t),
        lerp(0.36, 0.27, t),
        side * Math.min(0.9, 3 / pairs),
      );
      drawBlade(leaflet, specimen, "ovate");
    }
  });
  drawBlade(pen.at(pt(0, -74), 0, 0.3, 0.8), specimen, "ovate");
}

function drawTrifoliate(pen: Pen, specimen: Specimen): void {
  drawStalk(pen, specimen, 48);
  for (const angle of [-78, 78, 0])
    drawBlade(pen.at(pt(0, -46), angle, angle ? 0.48 : 0.56, 1.1), specimen, "ovate");
}

function drawNeedles(pen: Pen, { foliage, chance }: Specimen): void {
  const needles = series(clamp(pen.scale * 24, 6, 16), (t): Curve => {
    const root = pt(0, -lerp(10, 84, t));
    return [root, step(root, lerp(58, 22, t) + chance.spread(5), 17 + 11 * hump(t))];
  });
  pen.wash(symmetric("0,-4 22,-22 22,-70 0,-104"), foliage);
  pen.line([series(4, (t) => pt(0, -t * 100)), ...needles, ...needles.map(flipped)], FINE);
}

export function drawLeaf(pen: Pen, specimen: Specimen): void {
  const { leaf } = specimen;
  if (leaf === "none") return;
  if (leaf === "pinnate") drawPinnate(pen, specimen);
  else if (leaf === "trifoliate") drawTrifoliate(pen, specimen);
  else if (leaf === "needle") drawNeedles(pen, specimen);
  else {
    const stalk = PETIOLES[leaf] ?? 0;
    if (stalk) drawStalk(pen, specimen, stalk * 100);
    drawBlade(pen.at(pt(0, -stalk * 100), 0, 1 - stalk * 0.8), specimen, leaf);
  }
}

const FLESHY_HALVES: Partial<Record<Word<"leaf">, string>> = {
  lanceolate: "9,0 15,-20 12,-50 6,-80 0,-100",
  linear: "4,0 9,-20 10,-70 8,-100 0,-101",
  needle: "4,0 7,-30 5,-70 0,-100",
  spatulate: "5,0 9,-30 26,-64 20,-92 3,-96 0,-102",
  deltoid: "5,0 27,-12 20,-50 8,-82 0,-100",
};

/** The swollen leaf of a succulent, which has a keel instead of veins. */
export function drawFleshyLeaf(pen: Pen, specimen: Specimen): void {
  const outline = symmetric(FLESHY_HALVES[specimen.leaf] ?? "7,0 27,-22 29,-60 10,-90 0,-100");
  if (specimen.margin !== "entire") {
    const spiny = specimen.margin !== "crenate" && specimen.margin !== "wavy";
    const teeth = spaced(refined(outline), 18).slice(1, -1);
    pen.body(
      teeth.map((at) =>
        spiny
          ? cornered([step(at, at.angle, 3), step(at, at.angle + 80, 7), step(at, at.angle, -3)])
          : oval(at, 3.6),
      ),
      specimen.tint,
      FINE,
    );
  }
  pen.solid(outline, specimen.foliage, 0.34);
  pen.line("2,-6 5,-40 3,-74 0,-97");
  markSurface(pen, specimen, outline);
}
