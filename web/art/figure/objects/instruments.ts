/** Things that measure, weigh or look. */

import { turn } from "../pen/lathe.ts";
import { blotch, chain, cord, crack, gem, studs, WALKER, write, ZIGZAG } from "../pen/marks.ts";
import { lines, placed } from "../pen/path.ts";
import type { Pen } from "../pen/pen.ts";
import {
  along,
  arc,
  around,
  box,
  circles,
  oval,
  rays,
  repeated,
  rungs,
  scaled,
  spiral,
  symmetric,
  toothed,
} from "../pen/shapes.ts";

export function astrolabe(pen: Pen): void {
  pen.solid(circles(0, -148, 22, 16), 3);
  pen.slab(symmetric("M0-134Q16-134 16-118Q36-124 38-104Q58-106 62-76H0"), 3, 2);
  pen.both(() => pen.line(spiral(22, -104, 8, 1.6)));
  pen.at({ y: 32 }, () => {
    pen.slab(oval(0, 0, 122), 5, 4);
    pen.fine(circles(0, 0, 116, 109, 94), rays(0, 0, 109, 116, 96));
    write(pen, oval(0, 0, 101), 8, "carved");
    pen.fine(
      oval(0, -16, 74),
      oval(0, -24, 56),
      oval(0, -30, 40),
      oval(0, -34, 24),
      rays(0, 0, 10, 94, 12),
    );
    pen.hatch(oval(0, 0, 92), 2.6);
    pen.solid(circles(0, 0, 92, 85), 0);
    pen.solid(repeated("M-6 0Q6-10 0-28Q14-10 6 0Z", scaled(around(0, 0, 86, 7), -1)), 0);
    pen.both(() => pen.solid(circles(26, -8, 58, 49), 3));
    for (const angle of [-34, 62]) {
      pen.at({ turn: angle }, () => {
        pen.solid("M-60-5H96L120 0 96 5H-60L-70 0Z", 3);
        pen.solid(toothed(72, 0, 10, 21, 12), 0);
        pen.ball(72, 0, 10);
      });
    }
    gem(pen, 0, 0, 8);
  });
}

export function lens(pen: Pen): void {
  pen.floor(150, 100);
  pen.both(() => pen.rod("M14 92Q56 104 62 140Q70 152 82 142", 13, 7));
  turn(pen, "M20 70Q8 88 18 100Q24 112 4 130").hoops(100);
  pen.at({ y: -40 }, () => {
    pen.slab(oval(0, 0, 114), 9, 3);
    studs(pen, oval(0, 0, 106), 25, 2.6);
    pen.blank(oval(0, 0, 98));
    pen.hatch(lines(oval(0, 0, 98), oval(4, 4, 91)), 2);
    pen.cut(
      lines(arc(0, 0, 80, 80, -10, 100), arc(0, 0, 72, 72, 5, 85), arc(0, 0, 64, 64, 20, 70)),
      2,
    );
    pen.fine(
      "M-72-22Q-64-62-24-74L-18-56Q-48-46-54-18ZM-52-56L-39-42M-14 40L44-30M-22 30L20-22M4 38L40-6",
    );
    pen.stipple(lines(oval(0, 0, 94), oval(-12, -12, 76)), 0.07);
    pen.solid("M18-120Q84-116 116-56L126 16 114 6 108 28 98 8 90 16Q84-62 18-120", 12);
    pen.hatch("M18-120Q84-116 116-56L124 10 92 10Q84-62 18-120", 5, 25);
  });
  pen.fine("M-86 30L-104 138-44 58");
  pen.blank(toothed(-104, 138, 8, 17, 5));
}

export function scales(pen: Pen): void {
  pen.floor(154, 88);
  pen.slab(box(-58, 130, 112, 26), 8, -6);
  write(pen, "M-48 143H44", 10, "carved");
  const post = turn(pen, "M1-164Q14-150 5-140L6-20Q18-8 7 6L8 80Q22 96 12 106Q20 120 38 124");
  post.hoops(-140, -20, 6, 80, 106);
  pen.at({ y: -112, turn: 11 }, () => {
    pen.solid(symmetric("M0-10Q50-12 90-2Q100-4 100-14Q112 4 92 6Q50 0 0 10"), 4);
    pen.solid("M-4 0L0 62 4 0Z", 0);
    gem(pen, 0, 0, 8);
  });
  pen.fine(arc(0, -112, 66, 66, 68, 112));
  pen.at(
    [
      { x: -90, y: -126 },
      { x: 90, y: -90 },
    ],
    () => {
      pen.line("M0 0V134", 0.8);
      pen.at({ y: 140 }, () => {
        turn(pen, "M42 0Q34 22 8 26", "shut", 0.24).hoops(5);
        pen.hatch("M-38 0Q-20-10 10-8Q-20-2-20 7Z");
      });
      chain(pen, "M-2 6L-40 138", 17);
      chain(pen, "M2 6L40 138", 17);
      pen.solid(circles(0, 3, 7, 4), 0);
    },
  );
}

