/** The furniture of markets, gardens and courts. */

import { turn } from "../../../figure/pen/lathe.ts";
import { cord, crack, sprig, WALKER, write } from "../../../figure/pen/marks.ts";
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
  spots,
  symmetric,
} from "../../../figure/pen/shapes.ts";
import { forearm, profile, robed } from "./people-parts.ts";
import { canopy, crock, shaft, walling } from "./stone-parts.ts";

export function stall(pen: Pen): void {
  pen.floor(140, 124);
  pen.hollow(box(-100, -84, 200, 130));
  pen.bare(() => pen.rod("M-104 140V-90M104 140V-90", 8));
  pen.line("M-64-70V-20M62-70V-34", 1.6);
  pen.bare(() => pen.at(spots("M-68-46-59-36-68-26-60-14"), () => pen.ball(0, 0, 8)));
  pen.blank(box(36, -44, 50, 36));
  write(pen, "M44-34H80M44-20H80", 8, "carved");
  canopy(pen, "M-90-144H90", "M-128-84Q0-74 128-84", 11);
  pen.at(spots("M-82 34-66 34-50 34-34 34-74 21-58 21-42 21-66 8-50 8"), () => pen.ball(0, 0, 8.5));
  pen.bare(() => {
    crock(pen, { x: 6, y: 44, scale: 1.15 });
    crock(pen, { x: 62, y: 44, scale: 0.8 });
    walling(pen, box(-104, 54, 202, 86), 17, 36);
    pen.slab(box(-116, 42, 228, 12), 5, -3);
  });
  pen.solid("M-50 54H44L40 104-4 116-46 104Z", 5);
  pen.line("M-46 96L-4 108 41 96", 3);
}

/** A cloth over the street, with rods of sun coming through its holes. */
export function awning(pen: Pen): void {
  pen.floor(140, 126);
  pen.black("M-112-80H112V132Q0 146-112 132Z");
  for (const [x, wide] of [
    [-84, 5],
    [-46, 9],
    [-8, 4],
    [24, 8],
    [56, 4],
  ] as const) {
    pen.blank(`M${x}-80H${x + wide / 2}L${x + 30 + wide} 118H${x + 30 - wide}Z`);
    pen.blank(oval(x + 30, 120, wide + 7, 6));
    pen.black(oval(x + 30, 120, 3.4));
  }
  pen.bare(() => pen.at(spots("M-114 140 114 140"), () => shaft(pen, 230)));
  canopy(pen, "M-104-152Q0-128 104-152", "M-132-96Q0-54 132-96", 11);
  pen.blank(repeated("M-5 0L-2-4 4-3 6 2 0 4Z", spots("M-76-112-36-100 8-116 48-98 84-120")));
}

export function vats(pen: Pen): void {
  pen.floor(140, 128);
  pen.bare(() => pen.rod("M-104 60V-142M108 60V-142M-120-132H124", 7));
  for (const [x, drop] of [
    [-84, 92],
    [-20, 124],
    [44, 76],
  ] as const) {
    const cloth = `M${x}-137H${x + 48}Q${x + 44}-100 ${x + 52} ${drop - 137}Q${x + 24} ${drop - 144} ${x + 2} ${drop - 132}Z`;
    pen.solid(cloth, 7);
    pen.cut(`M${x + 14}-132L${x + 16} ${drop - 146}M${x + 32}-130L${x + 34} ${drop - 160}`, 1.8);
  }
  pen.black(repeated("M0-5Q5 4 0 4Q-5 4 0-5", spots("M4 0 10 14 70-44")));
  pen.at([{ y: -34, scale: 0.9 }, { x: -66 }, { x: 66 }], (index) => {
    pen.bare(() => {
      const vat = turn(pen, "M58 66L58 74 54 76Q60 110 48 130", "shut", 0.3);
      vat.hoops(76, 96, 112);
    });
    if (index === 1) pen.stipple(oval(0, 66, 48, 12), 0.2);
    else pen.black(oval(0, 66, 49, 12));
    pen.glint("M-28 66Q-10 60 14 63", 1.2);
  });
  pen.bare(() => pen.rod("M78 68L122-20", 5));
}

/** Stacks of clay tablets. */
export function archive(pen: Pen): void {
  pen.floor(140, 126);
  pen.black("M-90 138V-100H-50V-124H50V-100H90V138Z");
  pen.blank("M-22 138V64Q0 34 22 64V138Z");
  pen.at({ y: 136, scale: 1.3 }, () => pen.black(WALKER));
  for (const [x, count, lean] of [
    [-108, 16, 4],
    [106, 17, -6],
    [-60, 18, 10],
    [62, 17, -20],
  ] as const) {
    for (let row = 0; row < count; row++) {
      const bulge = lean * Math.sin((row / count) * 2.4) + pen.chance() * 7 - 3;
      pen.at({ x: x + bulge, y: 132 - row * 16, turn: pen.chance() * 6 - 3 }, () => {
        pen.solid("M-23-8H23Q28 0 23 8H-23Q-28 0-23-8", 3);
        write(pen, "M-16 0H12", 7, "wedged");
      });
    }
  }
}

