/** Cold-blooded things, of the ditch and the pool. */

import { lines, placed } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import { along, oval, repeated, upright } from "../../../figure/pen/shapes.ts";
import { dusky, leafy, strewn, tufts } from "./parts.ts";

export function toad(pen: Pen): void {
  pen.floor(138, 124, 0);
  pen.rod("M66 70L86 102 80 130M80 130L108 134M80 130L98 142", 18, 6);
  pen.solid(oval(68, -32, 17), 5);
  pen.solid(
    "M-104 106C-112 30-50-14 14-26Q40-44 76-30Q110-18 118 8Q108 40 84 60Q70 124-10 128Z",
    16,
  );
  const warts = strewn(pen, "M-88 60Q-50-4 14-16L20 20-20 60Z", 0.012);
  pen.black(repeated(oval(0, 0, 3, 2), warts));
  pen.stipple("M40 30L106 24 78 60 50 110Z", 0.04);
  pen.solid("M-108 122C-132 60-50 44-24 92Q-20 112-44 124Z", 11);
  pen.black(repeated(oval(0, 0, 4, 2.4), strewn(pen, oval(-68, 92, 32, 20), 0.008)));
  pen.rod("M-100 128Q-60 126-14 132M-50 130L-22 143M-50 126L-22 120", 12, 4);
  pen.rod("M34 130L62 136M34 130L46 146M34 130L16 142", 9, 4);
  pen.rod("M22 46Q-4 90 36 132", 30, 14);
  pen.cut("M118 8Q80 24 30 12M-14 6Q0-12 22-10", 3.4);
  pen.ball(48, -20, 19);
  pen.blank(oval(51, -18, 13, 11));
  pen.black(lines(oval(51, -18, 11, 5), oval(104, -6, 2)));
  pen.cut("M32-22Q50-40 68-22", 4);
}

export function snake(pen: Pen): void {
  pen.floor(138, 126, 0);
  const length = (path: string, from: number, to: number, marks: number) => {
    pen.rod(path, from, to);
    pen.black(repeated("M-9 0L0-8 9 0 0 8Z", along(path, marks).slice(1, -1)));
  };
  pen.rod("M80 118Q130 128 128 76", 22, 2);
  length("M-40 66C-130 70-120 124 0 122C124 122 120 70 40 66", 30, 30, 22);
  length("M-20 38C-104 40-92 92 0 90C96 90 92 42 20 38", 30, 30, 18);
  length("M40 40C0 76-62 56-50 14C-40-16 10-24-4-62C-16-96 10-112 44-104", 30, 20, 18);
  pen.line("M96-94L118-88 130-94M118-88L127-78", 1.6);
  pen.solid("M30-112Q48-128 72-118L98-104Q102-94 92-91Q56-80 32-94Z", 5);
  pen.cut("M54-95Q76-92 96-96M36-110L58-116M38-100L62-105M66-112L82-108", 2.6);
  pen.black(oval(74, -106, 3.4, 4));
  tufts(pen, "M-122 140-70 148 96 146");
}

export function pike(pen: Pen): void {
  pen.floor(140, 90, 0);
  pen.bare(() => leafy(pen, "M-70 140Q-50 100-72 50M-48 140Q-30 110-36 76M86 140Q70 110 88 76", 6));
  pen.at({ y: -30, turn: -10 }, () => {
    dusky(pen, "M-96-8L-130-40Q-130-12-120 0Q-132 14-132 40L-96 10Z", 0);
    dusky(
      pen,
      "M-84-12Q-92-52-52-44L-42-22ZM-82 14Q-88 50-54 42L-44 22ZM-4 28Q-20 56 4 48L16 28Z",
      60,
    );
    pen.solid("M-102-8Q-20-40 60-26Q92-18 130-4L130 1 88 7 135 8Q120 22 70 28Q-20 42-102 10Z", 9);
    pen.black("M-100-8Q-20-40 60-26L86-18Q-10-24-100-2Z");
    pen.hatch("M-96-4Q-10-24 56-20L52 6Q-20 14-96 4Z", 1.6, 70);
    const dapples = upright(strewn(pen, "M-84-4L-20-16 46-14 44 4-84 4Z", 0.016));
    pen.glint(repeated("M-2 0H2", dapples), 3);
    pen.cut("M62-20Q44 4 64 27M72-6Q64 10 76 24M78 10L90 7", 2);
    pen.line("M96 8L99 2 102 8 106 2 109 8 113 2 116 8 120 2 123 8", 0.9);
    dusky(pen, "M54 20Q24 30 30 52Q52 46 58 24Z", 120);
    pen.blank(oval(88, -9, 6.5));
    pen.black(oval(89, -9, 4));
  });
  for (const place of along("M10-116Q60-146 104-112", 3))
    pen.black(placed("M-14-5L-8-1Q4-8 14 0Q4 6-8 1L-14 5Z", place));
}
