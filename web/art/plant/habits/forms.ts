/** Ways of growing that several habits share. */
import { along } from "../ink/curves.ts";
import { type Point, pose, series, sideOf } from "../ink/geometry.ts";
import { tapering } from "../organs/stem.ts";
import type { Plant } from "../plant.ts";

/** Positions from -1 to 1, outermost first, so that the middle of a fan is drawn on top. */
export const fanned = (count: number): number[] =>
  series(count, (t) => t * 2 - 1).sort((a, b) => Math.abs(b) - Math.abs(a));

/** Leafless flowering stalks, the first the tallest. */
export function raiseScapes(
  plant: Plant,
  from: Point,
  count: number,
  height: number,
  size: number,
): void {
  if (plant.barren) return;
  const { chance } = plant;
  const first = chance.side();
  series(count, (_, index) => {
    const side = first * sideOf(index);
    const lean = side * (index ? chance.between(11, 17) : 3);
    const spine = plant.shoot(
      pose(from, lean),
      height * (1 - index * 0.17),
      side * chance.between(4, 18),
    );
    plant.stem(tapering(spine, 4.6, 2.6));
    plant.bear(along(spine, 1), size * (1 - index * 0.13));
  });
}
