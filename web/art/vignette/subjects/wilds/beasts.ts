/** Beasts with paws. */

import { write } from "../../../figure/pen/marks.ts";
import { lines } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import { oval, repeated, symmetric } from "../../../figure/pen/shapes.ts";
import { beady, bough, dusky, fur, leafy, mound, shaggy, strewn, tufts, twigs } from "./parts.ts";

/** A sitting fox, up to the neck. */
function haunches(pen: Pen): void {
  pen.floor(140, 112, 0);
  pen.black("M38 40L54 128Q68 130 66 139H44L22 60Z");
  const body = "M0-66Q-8-24-36 6C-84 50-88 116-56 138H20Q34 80 52 40Q72 0 58-50Z";
  pen.solid(body, 12);
  fur(pen, "M2-50L-36 14-68 80-52 130 6 120 20 0Z", 115, 0.03, 10);
  pen.blank(shaggy(pen, "M62-50Q78 0 46 54Q16 10 26-46Z"));
  pen.cut("M-44 56C0 50 8 96-8 122", 2.6);
  pen.solid("M2 30Q10 70 14 96H31Q36 70 36 44", 3);
  pen.black("M13 88L22 94 32 86 30 130Q44 132 42 142H17Z");
  const brush = shaggy(
    pen,
    "M-66 96Q-92 100-100 70Q-102 44-94 14Q-140 50-132 104Q-120 146-54 136Z",
  );
  pen.solid(brush, 9);
  fur(pen, "M-128 76H-102L-90 102-64 106-60 132-110 128Z", 60, 0.06, 11);
  tufts(pen, "M92 140 116 144");
}

export function fox(pen: Pen): void {
  haunches(pen);
  pen.at({ x: 36, y: -72, turn: 6, scale: 0.88 }, () => {
    pen.black("M2-26Q10-58 26-72Q36-46 26-16Z");
    pen.solid(
      "M-38-8Q-26-34 4-32Q28-30 38-10Q54 2 82 8Q84 18 72 22Q40 34 10 36L-22 40-16 32-42 28-32 20-48 12Z",
      4,
    );
    pen.blank("M-36 22Q4 4 34 14Q56 18 74 20Q40 34 10 36L-22 40-16 32-42 28Z");
    pen.solid("M-36-10Q-42-48-28-74Q-2-54 0-26", 0);
    pen.black("M-29-18Q-33-42-26-62Q-10-46-9-26Z");
    pen.black(lines(oval(81, 11, 5.5), "M12-8Q24-14 33-1Q20 2 12-8"));
    pen.glint("M21-7H22", 2);
    pen.cut("M32-1Q38 8 48 11M36 24Q56 24 72 20", 1.6);
    pen.fine("M64 16L48 38M68 16L60 42");
  });
}

/** A young fox with its head in a tin. */
export function cub(pen: Pen): void {
  haunches(pen);
  pen.at({ x: 26, y: -70, turn: -14 }, () => {
    pen.black("M0-24Q-4-58 8-74Q24-50 20-20Z");
    pen.solid("M20-32Q-30-34-36 8L-26 14-32 24-16 26-14 36 20 34Z", 4);
    pen.solid("M-28-10Q-46-40-40-68Q-10-54 0-26", 0);
    pen.black("M-23-19Q-36-40-35-57Q-16-46-9-27Z");
    pen.bare(() => pen.solid("M14-38H88Q102 0 88 38H14Q2 0 14-38Z", 9));
    pen.black("M26-38H78Q90 0 78 38H26Q14 0 26-38Z");
    pen.blank(oval(52, 0, 19, 25));
    write(pen, "M41-7H63M43 8H61", 9, "carved");
    pen.cut("M16 36Q12 50 6 62", 5);
  });
}

