/** What an earthquake leaves, standing or not. */

import { MEANDER, WALKER } from "../../../figure/pen/marks.ts";
import { mix, ORIGIN } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import { along, box, repeated, rungs, spots } from "../../../figure/pen/shapes.ts";
import { blocks, courses, crock, lookout, shaft, walling } from "./stone-parts.ts";

/** A domed hall with half its dome down. */
export function rotunda(pen: Pen): void {
  pen.floor(140, 128);
  pen.hollow("M-10-124Q40-116 58-84L50-60 78-50 84-14H-10Z");
  const dome = "M-100-16C-98-90-50-130 6-128L-4-104 18-88 8-62 34-46 30-16Z";
  pen.solid(dome, 5);
  pen.fine("M-8-127Q-62-96-68-16M-4-104Q-30-70-32-16M-76-84Q-40-72 14-78M-95-46Q-40-34 32-42");
  pen.black(box(-98, 0, 190, 122));
  pen.at(spots("M-90 122-48 122 2 122 52 122 90 122"), () => shaft(pen, 120));
  pen.slab("M-112-20H52L60-8 54 4H-112Z", 4, -3);
  pen.slab("M72-16L108-10 106 8 68 2Z", 4, -3);
  pen.line(repeated(MEANDER, along("M-106-13H40", 14)), 0.8);
  pen.slab(box(-116, 120, 228, 10), 4, -3);
  pen.slab(box(-126, 130, 248, 10), 4, -3);
  blocks(pen, "M74 120 104 130 28 128", 1.5);
  blocks(pen, "M84-92 104-56", 0.8);
}

/** A wave in the pavement, stopped as it breaks. */
export function upheaval(pen: Pen): void {
  pen.floor(140, 128, 0);
  const back = "M-132 140C-110 40-90-104 20-108Q92-106 98-44";
  const front = "M130 140C20 130-20 40 4-16Q30-62 72-30";
  pen.hollow("M60-40Q0-60-10 30Q0 130 110 138Q30 90 34 20Q36-24 60-40");
  const wave =
    "M-132 140C-110 40-90-104 20-108Q92-106 98-44L84-50 72-30Q30-62 4-16C-20 40 20 130 130 140Z";
  pen.solid(wave, 16);
  const joints = rungs(back + front, 19);
  pen.line(joints.slice(1), 0.9);
  for (const share of [0.2, 0.4, 0.6, 0.8])
    pen.line([joints.map(([a = ORIGIN, b = ORIGIN]) => mix(a, b, share))], 0.9);
  pen.at({ x: -78, y: -24, turn: -42, scale: 0.8 }, () => shaft(pen, 80));
  crock(pen, { x: 70, y: -104, turn: 50, scale: 0.8 });
  pen.at({ x: 4, y: -112, turn: -8 }, () =>
    pen.black(
      "M-22 0L-18-18-28-32-14-24H8L12-38 17-33 30-29 29-24 18-22 15-12 24-2H19L8-12H-10L-17 0Z",
    ),
  );
  blocks(pen, "M108-20 92 6 116 34 112-82", 0.7);
}

export function chasm(pen: Pen): void {
  pen.floor(140, 126, 0);
  pen.black("M-70 20L-40-6H60L74 20 40 146H-30Z");
  const sides = [
    "M-132 140V22H-62L-50 44-58 62-36 86-40 108-14 146Z",
    "M132 140V22H66L54 50 62 68 36 94 40 116 20 146Z",
  ];
  for (const side of sides) {
    pen.solid(side, 12);
    courses(pen, side, 20, 34);
  }
  const paving = "M-132 22L-112-8H-36L-52 2-44 10-62 22ZM132 22L116-8H52L62 2 54 10 66 22Z";
  pen.solid(paving, 0);
  pen.fine("M-122 6H-50M122 6H58M-96 22L-78-8M98 22L86-8");
  pen.at({ x: -102, y: 6 }, () => shaft(pen, 140));
  pen.at({ x: 104, y: 6, turn: 5 }, () => shaft(pen, 110));
  pen.at({ x: 2, y: -14, scale: 2.1 }, () => pen.black(WALKER));
  blocks(pen, "M-10 46 18 78", 0.6);
}

export function watchtower(pen: Pen): void {
  pen.floor(140, 100);
  walling(pen, "M-104 140V98H-82V70H-30V84H62V112H92V140Z");
  pen.at({ y: 140, scale: 1.02, wide: 1.25 }, () => lookout(pen, 6));
  pen.cut("M-120-70Q-112-78-104-68Q-98-78-88-74M84-24Q90-30 96-22Q102-30 110-26", 2);
  blocks(pen, "M104 136-66 140");
}
