/** Household machinery, and things that are carried about on trays. */

import { turn } from "../../../figure/pen/lathe.ts";
import { chain, cord, crack, write } from "../../../figure/pen/marks.ts";
import { lines, times } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import {
  arc,
  box,
  circles,
  oval,
  rays,
  repeated,
  rungs,
  spots,
  symmetric,
  toothed,
} from "../../../figure/pen/shapes.ts";
import { footwear, steam } from "./parts.ts";

function dial(pen: Pen, y: number, radius: number): void {
  pen.solid(oval(0, y, radius), 6);
  pen.blank(oval(0, y, radius * 0.84));
  pen.fine(rays(0, y, radius * 0.72, radius * 0.8, 60), oval(0, y, radius * 0.72));
  pen.line(rays(0, y, radius * 0.56, radius * 0.7, 12), 2.6);
  pen.black(oval(0, y, 5));
}

/** A banjo barometer, whose needle is bent like a bow. */
export function barometer(pen: Pen): void {
  pen.floor(142, 56, 0);
  pen.solid(
    symmetric(
      "M0-160L10-146 32-152 26-134Q14-120 22-60Q26-30 46-10L40 90Q16 104 28 122Q20 140 0 140",
    ),
    8,
  );
  pen.black(box(-9, -126, 18, 88));
  pen.glint("M0-116V-50", 2.4);
  dial(pen, 38, 70);
  pen.cut("M-14 54Q-4-26 44 14", 5);
  pen.ball(44, 14, 5);
  crack(pen, 44, 18, 130, 60);
  pen.ball(0, 122, 7);
  pen.cut("M-82 0L-98-10M-86 34H-106M82 0L98-10M86 34H106", 2.4);
}

/** A pocket watch at ten to four, on a handkerchief. */
export function watch(pen: Pen): void {
  pen.floor(140, 110, 0);
  pen.bare(() => pen.solid("M-130 116L-40 78 126 96 96 132 10 150Z", 5));
  pen.fine("M-114 116L-38 84 114 101 92 127 10 143Z");
  chain(pen, "M12-122C100-150 130-20 110 70", 23);
  pen.solid(circles(0, -108, 26, 19), 3);
  pen.solid(box(-12, -102, 24, 30), 4);
  pen.fine(rungs("M-10-100H10M-10-86H10", 7));
  dial(pen, 20, 96);
  pen.cut("M8 25L-58-13", 5);
  pen.cut("M-8 16L42 40", 8);
}

/** A mangle, with a boot jammed in its rollers. */
export function mangle(pen: Pen): void {
  pen.floor(140, 108, 0);
  pen.at({ x: -16 }, () => {
    pen.both(() => pen.line("M72-84V40C72 90 60 110 92 138M72 50C40 60 30 100 0 100", 9));
    pen.line("M-74-84Q0-128 74-84M0-106V-140M-24-140H24", 7);
    for (const y of [-78, -14]) pen.rod(`M-66 ${y + 19}H66`, 38);
    pen.solid("M-84 30H84L92 44H-92Z", 3);
    pen.stipple("M-30 46H30L14 124H-14Z", 0.2);
    pen.bare(() => turn(pen, "M36 118Q32 138 16 140", "open"));
    footwear(pen, { x: -16, y: -8, scale: 1.9, turn: 8 });
    pen.solid(toothed(-82, -54, 10, 24, 24, 18, 18), 3);
    pen.solid(toothed(-82, -10, 10, 24, 24, 18, 18), 3);
    pen.black(lines(oval(-82, -54, 5), oval(-82, -10, 5)));
  });
  pen.at({ x: 88, y: -18, wide: 0.6 }, () => {
    pen.line(rays(0, 0, 4, 60, 6), 4);
    pen.solid(circles(0, 0, 68, 56), 4);
  });
  pen.line("M56-18H88M116 26H134", 7);
}

/** A tea tray, dropped, and stopped on its way down. */
export function tray(pen: Pen): void {
  pen.floor(142, 84, 0);
  pen.at({ x: -24, y: 72, turn: 24 }, () => {
    pen.both(() => pen.line("M92-12C120-14 120 14 92 12", 4));
    pen.solid(oval(0, 0, 100, 32), 4);
    pen.black(oval(0, 0, 88, 24));
    pen.glint("M-64-4Q-40-16 0-16", 2);
  });
  pen.at({ x: -40, y: -70, turn: 38 }, () => {
    pen.rod("M-30-16C-74-30-66 24-30 20", 7);
    pen.rod("M30 14Q56 12 62-22", 16, 7);
    turn(pen, "M20-30Q58 0 26 34", "open").hoops(-4, 2);
  });
  pen.cut("M26-54Q70-60 86-10M28-50Q56-40 60-6", 6);
  pen.at(
    [
      { x: 84, y: 24, turn: -30 },
      { x: 62, y: -120, turn: 140 },
      { x: -98, y: -4, turn: -70 },
    ],
    () => {
      pen.line("M18-8C38-12 32 10 14 10", 2.6);
      turn(pen, "M22-14Q22 12 9 16", "open");
    },
  );
  const splinters = spots(
    "M-110-120-84-144 6-140 112-80 118-40 10-6 36 22-34 2 116 76 96 108-110 104 30-92",
  );
  pen.at(splinters, (index) => pen.at({ turn: index * 67 }, () => pen.solid("M-9-5L10-2-2 9Z", 2)));
}

