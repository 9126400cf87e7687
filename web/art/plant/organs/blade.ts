/** One undivided leaf blade, about 100 long, growing up from the origin. */
import {
  along,
  type Curve,
  flipped,
  lengthOf,
  refined,
  spaced,
  strike,
  symmetric,
  trace,
  tube,
} from "../ink/curves.ts";
import {
  clamp,
  lerp,
  mix,
  ORIGIN,
  type Point,
  type Pose,
  pt,
  series,
  shift,
  step,
} from "../ink/geometry.ts";
import { BOLD, FINE, FIRM, HAIR } from "../ink/marks.ts";
import type { Pen } from "../ink/pen.ts";
import { diluted, TINTS } from "../palette.ts";
import type { Specimen } from "../specimen.ts";
import type { Word } from "../vocabulary.ts";
import { markSurface } from "./surface.ts";

const HALVES = {
  ovate: "0,0 16,-3 32,-22 30,-52 12,-82 0,-100",
  lanceolate: "0,0 9,-10 18,-34 12,-68 0,-100",
  linear: "0,0 5,-6 7,-40 5,-80 0,-100",
  cordate: "0,0 8,14 30,16 46,-8 40,-42 12,-68 0,-90",
  round: "0,0 10,6 34,-2 47,-32 40,-66 16,-82 0,-82",
  spatulate: "0,0 3,-16 8,-42 25,-66 23,-92 8,-100 0,-100",
  sagittate: "0,0 10,6 28,26! 28,-10 20,-54 0,-88",
  palmate: "0,0 12,10 44,14! 36,-6 24,-14! 46,-22 58,-50! 32,-50 15,-38! 19,-62 0,-88",
  oak: "0,0 4,-8 20,-10 22,-24 7,-23 9,-31 32,-34 32,-51 9,-46 11,-55 32,-62 27,-78 8,-68 16,-88 7,-100 0,-100",
  kidney: "0,0 8,16 36,20 56,-6 50,-42 20,-58 0,-56",
  deltoid: "0,0 20,3 42,0! 24,-44 0,-92",
  fan: "0,0 8,-20 52,-48! 42,-70 20,-82 4,-82 0,-70",
};

export type BladeShape = keyof typeof HALVES;

interface Pattern {
  readonly half: Curve;
  /** The right edge, in points close enough together to measure against. */
  readonly edge: Curve;
  readonly length: number;
  /** Whether lobes reach back past the stalk. */
  readonly heeled: boolean;
}

const patterns = new Map<BladeShape, Pattern>();

function patternOf(shape: BladeShape): Pattern {
  const known = patterns.get(shape);
  if (known) return known;
  const half = trace(HALVES[shape]);
  const pattern = {
    half,
    edge: refined(refined(half)),
    length: -along(half, 1).y,
    heeled: half.some(({ y }) => y > 10),
  };
  patterns.set(shape, pattern);
  return pattern;
}

const outward = (place: Pose, depth: number): Point => step(place, place.angle + 90, depth);

/** The points that make one tooth of each kind of margin, between two places on the edge. */
const TEETH: Partial<Record<Word<"margin">, (from: Pose, to: Pose, size: number) => Point[]>> = {
  serrate: (from, to, size) => [
    outward(from, -size * 0.14),
    outward(to, size * 0.26),
    outward(to, size * 0.26),
  ],
  crenate: (from, to, size) => [from, from, step(mix(from, to, 0.5), from.angle + 90, size * 0.52)],
  wavy: (from, to, size) => [
    outward(from, -size * 0.18),
    step(mix(from, to, 0.5), from.angle + 90, size * 0.3),
  ],
  spiny: (from, to, size) => [
    step(mix(from, to, 0.5), from.angle - 90, size * 0.3),
    outward(to, size * 0.42),
    outward(to, size * 0.42),
  ],
};

function toothedHalf(pattern: Pattern, margin: Word<"margin">, scale: number): Curve {
  const tooth = TEETH[margin];
  if (!tooth || scale < 0.2) return pattern.half;
  const run = lengthOf(pattern.edge);
  const coarse = margin === "wavy" || margin === "spiny";
  const count = Math.round(
    coarse ? clamp((run * scale) / 13, 5, 8) : clamp((run * scale) / 8, 5, 14),
  );
  const places = spaced(pattern.edge, count + 2);
  const size = Math.min(run / count, coarse ? 24 : 13);
  const teeth = places
    .slice(1, -2)
    .flatMap((from, index) => tooth(from, places[index + 2] ?? from, size));
  return [ORIGIN, ...teeth, along(pattern.half, 1)];
}

/** The line of a side vein, from `t` = 0 at the base of the blade to 1 at its tip. */
function rib(pattern: Pattern, t: number, spread: number): [Point, Point] {
  const from = spread ? pt(0, -2) : pt(0, -pattern.length * lerp(0.02, 0.86, t));
  return [
    from,
    strike(
      from,
      spread ? lerp(spread, 4, t) : lerp(pattern.heeled ? 112 : 66, 32, t ** 0.6),
      pattern.edge,
    ),
  ];
}

