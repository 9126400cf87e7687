/** Hatching and stipple, cut to fit an area by reckoning rather than by a clip path. */

import type { Chance } from "../../random.ts";
import { DEGREE, type Line, mix, type Point, placed, times } from "./path.ts";

type Span = [from: number, to: number];

/** The way the light falls, in degrees: from the upper left, as is the custom in such plates. */
const LIGHT = 28;

/** Where each of a set of parallel rules, `gap` apart, is inside an area. */
function scan(area: readonly Line[], gap: number, angle: number): Map<number, Span[]> {
  const crossings = new Map<number, number[]>();
  for (const line of placed(area, { turn: -angle })) {
    line.forEach((b, index) => {
      const a = line.at(index - 1) ?? b;
      const last = Math.max(a[1], b[1]) / gap;
      for (let row = Math.ceil(Math.min(a[1], b[1]) / gap); row < last; row++) {
        const found = crossings.get(row) ?? [];
        found.push(a[0] + ((b[0] - a[0]) * (row * gap - a[1])) / (b[1] - a[1]));
        crossings.set(row, found);
      }
    });
  }
  const rows = new Map<number, Span[]>();
  for (const [row, found] of crossings) {
    found.sort((a, b) => a - b);
    rows.set(
      row,
      times(found.length / 2, (pair) => [found[2 * pair] ?? 0, found[2 * pair + 1] ?? 0]),
    );
  }
  return rows;
}

function without([from, to]: Span, gaps: Span[]): Span[] {
  const kept: Span[] = [];
  let start = from;
  for (const gap of gaps) {
    kept.push([start, Math.min(to, gap[0])]);
    start = Math.max(start, gap[1]);
  }
  kept.push([start, to]);
  return kept.filter(([a, b]) => b - a > 0.8);
}

/** Parallel strokes across an area, leaving out whatever lies in `spared`. */
export function hatching(
  area: readonly Line[],
  gap: number,
  angle: number,
  spared: readonly Line[] = [],
): [Point, Point][] {
  const [cos, sin] = [Math.cos(angle * DEGREE), Math.sin(angle * DEGREE)];
  const gaps = scan(spared, gap, angle);
  const strokes: [Point, Point][] = [];
  for (const [row, spans] of scan(area, gap, angle)) {
    const point = (x: number): Point => [x * cos - row * gap * sin, x * sin + row * gap * cos];
    for (const span of spans) {
      for (const [a, b] of without(span, gaps.get(row) ?? [])) strokes.push([point(a), point(b)]);
    }
  }
  return strokes;
}

/** Strokes over the side of an area that is turned from the light, `depth` in from its edge. */
export function shading(area: Line[], depth: number, angle: number, chance: Chance): Line[] {
  const toLight = { x: -depth * Math.cos(LIGHT * DEGREE), y: -depth * Math.sin(LIGHT * DEGREE) };
  return hatching(area, 2.3, angle, placed(area, toLight)).map(([a, b]) => [
    mix(a, b, chance() * 0.16),
    mix(b, a, chance() * 0.08),
  ]);
}

/** Level strokes for the shadow that some areas throw on the page they lie on. */
export function castShadow(areas: Line[][]): Line[] {
  const [gap, across, rowsDown] = [2.4, 7, 3];
  const covered = new Map<number, Span[]>();
  for (const area of areas) {
    for (const [row, spans] of scan(area, gap, 0)) {
      covered.set(
        row,
        [...(covered.get(row) ?? []), ...spans].sort((a, b) => a[0] - b[0]),
      );
    }
  }
  const strokes: Line[] = [];
  for (const [row, spans] of covered) {
    const y = (row + rowsDown) * gap;
    let reached = -Infinity;
    for (const [from, to] of spans) {
      const fresh: Span = [Math.max(from, reached) + across, to + across];
      for (const span of without(fresh, covered.get(row + rowsDown) ?? [])) {
        strokes.push(span.map((x) => [x, y]));
      }
      reached = Math.max(reached, to);
    }
  }
  return strokes;
}

/** Dots over an area, `density` to the square unit, crowded away from the light by `bias`. */
export function stippling(area: Line[], density: number, bias: number, chance: Chance): Line[] {
  const gap = 1.7;
  const dots: Line[] = [];
  for (const [lit, dark] of hatching(area, gap, LIGHT)) {
    const count = Math.floor((dark[0] - lit[0]) * gap * density + chance());
    dots.push(...times(count, () => [mix(lit, dark, chance() ** (1 / bias))]));
  }
  return dots;
}
