/** Flowers, each about 100 across, on a stalk that ends at the origin. */
import { along, arc, type Curve, oval, starburst, symmetric, tube, walk } from "../ink/curves.ts";
import {
  clamp,
  hump,
  lerp,
  ORIGIN,
  type Point,
  placing,
  pose,
  pt,
  series,
  shift,
  sideOf,
  step,
} from "../ink/geometry.ts";
import { BOLD, FINE, FIRM, HAIR } from "../ink/marks.ts";
import type { Pen } from "../ink/pen.ts";
import { diluted, TINTS } from "../palette.ts";
import type { Specimen } from "../specimen.ts";
import type { Word } from "../vocabulary.ts";

/** A flower or a fruit. */
export interface Head {
  readonly draw: (pen: Pen, specimen: Specimen) => void;
  /** The middle of its face, and how much of the face is free for a feature to cover. */
  readonly centre: Point;
  readonly radius: number;
  /** Hangs by its own weight, whichever way its stalk points. */
  readonly pendent?: true;
}

/** Seeds packed as in a sunflower. */
export function phyllotaxis(centre: Point, radius: number, count: number): Point[] {
  return series(count, (t, index) => step(centre, index * 137.5, radius * Math.sqrt(t)));
}

function drawCorolla(
  pen: Pen,
  { blossom, chance }: Specimen,
  count: number,
  half: string,
  disc: number,
): void {
  const petal = symmetric(half);
  const turn = chance.between(0, 90);
  const angles = series(count, (_, index) => turn + (index * 360) / count + chance.spread(4));
  const petals = angles.map((angle) =>
    petal.map(placing(ORIGIN, angle, chance.between(0.92, 1.05))),
  );
  for (const rank of [0, 1])
    pen.body(
      petals.filter((_, index) => index % 2 === rank),
      blossom,
      pen.scale < 0.4 ? FINE : FIRM,
    );
  const creases = count > 8 || pen.scale < 0.3 ? [0] : [-13, 0, 13];
  pen.line(
    angles.flatMap((angle) =>
      creases.map((aside) => [
        step(ORIGIN, angle + aside, disc),
        step(ORIGIN, angle + aside * 0.7, aside ? 27 : 35),
      ]),
    ),
    HAIR,
  );
  pen.solid(oval(ORIGIN, disc), TINTS.yellow);
  pen.dots(
    phyllotaxis(ORIGIN, count > 8 ? disc * 0.85 : disc * 1.9, clamp(pen.scale * disc * 3, 5, 50)),
    1.15,
  );
}

const BELL = symmetric("0,0 14,0 22,16 21,44 26,58 36,68! 22,66 16,60! 10,70 0,76");

/** A bell that hangs from the origin. */
function drawBell(pen: Pen, { tint, foliage }: Specimen): void {
  pen.line("-5,60 -7,84; 5,60 8,82");
  pen.dots([pt(-7, 84), pt(8, 82)], 1.8);
  pen.solid(BELL, tint);
  pen.line("-6,6 -14,28 -16,60; 6,6 14,28 16,60", HAIR);
  pen.body(symmetric("0,-4 12,-2 19,16! 7,8 0,20"), foliage, FINE);
}

function drawBells(pen: Pen, specimen: Specimen): void {
  const spray = walk(pose(ORIGIN, 0), 104, (t) => 125 * t * t);
  pen.line(spray, BOLD);
  if (specimen.habit === "herb") {
    for (const t of [0.1, 0.5]) drawBell(pen.at(along(spray, t), 42, 0.62), specimen);
  }
  drawBell(pen.at(along(spray, 1), -8, 0.92), specimen);
}

function drawTrumpet(pen: Pen, { tint, foliage }: Specimen): void {
  const mouth = pt(0, -72);
  pen.solid(symmetric("4,0 7,-30 16,-54 40,-70! 0,-72"), tint);
  pen.body(symmetric("0,4 9,-2 12,-24! 4,-12 0,-26"), foliage, FINE);
  const rim = series(15, (_, index) => step(ORIGIN, index * 24, index % 3 ? 30 : 23)).map(
    placing(mouth, 0, 1, 1.75),
  );
  pen.body(rim, tint);
  pen.line(
    series(20, (t, index) =>
      [4, index % 4 ? 12 : 23].map((reach) =>
        placing(mouth, 0, 1, 1.75)(step(pt(0, 2), t * 342, reach)),
      ),
    ),
    HAIR,
  );
  pen.blot(oval(shift(mouth, 0, 4), 8, 4));
  pen.line("0,-70 -2,-84 -8,-94; 1,-70 4,-82 9,-90");
  pen.dots([pt(-8, -94), pt(9, -90)], 2);
}

