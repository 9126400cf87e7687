/** Things that shut, and the one that opens. */

import { turn } from "../pen/lathe.ts";
import { blotch, chain, cord, crack, gem, studs, ZIGZAG } from "../pen/marks.ts";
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
  repeated,
  spiral,
  spots,
  symmetric,
} from "../pen/shapes.ts";

export function key(pen: Pen): void {
  pen.at({ turn: -17, x: -10 }, () => {
    pen.slab("M6 82H76V100H58V110H76V148H60V132H46V148H30V120H20V148H6Z", 5, 5);
    pen.hollow("M28 92H44V108H28Z");
    const shank = turn(pen, "M20-50Q26-42 12-34Q24-24 12-14L11 56Q22 64 12 72V152Q14 164 3 168");
    shank.hoops(-34, -14, 56, 72, 152);
    const bow = symmetric("M0-168C26-168 36-150 32-136C80-146 84-70 38-72Q30-48 0-46");
    const eyes = lines(oval(0, -143, 14), paired(oval(41, -104, 16)), "M0-112L15-86 0-62-15-86Z");
    pen.slab(lines(bow, eyes), 5, 5);
    pen.fine(
      oval(0, -143, 19),
      paired(oval(41, -104, 21)),
      repeated("M-4-2L4 2", along("M-3-4V46", 7)),
    );
  });
  pen.at(
    [
      { x: -84, y: 62, scale: 1.8 },
      { x: -102, y: 104 },
      { x: -62, y: 118, scale: 1.3 },
      { x: 92, y: -12 },
      { x: 104, y: -48, scale: 0.6 },
    ],
    () => {
      pen.fine(oval(0, 0, 11));
      pen.cut(arc(0, 0, 7.5, 7.5, 180, 270), 1.4);
    },
  );
}

export function padlock(pen: Pen): void {
  const half = "M0-46Q40-62 92-56C124 30 80 120 0 146";
  const lock = (depth: number) => {
    pen.rod("M-54-30V-90C-54-176 54-176 54-90V-30", depth * 1.1 + 4);
    pen.solid(symmetric(half), depth);
    pen.fine(symmetric("M0-30Q40-46 80-42C104 30 68 106 0 129"));
  };
  pen.at({ y: -4 }, () => {
    pen.slab(symmetric(half), 12, 5);
    lock(20);
    studs(pen, paired("M18-43Q50-52 86-49C114 30 74 112 10 134"), 9, 3.4);
    pen.both(() => pen.cut(spiral(58, -8, 17, 1.7)));
    blotch(pen, "M-66 50-30 104", 14);
    pen.black(lines(oval(0, -6, 15), "M-6 4L-12 40H12L6 4Z"));
  });
  pen.at({ x: 4, y: 68, scale: 0.46, turn: -6 }, () => {
    lock(9);
    pen.black(oval(0, 4, 18));
  });
  pen.at({ x: 10, y: 108, scale: 0.23, turn: 8 }, () => {
    lock(6);
    pen.black(oval(0, 10, 20));
  });
  pen.at({ x: 8, y: 132, scale: 0.11 }, () => lock(3));
  pen.ball(8, 153, 3);
}

export function manacles(pen: Pen): void {
  pen.bare(() =>
    pen.solid("M-120-132Q0-112 120-132Q108-30 122 62Q0 48-122 62Q-108-30-120-132", 10),
  );
  pen.fine(paired("M116-128L92-104M114-118L100-98M118 58L92 36M108 56L84 42"));
  pen.both(() => {
    pen.at(spots("M120-132 122 62"), () => {
      pen.solid("M0 0L-7 28Q0 32 9 28Z", 5);
      pen.ball(0, 0, 5);
    });
    pen.at({ x: 56, y: -62, turn: 18 }, () => {
      const jaw = "M0 44C-58 44-58-40-6-44V-62H4V-30C-40-30-40 30 0 30Z";
      pen.at([{}, { x: 17, y: 4, wide: -1, turn: 26 }], () => {
        pen.slab(jaw, 2, 9);
        pen.hatch(jaw);
        studs(pen, "M-12 35C-44 24-44-24-14-35", 4, 2.6);
      });
      pen.ball(0, 38, 10);
    });
    chain(pen, "M38-4L14 44", 3);
  });
  pen.solid(circles(0, 64, 19, 12), 3);
  pen.hollow(oval(14, 166, 26, 8));
  chain(pen, "M-2 88Q-4 128 12 154", 4);
}

