/** The enlarged detail in the corner of a plate. */
import { drawMossShoot } from "../habits/ferns.ts";
import { drawCap, drawShelf } from "../habits/fungi.ts";
import { oval } from "../ink/curves.ts";
import { distance, ORIGIN, type Point, placing, shift, within } from "../ink/geometry.ts";
import { curvesIn, extent, FINE, HAIR, type Mark, warped } from "../ink/marks.ts";
import { Pen } from "../ink/pen.ts";
import { drawEar } from "../organs/anatomy.ts";
import { drawFleshyLeaf, drawLeaf } from "../organs/leaf.ts";
import { headsOf } from "../plant.ts";
import type { Specimen } from "../specimen.ts";
import { LENS_RADIUS } from "./layout.ts";

function drawDetail(pen: Pen, specimen: Specimen): void {
  const { habit, leaf, has } = specimen;
  const head = headsOf(specimen).at(-1);
  const leafIsMarked = leaf !== "none" && has("script", "holes", "veined", "metal", "glass");
  if (habit === "fungus") drawCap(pen, specimen);
  else if (habit === "bracket") (has("ears") ? drawEar : drawShelf)(pen, specimen);
  else if (head && !leafIsMarked) head.draw(pen, specimen);
  else if (habit === "moss" || leaf === "none") drawMossShoot(pen, specimen);
  else (habit === "succulent" ? drawFleshyLeaf : drawLeaf)(pen.at(ORIGIN, 24), specimen);
}

export function drawLens(specimen: Specimen, centre: Point): Mark[] {
  const detail = new Pen();
  drawDetail(detail.at(ORIGIN, 0, 0.7), specimen);
  const middle = within(extent(detail.marks), 0.5, 0.5);
  const reach = Math.max(
    ...curvesIn(detail.marks)
      .flat()
      .map((point) => distance(point, middle)),
  );
  const scale = (LENS_RADIUS - 5) / reach;
  const glass = new Pen();
  glass.body(oval(centre, LENS_RADIUS), undefined, FINE);
  glass.loop(oval(centre, LENS_RADIUS - 2), HAIR);
  return [
    ...glass.marks,
    ...warped(detail.marks, placing(shift(centre, -middle.x * scale, -middle.y * scale), 0, scale)),
  ];
}
