/** Catalogue plates of finds: one object, in ink, over a scale bar. */

import { seeded } from "../random.ts";
import { backdrop } from "./backdrop.ts";
import * as arms from "./objects/arms.ts";
import * as household from "./objects/household.ts";
import * as instruments from "./objects/instruments.ts";
import * as lights from "./objects/lights.ts";
import * as locks from "./objects/locks.ts";
import * as masonry from "./objects/masonry.ts";
import * as music from "./objects/music.ts";
import * as ornaments from "./objects/ornaments.ts";
import * as pottery from "./objects/pottery.ts";
import * as remains from "./objects/remains.ts";
import * as sculpture from "./objects/sculpture.ts";
import * as tableware from "./objects/tableware.ts";
import * as tools from "./objects/tools.ts";
import * as writings from "./objects/writings.ts";
import { mounted } from "./pen/layer.ts";
import { Pen } from "./pen/pen.ts";

/** Each file of objects exports one drawing for each figure word, under that word. */
const DRAWINGS = new Map<string, (pen: Pen) => void>(
  Object.entries({
    ...arms,
    ...household,
    ...instruments,
    ...lights,
    ...locks,
    ...masonry,
    ...music,
    ...ornaments,
    ...pottery,
    ...remains,
    ...sculpture,
    ...tableware,
    ...tools,
    ...writings,
  }),
);

/** Middling tones, so that each shows on both light and dark paper. */
const WASHES = new Map(
  Object.entries({
    white: "#d8d2c0",
    yellow: "#d9a514",
    orange: "#dd7a22",
    red: "#c4402c",
    pink: "#e07f92",
    violet: "#8a5fbf",
    blue: "#3f7fc0",
    green: "#4a9468",
    brown: "#96642f",
    black: "#55535a",
    silver: "#8fa0ac",
  }),
);

/**
 * The inner markup of a plate, for the viewBox "0 0 300 400".
 * A figure word that has no drawing is shown as a potsherd.
 */
export function drawFigure(art: Record<string, string[]>, seed: string, ring: number): string {
  const draw = DRAWINGS.get(art.figure?.[0] ?? "") ?? pottery.sherd;
  const pen = new Pen(seeded(seed), WASHES.get(art.tint?.[0] ?? ""));
  draw(pen);
  return mounted(backdrop(ring, pen.chance) + pen.markup());
}
