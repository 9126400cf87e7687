/** The streets of a ruined city, and what opens off them. */

import { cord, crack, MEANDER, puff, write } from "../../../figure/pen/marks.ts";
import { lines, placed, times } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import {
  along,
  arc,
  box,
  oval,
  paired,
  repeated,
  rungs,
  spiral,
  symmetric,
} from "../../../figure/pen/shapes.ts";
import { forearm, profile } from "./people-parts.ts";
import { blocks, courses, crock, stare, walling, weeds } from "./stone-parts.ts";

export function brickwork(pen: Pen): void {
  pen.floor(140, 126);
  walling(pen, "M-124 140V-112H-40V-98H-18V-56H6V-28H20V28H52V70H70V112H100V140Z");
  pen.solid("M-124-80Q-90-90-70-60Q-50-50-64-14Q-84 0-92 30Q-110 24-124 44Z", 0);
  write(pen, "M-116-56H-76M-116-38H-72M-116-20H-80", 11, "carved");
  crack(pen, -18, -56, 115, 120);
  pen.black("M-92-114Q-98-138-80-144L-80-160-74-154H-68L-62-160-61-144Q-66-130-64-114Z");
  pen.cut("M-90-116Q-110-112-104-88", 3.6);
  blocks(pen, "M84 100 112 132 70 138 44 142");
  weeds(pen, "M-110 142 36 26");
}

/** A wall, with a gap in the shape of somebody. */
export function aperture(pen: Pen): void {
  pen.floor(140, 126);
  walling(pen, box(-118, -130, 228, 270), 18, 38);
  pen.slab(box(-124, -144, 240, 14), 9, -4);
  const gap = symmetric(
    "M0-112Q20-112 20-90L38-84 17-78Q17-62 9-56Q38-52 42-30L56 40 43 44 30-6 30 50 30 128 42 140H9L0 60",
  );
  pen.hollow(gap);
  pen.blank(placed(gap, { x: 5, y: 4, scale: 0.97, wide: 0.82 }));
  pen.line(gap, 2.4);
  weeds(pen, "M-96 142 84 142");
}

/** A doorway carved as a mouth. */
export function maw(pen: Pen): void {
  pen.floor(140, 126);
  walling(pen, "M-124 140V-84H-104V-126H96V-98H116V140Z", 22, 44);
  pen.solid(symmetric("M0-148C70-148 96-100 92-30Q104 60 84 140H0"), 16);
  pen.at(along(arc(0, -70, 88, 74, 180, 360), 11), () => {
    pen.solid(oval(0, 0, 14), 0);
    pen.line(spiral(0, 0, 11, 1.7), 1.2);
  });
  pen.both(() => {
    stare(pen, { x: 40, y: -66, scale: 0.52 });
    pen.cut("M10-82Q40-116 74-80", 6);
    pen.cut("M26-30Q70-14 76 50", 3);
  });
  pen.solid(symmetric("M0-80H7L14-42Q32-30 20-20L0-16"), 6);
  pen.black(paired(oval(12, -24, 6, 3)));
  pen.solid(symmetric("M0-2Q20-14 40 4Q78 40 64 140H0"), 5);
  pen.black(symmetric("M0 12C54 8 58 70 50 140H0"));
  pen.blank(repeated("M-7-2H7L6 16H-6Z", along("M-34 25Q0 0 34 25", 5)));
  pen.slab(box(-40, 122, 76, 9), 3, -4);
  pen.slab(box(-56, 132, 108, 10), 3, -3);
  crack(pen, -60, -112, 60, 40);
}

/** Courts built one on the roof of another. */
export function ziggurat(pen: Pen): void {
  pen.floor(140, 130);
  for (const [half, foot, high] of [
    [42, -50, 56],
    [68, 12, 62],
    [96, 76, 64],
    [124, 140, 64],
  ] as const) {
    const top = foot - high;
    pen.slab(box(-half, top, half * 2, high), 8, -4);
    pen.black(box(4 - half, top + 12, half * 2 - 8, high - 20));
    const row = along(`M${10 - half} ${foot - 6}H${half - 10}`, Math.round(half / 11));
    pen.at(row, () => pen.solid(box(-5, 16 - high, 10, high - 16), 2));
    pen.solid(box(-half - 4, top, half * 2 + 8, 9), 2);
  }
  pen.solid("M-48-106L0-134 48-106Z", 5);
  pen.solid("M-42 142L-12-56H12L42 142Z", 0);
  for (const rung of times(14, (step) => 138 - step * 6 - step ** 2 * 0.64)) {
    const half = 12 + (rung + 56) * 0.15;
    pen.line(`M${-half} ${rung}H${half}`, 1 + (140 - rung) / 80);
  }
  pen.both(() => pen.rod("M44 140L14-56", 8, 4));
  pen.line("M0-134V-162", 1.5);
  pen.black("M0-162Q14-168 32-156Q14-156 0-148Z");
}

