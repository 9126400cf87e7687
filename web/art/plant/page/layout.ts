/** Fits a drawing to the plate and finds a corner for the enlarged detail. */
import { pointOf } from "../ink/curves.ts";
import { type Box, distance, lerp, type Point, placing, pt, type Warp } from "../ink/geometry.ts";
import { curvesIn, extent, type Mark, warped } from "../ink/marks.ts";

const FIELD: Box = { left: 16, top: 18, right: 284, bottom: 382 };
const LARGEST_SCALE = 1.25;
export const LENS_RADIUS = 37;
const CORNERS = [pt(247, 347), pt(53, 347), pt(247, 53), pt(53, 53)];

/** Scales a box to fill the field, less `shrink`, and pushes it away from `corner` by `push`. */
function fitting(box: Box, corner: Point, shrink: number, push: number): Warp {
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const [fieldWidth, fieldHeight] = [FIELD.right - FIELD.left, FIELD.bottom - FIELD.top];
  const scale = Math.min(LARGEST_SCALE, fieldWidth / width, fieldHeight / height) * (1 - shrink);
  const across = lerp(0.5, corner.x > 150 ? 0 : 1, push);
  const down = lerp(0.55, corner.y > 200 ? 0 : 1, push);
  const left = FIELD.left + (fieldWidth - width * scale) * across;
  const top = FIELD.top + (fieldHeight - height * scale) * down;
  return placing(pt(left - box.left * scale, top - box.top * scale), 0, scale);
}

/**
 * Chooses the placing that keeps the drawing largest and most central with little under the lens.
 */
export function arrange(drawing: readonly Mark[]): { marks: Mark[]; lens: Point } {
  const box = extent(drawing);
  const sample = curvesIn(drawing)
    .filter((_, index) => index % 5 === 0)
    .map((curve) => pointOf(curve, curve.length >> 1));
  const options = CORNERS.flatMap((lens) =>
    (
      [
        [0, 0],
        [0, 0.6],
        [0.06, 0.9],
        [0.13, 1],
      ] as const
    ).map(([shrink, push]) => {
      const warp = fitting(box, lens, shrink, push);
      const hidden = sample.filter((point) => distance(warp(point), lens) < LENS_RADIUS + 8).length;
      return { lens, warp, cost: hidden + shrink * 20 + push };
    }),
  );
  const { warp, lens } = options.reduce((best, option) =>
    option.cost < best.cost ? option : best,
  );
  return { marks: warped(drawing, warp), lens };
}
