/** Watercolours. All are mid-toned, so that they show on light paper and on dark. */
import type { Wash } from "./ink/marks.ts";

const wash = (colour: string, opacity: number): Wash => ({ colour, opacity });

export const TINTS = {
  white: wash("#fff", 0.4),
  yellow: wash("#e9b510", 0.43),
  orange: wash("#e5731a", 0.41),
  red: wash("#cc2a24", 0.43),
  pink: wash("#e8648f", 0.36),
  violet: wash("#8552c4", 0.38),
  blue: wash("#3a7fd5", 0.38),
  green: wash("#6aa834", 0.36),
  brown: wash("#9c6430", 0.36),
  black: wash("#223", 0.43),
  silver: wash("#91a3b0", 0.36),
};

export const BARK = wash("#8a6a42", 0.3);
export const PITH = wash("#c9a862", 0.26);
export const STONE = wash("#8b8b84", 0.26);
export const WATER = wash("#4f9ab5", 0.2);
export const NIGHT = wash("#34448c", 0.16);

/** Leaves go from meadow green at the forest's edge to verdigris at its heart. */
const GREENS = ["#6b9335", "#5f9338", "#529042", "#458d52", "#398a66", "#358579"];

export const foliageOf = (ring: number): Wash => wash(GREENS[ring - 1] ?? TINTS.green.colour, 0.32);

export const diluted = ({ colour, opacity }: Wash, strength: number): Wash =>
  wash(colour, opacity * strength);
