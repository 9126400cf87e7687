/** Fittings and linen that have taken their duties to heart. */

import { turn } from "../../../figure/pen/lathe.ts";
import { chain, cord, stitch, studs, write } from "../../../figure/pen/marks.ts";
import { lines, placed, steps } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import {
  along,
  box,
  circles,
  oval,
  paired,
  repeated,
  ribbon,
  rungs,
  spots,
  symmetric,
  toothed,
} from "../../../figure/pen/shapes.ts";
import { hatching } from "../../../figure/pen/tone.ts";
import { palm, panel, sable } from "./parts.ts";

/** A draught excluder, reared like a cobra. */
export function excluder(pen: Pen): void {
  pen.floor(140, 120, 0);
  const coil = (spine: string, from: number, to: number, count: number) => {
    pen.rod(spine, from, to);
    const places = along(spine, count).slice(1, -1);
    pen.black(repeated("M0-12L8 0 0 12-8 0Z", places));
    pen.glint(repeated("M0-5L3 0 0 5-3 0Z", places), 0.8);
    pen.fine(repeated("M12-14Q16 0 12 14", places));
  };
  pen.cut(rungs("M112 38L124 44M104 2L136 20", 7), 2);
  coil("M118 40C96 84 60 66 0 72C-60 76-108 80-106 104", 22, 40, 12);
  coil(
    "M-106 98C-104 130 20 126 52 114C110 86 40 30 36-20C32-60 70-90 40-114Q20-128-16-114",
    40,
    46,
    19,
  );
  pen.at({ x: -34, y: -104, turn: -16 }, () => {
    pen.solid("M34-24C10-40-40-40-72-12Q-80-2-66 2L-14 8-58 30Q-60 42-44 42Q10 42 34 22", 9);
    pen.black("M-66 1Q-30-4-2 8Q-24 26-57 31Q-48 14-66 1");
    pen.glint("M-56 0L-53 11M-45 0L-42 12M-34 1L-32 11M-23 3V11M-46 27L-45 19M-35 24V17", 1.4);
    pen.line(repeated("M-3-3L3 3M3-3L-3 3", along("M4 8L30 4", 4)));
    pen.at(
      [
        { x: -42, y: -32, scale: 0.8 },
        { x: -10, y: -18 },
      ],
      () => {
        pen.black(oval(0, 0, 14));
        pen.glint(oval(0, 0, 10), 0.8);
        pen.glint("M-3-3L3 3M3-3L-3 3", 1.6);
      },
    );
  });
  pen.stipple("M-78-58H-70L-58 56H-92Z", 0.16);
}

export function hallstand(pen: Pen): void {
  pen.floor(140, 84, 0);
  pen.at({ turn: -4, x: 8 }, () => {
    pen.both(() => {
      for (const arm of [
        "M20-84Q70-84 72-126Q74-144 90-142",
        "M24-56Q100-44 112-92Q116-104 126-100",
        "M24-10Q80-40 120-20",
        "M24 50Q60 20 84 46",
      ]) {
        pen.rod(arm, 12, 6);
        pen.at(along(arm, 2).slice(1), () => pen.ball(0, 0, 6));
      }
      pen.rod("M26 100Q56 96 58 128", 16, 8);
      pen.ball(60, 134, 6);
    });
    pen.solid(symmetric("M0-136Q12-118 30-122Q42-100 34-84V30H44V62H34V112Q14 100 0 116"), 7);
    pen.solid(oval(0, -54, 27, 46), 2);
    pen.black(oval(0, -54, 21, 40));
    pen.glint("M-14-58L4-84M-14-46L10-80", 1.4);
    panel(pen, -36, 35, 72, 22);
    pen.ball(0, 46, 4);
    pen.fine(rungs("M-24 68H24M-24 100H24", 7));
    const coat = symmetric("M0 0L9 8Q22 10 24 28L28 84H20L17 44 22 118Q8 124 0 118");
    const seams = "M-9 8L0 36 9 8M0 36V116M-17 44V26M17 44V26";
    pen.at({ x: -102, y: -24, turn: 6 }, () => sable(pen, coat, seams));
    pen.at({ x: 100, y: -26, turn: 2 }, () => {
      pen.bare(() => pen.solid(coat, 9));
      pen.line(seams);
    });
    pen.at({ x: -92, y: -136, turn: -18 }, () =>
      sable(pen, "M-26 2Q-16 0-15-4L-17-26H17L15-4Q16 0 26 2Q0 12-26 2", "M-14-4H14"),
    );
    pen.at({ x: 120, y: -100, turn: 24 }, () =>
      sable(pen, "M-22 2L-15-2C-16-28 16-28 15-2L22 2Q0 9-22 2", "M-14-3H14"),
    );
    const muffler = "M80-128C40-170-10-150-56-112C-90-80-30-20-58 30Q-76 60-62 96";
    pen.bare(() => pen.rod(muffler, 13));
    pen.line(repeated("M0-5V5", along(muffler, 26)), 3.4);
    pen.fine(rungs("M-68 99L-56 94M-66 114L-46 107", 6));
  });
}

