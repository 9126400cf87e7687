/** Hands, faces and joinery that several indoor subjects share. */

import { lines, type Place, type Shape } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import { box, oval, paired, rungs, symmetric } from "../../../figure/pen/shapes.ts";

/** A spread hand, about fifty long, pointing up from its wrist. */
export function palm(pen: Pen, place: Place): void {
  pen.at(place, () => {
    pen.solid(
      "M-7 0L-10-13Q-19-18-24-26Q-23-31-18-27L-10-22-16-46Q-14-52-10-47L-4-29-3-53Q0-58 3-53" +
        "L3-29 10-49Q15-53 15-47L9-26 19-39Q24-41 23-36L11-16 7 0Z",
      2,
    );
    pen.fine("M-4-22L-3-9M1-23V-9M6-21L4-9");
  });
}

/** A hand closed round something, about twenty across. */
export function fist(pen: Pen, place: Place): void {
  pen.at(place, () => {
    pen.blank("M-9-6Q-2-12 8-8Q13 0 8 9Q-2 12-9 6Z");
    pen.fine("M0-4H10M0 1H10M0 5H9");
  });
}

const HEAD = symmetric("M0-26C12-26 18-18 18-6C18 8 11 23 0 24");

/** A tired face, about fifty high, seen from the front. The mouth is path data. */
export function visage(pen: Pen, mouth = "M-6 14Q0 11 6 14"): void {
  pen.bare(() => pen.solid(HEAD, 3));
  pen.hatch(paired(oval(8, -4, 6, 5)), 1.7);
  pen.black(paired(oval(8, -4, 2.6, 2)));
  pen.line(lines(paired("M3-11Q9-11 14-7"), "M1-6L3 6Q0 8-3 6"), 0.9);
  pen.fine(paired("M6 6Q10 10 10 16"), "M-3 18H3");
  pen.cut(mouth, 1.8);
}

/** A black boot, standing on the origin and pointing right. */
export function footwear(pen: Pen, place: Place): void {
  pen.at(place, () => {
    pen.black("M-9-24H7Q7-12 20-9Q29-7 27 0H3L0-3V0H-10Z");
    pen.glint("M12-7Q19-7 22-4", 1);
  });
}

/** Black cloth, with the light on its folds. */
export function sable(pen: Pen, shape: Shape, folds: Shape): void {
  pen.black(shape);
  pen.glint(folds, 0.8);
}

/** A sunk panel, shaded along its top and left. */
export function panel(pen: Pen, x: number, y: number, width: number, height: number): void {
  pen.line(box(x, y, width, height), 0.8);
  pen.line(`M${x} ${y + height}V${y}H${x + width}`, 2.2);
  pen.fine(box(x + 6, y + 6, width - 12, height - 12));
  pen.hatch(box(x + 6, y + 6, width - 12, height - 12), 4, 90);
}

/** A door's architrave, round an opening from x -62 to 62 and from y -124 to the floor. */
export function architrave(pen: Pen): void {
  pen.slab("M-80 140V-140H80V140H62V-124H-62V140Z", 5, -2);
  pen.fine("M-74 116V-135H74V116M-68 116V-130H68V116", paired("M62 116H80"));
  pen.solid(symmetric("M0-158H92V-152L84-140H0"), 4);
  pen.fine(rungs("M-82-150H82M-82-142H82", 28));
}

/** A shut door of four panels, to fill the architrave. */
export function leaf(pen: Pen): void {
  pen.solid(box(-62, -124, 124, 264), 0);
  for (const x of [-48, 7]) {
    panel(pen, x, -108, 41, 122);
    panel(pen, x, 44, 41, 76);
  }
}

/** A turned leg, a hundred high, standing on the origin. */
export function baluster(pen: Pen, place: Place): void {
  pen.at(place, () => pen.solid(symmetric("M0-100H7V-86L4-82Q12-70 7-52L4-16 7-12 3-8 4 0H0"), 3));
}

/** One end of an iron bedstead, standing on the origin, a hundred wide. */
export function bedrail(pen: Pen, place: Place, height: number): void {
  pen.at(place, () => {
    const top = `M-50 ${18 - height}Q0 ${-14 - height} 50 ${18 - height}`;
    pen.line(lines(top, "M-50-30H50"), 3);
    pen.line(rungs(`${top}M-50-30H50`, 8), 1.8);
    pen.both(() => {
      pen.line(`M50 0V${-height}`, 4.5);
      pen.ball(50, -height - 5, 7);
    });
  });
}

/** A wisp of steam, rising about a hundred from the origin. */
export function steam(pen: Pen): void {
  pen.cut("M0 0C-24-26 22-44 2-72Q-12-92 4-112", 3.4);
  pen.fine("M8-8C-8-28 30-46 11-74");
}
