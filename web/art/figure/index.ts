/** Catalogue plates of finds: one object, in ink, over a scale bar. */

import { seeded } from "../random.ts";
import { backdrop } from "./backdrop.ts";
import { OBJECTS } from "./objects/index.ts";
import { sherd } from "./objects/pottery.ts";
import { mounted } from "./pen/layer.ts";
import { Pen } from "./pen/pen.ts";
import { WASHES } from "./washes.ts";

/**
 * The inner markup of a plate, for the viewBox "0 0 300 400".
 * A figure word that has no drawing is shown as a potsherd.
 */
export function drawFigure(art: Record<string, string[]>, seed: string, ring: number): string {
  const draw = OBJECTS.get(art.figure?.[0] ?? "") ?? sherd;
  const pen = new Pen(seeded(seed), WASHES.get(art.tint?.[0] ?? ""));
  draw(pen);
  return mounted(backdrop(ring, pen.chance) + pen.markup());
}
