/** What a trait is: some drawing at one or more stages of the portrait. */

import type { Easel } from "../easel.ts";
import type { Face } from "../face.ts";

/**
 * In the order of drawing. Features and hair go on after `skin`, and the hat after `face`.
 * `margin` lies over the mount, and is in the plate's measure; the rest are in the sitter's.
 */
export type Stage = "behind" | "coat" | "skin" | "face" | "head" | "collar" | "front" | "margin";

export type Trait = Partial<Record<Stage, (easel: Easel, face: Face) => void>> & {
  /** Enlarges the sitter, who then crowds the frame. */
  stature?: number;
};
