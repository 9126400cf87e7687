/** Chance placings and broken lines, from which ground, sky and weather are made. */

import {
  distance,
  type Line,
  lengthOf,
  lines,
  mix,
  type Place,
  type Point,
  type Shape,
  spaced,
  steps,
  times,
} from "../../figure/pen/path.ts";
import { hatching } from "../../figure/pen/tone.ts";
import type { Chance } from "../../random.ts";

export type Range = readonly [from: number, to: number];

export const ACROSS: Range = [-145, 145];
export const DOWN: Range = [-185, 205];

export function between(chance: Chance, from: number, to: number): number {
  return from + (to - from) * chance();
}

/** Places in a rectangle from the top down, and so from far to near, growing as they come. */
export function strewn(
  chance: Chance,
  count: number,
  across: Range,
  [top, bottom]: Range,
  [least, most]: Range = [1, 1],
): Place[] {
  return times(count, (index) => {
    const share = (index + chance()) / count;
    return {
      x: between(chance, ...across),
      y: top + (bottom - top) * share,
      scale: least + (most - least) * share,
    };
  });
}

/** Places all over the plate, at any angle. */
export function adrift(chance: Chance, count: number, least: number, most: number): Place[] {
  return strewn(chance, count, ACROSS, DOWN).map((place) => ({
    ...place,
    scale: between(chance, least, most),
    turn: chance() * 360,
  }));
}

/** Whether a place is clear of where a subject stands. */
export function aside({ x = 0, y = 0 }: Place): boolean {
  return (x / 100) ** 2 + ((y - 20) / 150) ** 2 > 1;
}

/** Where something stands in perspective, if at full size it would be at `x` on the near ground. */
export function afar(x: number, scale: number): Place {
  return { x: x * scale, y: 56 + 110 * scale, scale };
}

/** Lines broken into dashes about `length` long, of which the share `kept` is drawn. */
export function broken(chance: Chance, shape: Shape, length: number, kept: number): Line[] {
  return lines(shape).flatMap((line) => {
    const [a, b] = [line[0], line.at(-1)];
    if (!a || !b) return [];
    const count = Math.ceil(distance(a, b) / length);
    return times(count, (dash) => {
      const from = dash + chance() * (1 - kept);
      const to = Math.min(count, from + kept * between(chance, 0.6, 1.4));
      return [mix(a, b, from / count), mix(a, b, to / count)];
    });
  });
}

/** Level dashes over an area: water, cloud or worn ground. */
export function streaks(
  chance: Chance,
  area: Shape,
  gap: number,
  length: number,
  kept: number,
): Line[] {
  return broken(chance, hatching(lines(area), gap, 0), length, kept);
}

/** A shape redrawn with an unsteady hand, with a corner every `step`. */
export function rough(chance: Chance, shape: Shape, step: number, shake: number): Line[] {
  return lines(shape).map((line) =>
    spaced(line, Math.ceil(lengthOf(line) / step) + 1).map(([x, y], index, all): Point =>
      index && index < all.length - 1
        ? [x + between(chance, -shake, shake), y + between(chance, -shake, shake)]
        : [x, y],
    ),
  );
}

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
