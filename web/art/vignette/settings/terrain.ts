/** The sky and the ground of the open air, and the stones that lie about. */

import { type Line, lines, type Place, type Point, times } from "../../figure/pen/path.ts";
import type { Pen } from "../../figure/pen/pen.ts";
import { box, repeated } from "../../figure/pen/shapes.ts";
import { ACROSS, between, streaks, strewn } from "./scatter.ts";
import { INK, PAPER, type Stage } from "./stage.ts";

const TUFT = "M-2 0L-6-6M0 0L-1-10M2 0L4-8M4 0L9-4";
const CLOUD = "M-44 0Q-40-10-28-9C-26-26-2-28 2-16C12-24 28-16 26-8Q42-10 48 0";
export const BIRD = "M-6-2Q-2-4 0 0Q2-5 7-4";

/** A ruled sky with clouds left bare. */
export function heavens({ sky, chance }: Stage, colour = "blue"): void {
  const clouds = times(3, (index) => ({
    x: (index % 2 ? 1 : -1) * between(chance, 10, 90),
    y: -124 + index * 52,
    scale: between(chance, 0.9, 1.3) - index * 0.15,
  }));
  for (const bottom of [110, -10, -90]) sky.tint(box(-156, -196, 312, 196 + bottom), colour, 0.06);
  sky.rule(streaks(chance, box(-150, -186, 300, 170), 5, 150, 0.8), INK, 0.5, 0.45);
  sky.tint(repeated(CLOUD, clouds), PAPER, 1);
  sky.rule(repeated(`${CLOUD}M-52 0H30M-20 3H56`, clouds), INK, 0.5, 0.8);
}

/** Open ground, from a line at about `y` to the foot of the plate. */
export function ground({ land, chance }: Stage, wash: string, y = 92): void {
  const [left, right] = [y + between(chance, -8, 4), y + between(chance, -4, 8)];
  land.draw((pen) => {
    pen.solid(`M-160 ${left}C-50 ${y - 10} 50 ${y + 8} 160 ${right}V220H-160Z`, 0);
    pen.fine(streaks(chance, box(-150, y + 8, 300, 110), 6, 70, 0.3));
  }, wash);
}

/** Grass over the ground, and some taller before the subject's feet. */
export function turf({ land, front, chance }: Stage): void {
  land.rule(repeated(TUFT, strewn(chance, 16, ACROSS, [102, 196], [0.4, 1.1])), INK, 0.75);
  front.rule(repeated(TUFT, strewn(chance, 5, [-120, 120], [172, 194], [1, 1.6])), INK, 1);
}

/** Stones, each about twenty across at full size. */
export function stones(pen: Pen, places: Place[]): void {
  for (const place of places) {
    const ridge: Point = [between(pen.chance, 0, 5), between(pen.chance, -15, -9)];
    const shoulder: Point = [9, between(pen.chance, -10, -5)];
    const shaded: Line = [ridge, shoulder, [11, -1], [3, 2]];
    pen.at(place, () => {
      pen.solid([[[-10, 0], [-11, -5], [-5, -11], ...shaded, [-10, 0]]], 0);
      pen.hatch([[...shaded, [1, -5]]], 1.9, 65);
      if ((place.scale ?? 1) > 1.5) pen.line(lines("M-11-5L1-5 3 2", [[[1, -5], ridge]]), 0.9);
    });
  }
}

/** Small stones, too slight to hide what is behind them. */
export function pebbles(pen: Pen, places: Place[]): void {
  pen.line(repeated("M-9 0L-7-6 1-9 7-5 9 0ZM1-9L3 0M5-5L6 0", places), 0.8);
}
