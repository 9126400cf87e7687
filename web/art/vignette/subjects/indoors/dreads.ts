/** What a mother's fear becomes, when it is given a room. */

import { studs } from "../../../figure/pen/marks.ts";
import { lines, steps } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import {
  along,
  arc,
  box,
  oval,
  paired,
  repeated,
  rungs,
  spots,
  symmetric,
} from "../../../figure/pen/shapes.ts";
import { architrave, baluster, footwear, leaf, palm, sable } from "./parts.ts";

/** Partly a pond and partly a man with sweets, on a horse's feet. */
export function bogey(pen: Pen): void {
  pen.solid("M-120 132C-130 112-40 116 0 114C60 110 140 116 124 136C90 156-90 156-120 132", 0);
  pen.fine(arc(0, 134, 100, 12, 0, 180), arc(-26, 132, 34, 7), arc(50, 132, 34, 7));
  pen.at([{ x: -22 }, { x: 46 }], () => {
    pen.bare(() =>
      pen.solid("M-14 30H16Q10 60 22 78L10 108 14 120H-12L-4 104 2 78Q-14 60-14 30", 6),
    );
    pen.black("M-12 117H14L15 134H-21Z");
  });
  sable(
    pen,
    "M-30-104Q20-146 58-96Q84-40 84 54L74 40 68 72 56 46 46 62 34 44 22 76 10 46-4 64-14 44" +
      "-28 70-36 42-50 58Q-40-20-48-70Z",
    "M54-80Q70-20 70 30M-34-40L-38 34",
  );
  pen.solid(oval(14, -12, 38, 42), 0);
  pen.hatch(oval(14, -12, 38, 42), 3, 0);
  pen.blank(oval(16, 6, 22, 6));
  pen.bare(() => palm(pen, { x: 16, y: 6, scale: 0.75, turn: 8 }));
  pen.line("M66-70Q84-100 88-134M72-50Q100-80 108-112M76-30Q104-44 122-76", 1.4);
  pen.line("M87-124L89-146M105-104L112-124", 6);
  pen.black("M-40-84L-22-60-58-14-96-20-94-36-66-36Z");
  pen.bare(() => {
    palm(pen, { x: -92, y: -28, turn: -84, scale: 0.8, wide: 0.7 });
    pen.at(spots("M-126-72-112-78-100-70"), () => pen.ball(0, 0, 7));
    pen.solid("M-134-70L-126-64-118-70-110-64-102-70-92-66-102-34H-124Z", 0);
  });
  pen.line(rungs("M-127-62H-99M-120-36H-106", 4), 2.2);
  pen.at({ x: -26, y: -106, turn: -16 }, () => {
    pen.blank(symmetric("M0-22H21Q26 20 0 40"));
    pen.hatch(box(-21, -20, 42, 20), 1.6);
    pen.black(paired(oval(9, -4, 5, 6)));
    pen.glint("M-9-3H-8M9-3H10", 2);
    pen.black("M-16 10Q0 22 16 10Q12 30 0 30Q-12 30-16 10");
    pen.glint("M-10 15V19M-5 17V22M0 17V23M5 17V22M10 15V19", 2.4);
    sable(pen, "M-42-12L-23-21C-26-60 26-60 23-21L42-12Q0-18-42-12", "M-21-23H21");
  });
  pen.cut("M-50 66V84M68 80V100M22 84V104M-4 72V86M86 62V78", 2.6);
}

/** Two arms in silk, with a great many elbows. */
export function arms(pen: Pen): void {
  pen.floor(140, 64, 56);
  pen.at({ x: 62, y: 28, scale: 0.8 }, () => {
    pen.black(box(-62, -124, 124, 264));
    pen.bare(() => architrave(pen));
  });
  for (const [path, turn, wide] of [
    ["M76-10L116-70 56-50 84-132 20-84 4-144-28-92-62-104", -78, -1],
    ["M80 60L44 112 30 36-12 122-22 52-76 112-50 10-74-4", -48, 1],
  ] as const) {
    const bones = steps(lines(path).flat());
    for (const [index, bone] of bones.entries()) {
      const width = 24 - index * 1.4;
      pen.ball(...bone[0], width / 2 + 0.5);
      pen.rod([bone], width, width - 3);
      pen.fine(repeated("M0-7Q4 0 1 5", along([bone], 7)));
    }
    const [x = 0, y = 0] = bones.at(-1)?.[1] ?? [];
    pen.bare(() => palm(pen, { x, y, turn, wide: wide * 0.9, scale: 1.3 }));
    pen.at({ x, y, turn }, () => {
      pen.blank("M-9 10L-18-8-10-5-6-11 0-6 6-11 10-5 18-8 9 10Z");
      pen.line("M-9 10H9", 4);
    });
  }
}

