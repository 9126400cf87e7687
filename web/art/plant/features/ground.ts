/** What the plant stands in. */

import type { Chance } from "../chance.ts";
import { type Curve, coil, oval } from "../ink/curves.ts";
import { hump, lerp, pose, pt, series, shift, step } from "../ink/geometry.ts";
import { FIRM, HAIR } from "../ink/marks.ts";
import { BARK, diluted, WATER } from "../palette.ts";
import type { Plant } from "../plant.ts";
import type { Stage } from "./stage.ts";

/** Broken level lines that fill an ellipse about the origin. */
function rulings(chance: Chance, rx: number, ry: number, gap: number): Curve[] {
  return series((2 * ry) / gap, (t) => {
    const reach = rx * hump(lerp(0.06, 0.94, t)) ** 0.6;
    const dashes: Curve[] = [];
    for (let x = -reach + chance.spread(12); x < reach - 8; x += chance.between(3, 14)) {
      const from = pt(x, lerp(-ry, ry, t));
      x = Math.min(reach, x + chance.between(8, 44));
      dashes.push([from, pt(x, from.y)]);
    }
    return dashes;
  }).flat();
}

function drawSoil(plant: Plant, { backdrop, foreground }: Stage): void {
  const { chance, strangeness } = plant;
  const level = pt(0, plant.groundLevel + 6);
  backdrop.at(level).wash(oval(pt(0, 0), 100, 15), diluted(BARK, 0.6));
  backdrop.at(level).line(rulings(chance, 104, 13, 2.9), HAIR);
  const pen = foreground.at(level);
  // The deeper in the forest, the more of the grass curls.
  const blades = [-72, -36, -12, 10, 44].flatMap((x) => {
    const tuft = pt(x + chance.spread(6), chance.between(0, 6));
    return series(5, (t) => {
      const from = pose(shift(tuft, t * 7, 0), lerp(-34, 34, t));
      const length = chance.between(7, 16);
      return chance.next() < strangeness * 0.3
        ? coil(from, length * 2.6, chance.side() * 1.4)
        : [from, shift(from, 0, -length / 2), step(from, from.angle, length)];
    });
  });
  pen.line(blades);
}

export function drawGround(plant: Plant, stage: Stage): void {
  const { backdrop } = stage;
  const { chance } = plant;
  if (plant.footing === "soil") drawSoil(plant, stage);
  else if (plant.footing === "water") {
    backdrop.wash(oval(pt(0, 4), 132, 52), WATER);
    backdrop.line(rulings(chance, 132, 50, 3.4), HAIR);
  } else if (plant.footing === "buried") {
    backdrop.line(
      series(14, (t) => pt(lerp(-125, 125, t), chance.spread(3))),
      FIRM * 1.4,
    );
    backdrop.wash("-125,0! 125,0! 130,150 80,290 -80,290 -130,150", diluted(BARK, 0.6));
    backdrop.dots(
      chance
        .scatter({ left: -120, right: 120, top: 0, bottom: 1 }, 320)
        .map(({ x, y }) => pt(x * (1 - y ** 4 * 0.35), 3 + y * y * 250)),
    );
  }
}
