/**
 * Draws a plant as an engraved plate. The art words describe a `Plant`; its habit grows it
 * from organs; features alter that; and the result is laid out on the page and printed.
 */
import { stagePlant } from "./features/index.ts";
import { grow } from "./habits/index.ts";
import { print } from "./ink/print.ts";
import { drawBorder } from "./page/border.ts";
import { arrange } from "./page/layout.ts";
import { drawLens } from "./page/lens.ts";
import { Plant } from "./plant.ts";

/**
 * The inner markup of an SVG with viewBox "0 0 300 400", inked in `currentColor` on `var(--paper)`.
 * Missing keys take defaults and unknown words are ignored. `ring` runs from 1, ordinary, to 6.
 */
export function drawPlant(art: Record<string, string[]>, seed: string, ring: number): string {
  const plant = new Plant(art, seed, ring);
  grow(plant);
  const { marks, lens } = arrange(stagePlant(plant));
  return print([...drawBorder(plant), ...marks, ...drawLens(plant, lens)]);
}
