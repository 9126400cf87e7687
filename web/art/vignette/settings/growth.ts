/** Trees, bushes and herbs, and the sky and ground of the open air. */

import {
  type Line,
  lines,
  mix,
  type Place,
  type Point,
  type Shape,
  steps,
  times,
} from "../../figure/pen/path.ts";
import type { Pen } from "../../figure/pen/pen.ts";
import { along, box, enclosed, oval, repeated, ribbon, rungs } from "../../figure/pen/shapes.ts";
import { type Chance, shading, stippling } from "../../figure/pen/tone.ts";
import { ACROSS, between, rough, streaks, strewn } from "./scatter.ts";
import { INK, PAPER, type Stage } from "./stage.ts";

const TUFT = "M-2 0L-6-6M0 0L-1-10M2 0L4-8M4 0L9-4";
const CLOUD = "M-44 0Q-40-10-28-9C-26-26-2-28 2-16C12-24 28-16 26-8Q42-10 48 0";
export const BIRD = "M-6-2Q-2-4 0 0Q2-5 7-4";

/** A clockwise outline with a bulge about every `size`, as foliage and smoke have. */
export function billowed(chance: Chance, shape: Shape, size: number): Line[] {
  return rough(chance, shape, size, size * 0.3).map((line) => [
    ...line.slice(0, 1),
    ...steps(line).flatMap(([a, b]) => {
      const out = (share: number): Point => {
        const [x, y] = mix(a, b, share);
        return [x + (b[1] - a[1]) * 0.3, y - (b[0] - a[0]) * 0.3];
      };
      return [out(0.22), out(0.7), b];
    }),
  ]);
}

/** A ruled sky with clouds left bare. */
export function heavens({ sky, chance }: Stage, colour = "blue"): void {
  const clouds = times(3, (index) => ({
    x: (index % 2 ? 1 : -1) * between(chance, 10, 90),
    y: -124 + index * 52,
    scale: between(chance, 0.9, 1.3) - index * 0.15,
  }));
  for (const bottom of [110, -10, -90]) sky.tint(box(-156, -196, 312, 196 + bottom), colour, 0.06);
  sky.rule(streaks(chance, box(-150, -186, 300, 170), 5, 150, 0.8), INK, 0.5, 0.45);
  sky.tint(repeated(CLOUD, clouds), PAPER, 1);
  sky.rule(repeated(`${CLOUD}M-52 0H30M-20 3H56`, clouds), INK, 0.5, 0.8);
}

/** Open ground, from a line at about `y` to the foot of the plate. */
export function ground({ land, chance }: Stage, wash: string, y = 92): void {
  const [left, right] = [y + between(chance, -8, 4), y + between(chance, -4, 8)];
  land.draw((pen) => {
    pen.solid(`M-160 ${left}C-50 ${y - 10} 50 ${y + 8} 160 ${right}V220H-160Z`, 0);
    pen.fine(streaks(chance, box(-150, y + 8, 300, 110), 6, 70, 0.3));
  }, wash);
}

/** Grass over the ground, and some taller before the subject's feet. */
export function turf({ land, front, chance }: Stage): void {
  land.rule(repeated(TUFT, strewn(chance, 16, ACROSS, [102, 196], [0.4, 1.1])), INK, 0.75);
  front.rule(repeated(TUFT, strewn(chance, 5, [-120, 120], [172, 194], [1, 1.6])), INK, 1);
}

/** A mass of leaves. */
export function leafage(pen: Pen, x: number, y: number, rx: number, ry: number): void {
  const area = billowed(pen.chance, oval(x, y, rx, ry), 9 + rx / 6);
  pen.solid(area, 0);
  pen.fine(shading(oval(x, y, rx, ry), ry * 0.8, -50, pen.chance));
  const leaves = stippling(oval(x, y, rx * 0.9, ry * 0.85), 0.0045, 1.2, pen.chance).flat();
  const places = leaves.map(([x, y]) => ({ x, y, turn: between(pen.chance, -40, 40) }));
  pen.line(repeated("M-4-1L-2 2 0 0 2 2 4-1", places), 0.8);
}

/** Masses of leaves, about each point of some path data. */
export function thicket(pen: Pen, where: string, radius: number): void {
  for (const [x, y] of lines(where).flat()) {
    const size = radius * between(pen.chance, 0.85, 1.15);
    leafage(pen, x + between(pen.chance, -6, 6), y, size, size * 0.66);
  }
}

