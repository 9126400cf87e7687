/** Fur, bark, leaves and small lives that the wild subjects share. */

import {
  DEGREE,
  type Line,
  lengthOf,
  lines,
  type Place,
  type Point,
  placed,
  type Shape,
  spaced,
  steps,
  times,
} from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import { along, oval, repeated, ribbon, spots } from "../../../figure/pen/shapes.ts";
import { stippling } from "../../../figure/pen/tone.ts";

/** Places strewn over an area, `density` to the square unit, crowded into its shade by `bias`. */
export function strewn(pen: Pen, area: Shape, density: number, bias = 1): Place[] {
  return stippling(lines(area), density, bias, pen.chance)
    .flat()
    .map(([x, y]) => ({ x, y, turn: pen.chance() * 360 }));
}

/** Short hairs over an area, lying toward `angle`. */
export function fur(pen: Pen, area: Shape, angle: number, density: number, length = 8): void {
  const places = strewn(pen, area, density, 1.5).map((place) => ({
    ...place,
    turn: angle + (pen.chance() - 0.5) * 26,
    scale: length / 8,
  }));
  pen.line(repeated("M-4 0L0-0.7 4 0", places), 0.7);
}

/** An outline with its edge drawn out into locks of hair, each about `size` long. */
export function shaggy(pen: Pen, shape: Shape, size = 6): Line[] {
  return lines(shape).map((line) =>
    along([line], Math.ceil(lengthOf(line) / size)).map((place, index): Point => {
      const out = index % 2 ? size * (0.2 + pen.chance() * 0.5) : 0;
      return placed([[[out * 1.4, -out]]], place)[0]?.[0] ?? [0, 0];
    }),
  );
}

/** A part in shadow, such as a leg on the far side. */
export function dusky(pen: Pen, shape: Shape, angle = -55): void {
  pen.solid(shape, 0);
  pen.hatch(shape, 1.7, angle);
}

export function beady(pen: Pen, x: number, y: number, radius = 3.4): void {
  pen.black(oval(x, y, radius * 1.15, radius));
  pen.glint([[[x - radius / 3, y - radius / 3]]], radius / 2);
}

/** A tuft of grass at each point of some path data. */
export function tufts(pen: Pen, where: string): void {
  for (const place of spots(where)) {
    const blades = times(6, (blade) =>
      placed("M0 0Q-1-12 4-22", {
        x: blade * 2.5 - 6,
        turn: blade * 13 - 38,
        scale: 0.5 + pen.chance() * 0.6,
      }),
    );
    pen.cut(placed(blades.flat(), place), 1.1);
  }
}

/** A trunk or bough along each line, with its bark. */
export function bough(pen: Pen, shape: Shape, from: number, to: number): void {
  for (const line of lines(shape)) {
    const width = (share: number) => from + (to - from) * share;
    pen.solid([ribbon(line, (share) => width(share) + pen.chance() * 2)], (from + to) / 7);
    const places = along([line], Math.ceil((lengthOf(line) * (from + to)) / 170) + 2).slice(1, -1);
    const furrows = places.flatMap((place, index) => {
      const y = (pen.chance() - 0.5) * width(index / places.length) * 0.8;
      return placed(placed("M-8 0L-2 1 3-0.6 8 0", { y }), place);
    });
    pen.line(furrows, 0.9);
  }
}

/** Bare twigs that fork `forks` times from a place. A turn of 0 is straight up. */
export function twigs(pen: Pen, place: Place, length: number, forks: number): void {
  const { x = 0, y = 0, turn = 0 } = place;
  const end = { x: x + length * Math.sin(turn * DEGREE), y: y - length * Math.cos(turn * DEGREE) };
  const crook = (pen.chance() - 0.5) * length * 0.3;
  pen.line(placed(`M0 0L${crook} ${-length / 2} 0 ${-length}`, place), 0.7 + forks * 0.75);
  if (!forks) return;
  for (const side of [-1, 1]) {
    const next = { ...end, turn: turn + side * (14 + pen.chance() * 26) };
    twigs(pen, next, length * (0.55 + pen.chance() * 0.25), forks - 1);
  }
}

