/** The people of an ancient city, and those who come to dig it up. */

import { blotch, crack, MEANDER, stitch, write } from "../../../figure/pen/marks.ts";
import { lines, placed } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import {
  along,
  box,
  circles,
  oval,
  paired,
  repeated,
  spots,
  symmetric,
  upright,
} from "../../../figure/pen/shapes.ts";
import { forearm, profile, robed, sandalled } from "./people-parts.ts";
import { blocks, canopy, courses, stare } from "./stone-parts.ts";

export function citizen(pen: Pen): void {
  pen.floor(140, 64);
  forearm(pen, "M22-74L48-44 72-70");
  robed(pen);
  profile(pen, { x: 2, y: -120 }, "bearded");
  pen.solid("M-24-92Q-42-84-44-46L-20-42Q-12-80-24-92", 5);
  forearm(pen, "M-32-44L-30-18 2-26");
}

export function matron(pen: Pen): void {
  pen.floor(140, 76);
  sandalled(pen);
  pen.solid("M-16-92Q-34-80-30-30Q-48 30-48 124Q0 132 46 122Q40 30 26-28Q42-60 16-90Z", 11);
  pen.cut("M-16-16Q-28 50-28 108M0-16Q-4 50-6 110M12-16Q18 50 16 110M22-6Q32 50 33 106", 2);
  pen.line(repeated(MEANDER, upright(along("M-45 111Q-4 118 34 110", 9))), 0.9);
  pen.black("M-30-32Q0-24 27-32L28-24Q0-16-31-24Z");
  profile(pen, { x: 4, y: -114, scale: 0.95 }, "bun");
  pen.black(
    "M16-131C0-150-30-138-28-108Q-50-80-52-30L-60 50Q-30 30-20-20Q14-40 26-86Q6-82-2-98Q-4-122 16-131",
  );
  pen.glint("M-4-132Q-22-116-14-92M-26-92Q-44-50-48 24M-12-82Q-18-40-36-10M12-76Q4-50-12-36", 0.9);
  pen.cut(repeated("M0 0L1 9", along("M-59 50Q-32 32-22-10", 11)), 1.2);
  pen.line("M34 14C30-50 92-50 88 14", 3);
  pen.bare(() => pen.rod("M56 14L84-34M66 14L100-22", 7, 9));
  pen.cut("M84-34Q86-54 98-62M84-34Q98-48 110-46M100-22Q110-40 122-40M100-22Q116-28 126-20", 4);
  const basket = "M28 10H94Q92 50 78 54H44Q30 50 28 10";
  pen.solid(basket, 7);
  courses(pen, basket, 6, 10);
  forearm(pen, "M16-52L28-26 54-34", 13);
}

export function usher(pen: Pen): void {
  pen.floor(140, 72);
  pen.rod("M68 140V-124", 6);
  pen.solid(oval(68, -140, 25, 19), 3);
  stare(pen, { x: 68, y: -140, scale: 0.42 });
  forearm(pen, "M20-70L40-40 60-56");
  sandalled(pen);
  pen.black("M-12-98Q-38-92-38-56L-46 122Q0 130 40 121L32 0Q42-20 46-38L28-88 10-97Z");
  pen.glint("M-22-78Q-30-20-14 8M-28 30L-34 112M-6 30L-8 116M16 0L24 114M24-70L28-24", 0.9);
  pen.solid("M8-96L18-94Q30 0 30 92H15Q16 0 8-96", 0);
  write(pen, "M18-60L23 86", 8, "carved");
  pen.blank("M-14-98Q2-88 14-98L20-88Q0-72-22-90Z");
  profile(pen, { x: 2, y: -119, turn: -10 }, "bald");
  pen.bare(() => pen.rod("M-34 22L4-2", 11));
  pen.blank(oval(-14, 10, 8, 7));
}

/** Counsel, with a lintel across his shoulders. */
export function advocate(pen: Pen): void {
  pen.floor(140, 90);
  pen.at({ x: -6, y: -96, turn: 7 }, () => {
    pen.slab("M-116-22H112L120-8 110 2 116 16H-112L-120 0Z", 6, -8);
    pen.line("M-116-15H114M-114 10H112");
    write(pen, "M-104-2H104", 13, "carved");
    crack(pen, -60, -22, 80, 36);
  });
  forearm(pen, "M22-70L56-22 86-36");
  robed(pen);
  profile(pen, { x: 6, y: -122 }, "bearded");
  pen.solid("M-24-92Q-42-84-44-46L-20-42Q-12-80-24-92", 5);
  forearm(pen, "M-32-44L-36-10-28 16");
  pen.bare(() => pen.rod("M-48 38L-4 18", 10));
  pen.stipple("M-116-70H-96L-92 30H-118Z", 0.04);
  blocks(pen, "M-96 134 84 136", 0.7);
}

