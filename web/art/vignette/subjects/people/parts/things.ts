/** Things that people carry, each with its origin where the hand closes on it. */

import { flame } from "../../../../figure/pen/marks.ts";
import type { Pen } from "../../../../figure/pen/pen.ts";
import { oval, rays, rungs } from "../../../../figure/pen/shapes.ts";
import { cloth, inked } from "./cloth.ts";

export type Thing = (pen: Pen) => void;

export const lamp: Thing = (pen) => {
  pen.fine(rays(0, 36, 22, 35, 20));
  pen.line(oval(0, 7, 6, 8), 1.3);
  pen.blank("M-11 23H11L9 50H-9Z");
  pen.black("M-4 13H4L14 24H-14ZM-11 49H11L12 54H-12ZM0 30Q7 44 0 46Q-6 44 0 30Z");
  pen.line("M-7 24L-6 50M7 24L6 50");
};

export const bag: Thing = (pen) => {
  pen.line("M-9 14Q-9-1 0-1Q9-1 9 14", 2);
  cloth(pen, "black", "M-22 12H22Q31 30 27 48H-27Q-31 30-22 12Z", "M-23 18H23M-14 13V47M14 13V47");
  pen.blank("M-3 16H3V24H-3Z");
};

export const pail: Thing = (pen) => {
  pen.line("M-17 24Q-14 0 0 0Q14 0 17 24", 1.3);
  pen.bare(() => pen.solid("M-18 24H18L14 58Q0 63-14 58Z", 6));
  pen.black(oval(0, 24, 18, 4));
  pen.line("M-17 34Q0 40 17 34M-15 51Q0 57 15 51");
};

export const basket: Thing = (pen) => {
  pen.line("M-20 28Q-18-1 0-1Q18-1 20 28", 2.4);
  cloth(pen, "white", "M-22 28Q-12 14-2 21Q12 14 22 28Z");
  pen.bare(() => pen.solid("M-26 27H26Q25 48 16 54H-16Q-25 48-26 27Z", 6));
  pen.line(rungs("M-25 31L-19 50M25 31L19 50", 5, 2), 0.9);
  pen.fine(rungs("M-20 28H20M-14 54H14", 7));
};

export const paper: Thing = (pen) => {
  pen.blank("M-4 3L4-31 28-26 21 8Z");
  pen.fine(rungs("M7-25L2-4M23-21L19 0", 6));
};

export const taper: Thing = (pen) => {
  pen.fine(rays(0, -42, 13, 23, 14));
  pen.blank("M-3-32H3V8H-3Z");
  inked(pen, "M-12-9H12Q8-4 0-4Q-8-4-12-9Z");
  flame(pen, 0, -33, 17);
};

/** A stick that reaches the ground, `drop` below the hand. */
export function cane(pen: Pen, drop: number, lean = 10): void {
  const shaft = `M-9-2Q-6-11 0-6L${lean} ${drop}`;
  pen.glint(shaft, 5.5);
  pen.line(shaft, 3.4);
}

export function brolly(pen: Pen, drop: number): void {
  cane(pen, drop);
  const furled = `M1 22L-7 18Q-2 ${drop / 2} 9 ${drop - 12}Q14 ${drop / 2} 11 17Z`;
  cloth(pen, "black", furled, `M2 26L8 ${drop - 30}`);
}
