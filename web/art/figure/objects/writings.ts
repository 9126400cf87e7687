/** Things written on, and written with. */

import { turn } from "../pen/lathe.ts";
import { blotch, crack, sprig, WALKER, write } from "../pen/marks.ts";
import { lines, placed } from "../pen/path.ts";
import type { Pen } from "../pen/pen.ts";
import { along, arc, box, oval, paired, repeated, rungs, spiral, spots } from "../pen/shapes.ts";

export function book(pen: Pen): void {
  pen.at({ turn: -5, scale: 0.97, x: -2 }, () => {
    pen.slab("M-130-86H130V106H14Q0 116-14 106H-130Z", 3, 6);
    pen.rod("M4 90Q22 120 10 156", 11);
    pen.both(() => {
      pen.blank("M0-84L123-88V98Q50 82 0 102Z");
      pen.fine("M0 99Q50 74 120 93V-90M0 97Q50 68 117 88V-94");
      pen.blank("M0-84Q40-122 113-102V82Q46 62 0 94Z");
      pen.hatch("M0-84L11-93V87L0 94Z", 2, -20);
    });
    pen.line("M-100-86Q-56-98-22-76V14Q-56-4-100 4Z");
    pen.at(spots("M-86-10-36 0"), () => {
      pen.black("M0-66L7-46H4L10-28H5L12-12H2V0H-2V-12H-12L-5-28H-10L-4-46H-7Z");
    });
    pen.black(placed(WALKER, { x: -62, y: -6, scale: 0.8 }));
    write(pen, rungs("M-98 20V60M-22 26V66", 4, -5), 8, "penned");
    pen.hollow(box(22, -82, 28, 32));
    pen.glint("M28-56L36-76 44-56M31-62H41", 3);
    write(pen, rungs("M58-84V-56M100-84V-56", 3, -2), 8, "penned");
    write(pen, rungs("M24-34V56M100-40V52", 7, -5), 8, "penned");
  });
}

export function scroll(pen: Pen): void {
  pen.solid(
    "M-82-130H82Q72-60 82-10L74-2 83 6Q90 70 82 120H-82Q-72 60-80 30L-70 22-81 14Q-90-60-82-130",
    10,
  );
  const family = spots("M0-90-40-44 40-44-58 4-20 4 22 4 58 4-40 52 0 52 40 52");
  pen.line(
    "M0-90V-66M-40-20V-66H40V-20M-58 4V-20H-20V28M22 4V-20H58V4M-40 52V28H0V52M22 4V28H40V52M0 52V78",
  );
  const charges = ["M-11 2L0-9 11 2V7L0-3-10 7Z", "M-11-12H0V16Q-11 8-11 0Z", "M-11-5H11V2H-11Z"];
  pen.at(family, (index) => {
    pen.blank("M-11-12H11V0Q11 8 0 16Q-11 8-11 0Z");
    if (index !== 8) pen.black(charges[index % charges.length] ?? "");
  });
  write(pen, "M-60 88H60", 9, "penned");
  sprig(pen, "M-20-88Q-44-108-64-90M20-88Q44-108 64-90", 4, 0.7);
  pen.at(spots("M0-134 0 124"), () => {
    pen.rod("M-112 0H112", 11);
    pen.both(() => pen.ball(116, 0, 11));
    pen.solid("M-88-19H88Q98 0 88 19H-88Z", 20);
    pen.solid(oval(-88, 0, 10, 19), 0);
    pen.line(placed(spiral(0, 0, 17, 2.6), { x: -88, wide: 0.5 }), 0.8);
  });
  blotch(pen, "M58-70-58 72", 12);
}

