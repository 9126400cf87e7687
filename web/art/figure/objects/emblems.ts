/** Carved creatures, and other emblems. */

import { turn } from "../pen/lathe.ts";
import { blotch, chain, crack, studs, write } from "../pen/marks.ts";
import { lines, placed } from "../pen/path.ts";
import type { Pen } from "../pen/pen.ts";
import {
  along,
  arc,
  around,
  box,
  circles,
  oval,
  paired,
  rays,
  repeated,
  rungs,
  spots,
  symmetric,
} from "../pen/shapes.ts";

export function fish(pen: Pen): void {
  chain(pen, "M-36-160V-66", 8);
  pen.solid(
    "M-24-54Q0-102 18-92Q34-62 62-34ZM14 28Q30 64 50 58L58 12ZM-50 34Q-40 70-18 66L-22 34Z",
    0,
  );
  pen.fine(rungs("M-14-54L52-34M8-92Q30-66 58-38", 10), rungs("M22 30L52 18M36 56L50 54", 5));
  pen.solid("M84-18Q104-54 134-64Q126-30 114-8Q128 16 134 50Q102 40 84 4Z", 4);
  pen.fine(rungs("M90-16V2M128-56Q100-8 128 42", 12));
  pen.solid("M-134-10C-90-80 10-72 92-18V4C10 56-90 60-132 6L-118 0Z", 15);
  const scales = rungs("M-56-46Q10-46 70-16M-56 32Q10 30 70 2", 11).flatMap((row, index) =>
    along([row], 7 - Math.floor(index / 2)),
  );
  pen.line(repeated("M-6 0Q0-12 6 0", scales), 0.8);
  pen.cut("M-84-48Q-50-6-82 38M-92-30Q-74-4-92 26");
  pen.solid("M-64 6Q-40-4-18 12Q-34 34-64 14Z", 0);
  pen.fine(rungs("M-62 8V12M-24 10L-36 22", 4));
  pen.blank(oval(-104, -16, 9));
  pen.black(oval(-104, -16, 5));
  pen.at(spots("M-80 116 0 136 80 116"), () => {
    pen.solid("M-32 0Q-10-22 18-3L32-13 28 0 32 13 18 3Q-10 22-32 0", 4);
    pen.line("M-16-8Q-11 0-16 8M-23-2H-22", 1.4);
  });
}

export function cat(pen: Pen): void {
  pen.floor(164, 100, 6);
  pen.slab(box(-84, 146, 176, 20), 10, -8);
  pen.solid("M-52-70C-74-20-60 20-46 60L-30 142H56C104 120 90 50 54 8Q22-26 16-76Z", 17);
  pen.cut("M56 52C10 50 0 100 26 128", 2.6);
  pen.at(spots("M-40 0-12 2"), () => {
    pen.solid("M-16 24Q-8 80-9 126Q-26 132-21 143H8Q12 136 9 124Q10 70 16 24", 5);
    pen.line("M-13 135V143M-5 135V143");
  });
  pen.rod("M72 116C100 146 40 146 10 136", 15, 11);
  pen.rod("M-54-52Q-18-26 22-54", 10);
  studs(pen, "M-48-48Q-18-28 16-50", 8);
  pen.ball(-20, -24, 9);
  pen.at({ x: -20, y: -96 }, () => {
    pen.solid(symmetric("M0-38Q10-38 16-35Q28-58 46-70Q54-44 46-18C60 16 28 38 0 44"), 8);
    pen.both(() => {
      pen.hatch("M24-32Q32-48 43-58Q46-40 40-22Z", 1.8);
      pen.blank("M10 3Q18-16 38-9Q32 8 10 3");
      pen.cut("M9 4Q18-16 40-10", 2.4);
      pen.black(oval(24, -3, 2.6, 7));
      pen.line("M0 22V26Q8 34 15 27");
      pen.fine("M16 20Q44 10 74 14M17 23Q46 20 72 28M16 26Q42 28 62 42M8 4L5 15");
    });
    pen.black("M-7 15H7L0 23Z");
    pen.bare(() => pen.solid(circles(55, -24, 10, 6.5), 0));
  });
  blotch(pen, "M50 90 14 0-42-6", 11);
}