/** Somebody under a tablecloth, with a cup. */
export function reveller(pen: Pen): void {
  pen.floor(140, 76);
  pen.bare(() => pen.rod("M-22 70L-24 120M14 70L16 120", 17, 11));
  sandalled(pen);
  forearm(pen, "M30-36L62-20 84-44");
  const hem = "M62 62L34 50 14 98-14 68-46 90-54 60-74 66";
  pen.solid(`${hem}Q-52-10-44-70Q-40-92-24-98C-30-152 30-152 24-104Q44-90 48-56Z`, 13);
  pen.cut("M-20-98Q-34-20-44 76M-6-104Q-14-20-14 60M18-100Q20-10 14 84M34-80Q32-10 35 42", 3);
  pen.line(placed(hem, { y: -9, wide: 0.96 }), 3.4);
  pen.line(repeated("M0 0V-8", along(hem, 44)), 0.9);
  blotch(pen, "M-2-40-34 20", 13);
  pen.at({ x: 96, y: -54, turn: 12 }, () => {
    pen.black(symmetric("M0-28H26Q22-10 3-8V8L12 13H0"));
    pen.line(paired("M22-22Q38-28 30-16H18"), 1.8);
    pen.glint("M-19-22H19", 1);
  });
}

/** A scholar who is only partly there. */
export function professor(pen: Pen): void {
  pen.floor(140, 56);
  const outline =
    "M-8-92Q-50-84-44-30L-30-8Q-52 50-56 112H46Q40 40 24-8L34-34 58-26 62-40 40-54Q36-76 22-86Z";
  const head = oval(16, -108, 20, 23);
  pen.glint(outline, 5);
  pen.stipple(outline, 0.2);
  pen.stipple(head, 0.04);
  stitch(pen, outline, 84, 1.3);
  stitch(pen, head, 14, 1.3);
  pen.line("M-30-8Q0 0 24-8M-22-66Q-24-30 4-26L30-34M16-84L12-50", 1);
  pen.at({ x: 14, y: -126, turn: 10 }, () => {
    pen.solid("M-40 8Q0-8 42 8Q0 4-40 8M-25 2C-26-36 26-36 25 2Z", 5);
    pen.black("M-25-5H25L26 2H-26Z");
  });
  pen.blank(lines(oval(14, -106, 8), oval(33, -103, 7, 8)));
  pen.line(lines(oval(14, -106, 8), oval(33, -103, 7, 8), "M22-106L26-105M6-107L-3-111"), 2);
  pen.at({ x: 72, y: -48, turn: 20 }, () => {
    pen.slab(box(-13, -20, 26, 36), 4, 2);
    write(pen, "M-8-10H8M-8-2H8", 5, "penned");
  });
  pen.black(repeated("M-8-28H7L7-13Q24-8 24 0H0L-2-3V0H-9Z", spots("M-24 140 14 140")));
}

/** A child on a step, playing fivestones. */
export function urchin(pen: Pen): void {
  pen.floor(140, 116);
  pen.bare(() => {
    const stoop = "M-122 140V30H-76V84H14V140Z";
    pen.slab(stoop, 12, -7);
    courses(pen, stoop, 28, 50);
    pen.rod("M38 46L54 128M22 50L28 130", 19, 11);
    pen.solid(repeated("M-6-10H6L23-2V2H-7Z", spots("M54 137 28 139")), 2);
  });
  forearm(pen, "M-10-14L22 4 50-16", 13);
  pen.solid("M-36-32Q-58-20-60 30Q-70 82-40 84L8 80 50 62Q54 34 36 30L-2 32Q6-14-14-32Z", 11);
  pen.cut("M-44 40Q-20 64 30 44M-46 58Q-16 76 20 62M-58 28L-2 30", 2.4);
  profile(pen, { x: -22, y: -58, turn: -18, scale: 1.2 }, "bun");
  pen.black("M-44-48Q-66-24-70 4Q-52-14-36-42Z");
  forearm(pen, "M-34-12L-26 20 8 28", 14);
  blocks(pen, "M62-56 50-88 70-116 96 136 114 138", 0.45);
  pen.fine("M72-40V-48M42-66V-76M76-92V-102");
}

/** An official at a table, under an umbrella. */
export function inspector(pen: Pen): void {
  pen.floor(140, 120);
  pen.line("M-92 140L-34-150", 3.4);
  pen.at({ x: -40, y: -112, turn: 11 }, () => canopy(pen, "M-4-38H4", "M-92 4Q0-6 92 4", 9));
  pen.line("M-76 140L-30 76M-30 140L-76 76M-80 74H-24", 3.4);
  pen.black("M-70 44H6Q20 46 18 64L14 128 34 136V140H-4L-4 74H-62Q-76 68-70 44");
  pen.solid("M-50-36Q-78-26-76 56L-22 58Q-8 10-26-34Z", 9);
  pen.line("M-28-32L-34-8-22 4M-24 20H-21M-25 36H-22", 1.6);
  profile(pen, { x: -36, y: -58 }, "bald");
  pen.black("M-54-70L-49-97H-27L-21-72ZM-20-50Q-30-52-34-42Q-26-46-19-45Z");
  pen.line("M-40-97Q-60-96-60-76", 1.6);
  pen.bare(() => {
    pen.rod("M26 36L112 140M112 36L26 140", 6);
    pen.slab(box(-2, 28, 128, 9), 5, -5);
    pen.slab(box(80, 6, 36, 18), 4, -3);
    pen.fine("M80 11H116M80 15H116M80 19H116");
  });
  pen.blank("M24 24H62L64 66H28Z");
  write(pen, "M32 36H58M32 44H58", 5, "penned");
  pen.line(circles(48, 56, 6, 3), 1);
  pen.black("M37-22C28-38 52-38 43-22V-4H54V5H26V-4H37Z");
  pen.rod("M-50-18L-22 10 20-10", 21, 14);
  forearm(pen, "M18-10L28-14");
}
