/** Trees, bushes and herbs. */

import { type Line, lines, mix, type Place, type Point, times } from "../../figure/pen/path.ts";
import type { Pen } from "../../figure/pen/pen.ts";
import { along, box, enclosed, oval, repeated, ribbon, rungs } from "../../figure/pen/shapes.ts";
import { shading, stippling } from "../../figure/pen/tone.ts";
import { between, billowed } from "./scatter.ts";

/** A mass of leaves. */
export function leafage(pen: Pen, x: number, y: number, rx: number, ry: number): void {
  const area = billowed(pen.chance, oval(x, y, rx, ry), 9 + rx / 6);
  pen.solid(area, 0);
  pen.fine(shading(oval(x, y, rx, ry), ry * 0.8, -50, pen.chance));
  const leaves = stippling(oval(x, y, rx * 0.9, ry * 0.85), 0.0045, 1.2, pen.chance).flat();
  const places = leaves.map(([x, y]) => ({ x, y, turn: between(pen.chance, -40, 40) }));
  pen.line(repeated("M-4-1L-2 2 0 0 2 2 4-1", places), 0.8);
}

/** Masses of leaves, about each point of some path data. */
export function thicket(pen: Pen, where: string, radius: number): void {
  for (const [x, y] of lines(where).flat()) {
    const size = radius * between(pen.chance, 0.85, 1.15);
    leafage(pen, x + between(pen.chance, -6, 6), y, size, size * 0.66);
  }
}

/** A trunk between two sides, each drawn from the foot up. */
export function trunk(pen: Pen, left: string, right: string, furrows: number): void {
  const [up = [], down = []] = [lines(left).flat(), lines(right).flat()];
  const grain = rungs([up, down], 14);
  pen.solid([enclosed(up, down)], Math.min(7, furrows));
  const bark = times(furrows, (furrow) => {
    const share = ((furrow + 0.7) / (furrows + 0.4)) ** 0.7;
    const line = grain.map(([a = [0, 0], b = a]) =>
      mix(a, b, share + between(pen.chance, -0.03, 0.03)),
    );
    const knot = Math.floor(between(pen.chance, 3, 11));
    return [line.slice(0, knot), line.slice(knot)];
  });
  pen.line(bark.flat(), 0.85);
}

/** A bare, forking bough in solid ink. Its `turn` is from upright. */
export function bough(pen: Pen, place: Place, forks: number): void {
  const bend = between(pen.chance, -7, 7);
  const spine: Line = [
    [0, 1],
    [bend, -20],
    [0, -40],
  ];
  pen.at(place, () => {
    if (forks > 1) pen.black([ribbon(spine, (share) => 5 - share * 1.8)]);
    else pen.line([spine], 0.6 + forks * 0.6);
    for (const side of forks ? [-1, 1] : []) {
      const turn = side * between(pen.chance, 14, 44);
      bough(pen, { y: -40, turn, scale: between(pen.chance, 0.6, 0.8) }, forks - 1);
    }
  });
}

/** A fir, a hundred high. A far one is only a shape in hatching. */
export function fir(pen: Pen, place: Place): void {
  const tiers = (place.scale ?? 1) > 1 ? 11 : 6;
  const side = (sign: number) =>
    times(tiers, (tier): Point[] => {
      const share = (tier + 1) / tiers;
      const [reach, y] = [sign * 25 * share * between(pen.chance, 0.8, 1.15), -100 + 92 * share];
      return [
        [reach, y],
        [reach * 0.45, y - 2],
      ];
    }).flat();
  const outline: Line[] = [[[0, -102], ...side(1), ...side(-1).reverse(), [0, -102]]];
  const undersides = times(tiers, (tier): Line => {
    const [reach, y] = [(21 * (tier + 1)) / tiers, -101 + (92 * (tier + 1)) / tiers];
    return [
      [-reach, y],
      [-reach * 0.3, y - 3.5],
      [0, y - 1.5],
      [reach * 0.4, y - 5],
      [reach, y],
      [0, y + 0.5],
    ];
  });
  pen.at(place, () => {
    pen.black(box(-1.6, -12, 3.2, 13));
    pen.solid(outline, 0);
    pen.hatch(outline, 2.6, 80);
    if (tiers > 6) pen.black(undersides);
  });
}

/** A fern, about fifty high. */
export function fern(pen: Pen, place: Place): void {
  pen.at(place, () => {
    for (const frond of lines("M0 0Q-8-30-32-26M0 0Q-2-40 12-50M0 0Q14-26 38-18")) {
      const pinnae = along([frond], 9).map((at, index) => ({ ...at, scale: 1.15 - index / 9 }));
      pen.line(lines([frond], repeated("M3-7L0 0 3 7", pinnae.slice(2))), 1.1);
    }
  });
}