export function owl(pen: Pen): void {
  pen.floor(160, 78);
  pen.slab(box(-62, 140, 120, 22), 10, -7);
  pen.solid(symmetric("M0-70H56C96-10 76 80 34 132H0"), 18);
  pen.both(() => {
    pen.solid("M60-52C100-10 86 80 52 124Q36 40 60-52", 9);
    pen.fine("M66-10Q74 50 56 106M58 20Q62 60 53 96");
    pen.rod("M20 128L8 146M22 128V148M24 128L36 146", 8, 4);
  });
  pen.bare(() =>
    pen.at(
      [0.62, 0.92, 1.04, 0.94].map((wide, band) => ({ y: 98 - band * 40, wide })),
      () => pen.both(() => pen.solid("M-76-24L72 14 68 30-77-8Z", 3)),
    ),
  );
  pen.at({ y: -94, turn: -8 }, () => {
    pen.solid(symmetric("M0-54Q30-56 46-50L68-68Q72-50 66-34C88 20 60 56 0 56"), 11);
    pen.both(() => {
      pen.blank(oval(31, 0, 31));
      pen.fine(rays(31, 0, 21, 30, 28));
      pen.solid(oval(30, 0, 18), 0);
      pen.black(oval(30, 0, 11));
      pen.cut("M0-4Q14-40 64-40", 5);
    });
    pen.glint("M-34-4H-33M26-4H27", 4);
    pen.solid(symmetric("M0 2Q16 12 0 40"), 4);
    pen.line(repeated("M-3 0L0 5 3 0", spots("M-20-46 0-46 20-46-9-37 9-37 0-28")), 0.9);
  });
}

export function obelisk(pen: Pen): void {
  pen.floor(162, 80);
  pen.slab(box(-62, 138, 108, 26), 20, -9);
  pen.slab(box(-48, 116, 82, 19), 18, -8);
  pen.solid("M-36 113L-24-120 4-170 16-120 24 113Z", 0);
  const side = "M4-170L30-126 42 105 24 113 16-120Z";
  pen.solid(side, 0);
  pen.hatch(side, 1.9, 35);
  pen.line("M-24-120H16L30-126");
  pen.fine("M-19-112H11L18 106H-30Z");
  pen.stipple("M-36 113L-31 10H20L24 113Z", 0.04);
  pen.line(lines(circles(-4, -96, 8, 2), "M-14-78L-9-72-4-78 1-72 6-78"));
  write(pen, "M-12-54H4M-12-32H4M-12-10H4", 15, "carved");
  pen.cut("M-60 142Q-70 110-88 96", 1.8);
  pen.solid("M-80 104Q-112 112-118 84Q-90 80-80 104M-78 106Q-84 78-62 68Q-56 94-78 106", 3);
}

export function wreath(pen: Pen): void {
  const leaf = "M0 0Q14-16 46 0Q14 16 0 0";
  pen.both(() => {
    const bough = "M0 112C124 110 128-76 42-108";
    pen.rod(bough, 6, 3);
    pen.at(along(bough, 13).slice(2).reverse(), () => {
      pen.at([{ turn: -38 }, { turn: 30, scale: 0.9 }], () => {
        pen.solid(leaf, 3);
        pen.fine("M2 0H38");
      });
      pen.ball(14, 0, 3.6);
    });
    pen.bare(() => {
      pen.solid("M0 112Q34 128 56 164L40 160 34 174Q24 136-4 120Z", 4);
      pen.solid("M0 112C50 70 60 146 0 116Z", 6);
    });
  });
  pen.bare(() => pen.ball(0, 114, 9));
}

export function pomegranate(pen: Pen): void {
  pen.floor(132, 92);
  pen.hollow("M-28-128L-12-140 0-128 14-141 28-128 0-100Z");
  pen.solid(
    symmetric("M0-134L10-116 38-134Q22-104 22-88C70-80 110-46 108 20C106 90 60 130 16 126L0 123"),
    22,
  );
  pen.cut("M-22-88Q0-80 22-88M-30-76Q-84-44-86 10M36-74Q70-54 82-24", 1.6);
  const split = "M14-58L28-32 54-20 66 24 52 68 20 84 2 108-12 80-44 58-52 14-34-22-6-34Z";
  pen.blank(split);
  const streets = "M10-26H11M-20-12H36M-32 3H46M-36 18H50M-34 33H48M-28 48H42M-12 63H30M4 78H5";
  const seeds = lines(streets).flatMap((street, row) =>
    along([street], [2, 5, 6, 7, 6, 6, 4, 2][row] ?? 2),
  );
  pen.at(seeds, (index) => {
    pen.solid(oval(0, 0, 7, 8), 0);
    if (index % 5 === 3) return;
    pen.black(oval(0, 0, 5, 6));
    pen.glint("M-2-1L-1-3", 1.6);
  });
  crack(pen, 14, -58, -100, 22);
  pen.at(along("M-100 140Q-70 166-40 152", 3), () => pen.solid("M-9 0Q8-14 9 0Q8 12-9 0", 4));
}

