/** What travellers bring with them, and leave behind. */

import { turn } from "../../../figure/pen/lathe.ts";
import { flame, puff, sprig, studs, write } from "../../../figure/pen/marks.ts";
import { lines, placed } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import {
  along,
  around,
  box,
  circles,
  oval,
  rays,
  repeated,
  rungs,
  spots,
  symmetric,
} from "../../../figure/pen/shapes.ts";
import { bough, dusky, florets, fur, leafy, tufts } from "./parts.ts";

export function telephone(pen: Pen): void {
  pen.floor(140, 104, 0);
  pen.bare(() => {
    pen.rod("M46 30C110 30 80 100 104 122Q114 134 134 136", 4, 11);
    pen.solid("M-62 62Q-58 116-92 140L-40 136-20 146 12 137 76 141Q50 116 54 62Z", 14);
    fur(pen, box(-56, 72, 108, 62), 90, 0.014, 18);
    pen.solid(oval(-4, 62, 59, 14), 0);
  });
  pen.line("M104 122L98 142M116 132L122 146M94 96L116 100", 1.8);
  pen.slab(box(-54, -46, 90, 110), 18, -10);
  pen.line(box(-47, -38, 76, 94), 0.9);
  pen.black(oval(-9, -4, 28));
  pen.blank(
    lines(oval(-9, -4, 10), repeated(oval(0, 0, 4.4), around(-9, -4, 19.5, 10).slice(0, 9))),
  );
  pen.blank(box(-33, 34, 48, 14));
  write(pen, "M-26 41H8", 7, "carved");
  pen.line("M-22-50V-72M22-52V-72M46 4H66V24H80", 4);
  pen.at({ y: -92, turn: -9 }, () => {
    pen.black(symmetric("M0-16Q50-16 64-2L78 22Q56 34 34 24L44 4Q24-2 0-2"));
    pen.glint("M-46-5Q-24-12 4-11", 2);
  });
  pen.line("M-66-66C-120-50-70-20-98 0C-120 30-70 44-54 30", 2.4);
  pen.both(() => pen.cut("M86-116Q102-98 98-76M98-130Q122-102 114-70M22-126L28-148", 2.6));
}

export function bicycle(pen: Pen): void {
  pen.floor(140, 128, 0);
  for (const x of [-78, 78]) {
    pen.fine(rays(x, 84, 4, 50, 24));
    pen.solid(circles(x, 84, 55, 47), 0);
    pen.black(lines(circles(x, 84, 56, 51), oval(x, 84, 5)));
  }
  pen.line("M-136 72C-124 14-50 6-24 54M46 36Q78 14 112 34", 2.4);
  pen.line(
    "M-78 84L-38 4M-78 84L-12 90-44-16M-12 90L56 16M-20 64Q26 56 51-4M46-36L60 40Q64 70 78 84",
    5,
  );
  pen.line("M46-36Q34-52 12-42", 4.5);
  pen.black("M-68-28Q-50-34-22-22Q-40-10-64-14Z");
  pen.solid(circles(-12, 90, 15), 3);
  pen.line("M-12 75L-78 79M-12 105L-78 89M-22 68L-2 112H12M-34 68H-20", 2);
  pen.bare(() => pen.rod("M80-30L90-68", 15, 10));
  pen.solid("M54-38H112L104 8H62Z", 6);
  pen.line(lines(rungs("M54-38L62 8M112-38L104 8", 7), rungs("M54-38H112M62 8H104", 7)), 0.9);
}

export function wool(pen: Pen): void {
  pen.floor(140, 100, -10);
  pen.bare(() => {
    pen.rod("M-50 50L-96-90M-30 40L14-104", 6);
    pen.ball(-97, -94, 7);
    pen.ball(15, -108, 7);
  });
  pen.solid(oval(-36, 66, 74), 18);
  pen.line(rungs("M-108 56Q-104 16-66 0M-26 139Q20 128 36 84", 9, -14), 1.2);
  pen.solid("M-100 102Q-70 20 4 4Q26 20 34 44Q-30 56-58 136Q-86 128-100 102Z", 6);
  pen.line(rungs("M-100 102Q-86 128-58 136M4 4Q26 20 34 44", 8, -20), 1.2);
  pen.line("M10 124C70 160 130 130 92 96C50 60 130 30 92-30C76-70 110-110 134-116", 3);
  pen.at({ x: 90, y: -40, turn: 16 }, () => {
    pen.blank("M-8 12H8L17 24V72H-17V24Z");
    pen.line(lines("M0 0V20", oval(0, 21, 3)));
    write(pen, "M-6 32V66M6 32V60", 8, "penned");
  });
}

