/** Plants that lean on something else: a pole, the ground, a bough or the water. */
import {
  along,
  beside,
  type Curve,
  cornered,
  oval,
  refined,
  spaced,
  trace,
  tube,
  walk,
} from "../ink/curves.ts";
import { hump, lerp, ORIGIN, placing, pose, pt, series, shift, sideOf } from "../ink/geometry.ts";
import { FINE, HAIR } from "../ink/marks.ts";
import { drawBlade } from "../organs/blade.ts";
import { drawBark, drawLimb, drawStem, tapering } from "../organs/stem.ts";
import { BARK, PITH, TINTS } from "../palette.ts";
import { type Plant, spot } from "../plant.ts";
import { fanned } from "./forms.ts";

export function growVine(plant: Plant): void {
  const { chance } = plant;
  const lean = chance.spread(0.08);
  const turns = chance.between(2.2, 3.2);
  const swing = chance.between(17, 28);
  const spine = series(49, (t) =>
    pt(Math.sin(t * turns * 2 * Math.PI) * swing + lean * t * 300, -t * 300),
  );
  const pole = series(6, (t) => pt(lean * t * 322, 6 - t * 328));
  plant.stem(tapering(spine, 6.5, 3));
  drawLimb(plant.pen, tapering(pole, 11, 8), BARK);
  // The twine is drawn again wherever it passes in front of the pole.
  for (let turn = 0; turn < turns; turn++) {
    const [from, to] = [Math.max(0, turn - 0.14) / turns, Math.min(1, (turn + 0.14) / turns)];
    const crossing = series(6, (t) => along(spine, lerp(from, to, t)));
    drawLimb(plant.pen, tapering(crossing, lerp(6.5, 3, from), lerp(6.5, 3, to)), plant.foliage);
  }
  const bends = series(Math.floor(turns * 2 + 0.5), (_, index) =>
    along(spine, (index + 0.5) / (turns * 2)),
  );
  bends.forEach((node, index) => {
    const side = sideOf(index);
    const size = lerp(100, 70, index / bends.length);
    plant.sprout(pose(node, side * chance.between(index ? 88 : 60, index ? 112 : 70)), size);
    if (index === 0) return;
    if (plant.barren) {
      plant.sprout(pose(node, side * 36), size * 0.8);
      return;
    }
    const stalk = plant.shoot(pose(node, side * 32), 46, side * 22);
    plant.stem(tapering(stalk, 2.8, 2));
    plant.bear(along(stalk, 1), 64);
  });
}

/** A stem that winds away over the ground, rooting and sending up a shoot at every bend. */
export function growCreeper(plant: Plant): void {
  const { chance, has } = plant;
  const way = chance.side();
  const course = trace("-120,8 -20,0 110,-14 96,-84 -20,-96 -104,-120 -70,-180 60,-190").map(
    (point) => chance.near(pt(point.x * way, point.y), 12),
  );
  const runner = spaced(refined(refined(course)), 30);
  const nodes = [0.1, 0.29, 0.66, 0.96].map((t) => along(runner, t));
  if (has("runners")) plant.stem(tapering(spaced(cornered(nodes), 40), 3, 2.4), TINTS.red);
  else plant.stem({ spine: runner, width: (t) => 5.5 * hump(t ** 0.6) ** 0.5 });
  nodes.toReversed().forEach((node, index) => {
    const nearness = lerp(0.78, 1.05, index / 3);
    plant.pen.line(
      series(9, () => {
        const from = shift(node, chance.spread(30) - 10, chance.between(4, 16));
        return [from, shift(from, chance.between(10, 26), 0)];
      }),
      HAIR,
    );
    plant.root(node, 24 * nearness, 3);
    const shoot = plant.shoot(pose(node, chance.spread(16)), 88 * nearness, chance.spread(30));
    plant.stem(tapering(shoot, 3.6, 2));

    plant.clothe(shoot, { from: 0.1, to: 0.55, nodes: 1.8, size: 78 * nearness });
    plant.bear(along(shoot, 1), 52 * nearness);
  });
}

