/** Plants whose leaves have swollen into stores or traps. */
import { along, beside, flipped, oval, symmetric, trace, tube, walk } from "../ink/curves.ts";
import { hump, ORIGIN, pose, pt } from "../ink/geometry.ts";
import { FINE, HAIR } from "../ink/marks.ts";
import { drawLimb, tapering } from "../organs/stem.ts";
import { markSurface } from "../organs/surface.ts";
import { TINTS } from "../palette.ts";
import { type Plant, spot } from "../plant.ts";

import { fanned, raiseScapes } from "./forms.ts";

export function growSucculent(plant: Plant): void {
  const { chance, arrangement } = plant;
  if (arrangement === "tufted") {
    growPebbles(plant);
  } else if (arrangement === "spiral" || arrangement === "basal") {
    raiseScapes(
      plant,
      ORIGIN,
      arrangement === "basal" ? 1 : 2,
      215,
      arrangement === "basal" ? 150 : 66,
    );
    for (const [count, size, spread] of [
      [5, 150, 50],
      [6, 112, 80],
      [3, 70, 42],
    ] as const) {
      for (const place of fanned(count))
        plant.sprout(pose(pt(place * 10, -6), place * spread + chance.spread(5)), size);
    }
  } else {
    const spine = plant.shoot(pose(ORIGIN, 0), 225, chance.spread(14));
    plant.stem(tapering(spine, 14, 6));
    plant.clothe(spine, {
      from: 0.14,
      to: 0.84,
      nodes: arrangement === "whorled" ? 6 : 4,
      size: 108,
    });
    plant.bear(along(spine, 1), 72);
  }
}

/** Living stones: pairs of leaves swollen into a cleft pebble. */
function growPebbles(plant: Plant): void {
  const { pen } = plant;
  const lobe = trace("1,0! 30,0 46,-40 36,-72 8,-72 1,-56!");
  raiseScapes(plant, pt(0, -60), 1, 95, 140);
  for (const at of trace("0,-52 -58,-30 60,-26 -26,4 42,12")) {
    const pebble = pen.at(at, at.x * 0.2, plant.chance.between(0.7, 0.9));
    pebble.solid([lobe, flipped(lobe)], plant.foliage);
    pebble.dots(plant.chance.scatter({ left: -32, right: 32, top: -66, bottom: -42 }, 26), 1.3);
    markSurface(pebble, plant, lobe);
    plant.leaves.push(spot(pebble.place(pt(0, -40)), 24));
  }
}

export function growPitchers(plant: Plant): void {
  const { pen, chance, tint, leaf } = plant;
  const squat = ["ovate", "round", "cordate", "kidney"].includes(leaf);
  raiseScapes(plant, ORIGIN, 1, 275, plant.flower === "none" ? 92 : 62);
  for (const place of fanned(4)) plant.sprout(pose(ORIGIN, place * 78), 96);
  for (const place of [-1, 1, 0.1]) {
    const length = (squat ? 135 : 205) - Math.abs(place) * chance.between(10, 45);
    const spine = walk(
      pose(pt(place * 12, 4), place * 56),
      length,
      (t) => -place * 52 * Math.sqrt(t),
      12,
    );
    const width = (t: number): number =>
      squat ? 8 + 30 * t + 42 * hump(t ** 1.1) : 7 + 36 * t ** 0.9 + 7 * hump(t);
    const mouth = along(spine, 1);
    const rim = pen.at(mouth, mouth.angle, width(1) / 44);
    const lid = rim.at(pt(4, -6), 18);
    lid.solid(symmetric("6,0 27,-12 22,-36 0,-48"), tint, 0.2);
    lid.line("0,0 0,-44; 0,-4 -12,-16 -15,-30; 0,-4 12,-16 15,-30", HAIR);
    drawLimb(pen, { spine, width }, plant.foliage);
    pen.stain(
      [-0.6, -0.2, 0.2, 0.6].map((across) => beside(spine, (t) => (across * width(t)) / 2)),
      tint,
      2.4,
    );
    pen.line(
      [-0.6, -0.2].map((across) => beside(spine, (t) => (across * width(t)) / 2)),
      HAIR,
    );
    markSurface(pen, plant, tube(spine, width));
    rim.body(oval(ORIGIN, 26, 12), tint);
    rim.loop(oval(ORIGIN, 19, 7), FINE, TINTS.black);
    rim.shade(oval(ORIGIN, 19, 7), 1.5);
    plant.mouths.push(spot(mouth, width(1) * 0.55));
    plant.bulk = spot(along(spine, 0.55), width(0.55) * 0.4);
  }
}