/** A leaning stack of letters with black borders. */
export function letters(pen: Pen): void {
  pen.floor(140, 104, 0);
  const envelope = () => {
    pen.black(box(-44, -27, 88, 54));
    pen.blank(box(-39, -22, 78, 44));
    pen.line("M-39-22L0 6 39-22M-39 22L-10-1M39 22L10-1", 0.9);
    pen.black(oval(0, 5, 5));
  };
  pen.at(
    times(24, (index) => ({
      x: 34 - index ** 2 * 0.14 + pen.chance() * 14,
      y: 134 - index * 9.4,
      turn: pen.chance() * 6 - 3 - index * 0.7,
    })),
    (index) =>
      index % 3 === 1 ? pen.black(box(-54, -5, 108, 10)) : pen.solid(box(-56, -5, 112, 10), 2),
  );
  pen.at(
    [
      { x: 56, y: -126, turn: 26, scale: 0.9 },
      { x: -72, y: 110, turn: -10, scale: 1.1 },
    ],
    envelope,
  );
}

/** A wicker bath chair, with a hood and a tiller. */
export function wheelchair(pen: Pen): void {
  pen.floor(140, 118, 0);
  pen.line("M100 0L130-46M-96 114H60", 5);
  pen.black("M104 0C130-90 70-142-6-116L36-10Z");
  pen.glint("M44-8L18-116M52-8L62-112M60-8L100-70", 1.2);
  const body = "M106-12Q112 80 60 88H-10L-36 106H-76L-84 70Q-30 60-14 14Q30 20 40-14Z";
  pen.solid(body, 10);
  pen.hatch(body, 6, 45);
  pen.hatch(body, 6, -45);
  pen.rod("M106-12L40-14Q30 20-14 14Q-30 60-84 70", 8);
  pen.line("M4 18Q-6 50 4 70M24 12Q14 40 18 56M-40 54Q-46 76-38 92", 5);
  pen.blank(repeated(box(-4, -4, 8, 8), spots("M0 50 18 40-42 76")));
  pen.line("M-102 114L-88 10Q-82-18-44-22M-46-34L-42-10", 4);
  pen.at(
    [
      { x: 58, y: 88 },
      { x: -102, y: 114, scale: 0.5 },
    ],
    () => {
      pen.line(rays(0, 0, 4, 46, 14), 1.4);
      pen.bare(() => pen.solid(circles(0, 0, 52, 44), 3));
      pen.ball(0, 0, 8);
    },
  );
}

/** A bronchitis kettle, at the boil. */
export function kettle(pen: Pen): void {
  pen.floor(140, 84, 36);
  pen.at(
    [
      { x: -92, y: -52, turn: -16 },
      { x: -84, y: -56, turn: 14, scale: 0.9 },
      { x: -78, y: -54, turn: 44, scale: 0.8 },
    ],
    () => steam(pen),
  );
  pen.rod("M0 60L-80-40", 20, 8);
  pen.solid("M-72-38L-74-60-100-42-82-32Z", 3);
  pen.at({ x: 44 }, () => {
    pen.line(arc(0, 16, 50, 70, 180, 360), 4);
    pen.line("M-20-50Q0-58 20-50", 11);
    pen.line("M-50 100L-62 140M50 100L62 140M-56 122H56", 5);
    const body = turn(pen, "M26 4Q66 14 68 92");
    body.hoops(28, 84);
    pen.ball(0, -4, 8);
  });
}

/** A basket, let down on a string, with a note. */
export function basket(pen: Pen): void {
  pen.floor(142, 76, 0);
  pen.bare(() => {
    cord(pen, "M0-160V-66", 4);
    pen.solid("M-74 34Q-70-6-36 4Q-10-20 20 0Q62-14 74 34Z", 7);
  });
  pen.rod(arc(0, 34, 78, 102, 180, 360), 10);
  pen.solid(symmetric("M0 30H92Q88 100 62 126H0"), 14);
  pen.line(rungs("M-92 30Q-88 100-62 126M92 30Q88 100 62 126", 8), 0.8);
  pen.cut(rungs("M-78 32H78M-54 126H54", 9), 2.4);
  cord(pen, "M-94 30H94M-62 126H62", 10);
  pen.at({ x: 2, y: -92, turn: 18 }, () => {
    pen.line("M0 0H22");
    pen.blank("M20 0L30-16H84V16H30Z");
    write(pen, "M38-6H76M38 7H68", 7, "penned");
  });
}

/** A nursery gate, with beads on a wire, that comes down out of the ceiling. */
export function portcullis(pen: Pen): void {
  pen.floor(140, 110, 0);
  pen.both(() => chain(pen, "M64-140V-92", 6));
  pen.at(
    times(7, (index) => ({ x: index * 28 - 84 })),
    () => {
      pen.rod("M0-90V56", 10);
      pen.black("M-8 54H8L0 86Z");
    },
  );
  pen.rod("M-98-86H98M-98 40H98", 14);
  pen.line("M-98-40H98M-98-8H98", 2);
  pen.at(spots("M-70-40-42-40 42-40-14-8 14-8 70-8"), (index) =>
    index % 2 ? pen.black(oval(0, 0, 10)) : pen.ball(0, 0, 10),
  );
  pen.bare(() => pen.slab("M-122 140V-158H122V140H100V-138H-100V140Z", 5, -2));
}
