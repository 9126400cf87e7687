/** The great sights of the city. */

import { MEANDER, puff, WALKER } from "../../../figure/pen/marks.ts";
import { lines, placed } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import {
  along,
  arc,
  box,
  oval,
  repeated,
  rungs,
  spots,
  symmetric,
} from "../../../figure/pen/shapes.ts";
import { forearm, onlookers, profile, robed } from "./people-parts.ts";
import { blocks, courses, lookout, shaft, stare } from "./stone-parts.ts";

/** Two towers, each with an eye, whose looks cross on somebody below. */
export function watchtowers(pen: Pen): void {
  pen.floor(140, 132, 0);
  pen.both(() => {
    pen.solid("M84-92L-52 134Q-10 150 30 136Z", 0);
    pen.fine(rungs("M82-88L84-88M-44 134L24 136", 9));
  });
  pen.blank(oval(0, 134, 46, 11));
  pen.bare(() => pen.both(() => pen.at({ x: 88, y: 140, wide: 0.95 }, () => lookout(pen, -11))));
  pen.glint(placed(WALKER, { y: 136, scale: 1.5 }), 4);
  pen.black(placed(WALKER, { y: 136, scale: 1.5 }));
}

/** An empty witness stand, under two eyes, with a whole city waiting. */
export function tribunal(pen: Pen): void {
  pen.floor(146, 132, 0);
  pen.black(box(-116, -84, 232, 170));
  pen.bare(() => {
    pen.at(spots("M-116 80-78 80 78 80 116 80"), () => shaft(pen, 164));
    pen.slab("M-136-100L0-166 136-100Z", 2, -3);
    pen.slab(box(-132, -100, 264, 16), 2, -3);
  });
  pen.hatch("M-108-104L0-157 108-104Z", 1.7, 0);
  pen.line(repeated(MEANDER, along("M-127-97H117", 23)), 0.8);
  pen.both(() => stare(pen, { x: 31, y: -121, scale: 0.54 }, -5));
  pen.solid("M-12-83H12L58 70H-58Z", 0);
  pen.fine(rungs("M-9-80H9M-46 20H46", 9));
  onlookers(pen, "M-128 44H-62M62 44H128", 5, 0.55);
  witnessBox(pen);
  onlookers(pen, "M-124 76H-72M72 76H124", 3, 0.8);
  onlookers(pen, "M-120 124Q0 136 120 124", 8, 1.05);
}

function witnessBox(pen: Pen): void {
  pen.bare(() => {
    pen.slab(box(-70, 90, 138, 20), 4, -4);
    pen.slab(box(-58, 72, 114, 18), 4, -4);
  });
  pen.at(along("M-44 0H44", 6), () => pen.solid(symmetric("M0 16H4L2 30Q11 50 3 62L6 72H0"), 2));
  pen.slab(box(-54, 8, 106, 10), 4, -3);
  pen.both(() => pen.ball(46, 0, 8));
}

