/** Things that are blown, struck or plucked. */

import { turn } from "../pen/lathe.ts";
import { blotch, chain, cord, crack, sprig, studs, TONGUES, write, ZIGZAG } from "../pen/marks.ts";
import { lines } from "../pen/path.ts";
import type { Pen } from "../pen/pen.ts";
import { along, arc, oval, repeated, rungs, spiral, symmetric } from "../pen/shapes.ts";

export function flute(pen: Pen): void {
  const pipes = [
    { x: -98, y: -148, turn: -19 },
    { x: -88, y: -156, turn: -37 },
  ];
  pen.at(pipes, (index) => {
    pen.solid("M-7 0H7L4 30H-4Z", 3);
    pen.solid(symmetric("M0 26H6Q18 44 8 62Q14 68 11 76L13 270Q15 298 28 314Q14 322 0 322"), 8);
    pen.hollow(oval(0, 314, 23, 6));
    pen.line("M-12 76Q0 82 12 76M-12 81Q0 87 12 81M-13 262Q0 268 13 262M-13 268Q0 274 13 268");
    pen.fine("M-7 92V160M-8 184V254M-16 292Q0 299 16 292");
    pen.at(along(index ? "M0 118V240" : "M0 134V230", index ? 6 : 4), () =>
      pen.black(oval(0, 0, 5, 4.4)),
    );
  });
  cord(pen, "M-78-52L-20-86M-76-45L-16-80M-76-48Q-100-10-90 44");
  pen.solid("M-90 40L-102 78Q-90 84-78 76Z", 6);
  blotch(pen, "M50 164 68 160", 10);
}

export function drum(pen: Pen): void {
  pen.floor(134, 100, 0);
  pen.at({ x: -14 }, () => {
    const shell = turn(pen, "M92-76Q96-64 92-54C110-10 98 60 66 100L70 114", "shut", 0.34);
    pen.line(shell.frieze("M0 0L5 10 10 0", -54, 70, 6), 4.6);
    pen.glint(shell.frieze("M0 0L5 10 10 0", -54, 70, 6), 2.4);
    pen.black(shell.frieze("M5 0L7 5 5 10 3 5Z", -34, -6, 6));
    pen.line(shell.frieze(ZIGZAG, 82, 98, 9), 0.8);
    shell.hoops(100);
    cord(pen, lines(arc(0, -56, 93, 31), arc(0, 70, 85, 29)), 6);
    pen.blank(oval(0, -76, 86, 28));
    blotch(pen, "M0-76 14-74", 16);
  });
  cord(pen, "M78-60Q112-70 112-34", 4);
  pen.rod("M112-36L116 70", 7, 9);
  pen.ball(116, 82, 18);
  pen.fine(arc(112, -36, 148, 148, 84, 98), arc(112, -36, 156, 156, 86, 96));
}

export function bell(pen: Pen): void {
  pen.bare(() => pen.slab("M-92-160H88V-134H-92Z", 6, -5));
  pen.fine("M-86-152Q-30-156 10-150M20-142H80M-70-141H-30");
  pen.at({ y: -140, turn: 9, x: 14 }, () => {
    pen.rod("M-20 50C-44 0 44 0 20 50", 11);
    pen.rod("M0-10V26", 13);
    pen.rod("M0 230L14 276", 9);
    pen.bare(() =>
      pen.solid("M10 262C-22 268-12 304 4 298L2 308 18 302 36 304 32 294C50 278 34 258 10 262", 10),
    );
    pen.cut("M2 272L24 292M16 266L34 282", 1.4);
    const body = turn(
      pen,
      "M30 48Q58 52 60 86C62 160 74 196 104 222Q112 230 108 238",
      "shut",
      0.17,
    );
    body.hoops(76, 80, 102, 106, 200, 206, 226);
    pen.line(body.frieze(TONGUES, 108, 128, 10), 0.9);
    write(pen, arc(0, 90, 56, 11, 160, 40), 12, "carved");
    pen.line("M-16 152V190M-28 164H-4", 3);
    crack(pen, 36, 254, -98, 74);
    blotch(pen, "M-62 214-40 150", 12);
  });
}

export function horn(pen: Pen): void {
  chain(pen, "M-88-14L-6-150", 15);
  chain(pen, "M76-10L2-150", 15);
  pen.ball(-2, -156, 9);
  pen.solid("M-122-38C-112 130 70 176 124-8L46-36C30 70-70 78-106-42Z", 24);
  pen.fine(rungs("M-104-4C-70 88 30 80 54-10M-106 10C-60 136 70 130 112 4", 5));
  pen.rod("M-108 28L-88 14M-8 111L-12 58M108 30L40-6", 15);
  studs(pen, "M-8 104L-12 64M100 26L47-2", 5);
  pen.at({ x: 85, y: -24, turn: 20 }, () => {
    turn(pen, "M46-6L42 12", "shut", 0.3).hoops(0);
    pen.bare(() => turn(pen, "M38-42L33-10", "shut", 0.3));
    pen.stipple("M-34-48H34L30-4H-30Z", 0.07);
    pen.fine("M-48-30L-58-38M-24-62L-28-76M18-62L22-76");
  });
  pen.at({ x: -115, y: -44, turn: -12 }, () => turn(pen, "M14-14Q6-6 10 8", "shut", 0.3));
  sprig(pen, "M14 84Q50 76 68 42", 5);
}

export function harp(pen: Pen): void {
  pen.floor(158, 84, -10);
  const strings = rungs("M-56-130C-10-140 10-76 84-96M-30 116L88-62", 12);
  pen.line(
    strings.filter((_, index) => index < 3 || index > 4),
    0.8,
  );
  pen.line("M-18-124L-50 10 2 68", 1.5);
  pen.solid("M-52 132L88-92 114-84Q96 20 6 150Z", 16);
  pen.fine("M-34 130L96-84");
  pen.black(repeated(oval(0, 0, 6, 3), along("M14 92L76-6", 4)));
  pen.rod("M-80-134C-116-50-104 60-46 140", 22, 19);
  pen.fine(repeated("M-8-5Q0 8 8-5", along("M-88-108C-110-40-98 50-56 122", 14)));
  pen.solid("M-84-158C0-178 10-96 88-118Q122-122 116-84C20-60 0-136-80-120Z", 9);
  studs(pen, "M-54-140C-10-144 16-84 86-98", 12);
  pen.solid(oval(-88, -142, 23), 6);
  pen.line(spiral(-88, -142, 18, 2.2), 1.6);
  pen.slab("M-72 138H22L30 158H-80Z", 6, -4);
  pen.rod("M-108 6Q-80 16-50 10", 6);
  pen.solid(
    "M-50 10C-84-30-40-28-50 10C-10-16-14 26-50 10L-40 52-48 46-54 52ZM-50 10L-72 44-72 34-80 34Z",
    4,
  );
}
