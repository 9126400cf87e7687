/** The edge of the block: arched above, and ragged where the graver left off. */

import { type Line, lines, type Point, spaced } from "../../figure/pen/path.ts";
import { box, oval, symmetric } from "../../figure/pen/shapes.ts";
import type { Chance } from "../../random.ts";
import { between } from "./scatter.ts";
import { PAPER, Sheet } from "./stage.ts";

const [OUTLINE = []] = symmetric("M0-184C84-184 144-156 144-84V150C144 194 100 202 0 202");

/** The edge, or a line `inset` within it, in `count` points. It wavers by `waver`. */
export function edge(chance: Chance, inset: number, count: number, waver: number): Line {
  const [slow, quick] = [chance() * 7, chance() * 7];
  return spaced(OUTLINE, count).map(([x, y], index): Point => {
    const angle = (index / (count - 1)) * 2 * Math.PI;
    const reach = inset + (waver * (Math.sin(angle * 5 + slow) + Math.sin(angle * 13 + quick))) / 2;
    return [x * (1 - reach / 144), 9 + (y - 9) * (1 - reach / 193)];
  });
}

/** Bare paper over all that lies outside the picture. */
export function margin(chance: Chance): string {
  const sheet = new Sheet(chance);
  const torn = edge(chance, 2, 200, 2.4).map(([x, y], index): Point => [
    x + (index % 2 ? 1 : -1) * between(chance, 0, 2),
    y,
  ]);
  sheet.tint(lines(box(-400, -400, 800, 800), [torn]), PAPER, 1);
  return sheet.markup();
}

/** Veils the middle of a sheet by degrees, so that a subject stands clear of it. */
export function hush(sheet: Sheet, strength: number): void {
  for (const size of [1, 0.84, 0.68]) {
    sheet.tint(oval(0, 18, 124 * size, 156 * size), PAPER, strength);
  }
}
