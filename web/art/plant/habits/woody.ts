/** Shrubs and trees. */
import { along, type Curve, walk } from "../ink/curves.ts";
import { hump, lerp, ORIGIN, type Pose, pose, pt, series, sideOf } from "../ink/geometry.ts";
import { drawBark, drawLimb, type Limb, tapering } from "../organs/stem.ts";
import { BARK } from "../palette.ts";
import { type Plant, spot } from "../plant.ts";
import { fanned } from "./forms.ts";

export function growShrub(plant: Plant): void {
  const { chance, has, leaf } = plant;
  const splay = chance.between(13, 21);
  const arch = has("thorns") ? 34 : chance.between(-20, 10);
  const twigs: Curve[] = [];
  if (has("floating")) plant.root(ORIGIN, 40, 7);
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
  const [size, crowding] =
    leaf === "pinnate" ? [62, 0.55] : leaf === "trifoliate" ? [72, 0.66] : [58, 1];
  for (const twig of twigs)
    plant.clothe(twig, { from: 0.5, to: 0.85, nodes: 1.2 * crowding, size: size * 0.85 });
  for (const cane of canes)
    plant.clothe(cane, { from: 0.42, to: 0.92, nodes: 3.6 * crowding, size });
  for (const tip of [...canes.toReversed(), ...twigs])
    plant.bear(along(tip, 1), canes.includes(tip) ? 56 : 46);
}

/** A bough and its two twigs. Returns all three. */
function growBough(plant: Plant, fork: Pose, length: number, sag: number, girth: number): Curve[] {
  const bough = plant.shoot(fork, length, sag);
  const twigs = series(length > 105 ? 2 : length > 80 ? 1 : 0, (t, index) => {
    const node = along(bough, lerp(0.42, 0.64, t));
    const twig = plant.shoot(pose(node, node.angle + sideOf(index) * 44), 42, sag * 0.6);
    plant.stem(tapering(twig, 3, 1.3), BARK);
    return twig;
  });
  plant.stem(tapering(bough, girth, 1.8), BARK);
  return [...twigs, bough];
}

export function growTree(plant: Plant): void {
  const { pen, chance, has, leaf } = plant;
  const girth = has("door", "faces", "rings") ? 60 : chance.between(20, 30);
  const weeping = leaf === "lanceolate" || leaf === "linear";
  const conical = leaf === "needle" || plant.fruit === "cone";
  const spine = walk(pose(pt(0, 4), 0), 285, (t) => 8 * Math.sin(t * 9 + girth) * hump(t), 16);
  const trunk: Limb = {
    spine,
    width: (t) => 2 + girth * (Math.cos(t * 1.57) ** 2.4 + 0.6 * (1 - t) ** 16),
  };
  const twigs = series(6, (t, index) => {
    const side = sideOf(index);
    const angle = side * ((conical ? 84 : 66) - t * 26 + chance.spread(6));
    const fork = pose(along(spine, lerp(0.42, 0.8, t)), angle);
    return growBough(
      plant,
      fork,
      lerp(112, conical ? 42 : 66, t * t),
      side * (weeping ? 100 : -28),
      lerp(girth * 0.15 + 5, 4, t),
    );
  }).flat();
  drawLimb(pen, trunk, BARK);
  drawBark(pen, plant, trunk);
  plant.stems.unshift(trunk);
  plant.bulk = spot(along(spine, 0.16), girth * 0.42);
  const size = leaf === "pinnate" || leaf === "needle" || weeping ? 54 : 43;
  [...twigs, spine.slice(-3)].forEach((twig, index) => {
    const fruiting = index % 5 < 2;
    const angles = leaf === "pinnate" ? [sideOf(index) * 30] : fruiting ? [-62, 62] : [-62, 62, 0];
    for (const angle of angles) {
      const node = along(
        twig,
        angle ? 0.8 + (plant.arrangement === "opposite" ? 0 : angle / 500) : 1,
      );
      plant.sprout(
        pose(node, node.angle + angle + chance.spread(12)),
        size * chance.between(0.85, 1.1),
      );
    }
    if (fruiting) plant.bear(along(twig, 1), 42);
  });
}
