/** Ferns and mosses. */
import { along, type Curve, coil, oval, symmetric, trace, tube, walk } from "../ink/curves.ts";
import {
  hump,
  lerp,
  ORIGIN,
  type Pose,
  placing,
  pose,
  pt,
  series,
  shift,
  step,
} from "../ink/geometry.ts";
import { FINE, FIRM, HAIR } from "../ink/marks.ts";
import { drawFeather } from "../organs/anatomy.ts";
import { drawBlade } from "../organs/blade.ts";
import { drawLimb, tapering } from "../organs/stem.ts";
import { BARK, TINTS } from "../palette.ts";
import { isBarren, type Plant, spot } from "../plant.ts";
import { fanned } from "./forms.ts";

/** A leaflet cut into lobes, 100 long. */
const LOBED_PINNA = symmetric([
  ...series(6, (t) => [
    pt(3, -t * 80),
    pt(lerp(19, 8, t), -t * 80 - 4),
    pt(lerp(19, 7, t), -t * 80 - 17),
  ]).flat(),
  pt(0, -104),
]);

function drawPinna(plant: Plant, at: Pose, side: number, size: number): void {
  const { pen, specimen } = plant;
  const { leaf, features, foliage } = specimen;
  if (features.has("bones")) {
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
  if (
    leaf === "fan" ||
    leaf === "round" ||
    leaf === "lanceolate" ||
    leaf === "linear" ||
    leaf === "ovate"
  ) {
    drawBlade(
      leaf === "fan" || leaf === "round" ? pinna.at(ORIGIN, 0, 0.85) : pinna,
      specimen,
      leaf,
    );
  } else {
    pinna.body(LOBED_PINNA, foliage, FINE);
    pinna.line("0,0 0,-92", HAIR);
  }
}

export function drawFrond(plant: Plant, spine: Curve, breadth: number, pairs: number): void {
  const { leaf, arrangement } = plant.specimen;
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
  const { chance, leaf, features, foliage } = plant.specimen;
  const sparse = leaf === "fan" || leaf === "round" || features.has("bones");
  plant.footing = "bare";
  plant.root(pt(0, 6), 36, 8);
  for (const place of features.has("spiral") ? [-0.5, 0.9] : fanned(3)) {
    const from = pose(pt(place * 8, 0), place * 20 + chance.spread(4));
    const length = 305 - Math.abs(place) * chance.between(55, 90);
    drawFrond(
      plant,
      plant.shoot(from, length, place * 44 + chance.spread(14)),
      44,
      sparse ? 8 : 13,
    );
  }
  for (const side of [-1, 1]) {
    const crozier = coil(pose(pt(side * 8, 0), side * 34), chance.between(115, 150), side * 1.9);
    drawLimb(plant.pen, tapering(crozier, 4.4, 3), foliage);
  }
  plant.pen.solid(oval(pt(0, 3), 22, 10), BARK, 0.8);
}

/** One leafy moss shoot, 100 long. */
export function mossShoot(leafy: boolean): Curve[] {
  const leaflet = leafy ? oval(pt(0, -15), 9, 13) : symmetric("0,0 5,-10 0,-36");
  return series(leafy ? 3 : 5, (t) =>
    [-1, 1].map((side) => leaflet.map(placing(pt(0, -lerp(76, 16, t)), side * lerp(22, 66, t)))),
  ).flat();
}

export function growMoss(plant: Plant): void {
  const { pen, specimen } = plant;
  const { chance, foliage, leaf, features } = specimen;
  const height = chance.between(75, 105);
  const crest = (t: number): Pose =>
    pose(pt(lerp(-112, 112, t), -height * hump(t) ** 0.6), lerp(-62, 62, t));
  const stalks = isBarren(specimen) ? 0 : 5;
  for (const place of fanned(stalks)) {
    const seta = plant.shoot(
      pose(crest(0.5 + place * 0.3), place * 12),
      150 - Math.abs(place) * 50 + chance.spread(26),
      chance.spread(26),
    );
    plant.stem(tapering(seta, 2.4, 1.6), TINTS.brown);
    plant.bear(along(seta, 1), 52);
  }
  const cushion = [...series(15, (t) => chance.near(crest(t), 3)), ...trace("100,14 0,22 -100,14")];
  pen.solid(cushion, foliage, 0.3);
  pen.dots(chance.scatter({ left: -88, right: 88, top: -height * 0.6, bottom: 12 }, 150), FIRM);
  const shoot = mossShoot(leaf === "round" || leaf === "ovate");
  [15, 10, 7].forEach((count, row) => {
    series(count, (t, index) => {
      const edge = crest(lerp(0.02, 0.98, t));
      const at = chance.near(
        pt(edge.x * (1 - row * 0.16), edge.y * (0.92 - row * 0.42) + row * 4),
        4,
      );
      const angle = edge.angle * (1 - row * 0.25) + chance.spread(12);
      if (features.has("feathers") && index % 2)
        drawFeather(pen.at(at, angle, chance.between(0.6, 0.8)), specimen);
      else if (leaf === "none")
        pen.line(series(5, (u) => [at, step(at, angle + lerp(-50, 50, u), 13)]));
      else {
        const sprig = pen.at(at, angle, chance.between(0.36, 0.5));
        sprig.line("0,0 0,-80");
        sprig.body(shoot, foliage, FINE);
      }
      if (row === 0 && index % 3 === 1) plant.leaves.push(spot(shift(at, 0, -14), 15));
    });
  });
  plant.bulk = spot(pt(0, -height * 0.36), 34);
}