function drawUmbel(pen: Pen, { tint, chance }: Specimen): void {
  const tips = series(pen.scale < 0.6 ? 5 : 8, (t, index) =>
    step(ORIGIN, lerp(-58, 58, t), index % 2 ? 48 : 60),
  );
  const florets = tips.map((tip) =>
    series(5, (t) => chance.near(step(tip, lerp(-75, 75, t) + tip.x * 0.5, 12), 2)),
  );
  pen.line(
    tips.map((tip) => [ORIGIN, pt(tip.x * 0.6, tip.y * 0.4), tip]),
    FIRM,
  );
  pen.line(
    florets.flatMap((cluster, index) => cluster.map((floret) => [tips[index] ?? ORIGIN, floret])),
    HAIR,
  );
  pen.body(
    florets.flat().map((floret) => oval(floret, 4.3)),
    tint,
    FINE,
  );
}

function drawSpike(pen: Pen, { tint }: Specimen): void {
  const floret = symmetric("0,0 7,-8 7,-18 0,-25");
  pen.line("0,0 0,-110", FIRM);
  series(clamp(pen.scale * 14, 6, 11), (t) => {
    const at = pt(0, -lerp(108, 4, t));
    const size = lerp(0.45, 1.05, t ** 0.6);
    pen.body(
      [-1, 1].map((side) => floret.map(placing(at, side * lerp(28, 60, t), size))),
      tint,
      FINE,
    );
    pen.body(floret.map(placing(shift(at, 0, 5), 0, size * 0.75)), tint, FINE);
    pen.line(
      [-1, 1].map((side) => [8, 30].map((reach) => step(at, side * lerp(28, 60, t), reach * size))),
      HAIR,
    );
  });
}

function drawGlobe(pen: Pen, { tint }: Specimen): void {
  const centre = pt(0, -34);
  pen.solid(starburst(centre, 22, 44, 30), tint, 0.35);
  const florets = phyllotaxis(ORIGIN, 31, clamp(pen.scale * 80, 16, 80));
  pen.line(
    florets.map(({ x, y }) => [
      shift(centre, x * 0.85 - 2, y * 0.85),
      shift(centre, x * 1.1, y * 1.1 - 4),
      shift(centre, x * 0.85 + 2, y * 0.85),
    ]),
  );
}

function drawCup(pen: Pen, { blossom, foliage }: Specimen): void {
  const petal = symmetric("0,0 20,-8 27,-38 16,-58 0,-63");
  for (const angle of [-17, 17]) pen.at(ORIGIN, angle, 1.06).solid(petal, blossom, 0.55);
  const anthers = series(7, (t) => step(pt(0, -20), lerp(-28, 28, t), 36));
  pen.line(
    anthers.map((anther) => [pt(0, -20), anther]),
    HAIR,
  );
  pen.dots(anthers, 2);
  for (const angle of [-46, 46]) pen.at(ORIGIN, angle, 0.95, 0.8).solid(petal, blossom, 0.25);
  pen.at(ORIGIN, 0, 0.68, 1.5).solid(petal, blossom, 0.2);
  pen.body(symmetric("0,5 12,2 26,-4! 8,-6 0,-12"), foliage, FINE);
}

function drawHood(pen: Pen, { tint }: Specimen): void {
  pen.body("0,-24! -22,-22 -44,-34! -24,-44 -4,-38; 0,-22! 22,-20 44,-32! 24,-44 4,-38", tint);
  pen.solid(symmetric("0,-16 22,-22 30,-52 22,-80 0,-92"), tint);
  const throat = symmetric("0,-20 16,-26 19,-48 6,-56 0,-48");
  pen.loop(throat, FINE, TINTS.black);
  pen.shade(throat, 1);
  pen.solid(symmetric("0,-30 14,-28 27,-4 18,10 5,6 0,14"), tint, 0.2);
  pen.dots(phyllotaxis(pt(0, -10), 11, 8), 1.3);
}