/** A notice, a bowl, and a chain drawn taut by an empty collar. */
export function leash(pen: Pen): void {
  pen.floor(140, 110, 0);
  pen.slab(box(88, -100, 16, 240), 6, -2);
  pen.at({ x: 66, y: -112, turn: 5 }, () => {
    pen.slab(box(-64, -34, 128, 62), 4, 4);
    pen.fine(box(-59, -29, 118, 52));
    pen.line(
      "M-52 10V-16C-36-16-36-4-50-4C-33-4-33 10-52 10M-22-16H-33V10H-22M-33-4H-25M-18-16L-13 10" +
        "-8-8-3 10 2-16M4 10L11-16 18 10M7 2H15M23 10V-16C39-16 39-2 24-2L35 10M53-16H41V10H53" +
        "M41-4H50",
      2.6,
    );
  });
  const dog =
    "M-134-44L-104-58-96-72-76-78-62-104-54-72Q-20-40 20-20Q70-10 72 50L78 134H58L46 70 0 66" +
    "-20 134H-42L-44 60Q-76 30-80-4L-120 2-122-8-96-22-130-28Z";
  pen.glint(hatching(lines(dog), 2.6, 0), 2);
  pen.stipple(dog, 0.06);
  stitch(pen, dog, 110, 1.3);
  pen.black(oval(-90, -54, 4, 2.4));
  pen.solid(circles(90, 92, 13, 8), 2);
  chain(pen, "M80 84L-26-16", 13);
  pen.at({ x: -54, y: -30, turn: 32 }, () => {
    pen.line(oval(4, 0, 19, 40), 5);
    pen.black(repeated("M-4 0L0-14 4 0Z", along("M-18 26C-34-10-16-52 6-42", 5)));
    pen.solid(lines(oval(0, 0, 26, 46), oval(7, 0, 15, 38)), 4);
    studs(pen, "M-9 32Q-26 0-9-32", 6, 2.8);
  });
  pen.cut("M-116 8Q-118 24-115 34M-104 4Q-105 40-103 62M-115 48V58", 2.6);
  pen.at({ x: -92 }, () => turn(pen, "M30 112L38 138", "open").hoops(130));
}

/** A pair of gloves on jointed brass, out of a hatch in the panelling. */
export function gloves(pen: Pen): void {
  pen.floor(140, 76, 0);
  pen.bare(() => pen.slab(box(-60, -20, 120, 160), 7, -4));
  panel(pen, -46, 82, 92, 46);
  pen.black(box(-46, -6, 92, 74));
  pen.glint("M-30 66L-36 44M-20 66L-18 46M28 66L36 48", 2);
  pen.glint(repeated(oval(0, 0, 3, 5), spots("M-37 40-18 42 38 44")), 1.6);
  for (const arm of ["M-10 40L-116 62-66-2-122-12-62-46", "M10 36L118 84 70 14 124 12 63-20"]) {
    for (const bone of lines(arm).flatMap(steps)) {
      pen.rod([bone], 11, 8);
      pen.line(repeated("M0-5V5", along([bone], 6)), 1.4);
    }
    pen.at(spots(arm).slice(1), () => {
      pen.solid(toothed(0, 0, 9, 11, 11, 8, 8), 2);
      pen.black(oval(0, 0, 3));
    });
  }
  for (const place of [
    { x: -60, y: -68, turn: 8, scale: 1.7, wide: -1 },
    { x: 58, y: -44, turn: -14, scale: 1.8 },
  ])
    pen.bare(() => {
      palm(pen, place);
      pen.at(place, () => {
        pen.solid("M-7-2H7L11 10H-11Z", 4);
        pen.stipple("M-9-22H10L7-2H-7Z", 0.14);
        pen.black(oval(0, 3, 1.6));
      });
    });
}

