/** Small animals, each about 100 long, and where they settle. */
import { coil, oval } from "../ink/curves.ts";
import { lerp, ORIGIN, pose, pt, series, shift, sideOf, sideward, step } from "../ink/geometry.ts";
import { FINE, FIRM } from "../ink/marks.ts";
import type { Pen } from "../ink/pen.ts";
import { BARK, PITH, STONE, TINTS } from "../palette.ts";
import { type Features, foci, onStems, perches } from "./stage.ts";

function drawMoth(pen: Pen): void {
  for (const side of [-1, 1]) {
    const half = pen.at(ORIGIN, 0, 1, side);
    half.solid("2,0! 38,2 40,26 18,38 4,22", PITH, 0.4);
    half.body("2,-12! 28,-32 58,-34! 52,-8 40,8! 2,4!", PITH);
    half.line("22,-25 26,-16 20,-8 22,5; 49,-32 44,-20 45,-10 35,6; 2,-18 6,-36 20,-48");

    half.blot(oval(pt(34, -14), 4.5));
  }
  pen.blot("0,-22 7,-14 6,12 0,32 -6,12 -7,-14");
}

function drawBee(pen: Pen): void {
  pen.line("14,14 20,34 28,38; 2,18 2,38 8,42; -12,18 -20,36 -16,42; 42,-8 50,-26 60,-26");
  pen.body("-50,8! -34,-22 10,-24 34,-12 32,16 0,26 -32,24", TINTS.yellow);
  pen.blot("-32,-15! -22,-20! -17,2 -22,22! -32,19! -28,2; -6,-23! 8,-22! 13,0 8,22! -6,24! -1,0");
  pen.blot(oval(pt(38, 0), 12));
  pen.body(
    "12,-18! -14,-30 -34,-54 -16,-62 6,-42; 14,-18! 6,-46 12,-66 26,-56 22,-34",
    TINTS.white,
    FINE,
  );
}

function drawSnail(pen: Pen): void {
  pen.body("-54,0! -20,-14 22,-14 32,-34 48,-32 46,-12 34,1 0,1", STONE);
  pen.line("38,-32 34,-52; 44,-31 54,-48", FIRM);
  pen.dots([pt(34, -52), pt(54, -48)], 2.2);
  pen.solid(oval(pt(-6, -34), 29, 27), TINTS.orange, 0.25);
  pen.line(
    series(20, (t) => step(pt(-6, -34), 130 - t * 760, lerp(28, 1, t ** 0.8))),
    FIRM,
  );
}

function drawChick(pen: Pen): void {
  pen.solid("-24,20 -24,-20 -16,-44 -22,-70 0,-78 22,-70 16,-44 24,-20 24,20", STONE);
  pen.body("-14,-70! -20,-102! 0,-80! 20,-102! 14,-70! 0,-62", TINTS.yellow, FINE);
  pen.dots([pt(-10, -58), pt(10, -58)], 2);
}

export const CREATURES: Features = {
  moths(plant) {
    const { chance } = plant;
    for (const perch of perches(plant, 5))
      drawMoth(plant.front.at(shift(perch, 0, -12), chance.spread(45), chance.between(0.4, 0.52)));
  },
  bees(plant) {
    const { chance } = plant;
    [...foci(plant, 2), ...perches(plant, 3)].forEach((near, index) => {
      const side = sideward(near);
      const at = shift(near, side * 12, sideOf(index) * 20);
      plant.front.dotted(coil(pose(shift(at, side * 10, 0), side * 12), 70, -side * 1.2));
      drawBee(plant.front.at(at, chance.spread(25), 0.29, -side));
    });
  },
  snails(plant) {
    for (const perch of perches(plant, 7))
      drawSnail(plant.front.at(perch, 0, 0.16 + Math.min(perch.radius, 26) / 75, sideward(perch)));
  },
  nest(plant) {
    const { chance, has } = plant;
    const [fork = ORIGIN] = onStems(plant, 1, 0.3, 0.3);
    const pen = plant.front.at(plant.bulk ?? fork);
    pen.solid(oval(pt(0, -6), 44, 13), BARK, 1);
    if (!has("keys")) for (const x of [-22, 22, 0]) drawChick(pen.at(pt(x, -2), x * 0.8, 0.46));
    pen.solid("-46,-8! -20,5 20,5 46,-8! 44,22 0,38 -44,22", BARK);
    pen.line(
      series(46, () => {
        const [from, depth] = [chance.between(-1.15, 0.5), chance.between(4, 33)];
        return series(4, (t) =>
          chance.near(
            pt(
              (from + t * 0.7) * (50 - depth * 0.4),
              depth * (1 - (from + t * 0.7) ** 2 * 0.6) - 3,
            ),
            2.5,
          ),
        );
      }),
    );
  },
  web(plant, { box }) {
    const { chance } = plant;
    for (const [hub, size] of [
      [pt(box.right * 0.38, box.top * 0.62), 72],
      [pt(box.left * 0.55, box.top * 0.3), 44],
    ] as const) {
      const spokes = series(10, (_, index) => pose(hub, index * 36 + chance.spread(9)));
      const turn = (radius: number) =>
        spokes.flatMap(({ angle }) => [
          step(hub, angle, radius),
          step(hub, angle, radius),
          step(hub, angle + 18, radius * 0.84),
        ]);
      plant.front.body(turn(size * 0.8), undefined, FINE);
      plant.front.line(
        spokes.map(({ angle }) => [hub, step(hub, angle, size * chance.between(0.95, 1.15))]),
      );
      plant.front.loop(
        series(size / 12, (t) => turn(size * lerp(0.14, 0.68, t))),
        0.42,
      );
    }
  },
};
