/** Birds. */

import { lines } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import {
  along,
  oval,
  rays,
  repeated,
  spots,
  symmetric,
  upright,
} from "../../../figure/pen/shapes.ts";
import { beady, bough, dusky, fur, leafy, shaggy, strewn, tufts } from "./parts.ts";

export function rook(pen: Pen): void {
  pen.floor(140, 96, 0);
  pen.line("M-10 70L-16 100-4 136M22 66L24 98 40 134", 4.5);
  pen.line("M-22 140L-4 136 22 141M-4 136L12 147M24 137L40 134 66 136M40 134L58 143", 3);
  pen.black(
    "M24-84Q36-120 66-112Q82-108 88-94L80-66Q72-52 76-28C82 20 56 56 38 68L34 92 22 86 14 94 6 76-4 94-14 88-24 96-32 70-60 76-112 124-134 106-84 48Q-50-20 8-48Q20-62 24-84Z",
  );
  pen.bare(() => pen.solid("M72-98Q104-100 134-68Q104-72 74-64Q64-80 72-98Z", 3));
  pen.line("M76-80Q104-82 132-69", 1.3);
  pen.stipple("M72-96L90-94 88-68 74-66Z", 0.15);
  pen.blank(oval(58, -92, 5));
  beady(pen, 59, -92, 3.2);
  pen.glint("M40-30C56 20-10 56-98 76", 1.6);
  pen.glint(
    "M22 8Q-20 46-88 66M6 4Q-30 38-76 54M-12 2Q-36 28-64 40M-76 80L-116 114M-84 80L-122 106M34-92Q40-106 52-107",
    0.9,
  );
  pen.glint(repeated("M-5-4Q-2 6 5 2", along("M-14-14L34-6M2-30L32-22", 5)), 0.9);
  pen.solid(oval(98, 134, 13, 5), 2);
  tufts(pen, "M-64 142");
}

export function owlet(pen: Pen): void {
  pen.floor(140, 60, 0);
  bough(pen, "M-4 142L2 62", 66, 52);
  bough(pen, "M20 112Q60 100 84 66", 16, 7);
  dusky(pen, "M-30 40L-54 98-22 92 0 50Z");
  const body = symmetric("M0-90H48C80-40 64 30 26 62H0");
  pen.solid(body, 13);
  const streaks = upright(strewn(pen, "M-36-46H36L28 44H-28Z", 0.009));
  pen.cut(repeated("M0-7L1 7", streaks), 2.4);
  pen.both(() => {
    dusky(pen, "M50-66C78-30 70 30 38 74Q28 0 50-66Z", 80);
    pen.glint("M54-40V-34M58-22V-16M50-12V-6M56 2V8M46 20V26", 4);
    pen.line("M10 58Q6 68 9 76M17 56V76M24 56Q29 66 26 74", 3.4);
  });
  pen.at({ y: -98, turn: 9 }, () => {
    const head = shaggy(pen, oval(0, 0, 58, 50), 4);
    pen.solid(head, 8);
    fur(pen, head, 90, 0.05, 6);
    pen.both(() => {
      pen.blank("M0-14Q16-40 38-26C62-2 42 44 0 40Z");
      pen.cut("M0-12Q16-42 38-26C62-2 42 44 0 40", 3.6);
      pen.fine(rays(23, 2, 13, 22, 22));
    });
    beady(pen, -23, 2, 9);
    beady(pen, 23, 2, 9);
    pen.bare(() => pen.solid(symmetric("M0 6Q11 14 0 32"), 3));
  });
  tufts(pen, "M-46 142 44 143");
}

export function songbird(pen: Pen): void {
  pen.floor(140, 70, -50);
  pen.bare(() => {
    bough(pen, "M-96 142Q-84 90-30 80Q40 72 124 44", 18, 6);
    leafy(pen, "M62 64Q96 80 112 116M-84 110Q-120 80-122 40", 5, 1.3);
  });
  pen.line("M2 24L-4 48 6 74M24 20L22 46 34 68M-4 80L6 73 16 79M26 75L34 67 44 73", 2.6);
  dusky(pen, "M-46-20L-124-66-130-48-54 8Z", 32);
  pen.solid(
    "M14-84C22-126 80-126 84-88Q84-70 86-50C92 0 44 44-6 30Q-44 20-64-14Q-20-40 14-84Z",
    11,
  );
  const breast = strewn(pen, "M52-66L80-64 78-20 50 14 14 20 44-24Z", 0.016);
  pen.black(repeated("M0-3L2.6 2H-2.6Z", breast));
  dusky(pen, "M26-62C56-24 0 14-78 4Q-30-40 26-62Z", -25);
  pen.glint("M14-30Q-16-6-62 0M2-36Q-20-16-48-9M6-46Q20-42 26-28", 1.3);
  fur(pen, "M18-84L36-108 64-112 44-80 30-66Z", 130, 0.07, 6);
  pen.black(lines("M78-104L112-116 85-94 112-92 82-84Z"));
  beady(pen, 62, -96, 5);
}

export function nest(pen: Pen): void {
  pen.floor(140, 70, -10);
  pen.bare(() => {
    bough(pen, "M-14 90Q-84 40-104-70M-6 90Q70 60 108-40M-16 142L-10 76", 24, 12);
    leafy(pen, "M-104-68Q-104-110-70-134M108-38Q124-76 104-112", 5, 1.3);
  });
  pen.black(oval(0, -14, 84, 26));
  pen.at([{ x: -38, y: -30, turn: -24 }, { x: 40, y: -28, turn: 28 }, { y: -32 }], () => {
    const shell = symmetric("M0-34C20-32 34 26 0 28");
    pen.solid(shell, 6);
    pen.black(repeated(oval(0, 0, 2, 1.3), strewn(pen, oval(0, 0, 16, 24), 0.014)));
  });
  const cup = "M-90-18Q0 16 90-18C90 84-90 84-90-18Z";
  pen.bare(() => pen.solid(shaggy(pen, cup, 7), 16));
  const sticks = strewn(pen, cup, 0.017).map((place) => ({
    ...place,
    turn: (pen.chance() - 0.5) * 50 - (place.x ?? 0) / 3,
  }));
  pen.line(repeated("M-24-2L0 1 24-2", sticks), 1.4);
}

export function flock(pen: Pen): void {
  pen.floor(132, 130, 0);
  const ranks = [6, 5, 4, 3].flatMap((count, rank) =>
    along(`M${rank * 8 - 108} ${14 + rank * (26 + rank * 5)}H${108 - rank * 8}`, count).map(
      ({ x, y }) => ({
        x,
        y,
        scale: 0.56 + rank * 0.19,
        wide: pen.chance() < 0.4 ? -1 : 1,
      }),
    ),
  );
  pen.at(ranks, () => {
    const body = "M-40-22L-18-22Q-4-28 2-36C8-54 30-50 30-34Q34-20 26-8Q4 10-20-6Z";
    pen.black(body);
    pen.glint(body, 1.2);
    pen.glint("M8-24Q4-6-22-14M15-39Q18-36 21-39", 1.2);
    pen.glint(repeated("M0 0H0.4", spots("M16-24 22-18 14-14 8-7 24-27")), 1.8);
    pen.solid("M28-40L46-30 29-31Z", 0);
  });
}