function sideVeins(pattern: Pattern, veins: Word<"veins">, spread: number, scale: number): Curve[] {
  if (veins === "none") return [];
  if (veins === "parallel" && !spread) {
    const ranks = scale > 0.5 ? [0.3, 0.62] : [0.5];
    return ranks.map((rank) => pattern.half.map(({ x, y }) => pt(x * rank, Math.min(y, 0))));
  }
  const count = Math.round(veins === "palmate" ? 4 : clamp(scale * 9, 3, 7));
  const ribs = series(count, (_, index) => rib(pattern, index / count, spread));
  const main = ribs.map(([from, to]) => [
    from,
    shift(mix(from, to, 0.55), 2, 2),
    mix(from, to, 0.92),
  ]);
  if (scale < 0.4 || veins === "parallel" || veins === "pinnate") return main;
  const lesser = ribs.flatMap(([from, to], index) => {
    const [nextFrom, nextTo] = ribs[index + 1] ?? [from, pt(0, -pattern.length)];
    const link = (start: number, end: number, across: number): Curve => {
      const [a, b] = [mix(from, to, start), mix(nextFrom, nextTo, end)];
      return [a, mix(mix(a, b, 0.4), to, 0.2), mix(a, b, across)];
    };
    return veins === "netted" ? [link(0.45, 0.2, 1), link(0.85, 0.7, 1)] : [link(0.5, 0.95, 0.45)];
  });
  return [...main, ...lesser];
}

/** How far round from the midrib the veins fan out; 0 if they branch from it instead. */
function veinSpread(shape: BladeShape, veins: Word<"veins">): number {
  if (shape === "fan") return 42;
  if (shape === "palmate") return 104;
  return veins === "palmate" || shape === "kidney" ? 128 : 0;
}

export function drawBlade(pen: Pen, specimen: Specimen, shape: BladeShape): void {
  const { margin, has, foliage } = specimen;
  const lobed = shape === "oak" || shape === "palmate";
  const holly = shape === "oak" && margin === "spiny";
  const pattern = patternOf(holly ? "ovate" : shape);
  const keepsPlain =
    (lobed && !holly && (margin === "wavy" || pen.scale < 0.6)) || shape === "linear";
  const half = keepsPlain ? pattern.half : toothedHalf(pattern, margin, pen.scale);
  if (has("glass")) pen.loop(symmetric(half), FIRM, diluted(foliage, 0.35));
  else pen.body(symmetric(half), foliage, pen.scale < 0.25 ? FINE : FIRM);
  if (pen.scale < 0.2) {
    if (pen.scale > 0.1) pen.line([ORIGIN, pt(0, -pattern.length * 0.8)], HAIR);
    return;
  }
  if (pen.scale > 0.45 && shape !== "linear") {
    pen.line(half, BOLD * 0.9);
    pen.wash([...pattern.half, along(pattern.half, 1), ORIGIN], diluted(foliage, 0.4));
  }
  if (margin === "fringed") {
    const fringe = spaced(pattern.edge, clamp(pen.scale * 36, 8, 28)).map((place) => [
      place,
      step(place, place.angle + 65, 5 / pen.scale),
    ]);
    pen.line([...fringe, ...fringe.map(flipped)], HAIR);
  }
  if (has("veined") || !has("script")) engrave(pen, specimen, shape, pattern);
  markSurface(pen, specimen, symmetric(pattern.half));
}

/** Veins, and the hatching that makes one half of the blade dip from the light. */
function engrave(
  pen: Pen,
  { veins, has, chance }: Specimen,
  shape: BladeShape,
  pattern: Pattern,
): void {
  const spread = veinSpread(shape, veins);
  const right = shape === "linear" ? [] : sideVeins(pattern, veins, spread, pen.scale);
  const sides = [...right, ...right.map(flipped)];
  const midrib = series(5, (t) => pt(0, -t * pattern.length * 0.95));
  if (has("veined")) pen.stain([midrib, ...sides], TINTS.red, has("script") ? 1.2 : 2);
  if (has("script")) return;
  if (pen.scale > 0.55) {
    pen.blot(tube(midrib, (t) => lerp(1.7, 0.3, t) / pen.scale));
    pen.line(sides, 0.45);
  } else pen.line([midrib, ...sides], 0.42);
  if (has("glass") || shape === "linear" || pen.scale < 0.26) return;
  const hatching = series(Math.min(44, pen.scale * 42), (t) => {
    const [from, to] = rib(pattern, t, spread);
    const depth = chance.between(0.4, 0.62);
    return spread ? [mix(from, to, depth), mix(from, to, 0.93)] : [from, mix(from, to, depth)];
  });
  pen.line(hatching, HAIR);
}
