/** What depth does to a place: the edges close in, and things appear in them. */

import { type Line, lines, mix, type Place } from "../../figure/pen/path.ts";
import { along, circles, rays, repeated, toothed } from "../../figure/pen/shapes.ts";
import { hatching } from "../../figure/pen/tone.ts";
import { edge } from "./frame.ts";
import { adrift, aside, between } from "./scatter.ts";
import { ACCENT, GLOOM, INK, PAPER, PLATE, type Stage } from "./stage.ts";

/** The deepest ring that is stranger than the one before it. */
const DEEPEST = 7;

const TENDRIL = "M0 0C-8 12 10 22 2 36C-4 46-18 40-14 32Q-8 27-6 35";
const LEAVES = "M-1 9L6 6 12 9 5 12ZM3 22L-3 18-11 18-4 23ZM3 31L10 31 14 36 7 35Z";
const LIDS = "M-9 0L-4-4 3-4.4 9 0 4 3.6-3 4Z";

function closeIn({ air, chance }: Stage, ring: number): void {
  const reach = 5.5 * ring - 3;
  const clearing = (share: number): Line[] => [edge(chance, reach * share, 44, 1 + ring * share)];
  const strokes = (share: number, gap: number, angle: number) =>
    hatching([edge(chance, -4, 40, 0)], gap, angle, clearing(share)).map(([a, b]) => [
      mix(a, b, chance() * 0.14),
      mix(b, a, chance() * 0.14),
    ]);
  for (const share of [1.1, 0.6]) air.tint(lines(PLATE, clearing(share)), GLOOM, 0.022 * ring);
  air.rule(strokes(1, 3.7, -52), INK, 0.6, 0.35 + ring * 0.07);
  if (ring > 3) air.rule(strokes(0.6, 4.4, 38), INK, 0.75, 0.8);
}

function motes({ air, chance }: Stage, ring: number): void {
  const places = adrift(chance, 18 + ring, 0.7, 1.3).filter(aside);
  air.tint(repeated(toothed(0, 0, 4, 4.5, 1.3), places), ACCENT, 0.9);
}

/** Places along the edge, each with its foot there and its y axis pointing in. */
function footholds({ chance }: Stage, inset: number, count: number): Place[] {
  const gap = Math.floor(60 / count);
  const first = Math.floor(chance() * gap);
  return along([edge(chance, inset, 60, 3)], 60)
    .filter((_, index) => index % gap === first)
    .filter(({ y = 0 }) => y < 175);
}

function tendrils(stage: Stage, ring: number): void {
  const { air, chance } = stage;
  const places = footholds(stage, 2, ring + 1).map((place) => ({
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
  air.rule(circles(0, y, 96, 92), ACCENT, 0.6, 0.7);
  if (ring > 5) air.rule(rays(0, y, 99, 84 + ring * 4, 44), ACCENT, 0.75, 0.7);
}

function watchers(stage: Stage, ring: number): void {
  const { air, chance } = stage;
  const places = footholds(stage, 17, ring).map((place) => ({
    ...place,
    turn: between(chance, -14, 14),
    scale: between(chance, 0.95, 1.3),
  }));
  air.tint(repeated(LIDS, places), PAPER, 1);
  air.rule(repeated("M0 0", places), ACCENT, 7);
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