export function quill(pen: Pen): void {
  pen.floor(154, 92, -14);
  pen.bare(() => {
    pen.at({ x: -48 }, () => {
      const well = turn(pen, "M28 72Q32 78 24 84Q62 94 60 140L54 146", "open");
      well.hoops(84, 134);
      pen.line(well.frieze("M1 10V3Q5-2 9 3V10", 100, 130, 6));
    });
  });
  const shaft = "M-30 24Q20-90 116-168";
  pen.solid(
    "M-26 14Q-52-30-20-68L-6-60-12-78Q16-116 44-134L50-120 54-140Q90-164 120-172Q118-120 84-82L66-84 76-72Q52-42 26-24L12-28 18-16Q-4-4-26 14",
    5,
  );
  pen.fine(
    rungs(lines(shaft, "M-34-4C-44-70 40-146 118-171"), 44),
    rungs(lines(shaft, "M-8 0C50-34 112-90 119-170"), 56),
  );
  pen.rod("M-50 74L-30 24Q20-90 116-168", 8, 1);
  write(pen, "M30 112H124M34 130H110", 11, "penned");
  pen.cut("M56 114L100 109", 2.6);
  pen.black("M46 150Q58 142 66 150Q82 152 70 158Q50 164 46 150");
}

export function seal(pen: Pen): void {
  pen.bare(() => {
    pen.slab(
      "M-130 44Q-60 34 0 42Q70 34 126 42L120 70 130 96 122 150Q50 158 0 150Q-70 158-128 150L-122 110-132 84Z",
      4,
      7,
    );
  });
  pen.line("M-122 56H118M-120 138H116");
  pen.at(spots("M-104 134-70 134 32 134 66 134 100 134"), (index) =>
    pen.solid(placed(WALKER, { scale: 1.8, wide: index < 2 ? 0.9 : -0.9 }), 3),
  );
  pen.solid(
    "M-40 134L-38 112-44 102-36 104H-12L-8 90-16 78-2 88 8 98 0 100-4 114-2 134H-7L-12 118H-30L-35 134Z",
    4,
  );
  write(pen, "M-40 70H4", 12, "wedged");
  pen.at({ y: -70, turn: 8 }, () => {
    const stone = turn(pen, "M50-82Q46 0 50 76", "shut", 0.28);
    stone.hoops(-72, -67, 62, 67);
    pen.hollow(oval(0, -82, 13, 5));
    pen.black(stone.frieze(placed(WALKER, { x: 4.5, y: 10, scale: 0.24, wide: 1.3 }), -56, 56, 3));
    crack(pen, -44, 80, -60, 26);
  });
}

export function tablet(pen: Pen): void {
  pen.at({ turn: 4 }, () => {
    const clay =
      "M-78-146Q0-156 58-148L66-128 92-116Q104 0 94 126Q92 146 72 148Q0 156-78 148Q-96 146-98 126Q-108 0-98-126Q-96-144-78-146";
    pen.slab(clay, 8, 4);
    pen.solid(clay, 11);
    pen.fine(rungs("M-94-108V60M88-108V60", 8, 2));
    write(pen, "M-80-122H46", 15, "wedged");
    write(pen, rungs("M-84-95V49M76-95V49", 7, 2), 15, "wedged");
    pen.line("M-94 65Q0 69 88 65");
    pen.both(() => pen.line(box(12, 78, 52, 58), 0.6));
    for (const size of [4, 8, 12, 16]) pen.line(arc(-38, 108, size, size * 1.4, 110, 430));
    crack(pen, 66, -128, 130, 70);
  });
}

export function envelope(pen: Pen): void {
  pen.at({ turn: -9 }, () => {
    pen.slab(box(-118, -80, 236, 160), 2, 3);
    pen.line(paired("M118 80L22-4"));
    pen.hatch("M-118-78L0 32 118-78V-68L0 42-118-70Z", 2);
    pen.solid("M-118-80H118L14 22Q0 34-14 22Z", 0);
    pen.solid("M-22 8Q-16-8 2-6Q24-6 24 14Q30 34 8 40Q-10 46-20 32Q-28 22-22 8", 12);
    pen.blank(oval(1, 17, 15));
    pen.black("M1 12C10 2 18 16 1 27C-16 16-8 2 1 12");
    pen.fine("M-56-44H56");
    pen.line(
      "M-46-45V-65L-37-51-28-66V-45M-20-45L-13-63-6-45M-17-51H-9M2-45V-66L11-52 20-64V-45M28-45L36-65 44-45M31-51H41",
      1.7,
    );
    pen.line(repeated("M-4-5L5 5M4-5L-4 5", along("M-56 62Q10 60 80 70", 8)), 1.5);
    blotch(pen, "M-94 10 92-8", 10);
  });
}
