/** Ferns and mosses. */
import { along, type Curve, coil, oval, symmetric, tube, walk } from "../ink/curves.ts";
import { hump, lerp, type Pose, pose, pt, series, shift } from "../ink/geometry.ts";
import { FINE, HAIR } from "../ink/marks.ts";
import type { Pen } from "../ink/pen.ts";
import { drawFeather } from "../organs/anatomy.ts";
import { drawBlade } from "../organs/blade.ts";
import { drawLimb, tapering } from "../organs/stem.ts";
import { BARK, TINTS } from "../palette.ts";
import { type Plant, spot } from "../plant.ts";
import type { Specimen } from "../specimen.ts";
import { fanned } from "./forms.ts";

/** A leaflet cut into lobes, 100 long. */
const LOBED_PINNA = symmetric(
  "2,0 22,-6 18,-24 2,-20 20,-28 15,-45 2,-41 16,-49 11,-64 2,-61 11,-70 0,-106",
);

function drawPinna(plant: Plant, at: Pose, side: number, size: number): void {
  const { pen, leaf, has, foliage } = plant;
  if (has("bones")) {
    pen.body(
      tube(
        walk(at, size * 1.7, (t) => -side * lerp(-30, 110, t), 6),
        (t) => lerp(5.5, 2, t),
      ),
      TINTS.white,
    );
    return;
  }
  const pinna = pen.at(at, at.angle, size / 100, side);
  if (leaf === "fan" || leaf === "lanceolate") {
    drawBlade(pinna, plant, leaf);
  } else {
    pinna.body(LOBED_PINNA, foliage, FINE);
    pinna.line("0,0 0,-92", HAIR);
  }
}

function drawFrond(plant: Plant, spine: Curve, breadth: number, pairs: number): void {
  const { leaf, arrangement } = plant;
  series(pairs, (t) => {
    const size =
      breadth * (leaf === "deltoid" ? lerp(1.4, 0.2, t) : 0.18 + 0.82 * hump(lerp(0.25, 1, t)));
    for (const side of [-1, 1]) {
      const stagger = arrangement === "alternate" ? (side * 0.2) / pairs : 0;
      const node = along(spine, lerp(leaf === "deltoid" ? 0.38 : 0.25, 0.97, t ** 0.88) + stagger);
      drawPinna(plant, pose(node, node.angle + side * lerp(80, 48, t)), side, size);
    }
  });
  plant.stem(tapering(spine, 4, 1), BARK);
  for (const t of [0.5, 0.8]) plant.leaves.push(spot(along(spine, t), 14));
}

export function growFern(plant: Plant): void {
  const { chance, leaf, has, foliage } = plant;
  const sparse = leaf === "fan" || has("bones");
  plant.footing = "bare";
  plant.root(pt(0, 6), 36, 8);
  for (const place of fanned(3)) {
    const from = pose(pt(place * 8, 0), place * 22);
    const length = 330 - Math.abs(place) * chance.between(105, 130);
    drawFrond(
      plant,
      plant.shoot(from, length, place * 12 + chance.spread(12)),
      place ? 35 : 46,
      (sparse ? 8 : 13) - Math.abs(place) * 2,
    );
  }
  for (const side of [-1, 1]) {
    const crozier = coil(pose(pt(side * 8, 0), side * 34), chance.between(115, 150), side * 1.9);
    drawLimb(plant.pen, tapering(crozier, 4.4, 3), foliage);
  }
  plant.pen.solid(oval(pt(0, 3), 22, 10), BARK, 0.8);
}

const BRISTLY_SHOOT = symmetric(
  "1,0 3,-14 30,-30! 4,-30 26,-54! 4,-48 20,-76! 3,-66 10,-96! 0,-82",
);
const LEAFY_SHOOT = symmetric(
  "1,0 2,-22 26,-18 30,-42 2,-36 4,-52 26,-52 22,-74 2,-64 14,-92 0,-96",
);

/** One leafy moss shoot, 100 long. */
export function drawMossShoot(pen: Pen, { leaf, foliage }: Specimen): void {
  pen.body(leaf === "round" || leaf === "ovate" ? LEAFY_SHOOT : BRISTLY_SHOOT, foliage, FINE);
}

export function growMoss(plant: Plant): void {
  const { pen, chance, foliage, leaf, has } = plant;
  const height = chance.between(85, 115);
  const crest = (t: number): Pose =>
    pose(pt(lerp(-112, 112, t), -height * hump(t) ** 0.6), lerp(-62, 62, t));
  const stalks = plant.barren ? 0 : 5;
  for (const place of fanned(stalks)) {
    const seta = plant.shoot(
      pose(crest(0.5 + place * 0.3), place * 12),
      150 - Math.abs(place) * 50 + chance.spread(26),
      chance.spread(26),
    );
    plant.stem(tapering(seta, 2.4, 1.6), TINTS.brown);
    plant.bear(along(seta, 1), 52);
  }
  const cushion = [
    ...series(15, (t) => chance.near(crest(t), 3)),
    ...series(16, (t) => chance.near(pt(lerp(108, -108, t), 6 + 12 * hump(t)), 5)),
  ];
  pen.solid(cushion, foliage, 1);

  [16, 11, 9, 6].forEach((count, row) => {
    series(count, (t, index) => {
      const edge = crest(lerp(0.02, 0.98, t));
      const at = chance.near(
        pt(edge.x * (0.94 - row * 0.1), edge.y * (0.92 - row * 0.3) + row * 5),
        4,
      );
      const angle = edge.angle * (1 - row * 0.25) + chance.spread(12);
      if (has("feathers") && index % 3 === 1)
        drawFeather(pen.at(at, angle, chance.between(0.6, 0.8)), plant);
      else if (leaf === "none") drawMossShoot(pen.at(at, angle, 0.18, 1.6), plant);
      else drawMossShoot(pen.at(at, angle, chance.between(0.3, 0.44), 0.75), plant);
      if (row === 0 && index % 3 === 1) plant.leaves.push(spot(shift(at, 0, -14), 15));
    });
  });
  plant.bulk = spot(pt(0, -height * 0.36), 34);
}
