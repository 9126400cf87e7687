/** Fire, water and sky, met on the path. */

import { blotch } from "../../../figure/pen/marks.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import { along, arc, oval, rays, repeated, rungs, toothed } from "../../../figure/pen/shapes.ts";
import { bough, fur, mound, shaggy, strewn, tufts } from "./parts.ts";

export function moon(pen: Pen): void {
  pen.floor(140, 126, 0);
  pen.line(
    rays(0, 10, 116, 132, 48).filter((ray) => (ray[0]?.[1] ?? 0) < 70),
    0.9,
  );
  pen.solid(oval(0, 10, 106), 24);
  blotch(pen, "M-40-36-14-56 34-10 10 40-56 30", 24);
  for (const [x, y, radius] of [
    [-44, -28, 17],
    [30, -54, 12],
    [46, 22, 21],
    [-22, 44, 12],
    [-74, 22, 8],
    [2, -8, 7],
  ] as const) {
    pen.solid(oval(x, y, radius), 0);
    pen.cut(arc(x, y, radius * 0.86, radius * 0.86, 110, 310), radius * 0.4);
  }
  mound(pen, shaggy(pen, "M-134 140Q-120 84-80 88Q0 130 80 88Q120 84 134 140Z", 7));
  tufts(pen, "M-104 94 102 94-50 144 70 144");
}

export function cloud(pen: Pen): void {
  pen.floor(140, 100, 0);
  pen.stipple("M-100 30H100L84 136H-116Z", 0.03);
  pen.solid(
    "M-104 40C-146 30-136-26-102-24C-122-66-80-96-56-80C-62-140 10-160 30-116C66-140 108-104 90-66C134-66 140-14 114 2C140 34 96 66 70 50Q40 82 4 58Q-30 84-58 56Q-88 68-104 40Z",
    20,
  );
  pen.cut(
    "M-102-24Q-76-28-70-4M-56-80Q-30-76-30-52M30-116Q40-98 30-82M90-66Q70-62 66-44M114 2Q96 12 80 2M-70 24C-64-6-40-10-26 2C-36-56 60-64 50-6Q76 0 66 26",
    3.4,
  );
  pen.hatch(
    "M-104 40Q-60 20-20 36Q40 10 118 26Q108 62 70 50Q40 82 4 58Q-30 84-58 56Q-88 68-104 40Z",
    2.2,
    0,
  );
}

export function sunbeam(pen: Pen): void {
  pen.floor(124, 96, 30);
  const beam = "M-96-112L-62-130 110 112Q40 142-34 120Z";
  pen.solid(beam, 0);
  pen.fine(rungs("M-92-114L-66-128M-20 120L98 114", 5));
  pen.black(repeated(toothed(0, 0, 4, 6, 1.4), strewn(pen, beam, 0.0009)));
  pen.stipple(beam, 0.012);
  pen.blank(oval(38, 118, 72, 15));
  pen.black(toothed(-80, -112, 16, 48, 28));
  pen.solid(oval(-80, -112, 28), 3);
  tufts(pen, "M24 122 60 124");
}

export function flood(pen: Pen): void {
  pen.floor(140, 128, 0);
  pen.bare(() => bough(pen, "M-70 30L-108-64M-90-18L-66-70", 15, 4));
  pen.solid(
    "M-134 128C-84 90-96-90 14-92C70-92 98-50 84-14C70-44 24-40 22 14C22 80 80 112 134 128Q100 146 66 136Q30 152 0 138Q-36 152-66 136Q-100 146-134 128Z",
    16,
  );
  pen.black("M76-28C56-54 8-44 8 14C8 70 50 104 100 122C50 96 22 66 22 14C24-36 60-42 76-28Z");
  pen.cut(
    "M-112 122C-66 70-80-66 20-76M-88 126C-46 80-62-48 16-58M-60 128C-24 90-44 0-8-30M-30 128Q-4 100-14 50M0 90Q14 124 70 128",
    4,
  );
  const foam = along("M-40-76Q0-106 50-88Q98-62 82-16", 9);
  pen.at(foam, () =>
    pen.blank("M-14 6Q-16-14 0-12Q14-22 24-6Q12-10 10-2Q22-2 22 10Q12 2 6 8Q0 16-14 6Z"),
  );
  pen.line(repeated(oval(0, 0, 2), strewn(pen, oval(104, -10, 24, 70), 0.004)), 0.9);
  pen.bare(() => pen.solid("M56 118L58 86 82 72 106 88 108 122Z", 12));
}

export function blaze(pen: Pen): void {
  pen.floor(138, 128, 0);
  const tongues = [0, 1, -1, 2, -2, 3, -3].map((step) => ({
    x: step * 36,
    y: 136,
    scale: (2.3 - Math.abs(step) * 0.5) * (0.85 + pen.chance() * 0.2),
    wide: 0.75,
  }));
  pen.at(tongues, () => {
    pen.solid(
      "M0 0C-34-4-30-34-22-54Q-18-44-12-42C-16-70 10-78 4-104C24-84 12-62 16-48Q24-54 24-66C38-36 32-4 0 0Z",
      3,
    );
    pen.black("M0-2C-16-8-8-26 2-46C2-28 18-10 0-2Z");
  });
  fur(pen, oval(0, -90, 100, 50), -70, 0.002, 5);
  pen.black(shaggy(pen, "M-130 142Q-60 116 0 122Q70 116 130 142Z", 8));
}