export function growHanging(plant: Plant): void {
  const { pen, chance, leaf, has } = plant;
  const way = chance.side();
  const bough = tapering(
    walk(pose(pt(-way * 125, -282), way * 80), 255, (t) => way * 12 * Math.sin(t * 5)),
    27,
    15,
  );
  const hold = along(bough.spine, 0.5);
  plant.footing = "air";

  drawLimb(pen, bough, BARK);
  drawBark(pen, plant, bough);
  pen.at(along(bough.spine, 0), way * -10).body(oval(ORIGIN, 5, 13), PITH);
  plant.bulk = spot(shift(hold, 0, 16), 30);
  if (leaf === "none") {
    growBeard(plant, bough.spine);
    return;
  }
  for (const place of fanned(5))
    pen
      .at(shift(hold, place * 24, 0), place * 14)
      .body("-2,-14 3,-14 6,0 3,15 -2,15 1,0", PITH, FINE);
  const rope = has("stripes");
  for (const place of rope ? [0] : fanned(3)) {
    const strand = plant.shoot(
      pose(shift(hold, place * 16, 8), 180 - place * 42),
      rope ? 270 : 225 - Math.abs(place) * chance.between(35, 80),
      place * 44,
    );
    plant.stem(
      rope ? { spine: strand, width: (t) => 7 + 14 * hump(t ** 2.5) } : tapering(strand, 4.4, 2),
      rope ? TINTS.white : plant.foliage,
    );
    plant.clothe(strand, {
      from: rope ? 0.04 : 0.25,
      to: rope ? 0.2 : 0.8,
      nodes: 2.8,
      size: rope ? 90 : 66,
    });
    if (!rope) plant.bear(along(strand, 1), 66);
  }
  if (rope)
    for (const place of fanned(4)) plant.bear(pose(shift(hold, place * 62, -8), place * 50), 56);
  else for (const place of fanned(3)) plant.sprout(pose(shift(hold, 0, -8), place * 55), 56);
}

/** Leafless curtains, as of lichen. */
function growBeard(plant: Plant, bough: Curve): void {
  const { chance, foliage } = plant;
  series(7, (t) => {
    const top = pose(along(bough, lerp(0.1, 0.92, t)), 180);
    const length = 190 + 130 * hump(t) + chance.spread(36);
    const lock = plant.shoot(top, length, 14);
    plant.pen.body(
      tube(lock, (u) => 34 * hump(lerp(0.25, 1, u))),
      foliage,
      0,
    );
    plant.pen.line(
      series(9, (across) => {
        const strand = beside(
          lock,
          (u) => (across - 0.5) * 34 * hump(lerp(0.25, 0.95, u)) + chance.spread(2.6),
        );
        return strand.slice(0, Math.round(strand.length * chance.between(0.7, 1)));
      }),
    );
    plant.stems.push(tapering(lock, 2));
    plant.leaves.push(spot(along(lock, 0.6), 14));
  });
}

export function growAquatic(plant: Plant): void {
  const { pen, chance, leaf, has } = plant;
  const floats = leaf === "round" || leaf === "kidney" || leaf === "cordate";
  const rootstock = pt(chance.spread(20), 105);
  const pads = trace(has("mirrored") ? "-62,6 62,14" : "-70,-16 66,-20 -42,26 58,20");
  plant.footing = "water";
  if (!has("mirrored")) {
    plant.root(rootstock, 30, 6);
    for (const pad of [...pads, ORIGIN])
      plant.stem(tapering(refined([rootstock, pt(pad.x * 0.2, 70), pt(pad.x, 56), pad]), 3.4, 2.6));
    pen.solid(oval(rootstock, 24, 9), BARK);
  }
  for (const pad of pads) {
    if (floats) {
      const flat = pen.through(placing(pad, 0, 0.46, 1 / 0.46), 0.9);
      drawBlade(flat.at(ORIGIN, chance.between(110, 250), 0.95).at(pt(0, 28)), plant, leaf);
      plant.leaves.push(spot(pad, 18));
    } else plant.sprout(pose(pt(pad.x * 0.3, pad.y * 0.3), pad.x * (pad.y < 0 ? 0.45 : 1.4)), 112);
  }
  const stalk = plant.shoot(
    pose(ORIGIN, chance.spread(8)),
    floats && !has("mirrored") ? 85 : 110,
    chance.spread(16),
  );
  drawStem(plant.front, plant, tapering(stalk, 6, 4), plant.foliage);
  plant.stems.push(tapering(stalk, 6, 4));
  plant.bear(along(stalk, 1), 122);
}