export function jar(pen: Pen): void {
  pen.floor(140, 92, 0);
  turn(pen, "M52-96V-78Q76-70 76-40V116L68 126");
  pen.hatch("M-74-30Q0-4 74-30V116Q0 156-74 116Z", 3.4, 0);
  pen.rod("M-20 122C60 100 56 0 0 0C-46 2-44 56-6 56C16 54 16 26-2 28", 19, 7);
  leafy(pen, "M30 100Q56 70 52 10M-30 8Q-56-10-44-48", 4);
  pen.glint("M-62-30V100", 5);
  pen.black("M-58-104Q0-150 58-104V-86Q0-64-58-86Z");
  pen.glint("M-52-102Q0-84 52-102M-34-112Q-18-122 0-122", 1.8);
  pen.blank("M-46 72Q-6 82 34 76V118Q-6 124-46 114Z");
  write(pen, "M-36 88L24 91M-36 104L14 107", 10, "penned");
}

export function campfire(pen: Pen): void {
  pen.floor(140, 112, 0);
  pen.bare(() => {
    bough(pen, "M-104 140L16-146M104 140L-16-146M44 116L-2-150", 11, 7);
    pen.line("M-9-114H9M-9-108H9M0-108V-50M-34-8C-34-62 34-62 34-8", 2.6);
    puff(pen, { x: 70, y: -66, scale: 0.8 });
    puff(pen, { x: 96, y: -112, scale: 1.1 });
  });
  flame(pen, -30, 124, 62);
  flame(pen, 30, 124, 70);
  flame(pen, 0, 128, 92);
  pen.black("M-38-10Q0-22 38-10L34 44Q0 56-34 44Z");
  pen.glint("M-34-5Q0 4 34-5M-26 8L-24 38", 2);
  bough(pen, "M-66 138L34 118M66 140L-30 118", 16, 13);
}

export function notebook(pen: Pen): void {
  pen.floor(138, 126, 0);
  pen.at({ y: 44, turn: -5 }, () => {
    pen.black("M-122-72H122L130 88H-130Z");
    pen.bare(() =>
      pen.both(() => {
        pen.solid("M0-66Q60-84 116-74L123 80Q60 70 0 84Z", 3);
        pen.solid("M0-70Q50-98 110-82L116 70Q50 56 0 82Z", 0);
        pen.hatch("M0-70L10-75V77L0 82Z", 2);
      }),
    );
    write(pen, rungs("M-98-58L-102 48M-20-58V48", 8, -5), 9, "penned");
    sprig(pen, "M40 46Q30 20 34-10", 4, 1.2);
  });
  leafy(pen, "M64 90C50 20 90-40 56-116", 9, 1.4);
  florets(pen, [{ x: 54, y: -126, scale: 2.4 }]);
  pen.at({ x: -44, y: 136, turn: 5 }, () => {
    pen.solid("M-64-6H40L62 0 40 6H-64Z", 3);
    pen.black("M52-3L64 0 52 3ZM-64-1H40V2H-64Z");
  });
}