export function niche(pen: Pen): void {
  pen.floor(140, 116);
  pen.bare(() => walling(pen, "M-106 140V-126H-70V-144H60V-108H100V140Z", 18, 40));
  pen.bare(() => pen.solid("M-66 50V-56C-66-142 66-142 66-56V50Z", 0));
  pen.line(rungs(lines(arc(0, -56, 66, 64, 180, 360), arc(0, -56, 48, 48, 180, 360)), 12));
  pen.black("M-48 50V-56C-48-120 48-120 48-56V50Z");
  pen.glint(rungs(lines(arc(0, -56, 42, 42, 190, 350), arc(0, -56, 9, 9, 190, 350)), 9), 0.9);
  pen.glint(paired("M13-34Q42-38 28-11"), 6);
  crock(pen, { y: 50, scale: 1.9 });
  pen.bare(() => pen.slab(box(-76, 50, 148, 12), 5, 5));
  pen.blank(box(-26, 72, 52, 20));
  write(pen, "M-18 82H18", 9, "carved");
  cord(pen, "M-112 76Q0 150 112 76", 6);
  pen.both(() => {
    pen.black("M109 74H115V138L128 146H96L109 138Z");
    pen.ball(112, 68, 8);
  });
}

/** A lane between house fronts, which grows vaguer as it goes. */
export function alley(pen: Pen): void {
  pen.floor(140, 126, 0);
  pen.bare(() => pen.solid("M-84 140L-16 50H16L84 140Z", 0));
  for (let row = 0; row < 7; row++) {
    const [y, half] = [136 - row * 15 + row ** 2 * 0.6, 68 - row * 9];
    pen.line(
      repeated(arc(0, 0, 8 - row, 4 - row / 2, 160, 400), along(`M${-half} ${y}H${half}`, 8)),
      1 - row / 12,
    );
  }
  pen.line("M-20 50V-20H-4V-34H20V50M-8 50V24Q0 10 8 24V50", 0.5);
  pen.solid("M-56-76Q0-88 56-76V-36Q0-84-56-36Z", 6);
  pen.at([{}, { wide: -1 }], (side) => {
    const near = "M84 140V-140L130-156V140Z";
    const far = "M84 140L20 52V-38L46-70V-92L84-140Z";
    pen.solid(far, 0);
    if (side) pen.hatch(far, 2, 80);
    else pen.fine(rungs("M84 130V-90M22 50V-30", 13));
    pen.black(
      "M72 123V30Q62 4 54 34V98ZM38 77V32L30 34V66ZM72-34V-76L58-62V-26ZM40-6V-32L32-24V-2Z",
    );
    pen.solid(near, 0);
    courses(pen, near, 16, 26);
    pen.black("M98-50V-84Q107-100 116-84V-50Z");
  });
  crock(pen, { x: 104, y: 144 });
}

/** A door that is all that stands of its house. */
export function threshold(pen: Pen): void {
  pen.floor(140, 122);
  pen.bare(() => {
    walling(pen, "M-122 140V84H-104V28H-88V-42H-68V-112H70V0H88V70H112V140Z");
    pen.slab(box(-62, -108, 122, 236), 4, -2);
    pen.slab("M-80-134H74L80-120 76-106H-80Z", 7, -5);
  });
  pen.line(repeated(MEANDER, along("M-72-125H60", 13)), 0.9);
  pen.black(box(-48, -98, 96, 226));
  pen.solid("M-48-98L30-88V122L-48 128Z", 3);
  pen.line(rungs("M-32-95L14-89M-32 126L14 122", 4), 0.9);
  pen.black("M-48-62L10-58 18-54 10-50-48-52ZM-48 80L10 78 18 82 10 86-48 90Z");
  pen.line(oval(16, 22, 8), 2.4);
  pen.bare(() => {
    pen.slab(box(-72, 128, 140, 14), 6, -4);
    blocks(pen, "M104 134-104 138");
  });
  weeds(pen, "M-96 28 80 0");
}

/** A woman shaking a rug from a window with no house round it. */
export function casement(pen: Pen): void {
  pen.floor(140, 70);
  pen.bare(() => {
    pen.slab(box(-62, -146, 120, 130), 7, -4);
    pen.both(() => {
      pen.solid("M60-138L100-150V-12L60-24Z", 2);
      pen.line(rungs("M66-130V-32M94-138V-24", 13), 1);
    });
  });
  pen.blank(box(-50, -134, 96, 114));
  pen.hatch(box(-50, -134, 96, 114), 2.6, 90);
  pen.bare(() => pen.solid("M-34-20Q-38-70-12-74H10Q34-70 32-20Z", 6));
  profile(pen, { x: -1, y: -96, scale: 0.9 }, "bun");
  pen.bare(() => pen.slab(box(-72, -22, 140, 11), 5, 4));
  const [left, right] = ["M-42-26C-58 20-20 50-34 96", "M42-26C34 16 84 36 70 84"];
  pen.solid("M-42-26C-58 20-20 50-34 96Q20 76 70 84C84 36 34 16 42-26Z", 7);
  pen.line(
    rungs(left + right, 9, -4).filter((_, row) => row % 6 === 1),
    5,
  );
  pen.black("M4 2L34 28 18 58-14 34Z");
  pen.blank("M7 18L20 29 13 42 0 32Z");
  pen.line(repeated("M0 0L-1 11", along("M-34 96Q20 76 70 84", 20)), 0.9);
  pen.both(() => forearm(pen, "M26-60L42-46 38-34", 12));
  pen.bare(() => puff(pen, { x: 104, y: 66, scale: 0.7 }));
  blocks(pen, "M-84 134-58 140 92 138");
}
