/** Wear, writing and ornament that many objects share. */

import {
  DEGREE,
  type Line,
  lengthOf,
  lines,
  type Place,
  type Point,
  placed,
  type Shape,
  times,
} from "./path.ts";
import type { Pen } from "./pen.ts";
import { along, oval, repeated, spots, upright } from "./shapes.ts";

/** Motifs for a frieze, each in the box 0..10. */
export const MEANDER = "M0 10V0H8V7H4V3.5M0 10H10";
export const TONGUES = "M1 0V6Q5 13 9 6V0M5 1V6";
export const ZIGZAG = "M0 10L5 0 10 10M3 10L5 6 7 10";
export const WAVES = "M0 9Q3 9 4 3Q6-1 8 3Q5 3 6 7Q7 9 10 9";

/** Invented alphabets. A letter is about six wide and ten high, about its own middle. */
const ALPHABETS = {
  carved: [
    "M-3 5L0-5 3 5ZM0 5V1",
    "M-3-5H3M0-5V5",
    "M3-5H-3L1 0-3 5H3",
    "M2 5V-5L-3-2 2 1",
    "M0-3L3 0 0 3-3 0ZM0-5V5",
    "M-3-5H3L-3 5H3Z",
    "M-3-4L0 0 3-4M0-5V5",
    "M-3-5L2-3V5M-3 0L2 2",
  ],
  penned: [
    "M-4 3L-2-2V3L1-2V3L4 1",
    "M-4 3Q3-9 0-8Q-3 5 4 2",
    "M2-2Q-4-2-2 3L2 0V3H4",
    "M-4 2Q3-1 0-2Q-4 4 4 2",
    "M-3-2Q-3 5 2-2Q2 11-2 7",
  ],
  wedged: [
    "M-2-5H2L0-2ZM0-2V5",
    "M-4-2V2L-1 0ZM-1 0H4",
    "M3-4L-2 0 3 4 0 0Z",
    "M-4-5V-1L-2-3H4M-4 1V5L-2 3H4",
  ],
};

/** Writes along each line of a shape, in letters `size` high. */
export function write(pen: Pen, rules: Shape, size: number, hand: keyof typeof ALPHABETS): void {
  const letters = ALPHABETS[hand].map((letter) => lines(letter));
  const text = lines(rules).flatMap((rule) =>
    along([rule], Math.max(2, Math.round(lengthOf(rule) / (size * 0.85)))).flatMap((place) => {
      // A pick past the last letter is a space.
      const letter = letters[Math.floor(pen.chance() * (letters.length + 1))] ?? [];
      return placed(letter, { ...place, scale: size / 10 });
    }),
  );
  pen.line(text, size > 9 ? 1.1 : 0.75);
}

/** A crack that wanders from a point, roughly toward `angle`, and forks once. */
export function crack(pen: Pen, x: number, y: number, angle: number, length: number): void {
  const wander = ([fromX, fromY]: Point, bearing: number, reach: number): Line =>
    times(7, (step): Point => {
      const aside = step ? (pen.chance() - 0.5) * Math.min(7, reach / 4) : 0;
      const [cos, sin] = [Math.cos(bearing * DEGREE), Math.sin(bearing * DEGREE)];
      const ahead = (reach * step) / 6;
      return [fromX + ahead * cos - aside * sin, fromY + ahead * sin + aside * cos];
    });
  const main = wander([x, y], angle, length);
  pen.line([main.slice(0, 4)], 1.3);
  pen.fine([main, wander(main[3] ?? [x, y], angle + 38, length * 0.4)]);
}

/** A blotch of rust, salt or stain at each point of some path data. */
export function blotch(pen: Pen, where: string, radius: number): void {
  pen.at(spots(where), () => {
    pen.stipple(oval(0, 0, radius, radius * 0.8), 0.08);
    pen.stipple(oval(1, 1, radius / 2), 0.35);
  });
}

