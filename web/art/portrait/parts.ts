/** Shapes and strokes that the face, the dresses and the traits share. */

import {
  type Line,
  lines,
  mix,
  ORIGIN,
  type Point,
  type Shape,
  spaced,
  steps,
  times,
} from "../figure/pen/path.ts";
import type { Pen } from "../figure/pen/pen.ts";
import type { Easel } from "./easel.ts";

export const COAT =
  "M-24 62Q-40 80-78 90C-106 96-116 112-118 140L-70 180H70L120 140C118 110 108 92 82 85Q54 76 40 56Z";
export const NECK = "M-24 40Q-20 62-26 78L-4 112 44 72Q38 44 44 4Z";
export const LEAF = "M0 0C4-11 18-12 30 0C18 12 4 11 0 0";
export const DROP = "M0-10C2-4 6 0 6 4C6 12-6 12-6 4C-6 0-2-4 0-10";

/** A head and neck that face left. */
export const PROFILE =
  "M30 96Q22 60 40 30C70-10 66-88 4-90C-28-90-44-70-46-44Q-48-34-44-26L-61 4Q-61 10-49 12" +
  "L-52 23-46 27-50 32Q-44 37-46 46Q-47 60-30 58L-12 54Q-6 76-16 96Z";

/** Lines that run with two rails, from the one to the other. */
export function flow(rails: Shape, count: number): Line[] {
  const [first = [], last = []] = lines(rails).map((rail) => spaced(rail, 14));
  return times(count, (line) =>
    first.map((point, index) => mix(point, last[index] ?? ORIGIN, (line + 0.5) / count)),
  );
}

/** An outline of `count` bulges, for wool, moss or curls. They stand out of a clockwise line. */
export function scalloped(shape: Shape, count: number): Line[] {
  return lines(shape).map((line) =>
    steps(spaced(line, count + 1)).flatMap(([from, to]) =>
      times(5, (step): Point => {
        const angle = (step / 4) * Math.PI;
        const [x, y] = mix(from, to, (1 - Math.cos(angle)) / 2);
        const out = Math.sin(angle) * 0.4;
        return [x + (to[1] - from[1]) * out, y - (to[0] - from[0]) * out];
      }),
    ),
  );
}

/** Each line broken into `count` dashes. */
export function dashed(shape: Shape, count: number): Line[] {
  return lines(shape).flatMap((line) => {
    const points = spaced(line, count * 2);
    return times(count, (dash) => points.slice(dash * 2, dash * 2 + 2));
  });
}

/** Solid black, with a pale edge to part it from a dark ground. */
export function sable(pen: Pen, shape: Shape): void {
  pen.glint(shape, 2.4);
  pen.black(shape);
  pen.line(shape);
}

/** An eye with no lids. */
export function eyeball(easel: Easel, white: Shape, iris: Shape, colour: string): void {
  easel.paint(white, "ivory");
  easel.paint(iris, colour);
  easel.pen().line(white, 1.8);
}

/** The back of a closed hand with its cuff, about fifty across. */
export function fist(pen: Pen): void {
  pen.solid("M-18 18L-16 64H26L20 14Z", 8);
  pen.solid("M-22-14Q0-28 20-20C32-6 28 14 18 28Q0 34-16 26Z", 6);
  pen.rod("M2-17Q-14-22-24-15M2-6Q-16-11-27-4M2 5Q-16 0-26 7M2 16Q-12 12-22 17", 11, 10);
  pen.solid("M-1-20Q10-22 12-8V20H0Q5 14 0 11Q6 5 0-1Q6-6 0-12Q3-16-1-20", 0);
  pen.rod("M18-8Q12-30-8-26", 14, 10);
  sable(pen, "M-20 38Q2 44 26 34L30 68H-20Z");
}
