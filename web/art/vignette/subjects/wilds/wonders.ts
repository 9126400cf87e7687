/** Large pieces, for the end of a journey and for what follows one home. */

import { write } from "../../../figure/pen/marks.ts";
import { lines, placed } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import {
  along,
  around,
  box,
  oval,
  repeated,
  rungs,
  scaled,
  spots,
  symmetric,
  toothed,
} from "../../../figure/pen/shapes.ts";
import { bough, dusky, florets, foliage, leafy, mound, shaggy, strewn, tufts } from "./parts.ts";

const PETAL = "M0 0Q-6-8 0-12Q6-8 0 0";

export function seedbed(pen: Pen): void {
  pen.floor(140, 130, 0);
  mound(pen, "M-136 146L-74 44Q0 34 74 44L136 146Q0 154-136 146Z");
  pen.cut("M-48 48L-84 144M48 48L84 144M-22 46L-40 148M22 46L40 148", 2.6);
  // The far seedlings have become trees.
  pen.black("M-9 46Q-2 0-8-50H8Q2 0 10 46Z");
  foliage(pen, 0, -92, 44, 36);
  foliage(pen, -26, -58, 30);
  foliage(pen, 26, -54, 30);
  pen.line("M0 70V30", 4);
  foliage(pen, 0, 18, 22);
  pen.at(
    [
      { y: 92, scale: 0.6 },
      { y: 116, scale: 0.8 },
      { y: 146, scale: 1.05 },
    ],
    () => {
      pen.line("M0 0V-20", 2.6);
      pen.both(() => pen.solid("M0-18Q4-38 26-32Q20-14 0-18Z", 3));
    },
  );
  pen.bare(() => {
    pen.at({ x: -88, y: 104, turn: -4 }, () => {
      pen.line("M-16 6V-34Q0-46 16-34V6M-5 8V-40M5 8V-40", 3.4);
      pen.rod("M0-40V-196", 8);
      pen.line("M0-194L-13-216H13Z", 4.5);
      dusky(pen, "M-14-176L-34-160-44-84-31-82-24-130ZM14-176L32-160 40-88 28-84 22-130Z");
      pen.solid("M-12-180L0-158 12-180 26-164 26-88Q0-80-27-88L-27-164Z", 7);
      pen.line(rungs("M-26-96H25M-26-86H25", 12), 0.9);
      pen.line("M0-158V-85");
      pen.black(repeated(oval(0, 0, 2), along("M4-148V-102", 4)));
    });
    pen.line("M120 110V-34Q120-50 102-48H94V-34M104-48V-62M96-62H112", 6);
    pen.fine("M92-30V50M95-30V50M97-30L98 50");
    pen.rod("M78 92L46 54", 9, 5);
    pen.black(placed(oval(0, 0, 10, 4), { x: 44, y: 51, turn: -40 }));
    pen.at({ x: 94 }, () => {
      pen.solid("M-21 52H21L24 108Q0 116-24 108Z", 9);
      pen.black(oval(0, 52, 21, 5));
      pen.line("M-22 68Q0 74 22 68M-23 96Q0 102 23 96");
    });
    pen.line("M-44 148V110", 3);
    pen.slab(placed(box(-15, -20, 30, 40), { x: -45, y: 104, turn: -8 }), 2, 2);
  });
  florets(pen, [{ x: -46, y: 99 }]);
  write(pen, "M-53 117L-33 114", 6, "carved");
}

export function marquee(pen: Pen): void {
  pen.floor(140, 132, 0);
  pen.both(() => {
    pen.line("M52-112V-156M124-28L138 112", 2);
    pen.line("M0-122Q26-122 52-142", 1);
  });
  pen.black(repeated("M0 0Q16-4 32 8Q16 8 0 16Z", spots("M-52-158 52-158")));
  pen.black(repeated("M-4 0L0 11 4 0Z", along("M-44-136Q0-108 44-136", 7)));
  pen.solid(box(-122, -28, 244, 140), 8);
  pen.black("M-104 112Q-84 40-70-24H70Q84 40 104 112Z");
  pen.glint("M-76 62L-6 8H6L76 62M-44 62L-3 8M44 62L3 8", 1.4);
  pen.both(() => {
    pen.glint(repeated("M0 0V-7M-2-9H2", along("M60 44L12 8", 6)), 2.6);
    pen.solid("M50-26Q62 36 108 54L100 112H124V-26Z", 6);
    pen.line("M70-20Q78 26 110 50M94-20Q96 20 114 48M104 56H124", 1.2);
  });
  pen.solid(symmetric("M0-98Q30-98 52-120Q76-60 130-32H0"), 9);
  pen.both(() => {
    pen.hatch("M10-99L26-102 44-32H15ZM42-111L52-120Q60-70 102-32H73Z", 1.7, 80);
    pen.at(along("M13-32H117", 5), () => pen.solid("M-13 0H13Q13 18 0 18Q-13 18-13 0Z", 4));
  });
  pen.line("M-78 100L-92 144M-78 100L-64 144M78 100L92 144M78 100L64 144", 4);
  pen.bare(() => {
    pen.solid("M-98 84H98L106 94V118H-106V94Z", 5);
    pen.line("M-106 94H106");
    pen.at(spots("M-72 88-36 88 72 88"), (index) => {
      pen.solid("M-9 0V-20L-6-24H6L9-20V0Z", 3);
      pen.line("M0-4V-40", 1.6);
      florets(pen, [{ y: -44 - (index % 2) * 10, scale: 1.4 }]);
    });
    pen.at({ x: 16, y: 88 }, () => {
      pen.solid(symmetric("M0-62L6-60C4-42 28-42 26-18Q22 0 0 0"), 7);
      pen.fine("M-2-48Q-22-24-8-2M2-48Q20-24 8-2");
    });
  });
  pen.solid("M-6 110L-12 138-4 133 0 140 4 133 12 138 6 110Z", 0);
  pen.black(lines(toothed(0, 108, 14, 14, 11), oval(0, 108, 6)));
}

