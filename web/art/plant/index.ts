import { grow } from "./habits/index.ts";
import { print } from "./ink/print.ts";
import { arrange } from "./page/layout.ts";
import { drawLens } from "./page/lens.ts";
import { describe } from "./specimen.ts";

export function drawPlant(art: Record<string, string[]>, seed: string, ring: number): string {
  const specimen = describe(art, seed, ring);
  const plant = grow(specimen);
  const { marks, lens } = arrange([...plant.pen.marks, ...plant.front.marks]);
  return print([...marks, ...drawLens(specimen, lens)]);
}
