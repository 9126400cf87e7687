/** Glass, plate and what is served from them. */

import { turn } from "../pen/lathe.ts";
import { blotch, cord, gem, puff, stitch, studs, TONGUES, WAVES, write } from "../pen/marks.ts";
import type { Pen } from "../pen/pen.ts";
import { arc, oval, paired, rungs, spots, symmetric } from "../pen/shapes.ts";

export function chalice(pen: Pen): void {
  pen.floor(154, 92);
  const foot = turn(pen, "M14 4V30Q34 44 14 60Q14 110 76 130L82 138V146");
  foot.hoops(24, 30, 60, 66, 130, 138);
  pen.line(foot.frieze("M1 10Q1 4 5 0Q9 4 9 10", 92, 127, 6));
  studs(pen, "M-18 47Q0 52 18 47", 4, 3.4);
  const cup = turn(pen, "M88-108Q80-96 80-76C78-20 50 4 16 12");
  cup.hoops(-94, -60, -55);
  pen.line(cup.frieze(TONGUES, -48, -6, 8));
  pen.fine(oval(0, -108, 81, 14));
  for (const x of [-58, -22, 22, 58]) gem(pen, x, -60 - Math.abs(x) / 11, 7);
  pen.at(spots("M-52-110-24-114 34-112 58-108 6-106-38-104"), (index) =>
    pen.ball(0, 0, 8 + (index % 3) * 2),
  );
  pen.cut(
    "M-36-130C-56-146-20-154-38-174M4-126C-18-146 24-152 4-176M42-130C26-144 58-152 44-168",
    1.8,
  );
}

export function bottle(pen: Pen): void {
  pen.floor(154, 96);
  const glass = turn(pen, "M26-128Q32-120 22-112L24-60C40-30 98-20 98 56Q98 120 64 146");
  glass.hoops(-112);
  pen.bare(() => turn(pen, "M21-162L18-130"));
  pen.stipple("M-18-158H18V-128H-18Z");
  cord(pen, "M-24-108Q0-98 24-108M-22-110L-8-164H8L22-110M22-104Q56-104 68-84", 4);
  pen.at(spots("M0-76-2-46-22-8 26 0-56 30 56 40-60 78 48 94-28 114 14 118 14 52-18 66"), (index) =>
    puff(pen, { turn: index * 83, scale: Math.min(1.35, 0.55 + index * 0.25) }),
  );
  pen.cut("M-86 60Q-88 8-46-20M-14-96V-62", 1.4);
  pen.at({ x: 90, y: -66, turn: -42 }, () => {
    pen.bare(() => pen.slab("M-18-16L0-30 18-16V40H-18Z", 1, 2));
    write(pen, rungs("M-11-4V26M11-4V26", 3), 8, "penned");
  });
}

export function spoon(pen: Pen): void {
  pen.slab("M46-170H122V-152H46Z", 3, 4);
  pen.rod("M84-152L116-104M116-104L52-100", 11);
  for (const [x, y] of [
    [84, -154],
    [116, -104],
  ] as const)
    gem(pen, x, y, 7);
  pen.at({ x: -6, y: 14, turn: 27 }, () => {
    pen.solid(symmetric("M0-150Q22-146 18-120Q6-90 6-40L5 20Q8 36 18 44H0"), 5);
    pen.fine("M0-100V30", paired("M3-104Q14-122 12-136"));
    gem(pen, 0, -128, 7);
    pen.slab(symmetric("M0 32C60 34 66 140 0 156"), 5, 3);
    pen.hatch(symmetric("M0 41C52 43 56 134 0 148"), 2.6);
    pen.black(symmetric("M0 60C40 62 44 132 0 142"));
    pen.glint("M-20 104Q-22 80-9 71M-18 114V116", 3);
  });
  const flight = "M-104 60C-140 10-60 0-66-44C-70-74-116-64-104-36C-92-10-40-50-56-112";
  stitch(pen, flight, 30, 1.3);
}

export function hourglass(pen: Pen): void {
  pen.floor(154, 104);
  turn(pen, "M92 126Q100 134 92 140V146", "shut", 0.16).hoops(138);
  pen.bare(() =>
    pen.solid(symmetric("M0-134H42C82-80 40-34 6-6V2C40 30 82 76 42 126Q20 132 0 132"), 9),
  );
  const sand = symmetric("M0-108Q30-108 51-114C62-70 30-34 2-8H0");
  pen.solid(sand, 0);
  pen.stipple(sand, 0.1);
  pen.fine(sand, "M-14 126Q0 116 14 126", arc(0, 22, 9, 9, -40, 40), arc(0, 22, 9, 9, 140, 220));
  pen.black(oval(0, 22, 2.6));
  pen.cut("M-44 104Q-52 70-24 38", 1.6);
  pen.both(() =>
    pen.at({ x: 78 }, () =>
      turn(pen, "M9-134Q3-120 9-108L5-20Q16-4 5 12L9 102Q3 114 10 128").hoops(-108, -20, 12, 102),
    ),
  );
  const cap = turn(pen, "M92-154Q100-146 92-140V-132", "shut", 0.14);
  pen.fine(cap.frieze(WAVES, -150, -136, 12), oval(0, -154, 70, 9));
  blotch(pen, "M-40-154", 8);
}