/** An apron, cap and cuffs, with nobody in them. */
export function pinafore(pen: Pen): void {
  pen.floor(142, 66, 0);
  pen.rod("M24-22C70-50 70 30 104 14Q126 4 130 36M24-22C60 0 70 70 112 70", 9, 6);
  pen.solid(symmetric("M0-20H26L76 112 52 106 40 122 16 110 0 124"), 12);
  pen.cut(paired("M20-12L52 106M12-10L16 110"), 1.8);
  pen.hatch("M20-12L52 106 40 122ZM-12-10L-16 110 0 124ZM-20-12L-52 106-40 122Z", 2.2, 80);
  pen.both(() => {
    pen.solid("M24-24L30-92 40-96 52-88 45-80 50-70 41-64 44-52 35-48 35-34Z", 3);
    pen.rod("M22-24L31-94", 8);
  });
  pen.solid(symmetric("M0-72H26L21-22H0"), 5);
  pen.solid(box(-28, -27, 56, 12), 3);
  pen.ball(-11, -54, 6);
  pen.line("M-11-60V-68M-11-54V-58");
  pen.solid(symmetric("M0-92L16-98 15-108Q0-102 0-102"), 2);
  pen.black(oval(0, -108, 15, 4));
  pen.solid("M-26-138L-32-154-14-152 0-162 14-152 32-154 26-138Q0-148-26-138", 4);
  pen.line("M-25-138Q0-148 25-138", 3);
  for (const place of [
    { x: -92, y: -62, turn: -24 },
    { x: 78, y: -62, turn: 50 },
  ])
    pen.at(place, () => {
      pen.solid("M-10-12H10L14 12H-14Z", 4);
      pen.black(oval(0, 12, 14, 4));
    });
  pen.at({ x: -102, y: -104, turn: -62 }, () => {
    pen.cut(rungs("M-32-4H32M-38-26H38", 20), 2.4);
    pen.bare(() => pen.solid("M-36-6H36Q40 10 24 10H-24Q-40 10-36-6", 5));
  });
  pen.cut("M-68 56L-84 46-80 62-98 54M-78 88L-94 84-90 96-108 94", 1.8);
}

/** A giant made of newspaper. */
export function cuttings(pen: Pen): void {
  pen.floor(140, 100, 0);
  sable(
    pen,
    "M-56-104H50L84-40 108 34 96 36 50-50 36 30 62 136H26L0 56-22 136H-60L-36 20-44-50-96-30" +
      "-116-76-104-80-86-58Z",
    "M0 40V-80",
  );
  const scrap = "M-17-22L16-24 18 16 11 21 6 17-1 23-8 18-16 22Z";
  const body =
    "M-46 118 46 118-34 80 38 78-24 42 24 40 98 14 82-22-88-42 66-58-58-66-16 4 18-2-22-38 22-44" +
    " 42-88-38-94 2-82";
  pen.at(spots(body), (index) =>
    pen.at({ turn: ((index * 47) % 56) - 28, scale: 0.92 }, () => {
      pen.solid(scrap, 0);
      pen.line("M-12-16H11", 3.4);
      if (index % 4 === 1) pen.black(box(-11, -9, 12, 14));
      pen.fine(rungs("M-12-9V13M-2-9V13", 7), rungs("M2-9V13M13-9V13", 7));
    }),
  );
  pen.at({ x: -8, y: -128, turn: -12 }, () => {
    pen.solid("M-26-30L24-32 27 18 16 30 8 24-2 32-12 25-25 28Z", 0);
    write(pen, "M-18-22H18", 10, "carved");
    pen.black("M-19-9L-4-11-5 2-17 1ZM5-11L20-8 17 2H6ZM-7 10H7L9 23-8 22Z");
    pen.fine(rungs("M-21 7V21M-11 7V21", 5), rungs("M12 7V21M22 7V18", 5));
  });
  for (const [index, place] of [
    { x: -108, y: -70, turn: 170 },
    { x: 106, y: 32 },
  ].entries()) {
    const fingers = placed("M-6 0Q-22 20-18 50M0 0Q-4 30 2 62M6 0Q20 20 18 52", place);
    for (const finger of fingers) pen.solid([ribbon(finger, () => 7 - index)], 0);
    pen.fine(repeated("M0-2V2", along(fingers, 10)));
  }
  cord(pen, "M-50 136Q-90 124-126 138", 5);
}