/** Cushions on a flight of steps, where people have been sitting. */
export function cushions(pen: Pen): void {
  pen.floor(140, 128);
  pen.bare(() => pen.at(spots("M-76-20 76-20"), () => shaft(pen, 124)));
  pen.bare(() => pen.slab("M-98-160H60L70-150 98-148V-142H-98Z", 5, -3));
  for (const [top, half, count] of [
    [-18, 96, 3],
    [36, 112, 4],
    [90, 126, 4],
  ] as const) {
    pen.bare(() => {
      pen.slab(box(-half, top, half * 2 - 6, 52), 7, -8);
      pen.hatch(box(-half, top + 6, half * 2 - 6, 40), 2.4, 0);
    });
    pen.at(along(`M${32 - half} ${top - 8}H${half - 34}`, count), () => {
      pen.solid("M-25-14Q-10-18 0-11Q10-18 25-14Q21 0 27 13Q0 20-27 13Q-21 0-25-14", 6);
      pen.cut("M-14-6Q0 6 14-6", 2.2);
      pen.black(paired("M26 12L31 25H22Z"));
    });
  }
}

export function plinth(pen: Pen): void {
  pen.floor(140, 112);
  pen.bare(() => {
    pen.slab(box(-92, 118, 176, 22), 12, -7);
    pen.slab(box(-74, 102, 142, 16), 12, -7);
    pen.slab(box(-60, -30, 114, 132), 12, -7);
    pen.slab("M-76-50H70V-40L56-28H-62L-76-40Z", 14, -10);
  });
  write(pen, "M-44-12H40", 15, "carved");
  const leaves = along(arc(-3, 50, 30, 32, -70, 250), 15);
  pen.solid(repeated("M-6 0Q0-13 13-11Q8 0-6 0M-6 0Q0 13 13 11Q8 0-6 0", leaves), 0);
  pen.black("M-3 80L-22 108-12 104-8 112-3 88 4 112 8 104 18 106Z");
  const absent = symmetric("M0-162Q12-162 11-148L6-138Q24-136 26-100H19L15-118 14-58H3L0-94");
  pen.line(repeated("M-1.4 0H1.4", along(absent, 66)), 1.3);
  crock(pen, { x: 108, y: 142, scale: 0.9 });
}

export function statue(pen: Pen): void {
  pen.floor(140, 76);
  pen.slab(box(-56, 124, 106, 16), 9, -5);
  pen.slab(box(-46, 86, 86, 38), 9, -5);
  write(pen, "M-34 104H28", 12, "carved");
  pen.at({ y: -34, scale: 0.85 }, () => {
    pen.rod("M20-78L56-84", 19, 15);
    pen.black(oval(56, -84, 3, 7));
    robed(pen);
    pen.rod("M-28-84L-40-44", 19, 16);
    pen.black(oval(-40, -44, 8, 3));
    profile(pen, { x: 2, y: -120 }, "bald");
    sprig(pen, "M-18-122Q-4-136 12-136", 4, 0.8);
    crack(pen, 38, 10, 160, 50);
  });
  forearm(pen, "M68 136L98 134", 13);
}

/** A fruit tree trained flat on a wall. */
export function espalier(pen: Pen): void {
  pen.floor(140, 126);
  pen.bare(() => pen.slab(box(-124, -146, 242, 14), 6, -4));
  pen.black(box(-120, -132, 240, 272));
  pen.glint(rungs("M-120-112V120M120-112V120", 12), 0.35);
  pen.both(() => {
    for (const y of [70, 6, -58]) {
      const bough = `M0 ${y + 26}Q10 ${y} 40 ${y}Q90 ${y + 2} 104 ${y - 26}`;
      pen.glint(bough, 4);
      pen.blank(repeated("M0 0Q0-15 13-19Q14-5 0 0", along(bough, 7).slice(1)));
      pen.at(spots(`M34 ${y + 14} 66 ${y + 13} 96 ${y + 2}`), () => pen.ball(0, 0, 9.5));
    }
  });
  pen.bare(() => pen.rod("M0 142Q-5 20 0-104", 15, 4));
  pen.blank(paired("M0-98Q2-118 18-120Q16-102 0-98"));
}

/** A bucket on a rope, with a wig in it. */
export function pail(pen: Pen): void {
  pen.floor(140, 60);
  cord(pen, "M0-160V-72", 7);
  pen.line("M-62 14C-66-98 66-98 62 14", 3.4);
  pen.ball(0, -72, 8);
  const bucket = turn(pen, "M64 10L48 104", "open");
  bucket.hoops(26, 32, 88, 94);
  pen.fine(bucket.frieze("M0 0V10", 33, 88, 8));
  pen.blank("M-40 16C-50-50 44-50 38 16Q0 26-40 16");
  const curls = along(
    "M-34-8Q0-44 32-8M-30 10Q0-14 28 10M-44 10Q-54 34-48 66M42 10Q54 30 50 56",
    6,
  );
  pen.at(curls, () => {
    pen.blank(oval(0, 0, 8.5, 11));
    pen.line(spiral(0, 0, 6, 1.4), 0.9);
  });
}
