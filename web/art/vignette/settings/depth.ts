/** What depth does to a place: the edges close in, and things appear in them. */

import { type Line, lines, mix, type Place, placed, times } from "../../figure/pen/path.ts";
import { along, circles, oval, rays, repeated, spiral, toothed } from "../../figure/pen/shapes.ts";
import { hatching } from "../../figure/pen/tone.ts";
import { edge } from "./frame.ts";
import { adrift, aside, between } from "./scatter.ts";
import { ACCENT, GLOOM, INK, PAPER, PLATE, type Stage } from "./stage.ts";

/** The deepest ring that is stranger than the one before it. */
const DEEPEST = 7;

const TENDRIL = lines(
  "M0 0C-8 12 10 22 2 34Q-2 42-9 42",
  placed(spiral(0, 0, 7, 1.5), { x: -9, y: 35, turn: 180 }),
);
const LEAVES = "M-1 9Q6 4 12 9Q5 14-1 9M3 22Q-3 15-11 18Q-5 25 3 22M3 31Q11 29 14 36Q6 38 3 31";
const LIDS = "M-9 0Q0-9 9 0Q0 8-9 0";

function closeIn({ air, chance }: Stage, ring: number): void {
  const reach = 5.5 * ring - 3;
  const border = (share: number): Line[] => [
    edge(chance, -5, 40, 0),
    edge(chance, reach * share, 48, 1 + ring * share),
  ];
  const strokes = (share: number, gap: number, angle: number) =>
    hatching(border(share), gap, angle).map(([a, b]) => [
      mix(a, b, chance() * 0.14),
      mix(b, a, chance() * 0.14),
    ]);
  for (const share of [1.1, 0.6]) air.tint(border(share), GLOOM, 0.022 * ring);
  air.rule(strokes(1, 3.2, -52), INK, 0.6, 0.35 + ring * 0.07);
  if (ring > 3) air.rule(strokes(0.6, 3.4, 38), INK, 0.75, 0.8);
}

function motes({ air, chance }: Stage, ring: number): void {
  const places = adrift(chance, ring * 7 - 4, 0.5, 1.2).filter(aside);
  air.tint(repeated(toothed(0, 0, 4, 4.5, 1.3), places), ACCENT, 0.9);
}

/** Places along the edge, each with its foot there and its y axis pointing in. */
function footholds({ chance }: Stage, inset: number, count: number): Place[] {
  return along([edge(chance, inset, 60, 3)], 60)
    .filter((_, index) => index % Math.floor(60 / count) === 2)
    .filter(({ y = 0 }) => y < 175);
}

function tendrils(stage: Stage, ring: number): void {
  const { air, chance } = stage;
  const places = footholds(stage, 2, ring * 2 - 3).map((place) => ({
    ...place,
    turn: (place.turn ?? 0) + between(chance, -30, 30),
    scale: between(chance, 0.6, 0.4 + ring * 0.12),
    wide: chance() < 0.5 ? 1 : -1,
  }));
  air.rule(repeated(TENDRIL, places), ACCENT, 1.25);
  air.tint(repeated(LEAVES, places), ACCENT, 0.85);
}

function halo({ air, chance }: Stage, ring: number): void {
  const y = between(chance, -50, -30);
  air.tint(PLATE, ACCENT, 0.03 * (ring - 4));
  air.rule(circles(0, y, ...times(ring - 3, (index) => 96 - index * 4)), ACCENT, 0.6, 0.7);
  if (ring > 5) air.rule(rays(0, y, 99, 108, 60), ACCENT, 0.75, 0.7);
}

function watchers(stage: Stage, ring: number): void {
  const { air, chance } = stage;
  const places = footholds(stage, 17, ring + 1).map((place) => ({
    ...place,
    turn: between(chance, -14, 14),
    scale: between(chance, 0.8, 1.3),
  }));
  air.tint(repeated(LIDS, places), PAPER, 1);
  air.tint(repeated(oval(0, 0, 3.8), places), ACCENT, 1);
  air.rule(repeated(`${LIDS}M0-2V2`, places), INK, 1.25);
}

/** Each ring past the first adds one of these to those before it. */
const SIGNS = [closeIn, motes, tendrils, halo, watchers];

export function deepen(stage: Stage, ring: number): void {
  for (const sign of SIGNS.slice(0, Math.max(0, ring - 1))) sign(stage, Math.min(ring, DEEPEST));
}

/** How many degrees out of true a place stands. */
export function tilt(ring: number): number {
  return Math.max(0, Math.min(ring, DEEPEST) - 4) * 0.9;
}
