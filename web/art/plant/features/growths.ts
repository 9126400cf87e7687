/** Extra things that the plant itself grows. */

import { fanned } from "../habits/forms.ts";
import { along, coil, refined, symmetric, trace, walk } from "../ink/curves.ts";
import { boxAround, hump, lerp, pose, pt, series, shift, sideOf, step } from "../ink/geometry.ts";
import { BOLD, FINE, FIRM } from "../ink/marks.ts";
import { drawLimb, drawRoot, tapering } from "../organs/stem.ts";
import { drawBead } from "../organs/surface.ts";
import { BARK, diluted, TINTS, WATER } from "../palette.ts";
import { type Features, foci, onStems, perches } from "./stage.ts";

/** An overhand knot, in the order its strands lie over one another. */
const KNOT = [
  "-6,34 -2,16 16,4 22,-12 8,-22",
  "12,-20 -6,-22 -20,-10 -14,6 6,10 14,2",
  "8,8 -2,4 -4,-12 2,-24 2,-38",
].map((strand) => refined(trace(strand)));
const STILT_HEIGHT = 105;

export const GROWTHS: Features = {
  tendrils(plant) {
    const tendrils = onStems(plant, 6, 0.25, 0.95).map((at, index) => {
      const side = sideOf(index);
      const reach = walk(
        pose(at, side * plant.chance.between(45, 100)),
        62,
        (t) => 24 * Math.sin(t * 6),
        6,
      );
      return [...reach, ...coil(along(reach, 1), 95, -side * 2.3).slice(1)];
    });
    plant.front.stain(tendrils, plant.foliage, 3);
    plant.front.line(tendrils, FIRM * 1.15);
  },
  spiral(plant) {
    onStems(plant, 2, 0.15, 0.3).forEach((at, index) => {
      const side = -sideOf(index);
      const stalk = walk(
        pose(at, side * lerp(38, 22, index)),
        lerp(95, 60, index),
        (t) => -side * 30 * t,
        5,
      );
      const end = along(stalk, 1);
      const radius = lerp(32, 24, index);
      const hub = step(end, end.angle + side * 90, radius);
      const curl = series(30, (t) =>
        step(hub, end.angle - side * (90 - t * 980), radius * lerp(1, 0.06, t ** 0.85)),
      );
      drawLimb(plant.front, tapering([...stalk, ...curl.slice(1)], 5.5, 2.4), plant.foliage);
    });
  },
  knots(plant) {
    for (const at of onStems(plant, 4, 0.15, 0.5)) {
      const pen = plant.front.at(at, at.angle, 0.85);
      for (const strand of KNOT)
        drawLimb(pen, tapering(strand, 6.5, 6.5), plant.habit === "shrub" ? BARK : plant.foliage);
    }
  },
  roots(plant) {
    plant.footing = "bare";
    for (const place of fanned(7)) {
      drawRoot(
        plant.pen,
        plant,
        pose(pt(place * 19, -4), 180 - place * 78),
        plant.chance.between(70, 100),
        11,
      );
    }
  },
  stilts(plant) {
    const woody = plant.habit === "tree";
    plant.footing = "soil";
    plant.groundLevel = STILT_HEIGHT;
    for (const place of fanned(woody ? 3 : 8)) {
      const foot = pt(place * 62 + plant.chance.spread(8), STILT_HEIGHT - (place === 1 ? 22 : 4));
      const knee = pt(place * 56 + 16, lerp(52, 34, Math.abs(place)));
      const leg = refined([pt(place * 11, -3), shift(knee, -2, -5), knee, shift(knee, 0, 5), foot]);
      drawLimb(plant.pen, tapering(leg, woody ? 15 : 6, woody ? 4 : 2.4), BARK);
      plant.pen.line(
        [-13, 3, 14].map((toe) => [foot, shift(foot, toe * 0.6, 0), shift(foot, toe, 5)]),
        BOLD,
      );
    }
  },
  tuber(plant) {
    const { pen } = plant;
    const spine = walk(pose(pt(0, -2), 180), 150, (t) => 7 * Math.sin(t * 6), 14);
    const width = (t: number): number => 46 * Math.min(1, 0.45 + t * 7) * (1 - t ** 1.5) + 1;
    plant.footing = "bare";
    series(8, (t, index) =>
      drawRoot(
        pen,
        plant,
        pose(along(spine, lerp(0.2, 0.9, t)), 180 + sideOf(index) * 75),
        lerp(52, 26, t),
        1.2,
      ),
    );
    drawLimb(pen, { spine, width }, plant.tint);
  },
  runners(plant) {
    if (plant.habit === "creeper") return;
    for (const place of fanned(4)) {
      const node = pt(place * 118, 84 - 44 * place * place);
      drawLimb(
        plant.pen,
        tapering(refined([pt(place * 50, 10), pt(place * 105, 8), node]), 3.4),
        TINTS.red,
      );
      plant.root(node, 20, 3);
      for (const angle of [-50, 50]) plant.sprout(pose(node, angle), 30);
    }
  },
  bladders(plant) {
    const floats = series(9, (t) => pt(lerp(-100, 100, t), 30 + 26 * hump(t)));
    for (const at of plant.footing === "water" ? floats : onStems(plant, 11, 0.05, 0.9)) {
      const pen = plant.front.at(at, plant.chance.spread(50), plant.chance.between(0.85, 1.25));
      pen.solid(symmetric("0,-3 3,2 12,8 12,22 0,26"), diluted(WATER, 1.6), 0.25);
      pen.line("-7,17 -8,11 -3,7; 0,-3 -4,-9; 0,-3 4,-9");
    }
  },
  threads(plant) {
    const { chance } = plant;
    const anchors = [...perches(plant, 10), ...plant.heads];
    const hanging = anchors.flatMap((anchor) =>
      series(3, () => {
        const phase = chance.between(0, 6);
        return walk(
          pose(chance.near(anchor, 7), 180),
          chance.between(50, 110),
          (t) => 16 * Math.sin(t * 8 + phase),
          7,
        );
      }),
    );
    const { left, right, top } = boxAround([anchors]);
    const sling = series(9, (depth) =>
      series(7, (t) => pt(lerp(left, right, t), top + 40 + lerp(190, 270, depth) * hump(t) ** 0.6)),
    );
    plant.front.line([...hanging, ...(plant.leaf === "none" ? [] : sling)], 0.45);
  },
  dew(plant) {
    if (!["linear", "needle", "none"].includes(plant.leaf)) return;
    for (const perch of perches(plant, 12)) drawBead(plant.front.at(perch, 0, 0.11));
  },
  drip(plant, { foreground }) {
    const { chance, tint, flower } = plant;
    const sap = flower === "spathe" ? tint : diluted(WATER, 2.2);
    for (const source of [...foci(plant, 3), ...perches(plant, 9)]) {
      series(2, (t) => {
        const pen = foreground.at(
          shift(source, 0, source.radius + lerp(14, 52, t) + chance.spread(9)),
          0,
          lerp(0.8, 1.1, t),
        );
        pen.body("0,-9! 5,1 4,6 -4,6 -5,1", sap, FINE);
      });
    }
  },
  crystals(plant) {
    const { chance } = plant;
    const beds = series(4, (t) => pt(lerp(-88, 88, t), 10 + 12 * hump(t)));
    for (const bed of [...onStems(plant, 3, 0.35, 0.8), ...beds]) {
      for (const place of fanned(3)) {
        const pen = plant.front.at(
          bed,
          place * 38 + chance.spread(12),
          chance.between(0.8, 1.15) - Math.abs(place) * 0.28,
        );
        pen.body("-4,0! -7,-26! 0,-37! 7,-26! 4,0!", diluted(WATER, 1.3));
        pen.line("-7,-26! 2,-24! 7,-26; 0,-37! 2,-24! 1,0");
        pen.shade("2,-24! 7,-26! 4,0! 1,0!", 1);
      }
    }
  },
};