/** A dress that kneels at a door, with an ear where the head should be. */
export function listener(pen: Pen): void {
  pen.floor(140, 122, 0);
  pen.at({ x: 56, wide: 0.82 }, () =>
    pen.bare(() => {
      leaf(pen);
      architrave(pen);
    }),
  );
  pen.solid("M-42 40C-90 40-86 100-134 134Q-50 150 30 138Q34 90-8 44Z", 14);
  pen.cut(
    "M-40 50Q-64 100-104 136M-32 52Q-40 100-62 140M-24 52Q-12 100-20 140M-14 52Q14 96 12 138",
    2,
  );
  pen.line(repeated("M0 0Q4 8 8 0", along("M-124 128Q-50 142 22 130", 18)));
  pen.solid("M-40 44Q-44-4-18-28L6-22Q18 10-10 48Z", 8);
  pen.line("M-41 42L-9 47", 6);
  studs(pen, "M-22-20Q-38 4-36 34", 7, 1.6);
  pen.rod("M-8-8Q-6 36 16 30L40 12", 22, 10);
  pen.black(oval(41, 11, 3, 6));
  pen.blank("M-16-26L-10-44 10-38 6-20Z");
  pen.black(oval(0, -41, 11, 4));
  pen.cut(
    "M30-100Q60-104 70-124M44-80Q80-84 104-108M44-64Q80-56 104-66M34-46Q64-30 76 0M74-84L100-84",
    3,
  );
  pen.at({ x: 14, y: -80, turn: 16, scale: 0.6 }, () => ear(pen));
}

function ear(pen: Pen): void {
  pen.bare(() =>
    pen.solid("M30-30C30-76-48-80-48-20C-48 10-26 24-20 48C-12 74 22 64 20 36Q36 10 30-30", 6),
  );
  pen.cut("M20-26C18-60-36-62-36-20Q-34 2-20 20M8-32C-14-46-28-20-14 2", 3.4);
  pen.black("M18-14C-8-20-10 14 4 24Q16 24 10 10Q10 0 18-14");
}

/** A keyhole in a plate that has a lobe, and a pearl in the lobe. */
export function keyhole(pen: Pen): void {
  pen.floor(140, 84, 0);
  pen.slab(box(-80, -150, 160, 290), 8, -3);
  pen.fine("M-66-150Q-56-40-68 140M66-150Q74 0 62 140M-54 60Q-48 100-54 140M52 50Q46 100 50 140");
  pen.at({ x: 14, y: -28, scale: 1.6 }, () => ear(pen));
  pen.black("M8-20C-20-36-4-70 20-66C46-62 50-32 32-20L44 24H0Z");
  pen.line("M12 56V82", 1.8);
  pen.bare(() => pen.ball(12, 96, 15));
}

/** A dressing gown that sits up in an armchair, with nothing in the collar. */
export function armchair(pen: Pen): void {
  pen.floor(140, 100, 0);
  pen.both(() => baluster(pen, { x: 72, y: 140, scale: 0.4, wide: 2.4 }));
  const back = symmetric("M0-146Q50-148 64-124Q98-124 88-70Q72-40 78 20V104H0");
  sable(pen, back, paired("M62-118Q54-50 60 10"));
  pen.glint(
    repeated("M-4-4L4 4M4-4L-4 4", spots("M-36-116 0-124 36-116-20-100 20-100-42-84 42-84")),
    0.9,
  );
  pen.both(() => {
    pen.bare(() => pen.solid("M60 104V40C44 4 106-4 102 28Q100 42 90 46V104Z", 7));
    pen.fine("M74 32L70 52M80 34V58M86 32L90 50");
  });
  pen.solid(symmetric("M0-70H16L42-56Q40-10 32 14Q56 40 52 70L56 132Q26 140 0 134"), 10);
  pen.both(() => {
    pen.rod("M38-50Q64-24 62 0L76 14", 21, 19);
    pen.black(oval(78, 16, 8, 7));
    pen.cut("M40 62Q34 100 40 132", 1.8);
  });
  pen.solid("M-20-76Q0-86 20-76L26-54-8 12-14 8-4-22-26-54Z", 3);
  pen.black("M-14-73Q0-79 14-73Q12-52 0-34Q-12-52-14-73");
  pen.line("M-32 14Q0 22 32 14M-8 18Q-18 40-14 64M-8 18Q2 70-2 134", 2);
  pen.bare(() => pen.ball(24, 50, 10));
  pen.line("M24 43V50L29 53");
}

/** Something tall under a dust sheet. It has shoes on. */
export function dustsheet(pen: Pen): void {
  pen.floor(140, 122, 0);
  pen.solid(
    "M20 138Q30 70 28 24Q60 2 92 18L98 66Q124 62 126 84L134 138 108 134 84 142 56 134Z",
    10,
  );
  pen.cut("M40 26Q48 80 44 132M90 26Q80 70 84 136M98 68Q108 100 106 130M46 70Q70 84 96 68", 1.8);
  footwear(pen, { x: -56, y: 140, wide: -1 });
  footwear(pen, { x: -26, y: 141, wide: 0.8 });
  pen.solid(
    "M-104 126Q-84 30-84-64Q-82-88-62-96C-76-160-10-166-16-104Q12-94 12-66Q12 40 32 128L10 120" +
      "-6 128-26 119-50 124-70 118Z",
    13,
  );
  pen.cut(
    "M-60-94Q-68 10-72 116M-46-108Q-40 0-48 120M-18-100Q-22 10-8 124M4-66Q-2 30 12 118M-78-60L-88 110",
    2.4,
  );
  pen.hatch("M-46-100Q-40 0-48 120L-28 118Q-32 0-46-100", 2.2, 80);
  pen.hatch(lines(oval(-52, -124, 5, 6), oval(-35, -126, 5, 6)), 2);
}