export function satchel(pen: Pen): void {
  pen.floor(140, 112, 0);
  pen.rod("M-88 20C-104-170 90-170 92 14", 13);
  pen.bare(() => {
    pen.solid(placed(box(-26, -40, 52, 80), { x: 36, y: -24, turn: 14 }), 3);
    write(pen, "M26-52L60-44M22-38L56-30", 9, "penned");
    leafy(pen, "M-30-8Q-30-50-52-72M-16-8Q-8-40-14-76", 4);
  });
  pen.slab("M-94-8H84Q98 70 88 126Q84 140 66 140H-78Q-96 138-98 120Q-104 60-94-8Z", 16, -7);
  pen.solid("M-96-12H86Q96 40 86 74Q-4 96-98 74Q-106 40-96-12Z", 13);
  studs(pen, "M-90 68Q-4 88 78 68", 22, 1);
  pen.at(spots("M-52 0 42 0"), () => {
    pen.black("M-8-12H8V120L0 130-8 120Z");
    pen.bare(() => pen.solid(lines(box(-14, 70, 28, 26), box(-8, 76, 16, 14)), 0));
    pen.glint("M0 72V90M0 106V107M0 116V117", 2.4);
  });
}

export function punt(pen: Pen): void {
  pen.floor(130, 128, 0);
  pen.bare(() => pen.rod("M-8-156L-104 138", 6));
  const boatman = "M-84 92Q-78-10-62-56Q-70-96-48-100Q-26-96-34-62Q-14-20-18 92Z";
  pen.black(boatman);
  pen.glint("M-60-40Q-72 20-72 80M-48-50Q-56 20-54 80M-36-36Q-32 20-36 80", 0.9);
  pen.solid("M-88-80L-52-116-10-90Q-48-80-88-80Z", 5);
  pen.black("M-44-58Q-26-40-14-46L-26-80-36-62Z");
  pen.cut("M-62-56Q-90-30-94 10M-68-20Q-96 10-98 44M-28-20Q-6 10-4 50", 4);
  pen.line("M104 76V-8Q102-24 84-20V-8", 3);
  pen.black("M72 2L84-10 96 2ZM73 28H95V33H73Z");
  pen.blank(box(75, 2, 18, 26));
  pen.fine(rays(84, 15, 24, 34, 14));
  dusky(pen, "M-132 72L-108 64Q0 84 112 62L134 70 100 100H-100Z", 0);
  pen.solid("M-132 72Q0 104 134 70L98 122H-100Z", 11);
  pen.line("M-120 90Q0 116 120 90");
  pen.cut("M-130 126Q-60 120 0 126Q70 130 130 122M-90 138H-10M20 140H100M-40 150H50", 3);
}

export function balloon(pen: Pen): void {
  pen.floor(140, 60, 0);
  pen.solid(symmetric("M0-158C104-158 112-44 24 18H0"), 16);
  pen.both(() => {
    pen.hatch("M0-158C40-140 40-44 8 18H16C84-50 80-150 0-158Z", 2, 80);
    pen.line("M0-158C40-140 40-44 8 18M16 18C84-50 80-150 0-158");
    pen.line("M60-14L24 74M24 18L10 74", 1.2);
  });
  pen.black("M-26 14H26L22 24H-22ZM30-92L52-104 46-84 62-70 40-68 34-50Z");
  pen.bare(() => pen.slab(box(-28, 74, 52, 42), 8, -5));
  pen.black(circles(-2, 95, 14, 11));
  pen.line("M-2 95L4 87M20 116Q50 150 86 134", 1.8);
}

export function footprints(pen: Pen): void {
  const track = [
    { x: -78, y: 134, turn: 14, scale: 1.05 },
    { x: 14, y: 116, turn: 40, scale: 0.86 },
    { x: -14, y: 62, turn: 34, scale: 0.68 },
    { x: 58, y: 52, turn: 50, scale: 0.54 },
    { x: 50, y: 12, turn: 20, scale: 0.44 },
    { x: 84, y: -16, turn: 4, scale: 0.36 },
    { x: 52, y: -44, turn: -24, scale: 0.3 },
    { x: 56, y: -76, turn: -30, scale: 0.24 },
  ];
  pen.at(
    track.map((place, pace) => ({ ...place, wide: pace % 2 ? -1.2 : 1.2 })),
    () => {
      pen.black("M-13 2C-26-20-16-54 2-54C20-52 18-20 11 2ZM-12 10H11C14 38-16 38-12 10Z");
      pen.glint(repeated("M0 0H0.4", along("M-9-5C-18-22-11-46 1-47C13-44 12-22 7-5", 9)), 2);
    },
  );
  tufts(pen, "M-120 110 66 134 104 84-66 56");
}
