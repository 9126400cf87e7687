/** Cloth of several tones. */

import { lines, placed, type Shape } from "../../../../figure/pen/path.ts";
import type { Pen } from "../../../../figure/pen/pen.ts";
import { ribbon } from "../../../../figure/pen/shapes.ts";
import { hatching } from "../../../../figure/pen/tone.ts";

/** Black and white take no wash, and the rest do. */
export type Tone = "black" | "white" | "pale" | "grey" | "tweed" | "striped" | "checked";

/** Solid ink, with a hair of paper round it to part it from any ink behind. */
export function inked(pen: Pen, shape: Shape): void {
  pen.glint(shape, 1.5);
  pen.black(shape);
}

export function cloth(pen: Pen, tone: Tone, shape: Shape, folds: Shape = ""): void {
  const area = lines(shape);
  const troughs = lines(folds).map((fold) => ribbon(fold, (share) => 6 * Math.sin(share * 2.8)));
  if (tone === "black") {
    inked(pen, area);
    const rim = hatching(placed(area, { x: 1.5 }), 2.6, -25, placed(area, { x: 6, y: 1 }));
    pen.glint(rim, 0.45);
    pen.glint(folds, 0.7);
    return;
  }
  if (tone === "white") pen.bare(() => pen.solid(area, 2.5));
  else pen.solid(area, 6);
  if (tone === "grey") pen.line(hatching(area, 2.3, 80), 0.85);
  if (tone === "tweed") pen.stipple(area, 0.07);
  if (tone === "striped") pen.line(hatching(area, 4.6, 88), 1);
  if (tone === "checked") pen.line([...hatching(area, 7, 84), ...hatching(area, 7, -4)], 0.8);
  if (tone !== "white") pen.hatch(placed(troughs, { x: 2.5 }), 2.2, -35);
  pen.cut(folds, tone === "white" ? 0.7 : tone === "grey" ? 2 : 1.3);
}

/** Seams, lapels and buttons, in whichever of ink and paper will show on the cloth. */
export function seam(pen: Pen, tone: Tone, shape: Shape, weight = 1): void {
  if (tone === "black") pen.glint(shape, weight * 0.8);
  else pen.line(shape, weight);
}