/** A mass of leaves. */
export function foliage(pen: Pen, x: number, y: number, rx: number, ry = rx * 0.68): void {
  const rim = spaced(oval(x, y, rx, ry).flat(), Math.ceil(rx / 2.2)).map(
    ([px, py], index): Point => {
      const share = index ? 0.86 + pen.chance() * 0.24 : 1;
      return [x + (px - x) * share, y + (py - y) * share];
    },
  );
  const lobes = steps([...rim.slice(0, -1), ...rim.slice(0, 1)]).flatMap(([a, b]) => {
    const bulge = [
      (a[0] + b[0]) / 2 + (b[1] - a[1]) * 0.7,
      (a[1] + b[1]) / 2 - (b[0] - a[0]) * 0.7,
    ];
    return lines(`M${fixed(a)}Q${fixed(bulge)} ${fixed(b)}`).flat();
  });
  pen.solid([lobes], Math.min(7, rx / 4));
  const places = strewn(pen, oval(x, y, rx * 0.88, ry * 0.88), 0.014, 2.2);
  const hanging = places.map((place) => ({ ...place, turn: pen.chance() * 50 - 35 }));
  pen.line(repeated("M-4-1L-2 2 1 2 3-1", hanging), 1.2);
}

function fixed(point: readonly number[]): string {
  return point.map((value) => value.toFixed(1)).join(" ");
}

/** Leaves on alternate sides of each line. */
export function leafy(pen: Pen, stem: Shape, count: number, size = 1): void {
  pen.line(stem, 1.6);
  const places = along(stem, count).map((place, index) => ({
    ...place,
    turn: (place.turn ?? 0) + (index % 2 ? 50 : -50) + pen.chance() * 20,
    scale: size * (0.8 + pen.chance() * 0.3),
  }));
  pen.at(places, () => {
    pen.solid("M0 0Q8-11 24 0Q10 10 0 0", 0);
    pen.black("M0 0H24Q10 10 0 0");
  });
}

/** A flower of five petals, about twenty across, at each place. */
export function florets(pen: Pen, places: Place[]): void {
  const petals = times(5, (petal) => placed("M-2-3L-5-7-3-10H3L5-7", { turn: petal * 72 }).flat());
  pen.at(places, () => {
    pen.solid([[...petals.flat(), [-2, -3]]], 0);
    pen.black(oval(0, 0, 2.2));
  });
}

/** A winged insect, about thirty long and flying to the right, at each place. */
export function fliers(pen: Pen, places: Place[]): void {
  pen.at(places, () => {
    pen.blank("M3-2Q-16-24-2-19Q5-14 3-2");
    pen.black(lines("M0 0Q-6-8-18 2Q-5 9 0 0", oval(4, 0, 4.5), oval(11, 1, 3)));
    pen.glint("M-5-3V4M-10-2V4", 1.2);
    pen.line("M12-1L17-7M4 3L2 10M6 3L9 9", 0.8);
  });
}

/** A heap of earth. */
export function mound(pen: Pen, shape: Shape): void {
  pen.bare(() => pen.solid(shape, 7));
  pen.stipple(shape, 0.04);
  pen.line(repeated("M-3 1L-1-2 3-1 2 2Z", strewn(pen, shape, 0.003)), 1);
}

/** A bough overhead, for something to hang from. */
export function perch(pen: Pen): void {
  pen.bare(() => {
    bough(pen, "M-134-112Q-20-144 118-128", 20, 3);
    leafy(pen, "M84-130Q114-110 120-70M-134-112Q-124-140-84-150M-128-118Q-104-104-104-76", 4, 1.2);
  });
}
