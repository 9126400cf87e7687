/** Turned things, seen from a little above: pots, cups, bells, knops and drums. */

import {
  DEGREE,
  distance,
  type Line,
  lines,
  type Point,
  type Shape,
  spaced,
  steps,
  times,
} from "./path.ts";
import type { Pen } from "./pen.ts";
import { arc, oval } from "./shapes.ts";

/** The surface of something turned, for ornament to be laid on. */
export interface Turned {
  /** Draws a line round it at each height. */
  hoops(...heights: number[]): void;
  /** Bends a motif, drawn in the box 0..10, `count` times across the near side. */
  frieze(motif: Shape, top: number, bottom: number, count: number): Line[];
}

function radiusAt(profile: Line, y: number): number {
  const index = profile.findIndex((point) => point[1] > y);
  const [a, b] = [profile[index - 1], profile[index]];
  if (!a || !b) return profile.at(index)?.[0] ?? 0;
  return a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1]);
}

/** Adds points to long steps, so that the line can be bent. */
function pliable(line: Line): Line {
  const pieces = steps(line).flatMap(([a, b]) =>
    spaced([a, b], Math.ceil(distance(a, b) / 3) + 1).slice(1),
  );
  return [...line.slice(0, 1), ...pieces];
}

/**
 * Draws the body whose right edge, from the top down, is `edge`.
 * Its top is a lid or an open mouth, and `tilt` is how round its circles look.
 */
export function turn(pen: Pen, edge: string, top: "open" | "shut" = "shut", tilt = 0.2): Turned {
  const profile = lines(edge).flat();
  const [mouth = 0, high = 0] = profile[0] ?? [];
  const [foot = 0, low = 0] = profile.at(-1) ?? [];
  const hoop = (y: number, from: number, to: number) => {
    const radius = radiusAt(profile, y);
    return arc(0, y, radius, radius * tilt, from, to);
  };
  // A hoop near a narrow foot would dip out of the outline, so the outline follows the lowest.
  const underside = (x: number) =>
    Math.max(
      ...profile.map(([radius, y]) =>
        radius >= x ? y + tilt * Math.sqrt(radius ** 2 - x ** 2) : high,
      ),
    );
  const waist = profile.findLastIndex(
    ([radius], index) => radius >= (profile[index - 1]?.[0] ?? 0),
  );
  const reach = Math.max(foot, profile[waist]?.[0] ?? 0);
  const right = [
    ...arc(0, high, mouth, mouth * tilt, -90, 0).flat(),
    ...profile.slice(0, waist + 1),
    ...arc(0, 0, reach, 0, 0, 90)
      .flat()
      .map(([x]): Point => [x, underside(x)]),
  ];
  pen.solid([[...right, ...right.map(([x, y]): Point => [-x, y]).reverse()]], 0);

  const shade = times(Math.floor((low - high) / 2.3), (row) => {
    const y = high + 1.5 + row * 2.3;
    const overhung = Math.max(
      0,
      Math.min(1.6, (radiusAt(profile, y - 2) - radiusAt(profile, y)) / 2),
    );
    const end = (row % 2 ? 54 : 72) + overhung * 26 + pen.chance() * 9;
    return lines(hoop(y, 8, end), row % 2 ? [] : hoop(y, 152 + pen.chance() * 10, 176));
  });
  pen.line(shade.flat(), 0.7);
  if (mouth > 3) pen.solid(oval(0, high, mouth, mouth * tilt), 0);
  if (top === "open") pen.hollow(oval(0, high, mouth - 4, (mouth - 4) * tilt - 1));

  return {
    hoops: (...heights) => pen.line(heights.flatMap((y) => hoop(y, 0, 180))),
    frieze(motif, from, to, count) {
      const strokes = lines(motif).map(pliable);
      const bend = ([across, down]: Point, cell: number): Point => {
        const y = from + ((to - from) * down) / 10;
        const angle = ((cell + across / 10) / count) * 180 * DEGREE;
        const radius = radiusAt(profile, y);
        return [-radius * Math.cos(angle), y + radius * tilt * Math.sin(angle)];
      };
      return times(count, (cell) => strokes.map((line) => line.map((p) => bend(p, cell)))).flat();
    },
  };
}