export function birdcage(pen: Pen): void {
  pen.floor(152, 104);
  pen.solid(circles(0, -156, 16, 11), 2);
  const tray = turn(pen, "M96 108V134L102 138V144", "shut", 0.18);
  tray.hoops(114, 134);
  pen.line(tray.frieze(ZIGZAG, 117, 132, 14), 0.9);
  pen.hollow(oval(0, 108, 34, 7));
  pen.fine(arc(0, -30, 92, 16, 180, 360));
  pen.rod("M-90 56H90", 5);
  pen.at({ y: 52, scale: 1.3 }, () => {
    pen.line("M-4-14L-6 2M6-14L4 2");
    pen.solid(
      "M-38-54L-25-56C-20-74 2-70 4-50Q24-36 26-22L52 6 42 8 16-14C-10-6-28-26-24-46L-36-46-27-51Z",
      8,
    );
    pen.solid("M-8-44Q18-42 28-14Q-4-16-8-44", 12);
    pen.black(oval(-15, -57, 2.2));
  });
  for (const wide of [-1, -0.9, -0.7, -0.44, -0.15, 0.15, 0.44, 0.7, 0.9, 1]) {
    const foot = Math.round(108 + 16 * Math.sqrt(1 - wide ** 2));
    pen.line(placed(`M0-128C60-124 92-84 92-30V${foot}`, { wide }), 1.5);
  }
  pen.rod(lines(arc(0, -30, 93, 16), arc(0, 84, 93, 16)), 4);
  turn(pen, "M3-144Q12-140 7-134Q24-130 30-120");
}

export function reliquary(pen: Pen): void {
  pen.floor(152, 112, 8);
  pen.both(() => pen.solid("M62 126H88L96 150H66Q74 138 62 126", 6));
  pen.solid(symmetric("M0-174H5V-162H16V-152H5V-122H0"), 3);
  pen.slab("M-84-30H84V116H-84Z", 16, -8);
  pen.both(() =>
    pen.at(along("M-94-34L-18-110", 6), () => pen.solid("M-6 0Q-10-16 0-16Q10-16 6 0Z", 4)),
  );
  pen.slab("M-102-26L0-128 102-26Z", 0, 5);
  pen.line("M-78-36L0-112 78-36Z");
  pen.fine(repeated(oval(0, 0, 10), around(0, -66, 13, 4)), paired(spiral(42, -48, 9, 1.6)));
  gem(pen, 0, -66, 7);
  pen.hatch("M-62-22H62V112H-62Z", 6, 45);
  pen.hatch("M-62-22H62V112H-62Z", 6, -45);
  pen.both(() => {
    cord(pen, "M74-14V104", 12);
    pen.solid(lines(box(63, -26, 22, 12), box(63, 102, 22, 12)), 4);
  });
  pen.solid(oval(0, 44, 53), 5);
  studs(pen, oval(0, 44, 46), 19, 3);
  pen.black(oval(0, 44, 39));
  pen.glint(arc(0, 44, 31, 31, 195, 255), 3);
  pen.glint("M0 58L5 60M13 60L18 58", 2.6);
  crack(pen, 34, 78, 60, 30);
  pen.slab(box(-98, 114, 196, 16), 14, -7);
  for (const x of [-72, -36, 0, 36, 72]) gem(pen, x, 122, 4);
}
