/** Dressed stone, too heavy to carry. */

import { turn } from "../pen/lathe.ts";
import { blotch, crack, sprig, studs, TONGUES, write } from "../pen/marks.ts";
import type { Pen } from "../pen/pen.ts";
import { along, arc, oval, repeated, rungs, spiral, spots, toothed } from "../pen/shapes.ts";

export function stele(pen: Pen): void {
  pen.floor(160, 112, 8);
  pen.slab("M-82 158L-76-104C-74-168 20-180 50-152L52-136 68-128Q72-116 72-104L78 158Z", 15, -5);
  pen.line("M-68-66H64M-68-61H64M-70 30H66");
  pen.fine(arc(-2, -100, 64, 56, 180, 305));
  pen.at({ x: -2, y: -98 }, () =>
    pen.both(() => {
      pen.line("M7 2Q30-22 54 2Q30 20 7 2", 1.8);
      pen.black(oval(30, 0, 7));
      pen.cut("M8-14Q30-32 52-14", 3);
    }),
  );
  write(pen, rungs("M-58-42V10M56-42V10", 3), 16, "carved");
  write(pen, rungs("M-62 44V86M60 44V86", 4), 9, "carved");
  write(pen, rungs("M-66 100V120M62 100V120", 3), 6, "carved");
  pen.stipple("M-68 128H66V131H-68ZM-68 136H66V139H-68ZM-68 144H66V147H-68Z", 0.35);
  crack(pen, 52, -136, 110, 40);
  crack(pen, -79, 64, 20, 50);
  pen.solid("M-112 164Q-80 142-40 154Q30 146 70 152Q100 144 120 164Z", 8);
}

export function capital(pen: Pen): void {
  pen.floor(162, 84);
  pen.at({ y: -14, turn: 9 }, () => {
    const shaft = "M-62-10H62L64 78 44 96 26 86 4 116-22 98-40 104-64 72Z";
    pen.solid(shaft, 24);
    pen.line(repeated("M-6 72V30Q0 20 6 30V72", spots("M-52-2-35 4-17 7 0 8 17 7 35 4 52-2")));
    const echinus = turn(pen, "M78-34Q80-4 63 6L63 12", "shut", 0.12);
    pen.line(echinus.frieze(TONGUES, -26, 2, 7), 1.5);
    studs(pen, arc(0, 10, 62, 8), 15, 3.2);
    pen.solid("M-84-76H84V-34Q0-24-84-34Z", 7);
    pen.line("M-84-68H84M-60-44Q0-34 60-44");
    pen.both(() => {
      pen.solid(oval(86, -36, 40), 9);
      pen.line(spiral(86, -36, 33, 2.7), 2.4);
      pen.ball(86, -36, 6);
    });
    pen.slab("M-102-94H76L84-86 102-83V-77H-102Z", 5, -7);
    pen.fine(repeated("M-4-5Q0 10 4-5", along("M-94-86H68", 17)));
    crack(pen, -14, -76, 75, 40);
    pen.at({ x: -62, y: -102 }, () => {
      pen.line("M0 0L2-12M-12-5L-3-13");
      pen.solid("M-26-31L-19-34Q-12-44-3-33L30-22 28-17 12-18C0-4-18-14-19-28Z", 4);
      pen.solid("M-4-28Q2-52 24-56Q22-34 8-24Z", 9);
      pen.black(oval(-14, -33, 1.6));
    });
  });
  pen.slab("M-52 116L-42 120-46 129-56 125Z", 2, 2);
  pen.slab("M24 124L34 120 35 132Z", 2, 2);
}

export function fountain(pen: Pen): void {
  pen.floor(152, 104);
  turn(pen, "M48 96Q36 118 64 134L76 138 76 150", "shut", 0.16).hoops(138);
  const basin = turn(pen, "M122 40L124 50 116 54Q104 92 48 104");
  basin.hoops(51);
  pen.line(basin.frieze(TONGUES, 56, 90, 13));
  pen.line(oval(0, 40, 112, 19));
  pen.stipple(arc(0, 40, 110, 18, -90, 90), 0.14);
  pen.fine(arc(-76, 40, 14, 4, 0, 330), arc(-72, 40, 28, 9, 20, 320), "M-44 52H-14M-40 29H-18");
  turn(pen, "M16-50Q8-36 14-24C30 0 8 14 14 30L26 42").hoops(-24, 30);
  const cup = turn(pen, "M58-78L58-72Q48-50 14-44");
  pen.fine(cup.frieze(TONGUES, -70, -52, 9), oval(0, -78, 51, 8));
  turn(pen, "M1-146C20-128 18-112 7-104Q4-90 13-80").hoops(-104);
  pen.bare(() => pen.rod("M-3-140C-50-190-104-110-94 38M-52-76Q-74-72-70 38", 4, 10));
  pen.fine(
    "M-60-140Q-88-100-94-20M-94-6V30M-69-40L-70 28M-104 32L-110 22M-84 32L-81 22M-60 32L-54 24",
  );
  pen.cut("M78 42Q70 0 92-44M76 16Q96 4 112-16M77 2Q60-10 56-30", 2.6);
  pen.line(repeated("M0 0L4-7M5 0L8 6", along("M76 8Q78-16 90-40M86 9L108-12M68-6L57-26", 3)), 0.9);
  crack(pen, 34, 66, 100, 36);
}

export function sundial(pen: Pen): void {
  pen.floor(156, 84);
  const pedestal = turn(pen, "M60 20Q30 44 36 70L42 124Q64 130 66 138L66 150");
  pedestal.hoops(66, 124, 138);
  pen.line(pedestal.frieze(TONGUES, 72, 120, 7));
  turn(pen, "M124-34L124-16 116-10", "shut", 0.5).hoops(-17);
  pen.at({ y: -34, scale: 0.5, wide: 2 }, () => {
    pen.line([...oval(0, 0, 116), ...oval(0, 0, 88)]);
    pen.fine(toothed(0, 0, 12, 88, 14));
    write(pen, oval(0, 0, 102), 14, "carved");
  });
  pen.black("M-48-26L40-48 96-14 76-4Z");
  pen.solid("M96-14Q78-20 74-32Q68-14 76-4Z", 0);
  pen.slab("M-50-26L48-158Q30-110 44-92Q24-76 40-48Z", 4, 2);
  pen.hollow(oval(10, -66, 10));
  pen.fine("M-36-33L30-122");
  sprig(pen, "M-64 150Q-78 110-50 84", 5);
  blotch(pen, "M-84-24", 12);
}
