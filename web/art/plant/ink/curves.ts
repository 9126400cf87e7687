/**
 * Curves are the control points of quadratic B-splines: the ink rounds every corner, unless the
 * point is given twice.
 */
import {
  boxAround,
  clamp,
  distance,
  heading,
  lerp,
  mix,
  ORIGIN,
  type Point,
  type Pose,
  pose,
  pt,
  series,
  step,
} from "./geometry.ts";

export type Curve = readonly Point[];

/** A point of a curve; an index past either end gives that end. */
export const pointOf = (curve: Curve, index: number): Point =>
  curve[clamp(index, 0, curve.length - 1)] ?? ORIGIN;

/** Reads a curve written as "x,y x,y! x,y", where "!" marks a sharp corner. */
export function trace(text: string): Curve {
  return text
    .trim()
    .split(/\s+/)
    .flatMap((pair) => {
      const [x = 0, y = 0] = pair.split(",").map(Number.parseFloat);
      return pair.endsWith("!") ? [pt(x, y), pt(x, y)] : [pt(x, y)];
    });
}

export const flipped = (curve: Curve): Curve => curve.map(({ x, y }) => pt(-x, y));
export const cornered = (curve: Curve): Curve => curve.flatMap((point) => [point, point]);

/** A whole outline from its right half. */
export function symmetric(half: Curve | string): Curve {
  const right = typeof half === "string" ? trace(half) : half;
  return [...right, ...flipped(right).toReversed()];
}

/** The control points whose spline is the unit circle. */
const OCTAGON = series(8, (t) => step(ORIGIN, t * 315, 1.082));

export function oval(centre: Point, rx: number, ry = rx): Curve {
  return OCTAGON.map(({ x, y }) => pt(centre.x + x * rx, centre.y + y * ry));
}

/** Part of an ellipse, between two angles. */
export function arc(centre: Point, rx: number, ry: number, from: number, to: number): Curve {
  return series(3 + Math.abs(to - from) / 22, (t) => {
    const { x, y } = step(ORIGIN, lerp(from, to, t), 1);
    return pt(centre.x + x * rx, centre.y + y * ry);
  });
}

export function starburst(centre: Point, rays: number, outer: number, inner: number): Curve {
  return series(rays, (_, index) => {
    const tip = step(centre, (index * 360) / rays, outer);
    return [tip, tip, step(centre, ((index + 0.5) * 360) / rays, inner)];
  }).flat();
}

/** A walk of `length` whose direction has turned by `turn(t)` when the fraction `t` is done. */
export function walk(from: Pose, length: number, turn: (t: number) => number, steps = 10): Curve {
  let here: Point = from;
  const onward = series(steps, (t) => {
    here = step(here, from.angle + turn(t), length / steps);
    return here;
  });
  return [from, ...onward];
}

/** Runs out nearly straight, then winds up; `turns` is negative to wind to the left. */
export function coil(from: Pose, length: number, turns: number): Curve {
  return walk(from, length, (t) => turns * 360 * t ** 3, 10 + Math.ceil(Math.abs(turns) * 12));
}

/** One round of corner cutting, which brings the points close to the line that is inked. */
export function refined(curve: Curve, closed = false): Curve {
  const points: Point[] = closed ? [] : [pointOf(curve, 0)];
  for (let index = 0; index < curve.length - (closed ? 0 : 1); index++) {
    const [a, b] = [pointOf(curve, index), pointOf(curve, (index + 1) % curve.length)];
    points.push(mix(a, b, 0.25), mix(a, b, 0.75));
  }
  return closed ? points : [...points, pointOf(curve, curve.length)];
}

export function lengthOf(curve: Curve): number {
  return curve.reduce((sum, point, index) => sum + distance(pointOf(curve, index - 1), point), 0);
}

/** The pose at the fraction `t` of a curve's points. */
export function along(curve: Curve, t: number): Pose {
  const place = t * (curve.length - 1);
  const at = (offset: number): Point => {
    const index = Math.floor(place + offset);
    return mix(pointOf(curve, index), pointOf(curve, index + 1), place + offset - index);
  };
  return pose(at(0), heading(at(-0.5), at(0.5)));
}

/** `count` poses at equal distances along a curve, from end to end. */
export function spaced(curve: Curve, count: number): Pose[] {
  const total = lengthOf(curve);
  let index = 0;
  let passed = 0;
  const span = (): number => distance(pointOf(curve, index), pointOf(curve, index + 1));
  return series(count, (t) => {
    while (index < curve.length - 2 && passed + span() < t * total) {
      passed += span();
      index++;
    }
    return along(curve, (index + (t * total - passed) / (span() || 1)) / (curve.length - 1));
  });
}

/** The curve that runs `offset(t)` to the right of a spine. */
export function beside(spine: Curve, offset: (t: number) => number): Curve {
  return series(spine.length, (t) => {
    const here = along(spine, t);
    return step(here, here.angle + 90, offset(t));
  });
}

/** The outline of a spine given the thickness `width(t)`. */
export function tube(spine: Curve, width: (t: number) => number): Curve {
  const bank = (side: number): Curve => {
    const edge = beside(spine, (t) => (side * width(t)) / 2);
    return [pointOf(edge, 0), ...edge, pointOf(edge, edge.length)];
  };
  return [...bank(1), ...bank(-1).toReversed()];
}

/** Where level lines, `gap` apart, enter and leave a polygon. */
export function chords(polygon: Curve, gap: number): [Point, Point][] {
  const { top, bottom } = boxAround([polygon]);
  const found: [Point, Point][] = [];
  for (let y = top + gap / 2; y < bottom; y += gap) {
    const crossings: number[] = [];
    let a = pointOf(polygon, polygon.length);
    for (const b of polygon) {
      if (a.y < y !== b.y < y) crossings.push(lerp(a.x, b.x, (y - a.y) / (b.y - a.y)));
      a = b;
    }
    crossings.sort((p, q) => p - q);
    for (let index = 1; index < crossings.length; index += 2) {
      found.push([pt(crossings[index - 1] ?? 0, y), pt(crossings[index] ?? 0, y)]);
    }
  }
  return found;
}

/** Where a ray first meets a curve; its own start if it never does. */
export function strike(from: Point, angle: number, curve: Curve): Point {
  const aim = step(ORIGIN, angle, 1);
  const aside = ({ x, y }: Point): number => (x - from.x) * aim.y - (y - from.y) * aim.x;
  let nearest = Infinity;
  let a = pointOf(curve, 0);
  for (const b of curve) {
    if (aside(a) < 0 !== aside(b) < 0) {
      const hit = mix(a, b, aside(a) / (aside(a) - aside(b)));
      const ahead = (hit.x - from.x) * aim.x + (hit.y - from.y) * aim.y;
      if (ahead > 0.5) nearest = Math.min(nearest, ahead);
    }
    a = b;
  }
  return Number.isFinite(nearest) ? step(from, angle, nearest) : from;
}
