/** Shapes that are easier to reckon than to write out. Angles run clockwise from east. */

import {
  DEGREE,
  heading,
  type Line,
  lengthOf,
  lines,
  mix,
  ORIGIN,
  type Place,
  type Point,
  placed,
  type Shape,
  spaced,
  times,
} from "./path.ts";

function polar(x: number, y: number, radius: number, angle: number): Point {
  return [x + radius * Math.cos(angle * DEGREE), y + radius * Math.sin(angle * DEGREE)];
}

export function arc(x: number, y: number, rx: number, ry: number, from = 0, to = 180): Line[] {
  const count = Math.ceil((Math.sqrt(Math.max(rx, ry) + 1) * Math.abs(to - from)) / 70);
  return [
    times(count + 1, (index) => {
      const [cos, sin] = polar(0, 0, 1, from + ((to - from) * index) / count);
      return [x + rx * cos, y + ry * sin];
    }),
  ];
}

export function oval(x: number, y: number, rx: number, ry = rx): Line[] {
  return arc(x, y, rx, ry, 0, 360);
}

/** Circles about one centre. Two of them, as an area, make a hoop. */
export function circles(x: number, y: number, ...radii: number[]): Line[] {
  return radii.flatMap((radius) => oval(x, y, radius));
}

export function box(x: number, y: number, width: number, height: number): Line[] {
  return lines(`M${x} ${y}H${x + width}V${y + height}H${x}Z`);
}

/** A shape and its reflection in the upright axis. */
export function paired(shape: Shape): Line[] {
  return lines(shape, placed(shape, { wide: -1 }));
}

/** The outline of what lies between two lines that run the same way. */
export function enclosed(one: Line, other: Line): Line {
  return [...one, ...other.toReversed(), ...one.slice(0, 1)];
}

/** The whole outline of something, from its right half. */
export function symmetric(half: Shape): Line[] {
  const [right = [], left = []] = paired(half);
  return [enclosed(right, left)];
}

/** The outline of a stroke whose width depends on the share of its length gone. */
export function ribbon(line: Line, width: (share: number) => number): Line {
  const spine = spaced(line, Math.ceil(Math.sqrt(lengthOf(line)) * 1.1 + line.length / 4) + 1);
  const side = (angle: number) =>
    spine.map(([x, y], index) =>
      polar(x, y, width(index / (spine.length - 1)) / 2, heading(spine, index) / DEGREE + angle),
    );
  return enclosed(side(90), side(-90));
}

/** Places spaced evenly along a shape's lines, each turned to face the way its line runs. */
export function along(shape: Shape, count: number): Place[] {
  return lines(shape).flatMap((line) => {
    const points = spaced(line, count);
    return points.map(([x, y], index) => ({ x, y, turn: heading(points, index) / DEGREE }));
  });
}

/** Places spaced evenly round a circle from its top, each with its own top outward. */
export function around(x: number, y: number, radius: number, count: number): Place[] {
  return times(count, (index) => {
    const turn = (360 * index) / count;
    const point = polar(x, y, radius, turn - 90);
    return { x: point[0], y: point[1], turn };
  });
}

/** A place at each point of some path data. */
export function spots(data: string): Place[] {
  return lines(data).flatMap((line) => line.map(([x, y]) => ({ x, y })));
}

/** The same places, none of them turned. */
export function upright(places: Place[]): Place[] {
  return places.map(({ x, y }) => ({ x, y }));
}

export function scaled(places: Place[], scale: number): Place[] {
  return places.map((place) => ({ ...place, scale }));
}

export function repeated(motif: Shape, places: Place[]): Line[] {
  const parsed = lines(motif);
  return places.flatMap((place) => placed(parsed, place));
}

/** Lines strung between the first two lines of a shape, sagging by `sag`. */
export function rungs(rails: Shape, count: number, sag = 0): Line[] {
  const [left = [], right = []] = lines(rails).map((rail) => spaced(rail, count));
  const pieces = sag ? 6 : 1;
  return left.map((start, rung) =>
    times(pieces + 1, (index) => {
      const share = index / pieces;
      const [x, y] = mix(start, right[rung] ?? ORIGIN, share);
      return [x, y + 4 * sag * share * (1 - share)];
    }),
  );
}

export function rays(x: number, y: number, inner: number, outer: number, count: number): Line[] {
  return repeated(`M0 0V${inner - outer}`, around(x, y, inner, count));
}

/** A closed outline that steps through `radii` in turn, `count` times round: a star or a cog. */
export function toothed(x: number, y: number, count: number, ...radii: number[]): Line[] {
  const total = count * radii.length;
  const corner = (index: number) =>
    polar(x, y, radii[index % radii.length] ?? 0, (360 * index) / total - 90);
  return [times(total + 1, corner)];
}

export function spiral(x: number, y: number, radius: number, turns: number): Line[] {
  const count = Math.ceil(turns * Math.sqrt(radius) * 5);
  const point = (share: number) =>
    polar(x, y, radius * (1 - 0.92 * share), 360 * turns * share - 90);
  return [times(count + 1, (index) => point(index / count))];
}
