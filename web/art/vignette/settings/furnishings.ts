/** Things that stand in more than one room. */

import { flame } from "../../figure/pen/marks.ts";
import { lines, type Place } from "../../figure/pen/path.ts";
import type { Pen } from "../../figure/pen/pen.ts";
import { box, oval, rungs } from "../../figure/pen/shapes.ts";
import { between } from "./scatter.ts";
import type { Stage } from "./stage.ts";

/** A curtain 300 long, hung from the origin and looped back to the right. */
export function curtain(pen: Pen, place: Place): void {
  pen.at(place, () => {
    pen.solid("M-70 0Q-60 130-8 180Q-26 240-22 300Q0 294 22 302V0Z", 7);
    pen.cut(
      "M-52 4Q-44 120-4 176M-32 4Q-28 110 2 174M-10 4Q-10 100 8 174M-2 188Q-12 240-10 294M8 188L6 294",
      1.6,
    );
    pen.rod("M-10 182Q6 186 22 174", 5);
  });
}

/** A candle about forty high, in its stick. */
export function taper(pen: Pen, place: Place): void {
  pen.at(place, () => {
    pen.black("M-7 0L-1.5-4V-10L-5-13H5L1.5-10V-4L7 0Z");
    pen.blank(box(-2.5, -31, 5, 18));
    flame(pen, 0, -32, 12);
  });
}

/** A fire about seventy wide, with its glow. */
export function blaze({ land, chance }: Stage, x: number, y: number): void {
  land.draw((pen) => {
    pen.at({ x, y }, () => {
      for (const across of [0, -16, 16, -26, 26, 4]) {
        const scale =
          between(chance, 0.8, 1.1) * (across === 4 ? 0.6 : 1.2 - Math.abs(across) / 44);
        pen.at({ x: across, scale, wide: chance() < 0.5 ? 1 : -1 }, () => {
          pen.solid("M0 0C-24-6-10-26-4-34Q2-44-2-58C14-40 24-6 0 0", 0);
          pen.fine("M0-2Q-7-12 2-26");
        });
      }
    });
  }, "orange");
  for (const radius of [76, 46]) land.tint(oval(x, y - 16, radius), "orange", 0.14);
}

/** A rug lying where a subject stands. */
export function rug({ land }: Stage, wash: string): void {
  land.draw((pen) => {
    pen.solid(oval(0, 158, 116, 25), 0);
    const border = lines(oval(0, 158, 108, 21), oval(0, 158, 94, 16));
    pen.fine(border, rungs(border, 50));
  }, wash);
}
