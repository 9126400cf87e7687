/** Soft plants that stand by themselves. */
import { along, type Curve, flipped, oval, symmetric, trace, tube, walk } from "../ink/curves.ts";
import { hump, lerp, ORIGIN, pose, pt, series, sideOf } from "../ink/geometry.ts";
import { FINE, FIRM, HAIR } from "../ink/marks.ts";
import { tapering } from "../organs/stem.ts";
import { PITH } from "../palette.ts";
import { type Plant, spot } from "../plant.ts";

import { fanned, raiseScapes } from "./forms.ts";

export function growHerb(plant: Plant): void {
  const { chance, arrangement } = plant;
  const side = chance.side();
  const main = plant.shoot(pose(ORIGIN, side * 5), chance.between(225, 250), -side * 14);
  plant.footing = "bare";
  plant.root(ORIGIN, 52, 7);
  const branches = series(plant.barren ? 0 : 2, (t, index) => {
    const fork = along(main, lerp(0.36, 0.52, t) + chance.spread(0.06));
    const way = side * sideOf(index);
    return plant.shoot(
      pose(fork, fork.angle + way * chance.between(44, 56)),
      chance.between(115, 135),
      -way * 46,
    );
  });
  for (const branch of branches) plant.stem(tapering(branch, 3.6, 2));
  plant.stem(tapering(main, 7, 2.6));
  for (const branch of branches)
    if (arrangement !== "whorled") plant.clothe(branch, { from: 0.5, to: 0.8, nodes: 1, size: 46 });
  plant.clothe(main, {
    from: plant.has("wilting") ? 0.36 : 0.13,
    to: 0.8,
    nodes: plant.has("wilting") ? 2.5 : 3.6,
    size: chance.between(92, 108),
  });
  plant.bear(along(main, 1), 74);
  for (const branch of branches) plant.bear(along(branch, 1), 56);
}

export function growRosette(plant: Plant): void {
  const { chance, leaf, has, arrangement } = plant;
  const broad = ["round", "kidney", "fan", "cordate", "palmate"].includes(leaf);

  plant.footing = "bare";
  plant.root(ORIGIN, 58, 6);
  if (has("eyes")) raiseScapes(plant, ORIGIN, 1, 150, 140);
  else
    raiseScapes(
      plant,
      ORIGIN,
      has("clockface") ? 1 : 3,
      broad ? 270 : 235,
      has("clockface") ? 135 : 78,
    );
  const count = broad ? 3 : 5;
  for (const place of fanned(count)) {
    const size = chance.between(112, 128) * (broad ? 1.7 - 0.6 * Math.abs(place) : 1);
    plant.sprout(pose(ORIGIN, place * (broad ? 52 : 72) + chance.spread(7)), size);
  }
  if (arrangement === "spiral")
    for (const place of fanned(4)) plant.sprout(pose(ORIGIN, place * 100), 76);
}

/** A long strap of a leaf, arching under its own weight. */
function drawStrap(plant: Plant, spine: Curve, width: number): void {
  const { foliage } = plant;
  const outline = tube(spine, (t) => width * hump(lerp(0.2, 1, t)) ** 0.7);
  plant.pen.body(outline, foliage, width < 6 ? FINE : FIRM);
  if (width > 4) plant.pen.line(spine, HAIR);
  if (width > 8) plant.pen.shade(outline, 0.35);
  plant.leaves.push(spot(along(spine, 0.6), 12));
}

/** Leafless grass: hollow canes, cut off like organ pipes. */
function growCanes(plant: Plant): void {
  const { pen } = plant;
  for (const place of fanned(5)) {
    const height = 270 - Math.abs(place) * 100 + plant.chance.spread(30);
    const spine = walk(pose(pt(place * 62, 0), place * 4), height, () => 0);
    const top = along(spine, 1);
    plant.stem(tapering(spine, 25, 21), plant.tint);
    series(height / 60, (t) =>
      pen
        .at(along(spine, lerp(0.32, 0.88, t)), top.angle)
        .body("-14,-2 0,0 14,-2 14,3 0,6 -14,3", PITH),
    );
    pen.body(oval(top, 11, 4));
    pen.blot(oval(top, 8, 2.4));
    if (plant.has("holes")) pen.at(along(spine, 0.16)).body("-7,8! -7,-8 0,-16 7,-8 7,8!");
    plant.bear(top, 36);
  }
}

export function growGrass(plant: Plant): void {
  const { chance, leaf, arrangement } = plant;
  if (leaf === "none") {
    growCanes(plant);
    return;
  }
  const width = leaf === "needle" ? 3 : leaf === "linear" ? 7 : 13;
  const tussock = arrangement === "tufted" || arrangement === "basal";
  plant.footing = "bare";
  plant.root(ORIGIN, 44, 9);
  for (const place of [0.1, -1, 1]) {
    const culm = plant.shoot(
      pose(pt(place * 6, 0), place * 10),
      250 - Math.abs(place) * chance.between(30, 75),
      place * 14,
    );
    plant.stem(tapering(culm, 4, 1.8));
    series(tussock ? 0 : 3, (t, index) => {
      const node = along(culm, lerp(0.22, 0.68, t));
      const side = sideOf(index) * Math.sign(place);
      drawStrap(
        plant,
        walk(node, lerp(120, 85, t), (u) => side * (14 + 100 * u * u), 7),
        width,
      );
      plant.pen.dots([node], 4);
    });
    plant.bear(along(culm, 1), 72);
  }
  for (const place of fanned(tussock ? 18 : 6)) {
    const arch = Math.sign(place) * chance.between(20, 130);
    const from = pose(pt(place * 13, 2), place * 30);
    drawStrap(
      plant,
      walk(from, chance.between(100, tussock ? 190 : 130), (t) => arch * t * t, 8),
      width,
    );
  }
}

export function growBulb(plant: Plant): void {
  const { chance, leaf, has } = plant;
  const neck = pt(0, -22);
  plant.footing = "bare";
  plant.root(pt(0, 34), 36, 9);
  const stalks = has("twin") || leaf === "linear" ? 1 : 2;
  raiseScapes(plant, neck, stalks, 205, stalks === 1 ? 128 : 104);
  for (const place of fanned(4)) {
    const from = pose(neck, place * 30 + chance.spread(5));
    if (leaf === "linear")
      drawStrap(
        plant,
        walk(from, chance.between(150, 200), (t) => place * 100 * t * t),
        14,
      );
    else plant.sprout(pose(from, from.angle * 1.6), chance.between(115, 140));
  }
  const bulb = symmetric("0,36 20,36 37,14 28,-10 10,-20 8,-38! 0,-32");
  const tunic = ["8,35 28,14 20,-8 6,-22", "3,35 13,14 9,-8 2,-28"].map(trace);
  plant.pen.solid(bulb, PITH, 0.36);
  plant.pen.line([...tunic, ...tunic.map(flipped)]);
  plant.bulk = spot(pt(0, 10), 22);
}