/** A trunk between two sides, each drawn from the foot up. */
export function trunk(pen: Pen, left: string, right: string, furrows: number): void {
  const [up = [], down = []] = [lines(left).flat(), lines(right).flat()];
  const grain = rungs([up, down], 14);
  pen.solid([enclosed(up, down)], Math.min(7, furrows));
  const bark = times(furrows, (furrow) => {
    const share = ((furrow + 0.7) / (furrows + 0.4)) ** 0.7;
    const line = grain.map(([a = [0, 0], b = a]) =>
      mix(a, b, share + between(pen.chance, -0.03, 0.03)),
    );
    const knot = Math.floor(between(pen.chance, 3, 11));
    return [line.slice(0, knot), line.slice(knot)];
  });
  pen.line(bark.flat(), 0.85);
}

/** A bare, forking bough in solid ink. Its `turn` is from upright. */
export function bough(pen: Pen, place: Place, forks: number): void {
  const bend = between(pen.chance, -7, 7);
  const spine: Line = [
    [0, 1],
    [bend, -20],
    [0, -40],
  ];
  pen.at(place, () => {
    if (forks > 1) pen.black([ribbon(spine, (share) => 5 - share * 1.8)]);
    else pen.line([spine], 0.6 + forks * 0.6);
    for (const side of forks ? [-1, 1] : []) {
      const turn = side * between(pen.chance, 14, 44);
      bough(pen, { y: -40, turn, scale: between(pen.chance, 0.6, 0.8) }, forks - 1);
    }
  });
}

/** A fir, a hundred high. A far one is only a shape in hatching. */
export function fir(pen: Pen, place: Place): void {
  const tiers = (place.scale ?? 1) > 1 ? 11 : 6;
  const side = (sign: number) =>
    times(tiers, (tier): Point[] => {
      const share = (tier + 1) / tiers;
      const [reach, y] = [sign * 25 * share * between(pen.chance, 0.8, 1.15), -100 + 92 * share];
      return [
        [reach, y],
        [reach * 0.45, y - 2],
      ];
    }).flat();
  const outline: Line[] = [[[0, -102], ...side(1), ...side(-1).reverse(), [0, -102]]];
  const undersides = times(tiers, (tier): Line => {
    const [reach, y] = [(21 * (tier + 1)) / tiers, -101 + (92 * (tier + 1)) / tiers];
    return [
      [-reach, y],
      [-reach * 0.3, y - 3.5],
      [0, y - 1.5],
      [reach * 0.4, y - 5],
      [reach, y],
      [0, y + 0.5],
    ];
  });
  pen.at(place, () => {
    pen.black(box(-1.6, -12, 3.2, 13));
    pen.solid(outline, 0);
    pen.hatch(outline, 2.6, 80);
    if (tiers > 6) pen.black(undersides);
  });
}

/** A fern, about fifty high. */
export function fern(pen: Pen, place: Place): void {
  pen.at(place, () => {
    for (const frond of lines("M0 0Q-8-30-32-26M0 0Q-2-40 12-50M0 0Q14-26 38-18")) {
      const pinnae = along([frond], 9).map((at, index) => ({ ...at, scale: 1.15 - index / 9 }));
      pen.line(lines([frond], repeated("M3-7L0 0 3 7", pinnae.slice(2))), 1.1);
    }
  });
}

/** Stones, each about twenty across at full size. */
export function stones(pen: Pen, places: Place[]): void {
  for (const place of places) {
    const ridge: Point = [between(pen.chance, 0, 5), between(pen.chance, -15, -9)];
    const shoulder: Point = [9, between(pen.chance, -10, -5)];
    const shaded: Line = [ridge, shoulder, [11, -1], [3, 2]];
    pen.at(place, () => {
      pen.solid([[[-10, 0], [-11, -5], [-5, -11], ...shaded, [-10, 0]]], 0);
      pen.hatch([[...shaded, [1, -5]]], 1.9, 65);
      if ((place.scale ?? 1) > 1.5) pen.line(lines("M-11-5L1-5 3 2", [[[1, -5], ridge]]), 0.9);
    });
  }
}

/** Small stones, too slight to hide what is behind them. */
export function pebbles(pen: Pen, places: Place[]): void {
  pen.line(repeated("M-9 0L-7-6 1-9 7-5 9 0ZM1-9L3 0M5-5L6 0", places), 0.8);
}