export function plumb(pen: Pen): void {
  pen.line(repeated("M0 0H5", along("M-44-140V150", 28)), 0.6);
  pen.fine(arc(-44, -150, 306, 306, 68, 92));
  pen.bare(() => pen.rod("M-104-152H24", 16));
  pen.at({ x: -44, y: -150, turn: -19 }, () => {
    cord(pen, "M0 0V112");
    pen.solid(circles(0, 118, 14, 7), 3);
    const bob = turn(pen, "M17 132Q24 140 13 148Q20 160 54 168Q64 180 58 194Q30 250 9 288L1 318");
    bob.hoops(148, 170, 190, 195, 284, 288);
    pen.line(bob.frieze(ZIGZAG, 173, 188, 9));
    blotch(pen, "M-20 222", 12);
  });
  cord(pen, "M-54-163L-51-140M-47-163L-44-140M-40-163L-37-140", 6);
}

export function dividers(pen: Pen): void {
  pen.at({ x: -8 }, () => {
    pen.solid(
      [[...arc(0, -124, 140, 140, 48, 116).flat(), ...arc(0, -124, 126, 126, 116, 48).flat()]],
      3,
    );
    pen.fine(repeated("M0 0V7", along(arc(0, -124, 139, 139, 50, 114), 28)));
    pen.at(
      [
        { y: -124, turn: 19 },
        { y: -124, turn: -19 },
      ],
      () => {
        pen.solid("M-6 186L0 294 6 186Z", 4);
        pen.slab(symmetric("M0 0H13L11 76Q18 84 10 92L9 168Q16 176 8 184V192H0"), 3, 1);
        pen.fine("M-4 34V72M4 34V72M-10 80H10M-10 88H10M-9 172H9M-9 180H9");
        pen.ball(0, 133, 6);
      },
    );
    turn(pen, "M1-174Q12-166 5-158L8-148");
    pen.slab(oval(0, -124, 29), 3, 2);
    pen.line(toothed(0, -124, 12, 23, 14), 0.8);
    pen.ball(0, -124, 9);
    pen.line("M-86 158H86M-78 154L-86 158-78 162M78 154L86 158 78 162", 0.7);
    pen.black(placed(WALKER, { y: 154, scale: 1.2, wide: 0.6 }));
  });
  pen.line(rungs("M126-130V-50M124-130L98-50", 8));
}

export function orrery(pen: Pen): void {
  pen.floor(154, 100);
  pen.rod("M70 112H112V78H132", 7);
  pen.rod("M116 78H138", 13);
  pen.both(() => pen.ball(58, 150, 10));
  const drum = turn(pen, "M84 80V88H78V128H84V136");
  drum.hoops(89, 128);
  pen.line(drum.frieze("M5 1L7 5 5 9 3 5ZM0 0V10", 94, 124, 8));
  pen.at({ y: 70, scale: 0.26, wide: 3.8 }, () =>
    pen.slab(toothed(0, 0, 22, 62, 62, 52, 52), 0, 24),
  );
  pen.fine(oval(0, -56, 128, 40), oval(0, -56, 88, 24));
  turn(pen, "M40-30V-24Q6-18 7 0L7 44Q16 56 14 70").hoops(10, 16, 36, 42);
  pen.rod("M-7 40H-104V-64M7 13H82V-34", 5);
  for (const [x, y, radius] of [
    [-104, -80, 25],
    [82, -48, 20],
  ] as const) {
    pen.ball(x, y, radius);
    gem(pen, x + (x < 0 ? 8 : -7), y, 7);
  }
  pen.at({ x: -8, y: -30, scale: 2.6, turn: 6 }, () => {
    pen.solid("M-5-32Q-15-34-13-19L-4-17Z", 5);
    pen.black(WALKER);
  });
  pen.line("M30-32V-58M20-64V-54H40V-68M24-32H36");
  pen.black(lines(oval(20, -66, 3), oval(40, -70, 3)));
}

export function gear(pen: Pen): void {
  const windows = repeated("M-12-38Q0-42 12-38L36-74Q0-92-36-74Z", around(0, 0, 0, 5));
  pen.at({ x: 62, y: 118, turn: 10 }, () => {
    pen.slab(lines(toothed(0, 0, 9, 48, 48, 35, 35), box(-8, -8, 16, 16)), 6, 6);
    pen.fine(circles(0, 0, 26, 22));
  });
  pen.at({ x: -8, y: -34, turn: 8 }, () => {
    pen.slab(lines(toothed(0, 0, 22, 122, 122, 106, 106), windows, box(-11, -11, 22, 22)), 8, 7);
    pen.line(circles(0, 0, 99, 29));
    pen.fine(circles(0, 0, 89, 24), rays(0, 0, 89, 99, 60));
    blotch(pen, "M-34-50 56 20-70 70 0 62", 12);
    crack(pen, -104, 20, -10, 22);
  });
  pen.at({ x: 22, y: 88, turn: -32 }, () => {
    pen.blank(oval(0, 0, 30, 14));
    pen.hollow(oval(0, 0, 27, 11));
    pen.glint("M-20 0Q0-3 20 0");
  });
}