/** A temple in the instant of falling. */
export function earthquake(pen: Pen): void {
  pen.floor(144, 132, 0);
  pen.black("M-96 112L-108-50-20-80 0-50 26-74 112-36 92 112Z");
  pen.glint("M0-50L-12-14 10 10-8 50 8 76 0 112", 3);
  pen.at({ x: -88, y: 112, turn: -8 }, () => shaft(pen, 160));
  pen.at({ x: -40, y: 110, turn: -4 }, () => shaft(pen, 176));
  pen.at({ x: 86, y: 114, turn: 11 }, () => shaft(pen, 146));
  pen.at({ x: 40, y: 12, turn: 20 }, () => shaft(pen, 70));
  pen.at(
    [
      { x: 46, y: 38, turn: -24 },
      { x: 40, y: 88, turn: 8 },
    ],
    () => {
      pen.solid(box(-12, -20, 24, 40), 5);
      pen.fine("M-6-20V20M0-20V20");
    },
  );
  pen.at(
    [
      { x: -14, y: -78, turn: -13 },
      { x: 20, y: -76, turn: 16, wide: -1 },
    ],
    () => {
      pen.slab("M-118 0V-18L0-74-8-52 4-36-6-18 2 0Z", 4, -4);
      pen.line("M-118-18H-6");
      pen.hatch("M-92-23L-12-61-14-50-4-36-11-23Z", 1.8, 0);
      pen.line(repeated(MEANDER, along("M-112-14H-18", 9)), 0.8);
    },
  );
  pen.slab("M-128 116L-6 106-14 122-4 138-132 142Z", 3, -4);
  pen.slab("M12 108L128 120 130 144 16 138 6 124Z", 3, -4);
  blocks(pen, "M4-152-96-136 104-126 74-156 126 20-126 10 6-104", 0.8);
  pen.bare(() => {
    for (const spot of spots("M-116 104 116 104 94 120")) puff(pen, { ...spot, scale: 0.9 });
  });
  pen.at(
    [
      { x: -62, y: 150, wide: -1, scale: 1.3 },
      { x: 52, y: 152, turn: 10, scale: 1.2 },
    ],
    () => {
      pen.glint(WALKER, 4);
      pen.black(WALKER);
    },
  );
}

/** An old egg-seller in the witness stand, holding forth. */
export function storyteller(pen: Pen): void {
  pen.floor(146, 132, 0);
  pen.bare(() => {
    pen.solid("M-124 100V-50C-124-196 124-196 124-50V100Z", 0);
    pen.line(rungs(lines(arc(0, -50, 124, 109, 180, 360), arc(0, -50, 104, 92, 180, 360)), 17));
  });
  pen.black("M-104 100V-50C-104-173 104-173 104-50V100Z");
  pen.at({ x: -18, y: -34 }, () => {
    forearm(pen, "M24-10L54 4 66-28", 14);
    pen.blank(oval(72, -54, 8, 11));
    pen.bare(() => pen.solid("M-40 10Q-54 70-44 110H56Q56 50 34 10Z", 12));
    pen.solid("M22-76C0-98-30-80-26-46Q-58-24-54 34L-10 46 40 20Q44-20 20-34Z", 11);
    profile(pen, { x: 10, y: -56, turn: 6, scale: 1.05 }, "bald");
    pen.solid("M24-74C4-98-30-82-24-46Q-16-22 14-24Q-2-40 2-56Q8-72 24-74", 5);
    pen.line(lines(oval(21, -57, 6), "M15-58L2-60"), 1.4);
    pen.cut("M-26-34Q-14 0 24 10M-42-12Q-26 20 4 28M16-24Q28-10 30 6", 2.4);
  });
  witnessBox(pen);
  pen.blank(repeated(oval(0, 0, 7, 9), spots("M78 42 94 38 110 42 70 52 86 52 102 52 118 52")));
  const basket = "M60 54H128Q124 94 94 94Q64 94 60 54";
  pen.bare(() => pen.solid(basket, 6));
  courses(pen, basket, 6, 10);
  onlookers(pen, "M-120 126Q0 138 120 126", 9, 0.95);
}

/** Townspeople in robes, as far back as can be seen. */
export function throng(pen: Pen): void {
  pen.floor(140, 120);
  const rear = spots("M-112-44-88-70-58-84-28-96 28-98 58-80 88-72 112-42-44-40 44-38");
  const stranger = "M-7-6C-20-36 20-36 7-6Q20-2 20 16V164H-20V16Q-20-2-7-6";
  pen.at(rear, () => {
    pen.glint(stranger, 2.4);
    pen.black(stranger);
  });
  pen.at(
    [
      { x: -84, y: 24, scale: 0.78 },
      { x: 84, y: 24, scale: 0.78, wide: -1 },
      { y: 22, scale: 0.88 },
    ],
    (index) => {
      robed(pen);
      profile(pen, { x: 2, y: -120 }, (["bun", "bald", "bearded"] as const)[index] ?? "bald");
      forearm(pen, index === 1 ? "M-26-76L-32-28-26 8" : "M-26-76L-26-28 10-36");
    },
  );
}
