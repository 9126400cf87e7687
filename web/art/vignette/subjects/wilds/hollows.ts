/** Places where the path is interrupted, and what waits in them. */

import type { Pen } from "../../../figure/pen/pen.ts";
import { oval, rays, repeated, rungs, spots, upright } from "../../../figure/pen/shapes.ts";
import { dusky, fur, leafy, mound, perch, shaggy, strewn, tufts } from "./parts.ts";

export function grotto(pen: Pen): void {
  pen.floor(140, 130, 0);
  mound(pen, shaggy(pen, "M-134 138C-124-150 124-150 134 138Z", 8));
  const [outer, inner] = [
    "M-80 140V40C-80-66 80-66 80 40V140",
    "M-52 140V42C-52-30 52-30 52 42V140",
  ];
  pen.solid(`${outer}Z`, 5);
  pen.line(rungs(outer + inner, 29), 1.3);
  pen.black(`${inner}Z`);
  pen.glint("M-46 132H46M-38 119H38M-30 108H30M-22 99H22M-14 92H14", 2);
  pen.blank("M-26-2L-20 30-14-8ZM-6-11L0 38 6-11ZM16-7L21 18 26-2Z");
  pen.bare(() => leafy(pen, "M-30-70Q-90-50-98 30M30-72Q70-60 84-16", 7));
  tufts(pen, "M-8-74 14-76-112 140 108 142");
}

export function ravine(pen: Pen): void {
  pen.floor(140, 130, 0);
  pen.hollow("M-60 10H60L30 138H-30Z");
  pen.black("M-44 64Q0 50 44 64L30 138H-30Z");
  pen.both(() => {
    const cliff = "M134 138L126 60 130-8 100-38 52-40 60-12 44 10 50 44 30 72 34 104 14 140Z";
    pen.solid(cliff, 12);
    fur(pen, cliff, 96, 0.006, 20);
    pen.cut("M60-12L96-4 92 30M50 44L84 56 80 100M34 104L60 112M112 20L108 84", 3.4);
    tufts(pen, "M66-40 94-38");
  });
  pen.bare(() => leafy(pen, "M-76-44Q0 0 60-42M-54-38Q-24-20-26 22", 7, 0.9));
  pen.line("M-30-96Q-22-104-14-94Q-6-104 2-98M24-120Q30-126 36-118Q42-126 48-122", 1.8);
}

export function ford(pen: Pen): void {
  pen.floor(130, 110, 0);
  const pool = "M-134 96Q-120 40-40 36Q40 22 120 44Q142 90 110 132Q20 156-70 146Q-130 136-134 96Z";
  pen.solid(pool, 0);
  pen.hatch(pool, 2.6, 0);
  const ripples = upright(strewn(pen, oval(0, 90, 108, 46), 0.002));
  pen.glint(repeated("M-14 0Q-7-4 0 0Q7 4 14 0", ripples), 2.2);
  const stones = [
    { x: 78, y: 46, scale: 0.5 },
    { x: 30, y: 66, scale: 0.66, wide: -1 },
    { x: 22, y: 104, scale: 0.8 },
    { x: -62, y: 128, wide: -1 },
  ];
  pen.at(stones, () => {
    pen.black(oval(2, 2, 50, 11));
    pen.bare(() => pen.solid("M-42 0L-38-26-12-36 28-33 42-18 44 0Q0 14-42 0Z", 9));
    pen.line("M-38-24Q0-8 42-18");
  });
  const rushes = "M-112 66Q-118 0-110-60M-98 56Q-96-20-84-92M-84 50Q-76 10-62-34";
  pen.line(rushes, 2);
  pen.black(repeated(oval(0, 0, 5, 18), spots("M-110-60-85-88-62-38")));
  pen.cut("M-104 62Q-110 10-132-14M-90 54Q-76 20-44 4M116 48Q112 0 126-26M108 44Q106 10 94-8", 4);
}

export function lurker(pen: Pen): void {
  pen.floor(140, 126, 0);
  pen.black(
    shaggy(pen, "M-126 138C-140 30-96-30-50-30C-30-90 60-80 72-16C124-14 134 70 124 138Z", 11),
  );
  leafy(pen, "M-118 140Q-132 40-84-30M116 140Q130 60 96-10M-40-44Q0-100 56-64", 7, 1.3);
  pen.at(
    [
      { x: -40, y: 40, turn: 10 },
      { x: 48, y: 22, turn: -14 },
    ],
    () => {
      pen.glint(rays(0, 0, 26, 31, 16), 0.9);
      pen.solid("M-21 0Q0-22 21 0Q0 20-21 0Z", 0);
      pen.black(oval(0, 0, 3.4, 9));
    },
  );
}

export function bundle(pen: Pen): void {
  pen.floor(140, 90, 0);
  perch(pen);
  pen.line("M0-130V-70", 1.4);
  dusky(pen, "M-8-50L-40-84-12-78 0-92 14-76 42-80 10-50Z", 80);
  pen.solid(
    "M-10-52C-50-40-64-10-84 4C-116 40-92 60-88 82C-70 124-30 104 0 116C50 124 66 100 86 84C112 50 88 30 82 4C60-16 50-42 10-52Z",
    20,
  );
  pen.cut("M-8-46Q-50 0-60 60M0-44Q-10 10-4 44M8-46Q46-10 56 40", 3.4);
  pen.line("M-15-52H15M-14-47H14M-92 50Q0 90 96 46", 2.6);
}
