/** Plane geometry. As in SVG, y grows downwards; angles are degrees clockwise from straight up. */

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A place and the direction in which something grows from it. */
export interface Pose extends Point {
  readonly angle: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export type Warp = (point: Point) => Point;

const RADIANS = Math.PI / 180;
export const ORIGIN: Point = { x: 0, y: 0 };

export const pt = (x: number, y: number): Point => ({ x, y });
export const pose = ({ x, y }: Point, angle: number): Pose => ({ x, y, angle });
export const shift = ({ x, y }: Point, dx: number, dy: number): Point => pt(x + dx, y + dy);
export const lerp = (from: number, to: number, t: number): number => from + (to - from) * t;
export const mix = (a: Point, b: Point, t: number): Point =>
  pt(lerp(a.x, b.x, t), lerp(a.y, b.y, t));
export const distance = (a: Point, b: Point): number =>
  Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
export const heading = (a: Point, b: Point): number => Math.atan2(b.x - a.x, a.y - b.y) / RADIANS;
export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

/** 1 for even numbers and -1 for odd: right, left, right. */
export const sideOf = (index: number): number => (index % 2 ? -1 : 1);

/** -1 for a point left of the origin, otherwise 1. */
export const sideward = ({ x }: Point): number => (x < 0 ? -1 : 1);

/** Rises from 0 to 1 and falls back as `t` goes from 0 to 1. */
export const hump = (t: number): number => Math.max(0, Math.sin(t * Math.PI));

export function step(from: Point, angle: number, length: number): Point {
  return shift(from, Math.sin(angle * RADIANS) * length, -Math.cos(angle * RADIANS) * length);
}

/** `count` values, made as `t` runs evenly from 0 to 1. A single value is made at the middle. */
export function series<T>(count: number, make: (t: number, index: number) => T): T[] {
  const total = Math.round(count);
  const values: T[] = [];
  for (let index = 0; index < total; index++)
    values.push(make(total > 1 ? index / (total - 1) : 0.5, index));
  return values;
}

/** Scales (x by `widen` more than y), then turns, then moves to `origin`. */
export function placing(origin: Point, angle: number, scale = 1, widen = 1): Warp {
  const cos = Math.cos(angle * RADIANS) * scale;
  const sin = Math.sin(angle * RADIANS) * scale;
  return ({ x, y }) =>
    pt(origin.x + x * widen * cos - y * sin, origin.y + x * widen * sin + y * cos);
}

/** Bends whatever stands above the origin to the right, by `degrees` in every 100 of height. */
export function bending(degrees: number): Warp {
  const radius = 100 / (degrees * RADIANS);
  return (point) => {
    if (point.y >= 0 || Math.abs(degrees) < 1) return point;
    const turn = -point.y / radius;
    const arm = radius - point.x;
    return pt(radius - arm * Math.cos(turn), -arm * Math.sin(turn));
  };
}

export function boxAround(paths: readonly (readonly Point[])[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const path of paths) {
    for (const { x, y } of path) {
      if (x < box.left) box.left = x;
      if (x > box.right) box.right = x;
      if (y < box.top) box.top = y;
      if (y > box.bottom) box.bottom = y;
    }
  }
  return box;
}

/** The point that lies the fraction `across` from the left of a box and `down` from its top. */
export function within(box: Box, across: number, down: number): Point {
  return pt(lerp(box.left, box.right, across), lerp(box.top, box.bottom, down));
}
