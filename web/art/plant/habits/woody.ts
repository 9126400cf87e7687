/** Shrubs and trees. */
import { along, type Curve, walk } from "../ink/curves.ts";
import { lerp, ORIGIN, pose, pt, series, sideOf } from "../ink/geometry.ts";
import { drawBark, drawLimb, type Limb, tapering } from "../organs/stem.ts";
import { BARK } from "../palette.ts";
import { type Plant, spot } from "../plant.ts";
import { fanned } from "./forms.ts";

export function growShrub(plant: Plant): void {
  const { chance, features, leaf } = plant.specimen;
  const splay = chance.between(13, 21);
  const arch = features.has("thorns") ? 34 : chance.between(-20, 10);
  const twigs: Curve[] = [];
  if (features.has("floating")) plant.root(ORIGIN, 40, 7);
  const canes = fanned(3).map((place) => {
    const length = 262 - Math.abs(place) * chance.between(25, 70);
    const cane = plant.shoot(
      pose(pt(place * 8, 0), place * splay + chance.spread(5)),
      length,
      place * arch + chance.spread(10),
    );
    const fork = along(cane, place ? chance.between(0.25, 0.4) : 0.55);
    const twig = plant.shoot(
      pose(fork, fork.angle + (place || chance.side()) * 40),
      78,
      -place * 26,
    );
    plant.stem(tapering(twig, 3.6, 1.8), BARK);
    plant.stem(tapering(cane, 8.5, 2.2), BARK);
    twigs.push(twig);
    return cane;
  });
  const size = leaf === "pinnate" || leaf === "trifoliate" ? 68 : 58;
  const crowding = leaf === "pinnate" || leaf === "trifoliate" ? 0.65 : 1;
  for (const twig of twigs)
    plant.clothe(twig, { from: 0.5, to: 0.85, nodes: 1.2 * crowding, size: size * 0.85 });
  for (const cane of canes)
    plant.clothe(cane, { from: 0.42, to: 0.92, nodes: 3.6 * crowding, size });
  for (const tip of [...canes.toReversed(), ...twigs])
    plant.bear(along(tip, 1), canes.includes(tip) ? 56 : 46);
}

export function growTree(plant: Plant): void {
  const { pen, specimen } = plant;
  const { chance, features, leaf } = specimen;
  const inhabited = features.has("door") || features.has("faces") || features.has("rings");
  const girth = inhabited ? 54 : chance.between(20, 30);
  const weeping = leaf === "lanceolate" || leaf === "linear";
  const conical = leaf === "needle" || specimen.fruit === "cone";
  const bole = walk(
    pose(pt(0, 4), chance.spread(6)),
    conical ? 270 : chance.between(135, 165),
    (t) => 7 * Math.sin(t * 5 + girth),
    12,
  );
  const trunk: Limb = {
    spine: bole,
    width: (t) =>
      girth * (lerp(1, conical ? 0.08 : 0.5, t ** (conical ? 1.3 : 1)) + 0.8 * (1 - t) ** 10),
  };
  const twigs: Curve[] = [];
  for (const place of fanned(conical ? 6 : 5)) {
    const outward = Math.abs(place);
    const fork = along(bole, conical ? lerp(1.02, 0.42, outward) : lerp(0.98, 0.72, outward));
    const angle = conical
      ? Math.sign(place) * lerp(48, 80, outward)
      : place * (weeping ? 48 : 72) + chance.spread(7);
    const length = conical
      ? lerp(45, 105, outward)
      : lerp(130, 98, outward) * chance.between(0.9, 1.1);
    const bough = plant.shoot(
      pose(fork, angle),
      length,
      weeping ? (place || 0.3) * 115 : -place * 26,
    );
    series(length > 80 ? 2 : 0, (t, index) => {
      const node = along(bough, lerp(0.4, 0.62, t));
      const twig = plant.shoot(
        pose(node, node.angle + sideOf(index) * 44),
        46,
        weeping ? Math.sign(node.x) * 70 : 0,
      );
      plant.stem(tapering(twig, 3, 1.3), BARK);
      twigs.push(twig);
    });
    plant.stem(tapering(bough, Math.min(13, girth * (conical ? 0.16 : 0.36)), 1.8), BARK);
    twigs.push(bough);
  }
  drawLimb(pen, trunk, BARK);
  drawBark(pen, specimen, trunk);
  plant.stems.unshift(trunk);
  plant.bulk = spot(along(bole, conical ? 0.2 : 0.36), girth * 0.42);
  if (conical) twigs.push(bole.slice(-4));
  twigs.forEach((twig, index) => {
    const size = leaf === "pinnate" ? 52 : weeping || leaf === "needle" ? 48 : 36;
    const tip = along(twig, 1);
    const fruiting = index % 2 === 0;
    const angles = leaf === "pinnate" ? [sideOf(index) * 30] : fruiting ? [-62, 62] : [-62, 62, 0];
    for (const angle of angles) {
      const node = angle
        ? along(twig, specimen.arrangement === "opposite" ? 0.85 : 0.8 + angle / 500)
        : tip;
      plant.leaf(
        pose(node, node.angle + angle + chance.spread(12)),
        size * chance.between(0.85, 1.1),
      );
    }
    if (fruiting) plant.bear(tip, 38);
  });
}