/** Round heads, so many to each line: rivets, pearls or beading. */
export function studs(pen: Pen, shape: Shape, count: number, radius = 2.2): void {
  const places = upright(along(shape, count));
  pen.blank(repeated(oval(0, 0, radius), places));
  const shade = placed("M8-3Q8 8-3 8", { scale: radius / 10 });
  pen.line(repeated(shade, places));
}

/** A chain of `count` links, by turns face on and edge on. */
export function chain(pen: Pen, path: string, count: number): void {
  const half = (lengthOf(lines(path).flat()) / (count - 1)) * 0.74;
  const wire = half * 0.3;
  const places = along(path, count);
  const link = lines(oval(0, 0, half, half * 0.62), oval(0, 0, half - wire, half * 0.62 - wire));
  const every = (parity: number) => places.filter((_, index) => index % 2 === parity);
  for (const links of [
    repeated(link, every(0)),
    repeated(oval(0, 0, half, wire * 0.7), every(1)),
  ]) {
    if (half > 9) pen.solid(links, 2);
    else pen.blank(links);
  }
}

/** A twisted cord. */
export function cord(pen: Pen, path: Shape, width = 5): void {
  for (const line of lines(path)) {
    pen.rod([line], width);
    const twist = placed("M-4-5L4 5", { scale: width / 10 });
    pen.line(repeated(twist, along([line], Math.ceil(lengthOf(line) / width) + 1)), 0.9);
  }
}

/** Short dashes, `count` to each line: a seam, or the outline of something that is not there. */
export function stitch(pen: Pen, seam: Shape, count: number, weight = 0.9): void {
  pen.line(repeated("M-2 0H2", along(seam, count)), weight);
}

/** A cut stone in a collet. */
export function gem(pen: Pen, x: number, y: number, radius: number): void {
  pen.at({ x, y, scale: radius / 10 }, () => {
    pen.solid(oval(0, 0, 13), 2);
    pen.black(oval(0, 0, 9.5));
    pen.glint("M-6 0Q-6-6 0-6", radius / 5);
  });
}

/** A flame whose foot is at (x, y). */
export function flame(pen: Pen, x: number, y: number, height: number): void {
  pen.at({ x, y, scale: height / 50 }, () => {
    pen.blank("M0 0C-20-6-8-26-2-34Q2-42 1-50C10-34 20-6 0 0");
    pen.cut("M0 0C20-6 10-34 1-50", 1.6);
    pen.hatch("M0-1C-8-6-3-14 1-24C4-14 8-5 0-1", 1.4, 90);
  });
}

/** A curl of smoke or wool, about fifty across. */
export function puff(pen: Pen, place: Place): void {
  pen.at(place, () => {
    pen.blank("M-18 10C-32-2-18-18-8-14C-2-30 20-22 18-8C32 0 20 20 8 16Q-6 28-18 10");
    pen.fine("M-8-14Q0-11 0-4M18-8Q10-8 8-2M8 16Q10 9 4 6M-18 10Q-10 12-7 6M-12 14Q-4 19 2 14");
  });
}

/** A small walking figure, about forty high, with its feet at the origin. */
export const WALKER =
  "M-3 0H-9Q-8-6-5-11L-8-12Q-5-20-4-26L-8-21-9-16-11-17Q-11-27-4-31L-1-33C-6-36-3-42 1-41" +
  "Q4-41 4-38L5-36 3-33 2-32Q5-31 8-25L14-29 15-27 8-21 4-25Q4-18 7-12L5-11 7-2 12 0H5L0-10-6-2Z";

/** A sprig of leaves along each line. */
export function sprig(pen: Pen, stem: Shape, count: number, size = 1): void {
  const leaves = placed("M0 0Q2-9 12-9Q10-1 0 0M0 0Q2 9 12 9Q10 1 0 0", { scale: size });
  pen.fine(stem);
  pen.line(repeated(leaves, along(stem, count)), 0.8);
}
