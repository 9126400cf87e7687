/** Toadstools and shelf fungi. A toadstool's `flower` word gives the shape of its cap. */
import { along, arc, oval, symmetric, walk } from "../ink/curves.ts";
import { hump, lerp, mix, ORIGIN, pose, pt, series, sideOf, step } from "../ink/geometry.ts";
import { BOLD, FINE, HAIR } from "../ink/marks.ts";
import type { Pen } from "../ink/pen.ts";
import { drawEar } from "../organs/anatomy.ts";
import { drawBark, drawLimb, type Limb } from "../organs/stem.ts";
import { markSurface } from "../organs/surface.ts";
import { BARK, diluted, PITH } from "../palette.ts";
import { type Plant, spot } from "../plant.ts";
import type { Specimen } from "../specimen.ts";
import type { Word } from "../vocabulary.ts";

const DOME = "0,-6 30,-6 54,2! 50,-24 24,-44 0,-45";
const CAPS: Partial<Record<Word<"flower">, string>> = {
  globe: "0,22 16,22 30,10 54,-14 52,-56 22,-78 0,-78",
  hood: "0,-6 26,-6 48,4! 38,-20 32,-62 10,-84 0,-86",
  cup: "0,-16 34,-18 56,-32! 36,-46 0,-47",
};

/** A cap about 100 across, whose stalk ends at the origin. */
export function drawCap(pen: Pen, specimen: Specimen): void {
  const { flower, tint, chance } = specimen;
  const cap = symmetric(CAPS[flower] ?? DOME);
  if (flower === "cup") {
    pen.body(symmetric("6,14! 14,-6 55,-31! 0,-32"), PITH);
    pen.line(
      series(17, (t) => [
        pt(lerp(-5, 5, t), 12),
        pt(lerp(-14, 14, t), -8),
        pt(lerp(-52, 52, t), -29),
      ]),
      HAIR,
    );
  } else if (flower !== "globe") {
    const reach = flower === "hood" ? 45 : 52;
    pen.body(oval(pt(0, 1), reach, 12), PITH);
    pen.line(
      series(26, (t) => [pt(0, -5), pt(Math.cos(t * Math.PI) * reach, 1 + 11 * hump(t))]),
      HAIR,
    );
    pen.body("-6,-8! 6,-8! 7,15! -7,15!", PITH, FINE);
  }
  pen.solid(cap, tint, 0.4);
  if (flower === "cup") pen.line(arc(pt(0, -34), 26, 7, 80, 260));
  if (flower === "globe") {
    pen.dots(chance.scatter({ left: -38, right: 40, top: -62, bottom: -2 }, 90 * pen.scale), 1.1);
    pen.blot("-10,-72! -2,-70 2,-76! 5,-70 12,-71! 4,-65 -4,-64");
  }
  markSurface(pen, specimen, cap);
}

export function growFungus(plant: Plant): void {
  const { pen, chance, arrangement, flower } = plant;
  const raise = (x: number, y: number, lean: number, size: number): void => {
    const spine = walk(
      pose(pt(x, y), lean),
      size * (flower === "globe" ? 22 : 140),
      (t) => -lean * 0.8 * t + 5 * Math.sin(t * 6 + x),
      7,
    );
    const top = along(spine, 1);
    const stipe: Limb = {
      spine,
      width: (t) => size * (13 + 11 * (1 - t) ** 3),
    };
    drawLimb(pen, stipe, PITH);
    plant.stems.push(stipe);
    if (flower !== "globe" && flower !== "cup")
      pen.at(along(spine, 0.72), top.angle, size).solid("-7,-6! 7,-6! 14,9! 0,13 -14,9!", PITH);
    const cap = pen.at(top, top.angle, size);
    drawCap(cap, plant);
    plant.heads.push(spot(cap.place(pt(0, flower === "globe" ? -44 : -32)), size * 27));
  };
  if (arrangement === "whorled") {
    plant.footing = "air";
    pen.loop(oval(pt(0, -50), 104, 72), HAIR, diluted(plant.foliage, 0.4));
    for (const angle of [0, -52, 52, -104, 104, -155, 155]) {
      const { x, y } = step(ORIGIN, angle, 1);
      raise(x * 88, y * 62 - 50, x * 8, 0.62 + y * 0.1 + chance.spread(0.05));
    }
  } else if (arrangement === "basal") {
    raise(0, 0, chance.spread(8), 1.6);
    raise(66, 8, 20, 0.42);
  } else {
    const apart = flower === "globe" ? 56 : 16;
    raise(0, -4, chance.spread(8), 1.5);
    raise(-apart, 6, -30, 0.95);
    raise(apart, 10, 34, 0.78);
    raise(-apart * 0.3, 16, -14, 0.46);
  }
}

/** A shelf 100 wide, growing to the right from the origin. */
export function drawShelf(pen: Pen, specimen: Specimen): void {
  const { tint, chance, margin, leaf } = specimen;
  const depth = leaf === "round" ? 40 : 25;
  const rim = arc(pt(26, 0), 70, depth, -50, 235).map((point) =>
    chance.near(point, margin === "entire" ? 0.6 : 4),
  );
  pen.solid(
    [pt(-22, 10), pt(-8, depth + 22), pt(40, depth + 14), pt(92, 14), pt(94, 0)],
    PITH,
    0.9,
  );
  pen.body(rim, tint);
  pen.line(rim.slice(5), BOLD);
  const zones = [0.84, 0.66, 0.46, 0.26].map((size) =>
    rim.map((point) => mix(pt(-14, -2), point, size)),
  );
  pen.stain(zones.slice(0, 2), tint, 3);
  pen.line(zones, FINE);
  markSurface(pen, specimen, rim.toReversed());
}

export function growBrackets(plant: Plant): void {
  const { pen, chance, arrangement, has } = plant;
  const spine = walk(pose(pt(0, 4), chance.spread(5)), 290, (t) => 4 * Math.sin(t * 6), 12);
  const stump: Limb = { spine, width: (t) => lerp(80, 66, t) + 56 * (1 - t) ** 9 };
  const top = along(spine, 1);
  drawLimb(pen, stump, BARK);
  drawBark(pen, plant, stump);
  const cut = pen.at(top, top.angle);
  cut.body(oval(ORIGIN, 34, 12), PITH);
  cut.loop(
    series(4, (t) => oval(ORIGIN, lerp(5, 27, t), lerp(1.6, 9, t))),
    HAIR,
  );
  plant.stems.push(stump);
  plant.bulk = spot(along(spine, 0.12), 26);
  const paired = arrangement === "opposite" || arrangement === "whorled";
  const count = paired ? 6 : arrangement === "spiral" ? 5 : 7;
  series(count, (t, index) => {
    const level = paired ? Math.floor(index / 2) / 2 : t;
    const side = sideOf(index);
    const node = along(spine, lerp(0.2, 0.84, level));
    const size = lerp(0.98, 0.6, level);
    const shelf = pen.at(pt(node.x + side * 24, node.y), -side * chance.between(0, 9), size, side);
    if (has("ears")) drawEar(shelf.at(pt(16, 36), 22, 1.1));
    else drawShelf(shelf, plant);
    plant.leaves.push(spot(shelf.place(pt(46, -6)), size * 26));
  });
}
