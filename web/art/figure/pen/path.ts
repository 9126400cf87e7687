/** Reading, moving and writing the runs of points that every drawing is made of. */

export type Point = readonly [x: number, y: number];
export type Line = readonly Point[];

/**
 * Lines, or SVG path data in absolute M, L, H, V, Q, C and Z.
 * Where a shape is an area, a line inside another cuts a hole in it.
 */
export type Shape = string | readonly Line[];

/** Where to put a shape. It is scaled, then turned clockwise in degrees, then moved. */
export interface Place {
  x?: number;
  y?: number;
  turn?: number;
  scale?: number;
  /** A further scale across the shape only. At -1 it is mirrored. */
  wide?: number;
}

export const DEGREE = Math.PI / 180;
export const ORIGIN: Point = [0, 0];

export function times<T>(count: number, make: (index: number) => T): T[] {
  const made: T[] = [];
  for (let index = 0; index < count; index++) made.push(make(index));
  return made;
}

export function mix(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((b[0] - a[0]) ** 2 + (b[1] - a[1]) ** 2);
}

/** Each step of a line, as its two ends. */
export function steps(line: Line): [Point, Point][] {
  return line.slice(1).map((point, index) => [line[index] ?? point, point]);
}

export function lengthOf(line: Line): number {
  return steps(line).reduce((sum, [a, b]) => sum + distance(a, b), 0);
}

/** The points of a quadratic or cubic curve, less the first. */
function curve(controls: Line): Line {
  const [a = ORIGIN, b = a, c = b, d] = controls;
  const count = Math.ceil(Math.sqrt(lengthOf(controls)) * 1.05);
  return times(count, (index) => {
    const t = (index + 1) / count;
    const middle = mix(b, c, t);
    const early = mix(mix(a, b, t), middle, t);
    return d ? mix(early, mix(middle, mix(c, d, t), t), t) : early;
  });
}

function parse(data: string): Line[] {
  const result: Point[][] = [];
  let line: Point[] = [];
  for (const [, command, text = ""] of data.matchAll(/([A-Z])([^A-Z]*)/g)) {
    const numbers = (text.match(/-?[\d.]+/g) ?? []).map(Number);
    const points = times<Point>(numbers.length / 2, (index) => [
      numbers[2 * index] ?? 0,
      numbers[2 * index + 1] ?? 0,
    ]);
    const here = line.at(-1) ?? ORIGIN;
    if (command === "M") {
      line = points;
      result.push(line);
    } else if (command === "L") line.push(...points);
    else if (command === "H") line.push([Number(text), here[1]]);
    else if (command === "V") line.push([here[0], Number(text)]);
    else if (command === "Z") line.push(line[0] ?? here);
    else line.push(...curve([here, ...points]));
  }
  return result;
}

/** The lines of all these shapes together. */
export function lines(...shapes: Shape[]): Line[] {
  const all: Line[] = [];
  for (const shape of shapes) all.push(...(typeof shape === "string" ? parse(shape) : shape));
  return all;
}

export function placed(shape: Shape, place: Place): Line[] {
  const { x = 0, y = 0, turn = 0, scale = 1, wide = 1 } = place;
  const cos = Math.cos(turn * DEGREE) * scale;
  const sin = Math.sin(turn * DEGREE) * scale;
  return lines(shape).map((line) =>
    line.map((p) => [x + p[0] * wide * cos - p[1] * sin, y + p[0] * wide * sin + p[1] * cos]),
  );
}

/** Points evenly spaced from one end of a line to the other. */
export function spaced(line: Line, count: number): Line {
  const gap = lengthOf(line) / (count - 1);
  const points: Point[] = [];
  let walked = 0;
  for (const [a, b] of steps(line)) {
    const length = distance(a, b);
    while (points.length < count - 1 && points.length * gap < walked + length) {
      points.push(mix(a, b, (points.length * gap - walked) / length));
    }
    walked += length;
  }
  return [...points, line.at(-1) ?? ORIGIN];
}

/** The direction of a line at one of its points, in radians. */
export function heading(line: Line, index: number): number {
  const here = line[index] ?? ORIGIN;
  const [a, b] = [line[index - 1] ?? here, line[index + 1] ?? here];
  return Math.atan2(b[1] - a[1], b[0] - a[0]);
}

/** Path data is written in whole steps, so many to the unit, which spares it decimal points. */
export const STEPS_PER_UNIT = 4;

/** Leaves out the points that lie too nearly in line with their neighbours to be missed. */
function pruned(line: Line): Line {
  let [x, y] = line[0] ?? ORIGIN;
  return line.filter((point, index) => {
    const next = line[index + 1];
    if (index && next) {
      const twiceArea = (point[0] - x) * (next[1] - y) - (point[1] - y) * (next[0] - x);
      if (Math.abs(twiceArea) < 0.13 * distance([x, y], next)) return false;
    }
    [x, y] = point;
    return true;
  });
}

/** Compact path data. A line of one point is a dot. */
export function pathData(shape: readonly Line[]): string {
  let data = "";
  let [atX, atY] = ORIGIN;
  for (const line of shape) {
    (line.length > 2 ? pruned(line) : line).forEach((point, index) => {
      const x = Math.round(point[0] * STEPS_PER_UNIT);
      const y = Math.round(point[1] * STEPS_PER_UNIT);
      const lead = index === 0 ? "m" : x < atX ? "" : " ";
      data += `${lead}${x - atX}${y < atY ? "" : " "}${y - atY}`;
      atX = x;
      atY = y;
    });
    if (line.length === 1) data += "h0";
  }
  return data;
}