export function hound(pen: Pen): void {
  pen.floor(140, 116, -6);
  pen.rod("M-88-4Q-126-30-112-94", 12, 3);
  dusky(pen, "M-76 30L-70 88-58 126Q-44 128-46 137H-68L-84 90-92 40Z");
  dusky(pen, "M8 50L12 137H36Q36 128 26 126L34 50Z");
  pen.solid(
    "M-70-16C-100-16-106 14-100 44L-104 72-122 94-124 140H-100Q-100 130-111 128L-108 100Q-70 76-58 36Q-30 36-6 56Q14 66 32 62L40 102 40 140H66Q66 130 54 127L58 58Q78 34 72 0Q72-24 84-48L48-84Q36-40 14-24Q-30-12-70-16Z",
    9,
  );
  pen.black(shaggy(pen, "M-74-15Q-30-11 12-23Q24 10-4 26Q-24 10-46 20Q-72 16-74-15", 4));
  pen.fine("M-2 32Q0 44 6 54M8 28Q10 44 16 54M52 134V140M58 134V140M-112 134V140M-106 134V140");
  fur(pen, "M-96 0L-66 24-84 66-98 60ZM26-20L60-30 64 40 30 50Z", 100, 0.014);
  pen.solid("M46-84Q54-110 82-104Q94-100 98-88L128-82Q136-62 122-50Q104-44 92-50Q64-44 52-60Z", 5);
  pen.black("M70-98Q44-104 42-76Q40-46 56-36Q76-52 70-98");
  pen.black(oval(128, -78, 6.5, 5.5));
  beady(pen, 88, -85, 3.8);
  pen.cut("M92-62Q108-52 126-58M80-91Q88-96 94-90", 1.8);
  pen.line("M34-42Q50-24 73-24", 6);
  pen.bare(() => pen.ball(68, -12, 6));
}

export function badger(pen: Pen): void {
  pen.floor(138, 126, 0);
  pen.solid(shaggy(pen, "M-108 50Q-132 60-132 88Q-112 86-100 72Z", 5), 4);
  pen.black("M-60 90L-52 134H-22Q-24 124-32 122L-26 90ZM44 80L62 134H92Q90 124 80 122L72 70Z");
  pen.black("M-104 80L-102 140H-66Q-66 130-78 128L-62 90ZM0 90L8 140H44Q44 130 32 127L40 84Z");
  const body = shaggy(pen, "M-112 70C-116-30-10-40 56 6L66 80Q20 110-40 106Q-100 112-112 70", 7);
  pen.solid(body, 18);
  fur(pen, body, 130, 0.055, 12);
  pen.line("M42 136L52 141M36 138L46 144M90 131L99 136M-68 137L-58 142", 1.4);
  pen.at({ x: 72, y: 36, turn: 24, scale: 1.1 }, () => {
    pen.black("M-34 14Q0 48 36 16Z");
    pen.blank("M-34-16Q-18-40 10-28Q34-16 60 0Q62 10 52 13Q10 32-20 28Q-42 14-34-16Z");
    pen.black("M-34-16Q-6-28 20-12L50 3Q20 4-4 4Q-24 10-36 6Z");
    pen.black(oval(58, 4, 6.5));
    pen.blank(oval(-22, -23, 9, 10));
    pen.black(oval(-22, -20, 5.5, 7));
    pen.blank(oval(16, -5, 4));
    beady(pen, 16, -5, 2.6);
    pen.fine("M26 15L50 11");
  });
}

export function squirrel(pen: Pen): void {
  pen.floor(140, 104, 0);
  const tail = shaggy(
    pen,
    "M-36 130C-120 110-84 10-84-40Q-90-70-126-50C-132-150-6-160-14-40Q-20 20-10 70Z",
    8,
  );
  pen.solid(tail, 12);
  fur(pen, tail, -115, 0.022, 17);
  pen.cut("M-40 110C-70 40-30-40-52-84Q-70-112-104-92", 3);
  pen.solid("M28-22C-30 0-58 80-36 130Q0 146 44 130Q76 90 68 10Z", 10);
  fur(pen, "M24-10L-24 50-34 110 20 120 40 40Z", 110, 0.025);
  pen.cut("M-6 66C40 56 52 100 28 128", 2.6);
  pen.solid("M-8 128Q36 124 70 134L72 141H-8Z", 2);
  pen.black("M48-54Q46-84 58-104Q68-76 62-50Z");
  pen.solid("M20-30Q24-62 58-58Q86-52 100-22Q98-6 78-2Q30 8 20-30Z", 6);
  pen.solid("M26-42Q16-68 26-86Q44-72 44-50", 0);
  pen.cut("M34-48L27-78M26-82L20-106M27-82L28-108", 3);
  beady(pen, 68, -32, 6);
  pen.black(oval(99, -21, 3));
  pen.fine("M92-16L124-26M92-14L126-12M82-9L96-12");
  pen.bare(() => pen.solid(oval(96, 14, 13, 18), 5));
  pen.black("M80 20H112Q110 36 96 37Q82 36 80 20");
  pen.rod("M32 24Q52 56 90 26", 22, 9);
}

