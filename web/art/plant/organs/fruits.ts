/** Fruits, to the same scale as flowers, on a stalk that ends at the origin. */
import { arc, flipped, oval, symmetric, trace } from "../ink/curves.ts";
import { clamp, hump, lerp, ORIGIN, pose, pt, series, shift, step } from "../ink/geometry.ts";
import { BOLD, FINE, FIRM, HAIR } from "../ink/marks.ts";
import type { Pen } from "../ink/pen.ts";
import { BARK, diluted, PITH, TINTS } from "../palette.ts";
import type { Specimen } from "../specimen.ts";
import type { Word } from "../vocabulary.ts";
import { type Head, phyllotaxis } from "./flowers.ts";
import { markSurface } from "./surface.ts";

function drawBerries(pen: Pen, { tint }: Specimen): void {
  const berries = trace("-19,24 18,28 -1,46");
  pen.line(
    berries.map((berry) => [ORIGIN, pt(berry.x * 0.7, 6), berry]),
    FIRM,
  );
  for (const berry of berries) {
    pen.solid(oval(berry, 16), tint, 0.4);
    pen.body(oval(shift(berry, -6, -6), 3.6), undefined, 0);
  }
  pen.dots(
    berries.map((berry) => shift(berry, 1, 10)),
    1.8,
  );
}

function drawPod(pen: Pen, { foliage }: Specimen): void {
  pen.line("0,0 0,10", FIRM);
  pen.solid("0,8! 16,22 20,56 10,86 -12,104! -6,80 -10,50 -10,22", foliage);
  pen.body(
    series(4, (t) => oval(pt(3 + 3 * hump(t), lerp(28, 74, t)), 6.5)),
    PITH,
    FINE,
  );
}

function drawCapsule(pen: Pen, specimen: Specimen): void {
  pen.solid(symmetric("2,0 6,-6 26,-20 26,-46 12,-58! 0,-58"), diluted(specimen.tint, 0.7));
  const ribs = ["3,-7 18,-24 17,-44 8,-57", "1,-7 6,-26 6,-44 3,-57"].map(trace);
  pen.line([...ribs, ...ribs.map(flipped)], HAIR);
  pen.body(symmetric("0,-56 12,-56! 22,-68! 10,-64! 8,-73! 0,-66"), BARK);
}

function drawCone(pen: Pen): void {
  const outline = symmetric("0,4 20,8 27,34 14,66 0,76");
  pen.body(outline, TINTS.brown);
  series(6, (t) => {
    const half = lerp(4, 19, hump(lerp(0.04, 0.7, t)));
    const scales = series(1 + half / 7, (u) =>
      oval(pt(lerp(-half, half, u), lerp(66, 14, t)), 7.5, 8),
    );
    pen.body(scales, TINTS.brown, FINE);
  });
  pen.shade(outline, 0.4);
}

function drawNut(pen: Pen, { foliage }: Specimen): void {
  pen.line("0,0 0,12", BOLD);
  pen.solid(symmetric("18,24 22,46 12,64 2,67 0,73"), TINTS.brown);
  const cup = symmetric("0,9 18,11 26,32! 12,36 0,36");
  pen.solid(cup, foliage, 0.5);
  pen.dots(
    phyllotaxis(ORIGIN, 10, 16).map(({ x, y }) => pt(x * 1.8, y + 24)),
    1.1,
  );
}

function drawWings(pen: Pen, { tint }: Specimen): void {
  pen.line("0,0 0,16", FIRM);
  for (const side of [-1, 1]) {
    const wing = pen.at(pt(0, 14), 0, 1, side);
    wing.body("0,0! 18,2 40,28 50,62 34,68 16,44 10,20 0,16!", diluted(tint, 0.7));
    wing.line("12,8 32,30 43,60; 12,10 26,34 34,62; 12,14 20,34 25,52", HAIR);
    wing.solid(oval(pt(8, 10), 8), TINTS.brown);
  }
}

function drawBurr(pen: Pen, { chance }: Specimen): void {
  const centre = pt(0, -26);
  const hooks = series(22, (t) => {
    const angle = t * 344 + chance.spread(4);
    return [
      step(centre, angle, 20),
      step(centre, angle, 42),
      step(centre, angle + 8, 43),
      step(centre, angle + 8, 35),
    ];
  });
  pen.line(hooks);
  pen.solid(oval(centre, 25), TINTS.brown, 0.4);
  pen.line(
    phyllotaxis(ORIGIN, 19, 26).map(({ x, y }) => [
      shift(centre, x, y),
      shift(centre, x * 1.4, y * 1.4),
    ]),
  );
}

function drawLantern(pen: Pen, specimen: Specimen): void {
  const husk = symmetric("0,14 16,4 40,20 38,56 14,80 0,98");
  const ribs = ["2,14 28,24 26,56 2,94", "0,14 10,30 9,60 0,94"].map(trace);
  pen.line("0,0 0,14", BOLD);
  pen.solid(husk, specimen.tint, 0.16);
  if (!specimen.has("script")) pen.loop(oval(pt(0, 46), 14), HAIR, TINTS.orange);
  pen.line([...ribs, ...ribs.map(flipped)], HAIR);
  markSurface(pen, specimen, husk.toReversed());
}

function drawPome(pen: Pen, { tint }: Specimen): void {
  pen.solid(symmetric("0,18 12,10 28,20 37,46 26,72 8,76 0,72"), tint, 0.34);
  pen.line("2,0 -1,10 0,22", BOLD);
  pen.line([trace("-9,20 0,26 9,20"), trace("-4,69 0,73 4,69"), arc(pt(0, 46), 26, 22, 262, 310)]);
}

function drawClock(pen: Pen): void {
  const centre = pt(0, -6);
  const tufts = series(clamp(pen.scale * 66, 20, 58), (t, index) =>
    pose(step(centre, index * 137.5, lerp(20, 44, t ** 0.5)), index * 137.5),
  );
  pen.wash(oval(centre, 51), TINTS.white);
  pen.line(
    tufts.map((tuft) => [centre, tuft]),
    HAIR,
  );
  pen.line(
    tufts.flatMap((tuft) =>
      [-65, -22, 22, 65].map((aside) => [tuft, step(tuft, tuft.angle + aside, 9)]),
    ),
    0.42,
  );
  pen.solid(oval(centre, 7), TINTS.brown);
}

export const FRUITS: Record<Exclude<Word<"fruit">, "none">, Head> = {
  berry: { draw: drawBerries, centre: pt(0, 34), radius: 32, pendent: true },
  pod: { draw: drawPod, centre: pt(4, 52), radius: 30, pendent: true },
  capsule: { draw: drawCapsule, centre: pt(0, -32), radius: 22 },
  cone: { draw: drawCone, centre: pt(0, 36), radius: 20, pendent: true },
  nut: { draw: drawNut, centre: pt(0, 46), radius: 18, pendent: true },
  wing: { draw: drawWings, centre: pt(0, 30), radius: 18, pendent: true },
  burr: { draw: drawBurr, centre: pt(0, -26), radius: 24 },
  lantern: { draw: drawLantern, centre: pt(0, 44), radius: 30, pendent: true },
  pome: { draw: drawPome, centre: pt(0, 46), radius: 27, pendent: true },
  clock: { draw: drawClock, centre: pt(0, -6), radius: 32 },
};
