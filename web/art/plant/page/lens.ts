/** The enlarged detail in the corner of a plate. */
import { drawFrond, mossShoot } from "../habits/ferns.ts";
import { drawCap, drawShelf } from "../habits/fungi.ts";
import { arc } from "../ink/curves.ts";
import {
  distance,
  ORIGIN,
  type Point,
  placing,
  pt,
  series,
  shift,
  within,
} from "../ink/geometry.ts";
import { extent, FINE, HAIR, type Mark, warped } from "../ink/marks.ts";
import { Pen } from "../ink/pen.ts";
import { drawFleshyLeaf, drawLeaf } from "../organs/leaf.ts";
import { headsOf, Plant } from "../plant.ts";
import type { Specimen } from "../specimen.ts";
import type { Word } from "../vocabulary.ts";
import { LENS_RADIUS } from "./layout.ts";

/** Features that are best seen on a single leaf. */
const LEAF_FEATURES: readonly Word<"feature">[] = [
  "script",
  "holes",
  "veined",
  "dew",
  "metal",
  "glass",
];

function drawDetail(pen: Pen, specimen: Specimen): void {
  const { habit, leaf, features } = specimen;
  const head = headsOf(specimen).at(-1);
  const leafMatters = leaf !== "none" && LEAF_FEATURES.some((word) => features.has(word));
  if (habit === "fungus") drawCap(pen, specimen);
  else if (habit === "bracket") drawShelf(pen, specimen);
  else if (head && !leafMatters) head.draw(pen, specimen);
  else if (habit === "fern") {
    const sprig = new Plant(specimen);
    drawFrond(
      sprig,
      series(5, (t) => pt(t * t * 12, -t * 66)),
      26,
      4,
    );
    pen.marks.push(...sprig.pen.marks);
  } else if (habit === "moss" || leaf === "none") {
    pen.line("0,0 0,-80");
    pen.body(mossShoot(leaf === "round"), specimen.foliage);
  } else (habit === "succulent" ? drawFleshyLeaf : drawLeaf)(pen.at(ORIGIN, 24), specimen);
}

export function drawLens(specimen: Specimen, centre: Point): Mark[] {
  const detail = new Pen();
  drawDetail(detail.at(ORIGIN, 0, 0.7), specimen);
  const middle = within(extent(detail.marks), 0.5, 0.5);
  const reach = Math.max(
    ...detail.marks.flatMap((mark) => mark.curves.flat()).map((point) => distance(point, middle)),
  );
  const scale = (LENS_RADIUS - 5) / reach;
  const glass = new Pen();
  glass.body(arc(centre, LENS_RADIUS, LENS_RADIUS, 0, 341), undefined, FINE);
  glass.loop(arc(centre, LENS_RADIUS - 2, LENS_RADIUS - 2, 0, 341), HAIR);
  return [
    ...glass.marks,
    ...warped(detail.marks, placing(shift(centre, -middle.x * scale, -middle.y * scale), 0, scale)),
  ];
}