export function mole(pen: Pen): void {
  pen.floor(140, 128, 0);
  pen.black("M-62 80C-76-10-40-62 6-66Q34-68 58-84L66-70Q52-40 56-10Q68 30 60 80Z");
  pen.solid("M46-78L78-100Q90-100 86-88L60-58Z", 2);
  pen.black(oval(82, -95, 2));
  const sheen = strewn(pen, "M-50 20Q-50-44 6-56L-20-10Z", 0.04);
  const lying = sheen.map((place) => ({ ...place, turn: 120 }));
  pen.glint(repeated("M-4 0H4", lying), 0.7);
  pen.glint("M20-48Q26-43 32-50M40-44L52-54", 1.4);
  pen.fine("M68-84L50-116M70-86L64-120M74-76L108-70M72-74L100-54");
  mound(
    pen,
    shaggy(pen, "M-130 138C-116 90-90 50-44 60Q0 76 40 60C90 50 116 90 130 138Q0 152-130 138", 8),
  );
  pen.both(() =>
    pen.at({ x: 54, y: 36, turn: -32 }, () => {
      pen.cut("M-23 30L-26 52M-11 36L-12 62M2 38L3 64M14 34L19 58M25 26L34 46", 5);
      pen.solid(
        "M-12-14Q-28 4-28 32Q-20 40-17 22Q-16 50-5 28Q2 52 8 26Q20 46 18 18Q32 38 30 22Q26-2 12-14Z",
        4,
      );
    }),
  );
}

export function dormouse(pen: Pen): void {
  pen.floor(138, 124, 0);
  leafy(pen, "M-104 110Q-130-30-60-110Q-30-136 10-132", 11, 1.7);
  pen.bare(() => pen.solid("M-124 104L-70 60H84L130 108 70 124 20 148-40 128Z", 4));
  pen.line("M-110 104L-38 122 20 140 68 118 118 105", 2);
  const body = shaggy(pen, oval(-4, 40, 84, 78), 5);
  pen.solid(body, 14);
  fur(pen, "M-80 40Q-70-30 0-32L30-20-20 60-50 90Z", 130, 0.03);
  pen.solid(oval(62, -10, 14, 17), 5);
  pen.solid("M-4 20Q14-14 52-2Q84 14 80 70Q74 86 54 82Q0 70-4 20Z", 5);
  pen.solid(oval(4, 4, 17, 20), 0);
  pen.hatch(oval(6, 6, 10, 13), 1.6);
  pen.cut("M28 36Q36 52 52 46", 4);
  pen.black(oval(73, 76, 5));
  pen.fine("M72 68L116 46M74 72L122 66M62 72L20 66");
  const tail = shaggy(pen, "M-60 88Q10 110 76 84Q100 68 98 36Q124 80 88 108Q10 140-60 104Z", 5);
  pen.solid(tail, 7);
  fur(pen, tail, -15, 0.05, 10);
}

export function lynx(pen: Pen): void {
  pen.floor(140, 60, -96);
  twigs(pen, { x: -100, y: -100, turn: 16 }, 30, 3);
  pen.bare(() => {
    bough(pen, "M-104 40Q0 8 132 14", 32, 6);
    bough(pen, "M-108 142Q-94 0-100-104", 46, 5);
    leafy(pen, "M104 14Q124 40 116 84", 6, 1.1);
  });
  pen.black("M-76-34Q-102-50-100-30Q-94-20-78-18Z");
  const body =
    "M-82-10C-90-66-30-66 0-54Q30-66 60-46L64 6Q0 14-40 16L-50 44-44 72Q-56 84-68 72L-74 36Z";
  pen.solid(body, 9);
  pen.solid("M18-20Q12 30 24 76Q20 98 38 98Q54 96 46 74Q44 30 52-10", 5);
  pen.line("M32 88V97M41 88V97");
  const coat = strewn(pen, "M-74-30L-50-50 30-46 14 0-70 10ZM24 0H44L40 70H28Z", 0.011);
  pen.black(repeated(oval(0, 0, 2.8, 1.7), coat));
  pen.at({ x: 74, y: -30, turn: 10 }, () => {
    pen.solid(symmetric("M0-30L14-29 32-56Q40-36 34-16L46 12 36 10 38 34 20 24Q10 32 0 32"), 4);
    pen.both(() => {
      pen.cut("M31-52L35-78M27-26L31-46", 4);
      pen.cut("M8-4Q16 4 26-6M28 4L34 26M6-26L5-12M22 8L26 20", 2.4);
      pen.line("M0 14V19Q6 25 12 19");
    });
    pen.black("M-6 9H6L0 16Z");
  });
}