export function weathervane(pen: Pen): void {
  pen.floor(164, 56);
  turn(pen, "M7 120Q12 146 44 156L44 161");
  pen.rod("M0-50V124", 7);
  pen.rod("M-76 66H76M-34 90L34 42", 5);
  pen.at(spots("M-88 66 88 66-43 98 43 34"), (index) => {
    pen.solid(oval(0, 0, 14), 2);
    pen.line(
      placed(["M-3-5H3L-3 5H3Z", "M3-5H-3L1 0-3 5H3"][index % 2] ?? "", { scale: 1.4 }),
      1.5,
    );
  });
  pen.ball(0, 66, 11);
  pen.ball(0, 24, 15);
  pen.rod("M-100-10H110", 6);
  pen.slab("M-134-10L-92-30-100-10-92 10Z", 1, 3);
  pen.slab("M66-10L86-30H130L112-10 130 10H86Z", 1, 3);
  pen.fine(repeated("M18-18L0 0 18 18", along("M74-10H104", 5)));
  pen.rod("M-14-56L-18-14M6-56L8-14", 5);
  for (const plume of [
    "M20-80C40-170 110-160 108-96",
    "M24-76C56-140 104-116 94-64",
    "M24-70C60-106 82-84 74-48",
  ])
    pen.rod(plume, 20, 3);
  pen.solid(
    "M-62-148Q-74-168-58-162Q-54-180-45-165Q-32-176-33-160Q-18-160-32-142ZM-62-134Q-74-110-56-114Z",
    4,
  );
  pen.solid(
    "M-62-146Q-40-162-30-138Q-24-102 4-102Q24-102 36-114C50-60 16-46-4-44C-60-52-64-90-57-130L-78-136Z",
    9,
  );
  pen.cut(
    "M-32-88Q-20-54 24-76M-20-86Q-4-72 20-84M-56-106L-48-98-44-108-36-100-33-112-24-110",
    1.8,
  );
  pen.black(oval(-50, -141, 2.6));
}

export function knocker(pen: Pen): void {
  pen.slab(symmetric("M0-172Q20-150 50-154Q100-140 92-80Q100-10 40 6L0 24"), 4, 4);
  studs(pen, paired("M76-128L72-26"), 2, 4);
  pen.at({ y: -76 }, () => {
    for (const mane of [50, 36])
      pen.at(around(0, 0, mane, 16), () => pen.solid("M-12 0Q-14-18 3-30Q2-16 12 0Z", 4));
  });
  pen.ball(0, 152, 16);
  pen.solid(circles(0, 54, 92, 76), 6);
  pen.fine(rays(0, 54, 77, 91, 40));
  pen.solid(circles(0, 24, 62, 49), 5);
  pen.ball(0, 82, 11);
  pen.both(() => {
    pen.ball(34, -114, 13);
    pen.hollow(oval(35, -115, 6));
  });
  pen.solid(symmetric("M0-122Q44-122 43-80Q40-56 24-40Q20-14 0-12"), 8);
  pen.hollow(oval(0, -36, 19, 12));
  pen.both(() => {
    pen.solid("M0-62Q26-68 27-48Q20-32 0-44Z", 3);
    pen.blank("M9-38L13-27 16-39Z");
    pen.cut("M5-90Q16-104 34-96M9-88Q8-74 13-66", 3);
    pen.black("M13-86Q22-96 31-88Q22-79 13-86");
    pen.line(repeated("M0 0", spots("M10-51 17-54 18-47")), 1.6);
  });
  pen.black("M-13-67Q0-71 13-67L0-53Z");
  pen.fine(arc(0, -104, 12, 4, 200, 340));
}