function drawCatkins(pen: Pen, { tint, chance }: Specimen): void {
  for (const [angle, length] of [
    [208, 72],
    [158, 98],
  ] as const) {
    const spine = walk(pose(ORIGIN, angle), length, (t) => (180 - angle) * Math.min(1, t * 2), 12);
    pen.body(
      tube(spine, (t) => (t < 0.1 ? 1 : 9 + 6 * hump(t) + chance.spread(3))),
      tint,
      FINE,
    );
    pen.line(
      series(10, (t) =>
        arc(along(spine, lerp(0.16, 0.94, t)), 6, 4, 100, 260).filter(
          (_, index) => index % 3 === 0,
        ),
      ),
    );
  }
}

function drawSpathe(pen: Pen, { tint, foliage }: Specimen): void {
  pen.solid("-8,-20! -34,-46 -30,-84 -4,-104 12,-128! 14,-104 34,-78 32,-44 8,-20!", tint, 0.25);
  pen.line("-4,-30 -22,-56 -16,-86 8,-116; 4,-30 22,-54 20,-80 10,-110", HAIR);
  pen.solid(symmetric("4,-24 6,-60 5,-86 0,-88"), TINTS.yellow, 0.5);
  pen.solid(
    "-3,2! -14,-14 -16,-32 -27,-50! -6,-42 4,-32! 12,-42 27,-48! 15,-30 13,-12 3,2!",
    diluted(foliage, 0.8),
  );
}

function drawPlume(pen: Pen, { tint, chance }: Specimen): void {
  const spine = walk(pose(ORIGIN, 0), 112, (t) => 30 * t * t);
  const wisps = series(clamp(pen.scale * 56, 20, 50), (t, index): Curve => {
    const root = along(spine, t * 0.95);
    return walk(
      pose(root, root.angle + sideOf(index) * chance.between(14, 40)),
      lerp(46, 16, t),
      (u) => sideOf(index) * 44 * u * u,
      3,
    );
  });
  pen.body(
    tube(spine, (t) => 52 * hump(t ** 0.8)),
    tint,
    0,
  );
  pen.line([spine, ...wisps], 0.45);
  pen.dots(
    wisps.flatMap((wisp) => [along(wisp, 1), along(wisp, 0.7)]),
    1.25,
  );
}

export const FLOWERS: Record<Exclude<Word<"flower">, "none">, Head> = {
  star: {
    draw: (pen, specimen) => drawCorolla(pen, specimen, 5, "0,0 15,-16 14,-32 0,-52", 7),
    centre: ORIGIN,
    radius: 24,
  },
  daisy: {
    draw: (pen, specimen) => drawCorolla(pen, specimen, 18, "2,-10 7,-36 5,-55 0,-56", 17),
    centre: ORIGIN,
    radius: 32,
  },
  cross: {
    draw: (pen, specimen) => drawCorolla(pen, specimen, 4, "0,0 6,-12 23,-28 16,-48 0,-45", 6),
    centre: ORIGIN,
    radius: 22,
  },
  bell: { draw: drawBells, centre: pt(52, -24), radius: 26 },
  trumpet: { draw: drawTrumpet, centre: pt(0, -72), radius: 27 },
  umbel: { draw: drawUmbel, centre: pt(0, -46), radius: 22 },
  spike: { draw: drawSpike, centre: pt(0, -40), radius: 20 },
  globe: { draw: drawGlobe, centre: pt(0, -34), radius: 36 },
  cup: { draw: drawCup, centre: pt(0, -34), radius: 26 },
  hood: { draw: drawHood, centre: pt(0, -42), radius: 27 },
  catkin: { draw: drawCatkins, centre: pt(0, 40), radius: 18, pendent: true },
  spathe: { draw: drawSpathe, centre: pt(0, -66), radius: 24 },
  plume: { draw: drawPlume, centre: pt(4, -54), radius: 22 },
};