export function felling(pen: Pen): void {
  pen.floor(140, 128, 0);
  pen.bare(() => {
    pen.solid("M-68 141Q-50 126-50 98L-30 106-14 92-6 98Q-6 126 14 141Z", 10);
    bough(pen, "M4 0Q-20-40-22-86M14-18Q60-22 92-44M10-10Q30-60 44-96", 18, 7);
    pen.solid("M-52 78L-4-22 22-10-10 92-26 80Z", 10);
    pen.line(repeated("M-2-9Q1 0-2 7", along("M-26 70L6-8", 9)), 1.5);
  });
  const crowns = [
    [-20, -104, 42],
    [46, -118, 50],
    [92, -66, 42],
    [26, -66, 34],
    [102, -16, 28],
  ] as const;
  for (const [x, y, radius] of crowns) {
    pen.solid(shaggy(pen, oval(x, y, radius, radius * 0.72), 6), 8);
    const sprays = strewn(pen, oval(x, y, radius, radius * 0.72), 0.0024);
    florets(pen, scaled(sprays, 0.85));
  }
  pen.line(repeated(PETAL, scaled(strewn(pen, oval(74, 56, 56, 56), 0.0016), 0.7)), 1);
  pen.black(repeated("M-4-1L4-3 2 3Z", strewn(pen, oval(6, 96, 44, 26), 0.004)));
  pen.at({ x: -100, y: 140 }, () => {
    pen.line("M8-66L36-8", 3);
    pen.black("M30-16L36-19 54-22Q58-10 52-2L36-8Z");
    pen.black("M-14-62L-20-4-24 0H-8L-1-42 6 0H24L16-6 12-62Z");
    pen.blank("M-15-60L-16-98Q-2-108 12-98L13-60Z");
    pen.black("M-15-58L-16-98-6-103 2-82 8-101 12-98 13-58Z");
    pen.bare(() => {
      pen.solid("M-8-120L7-122 12-112 8-110 6-100-6-103Z", 0);
      pen.rod("M-9-97Q-22-72-10-70L10-64", 10, 6);
    });
    pen.black("M-9-117H-3L-1-109 10-109Q12-96 4-94L-8-104Z");
    pen.black(oval(5, -116, 1.2));
    pen.black("M-16-113L-10-119Q-8-132 6-126L14-124Z");
  });
  tufts(pen, "M30 142 96 142");
}

export function blossom(pen: Pen): void {
  pen.floor(140, 128, 0);
  pen.bare(() => {
    const stems =
      "M0 142Q-60 110-98 44M0 142Q60 110 100 36M0 142Q-100 30-88-90M0 142Q104 20 88-100";
    leafy(pen, stems, 6, 1.5);
    pen.rod("M0 142Q-12 70 0 0", 13, 9);
  });
  const blooms = [
    { x: -88, y: -104, scale: 0.42 },
    { x: 88, y: -112, scale: 0.46 },
    { x: -98, y: 46, scale: 0.4 },
    { x: 98, y: 42, scale: 0.42 },
    { x: -48, y: 104, scale: 0.36 },
    { x: 52, y: 108, scale: 0.32 },
    { y: -26 },
  ];
  pen.at(blooms, (index) => {
    const whorls = index < blooms.length - 1 ? [{}] : [{ turn: 30, scale: 1.1 }, { scale: 0.8 }];
    pen.at(whorls, () =>
      pen.at(around(0, 0, 6, 6), () => {
        pen.solid("M0 0C-44-34-34-80-8-76L0-69 8-76C34-80 44-34 0 0Z", whorls.length * 3 - 2);
        pen.line("M0-8V-46M-3-10L-12-38M3-10L12-38", 0.8);
      }),
    );
    pen.black(lines(oval(0, 0, 14), repeated(oval(0, 0, 2.8), around(0, 0, 23, 14))));
  });
  pen.black(repeated(PETAL, strewn(pen, oval(0, -134, 60, 22), 0.002)));
}

/** A bear, reared up, that is made of bees. */
export function bruin(pen: Pen): void {
  pen.floor(140, 96, 0);
  const body =
    "M-22-126Q-34-152-12-152Q-2-150 0-140Q30-146 44-122L76-112Q80-98 66-96L48-94 66-84Q54-74 36-78L44-60 88-72Q112-84 116-62Q104-36 56-22Q74 30 58 76L56 124Q80 126 78 141H20L8 90-18 92-24 124Q-4 128-6 141H-62Q-84 60-62-12Q-100-22-114-62Q-110-82-90-72Q-76-56-44-66Q-40-104-22-126Z";
  pen.solid(shaggy(pen, body, 5), 16);
  pen.black(repeated("M-3 0L-1-2H2L3 0 2 2H-1Z", strewn(pen, body, 0.026, 1.2)));
  pen.blank(lines(shaggy(pen, oval(2, -8, 15, 22), 5), oval(28, -120, 5)));
  pen.black(lines(oval(29, -120, 2.6), oval(73, -108, 6)));
  pen.line(
    "M112-72L126-80M115-65L130-68M114-58L128-55M-110-72L-120-86M-102-76L-108-92M-114-64L-128-72",
    2.4,
  );
  pen.line(repeated("M-1 0H1", strewn(pen, oval(0, -10, 128, 140), 0.0016)), 2.4);
}
