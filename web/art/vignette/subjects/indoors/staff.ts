/** Those who were engaged to look after a child, and have not stopped. */

import { turn } from "../../../figure/pen/lathe.ts";
import { studs } from "../../../figure/pen/marks.ts";
import { lines } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import {
  along,
  box,
  oval,
  paired,
  rays,
  repeated,
  rungs,
  spots,
  symmetric,
  toothed,
} from "../../../figure/pen/shapes.ts";
import { baluster, fist, footwear, palm, sable, visage } from "./parts.ts";

/** She is small, and carries a full spoon quite level. Her feet do not touch the floor. */
export function nurse(pen: Pen): void {
  pen.floor(142, 70, 4);
  pen.bare(() => pen.rod("M16-104C56-110 50-64 92-70M16-100C44-80 60-44 84-46", 8, 5));
  sable(
    pen,
    "M-16-66Q-46-62-50-34L-36-4Q-70 50-68 118Q0 134 80 118Q74 40 40-4Q58-30 46-54Q34-68 14-68Z",
    "M50 30Q68 70 68 114M44 40Q56 80 56 116M-56 60L-60 114",
  );
  pen.solid("M-28-8H24Q48 44 46 108Q-4 118-50 108Q-50 40-28-8", 8);
  pen.fine(rungs("M-22 0H18M-38 108H32", 6), "M-49 98Q-4 108 46 98");
  pen.solid("M-28-64L-20-46H16L26-66 32-62 22-6H-26L-33-60Z", 4);
  pen.solid(box(-31, -12, 58, 10), 2);
  pen.line("M-18-2Q-26 14-24 24M-16-2L-13 20");
  pen.line(lines(oval(-24, 29, 4), oval(-13, 25, 4), "M-24 33V50H-19M-12 29L-8 44-4 43"), 1.5);
  pen.black("M40-60Q66-44 70-8L40 14 32 2 50-14Z");
  pen.glint("M40-44Q42-26 48-14L36-4", 0.8);
  pen.bare(() => palm(pen, { x: 34, y: 10, turn: -124, scale: 0.55, wide: 0.7 }));
  pen.blank("M32 0L42-6 49 9 39 15Z");
  const sleeve = "M-40-56Q-56-50-58-26L-80-32-84-16Q-44 0-38-20Z";
  sable(pen, sleeve, "M-36-52Q-34-30-42-14");
  pen.blank("M-76-33L-88-35-90-17-79-14Z");
  pen.line("M-90-32L-114-36", 2.4);
  fist(pen, { x: -96, y: -28, wide: -1, scale: 0.85 });
  pen.blank("M-110-39H-138Q-126-22-110-36Z");
  pen.black(oval(-124, -39, 13, 3));
  pen.blank(symmetric("M0-58L15-54 18-70H0"));
  pen.at({ x: -4, y: -90, turn: -11, scale: 1.2 }, () => {
    pen.blank(toothed(0, -10, 15, 27, 30, 30));
    pen.fine(rays(0, -10, 19, 27, 30));
    visage(pen, "M-7 12Q0 15 7 12");
    pen.hollow(symmetric("M0-27C14-27 20-18 19-6Q14-18 0-21"));
    pen.black(paired(oval(8.5, -3, 8.6)));
    pen.blank(paired(oval(8.5, -3, 6.4)));
    pen.solid("M-22-22C-26-48 26-48 22-22Q0-32-22-22", 4);
  });
}

/** A physician blown in glass, with what he has drawn off standing in him. */
export function doctor(pen: Pen): void {
  pen.floor(140, 60, 4);
  pen.both(() => pen.solid("M6 60H26L21 126Q42 130 42 140H9Z", 0));
  pen.rod("M-30-68Q-62-30-72-36L-96-66M30-68Q58-40 58-16L84-8", 17, 12);
  pen.solid(symmetric("M0-92H9Q10-80 34-76Q40-50 28-20Q46 30 46 82Q20 90 0 70"), 0);
  pen.cut("M30-70Q34-48 24-20Q42 30 41 78M22 90L18 126", 4);
  pen.fine(paired("M9-84L22-62 15-58 19-50 0-20"), "M-27-66Q-28-44-21-24M-30 10Q-38 40-39 72");
  pen.line("M0-96V-6M0-56Q-14-50-12-36M0-50Q14-46 12-32", 1.6);
  pen.black("M-5-10H5Q4 4 16 12C40 32 24 60 0 60C-24 60-40 32-16 12Q-4 4-5-10");
  pen.glint("M-18 36Q-20 24-9 17", 2.6);
  pen.glint(repeated(oval(0, 0, 4, 1.5), spots("M-6 53 6 54 0 48 12 49")), 0.9);
  pen.at({ y: -106, turn: 9 }, () => {
    pen.solid(oval(0, 0, 18, 23), 0);
    pen.cut("M12-12Q19 6 5 19", 3);
    pen.line(lines(paired(oval(8, -2, 6)), "M-2-3H2M14 0Q30 20 18 40"), 1.4);
    pen.black(paired(oval(8, -2, 1.6)));
    pen.fine("M0 0L-2 9H2M-5 15Q0 13 5 15");
    pen.solid("M-29-15Q-18-16-17-22L-20-52H20L17-22Q18-16 29-15Q0-6-29-15", 0);
    pen.cut("M15-49L12-20M-17-22Q0-18 17-22", 3.4);
    pen.fine("M-14-46L-12-28M-10-46L-9-36");
  });
  pen.black("M-99-72L-108-112-102-130-98-110-94-72Z");
  fist(pen, { x: -97, y: -70, wide: -1 });
  pen.at({ x: 98 }, () => {
    turn(pen, "M34-24Q30-4 12-2");
    pen.black(oval(0, -24, 29, 4.5));
  });
  pen.line(repeated("M-8 0H8M0-10V10M-3-3L3 3M3-3L-3 3", spots("M-48-84 56 56-112-138")), 0.8);
}

/** Two ladies grown together on a sofa. One looks on the bright side. */
export function aunts(pen: Pen): void {
  pen.floor(140, 124, 0);
  pen.both(() => baluster(pen, { x: 108, y: 140, scale: 0.4, wide: 2 }));
  const back = symmetric("M0-40Q30-40 50-62C100-86 128-40 116 30V100H0");
  pen.solid(back, 12);
  pen.line(back, 4);
  pen.line(repeated("M-6-6L6 6M6-6L-6 6", spots("M-92-36-98-8-78-18 92-36 98-8 78-18")), 0.8);
  pen.both(() => {
    pen.solid("M96 104V44C80 10 136 2 132 34Q130 46 122 50V104Z", 7);
    pen.ball(112, 30, 7);
  });
  sable(
    pen,
    symmetric("M0-44Q14-52 26-62V-76H48V-62Q76-56 78-20Q84 10 68 30Q98 60 92 130Q40 142 0 134"),
    lines(paired("M60-40Q68 4 36 16M50 44Q76 70 74 128M32 50Q48 90 46 132M12 46Q18 90 14 132")),
  );
  pen.glint(repeated("M0 0Q4 7 8 0", along("M-88 112Q0 126 82 112", 21)), 0.9);
  studs(pen, "M-48-58C-40 10 40 10 48-58", 19, 2.6);
  pen.both(() => pen.blank("M24-76H50L54-60 46-54 37-46 28-54 20-60Z"));
  pen.bare(() => {
    palm(pen, { x: -34, y: 14, turn: 130, scale: 0.6 });
    palm(pen, { x: 34, y: 14, turn: -130, scale: 0.6, wide: -1 });
    palm(pen, { x: 0, y: 38, turn: 180, scale: 0.6 });
  });
  pen.at(
    [
      { x: -33, y: -98, turn: 14, scale: 1.2 },
      { x: 33, y: -98, turn: -14, scale: 1.2 },
    ],
    (second) => {
      pen.hollow(oval(0, -36, 12, 10));
      pen.hollow(oval(0, -12, 24, 21));
      visage(pen, second ? "M-2 12H2" : "M-11 9Q0 19 11 9");
      if (second) pen.black(lines(paired(oval(8, -4, 5.5, 7)), oval(0, 15, 4, 7)));
      else pen.fine("M-10 9Q0 12 10 9M-5 10V14M0 10V14M5 10V14");
    },
  );
  pen.hollow("M-10-126Q0-132 10-126L6-102H-6Z");
}

/** A tailor who is mostly tape measure. */
export function tailor(pen: Pen): void {
  pen.floor(140, 84, 4);
  const tape = (path: string, marks: number) => {
    pen.rod(path, 9);
    pen.line(repeated("M0-4V0", along(path, marks)), 0.9);
  };
  tape("M24 10C70 40-10 50 40 74C76 94 20 100 48 122", 30);
  tape("M4 10C-50 30 10 60-30 78C-60 96-6 104-28 122", 30);
  tape("M36 4C90 0 120 50 96 84C80 116 120 140 132 116", 34);
  footwear(pen, { x: -28, y: 140, wide: -1 });
  footwear(pen, { x: 50, y: 140 });
  tape("M30-76C90-110 60-30 100-50Q120-64 104-96", 30);
  sable(
    pen,
    "M-22-78Q10-104 38-80Q52-40 42 12L24 22 14 8 0 24-14 10Q-6-30-22-78",
    "M14 6L4-50M24-8H38",
  );
  pen.blank("M-14-84L4-46 16-90Z");
  studs(pen, "M5-38L12 0", 4);
  tape("M-14-70C-60-70-20-10-58-10Q-76-12-80-26", 24);
  pen.at({ x: -92, y: -44, turn: -22 }, () => {
    for (const wide of [1, -1])
      pen.at({ wide }, () => {
        pen.bare(() => pen.solid("M-7 14L-3-8 22-88Q22-40 5 4Z", 3));
        pen.line(oval(-11, 26, 8, 13), 4);
      });
    pen.ball(0, -2, 3);
  });
  pen.bare(() => pen.solid("M94-98L104-122 118-100Z", 2));
  pen.at({ x: -10, y: -116, turn: -18, scale: 1.25 }, () => {
    visage(pen, "M-8 13H8");
    pen.at({ scale: 0.8 }, () => tape("M-24-16Q0-14 22-24M-20-26Q0-26 14-33", 9));
    const pins = "M-6 13L-28 16M-4 13L-22 28M-1 13L-9 35M2 13L8 34M5 13L23 26M7 13L29 14";
    pen.glint(pins, 2.4);
    pen.line(pins, 1);
    studs(pen, "M-28 16-22 28-9 35 8 34 23 26 29 14", 6, 1.7);
  });
}

/** A housemaid, bent double, who is picking up footprints. */
export function tidier(pen: Pen): void {
  pen.floor(140, 74, 44);
  const print = "M-16 0C-16-7 2-7 4-3V3C2 7-16 7-16 0M8-4H16V4H8Z";
  pen.black(repeated(print, spots("M-118 138-82 146")));
  pen.rod("M74-74C96-120 128-96 84-68C134-76 124-40 82-62M82-64Q124-20 122 30", 7);
  sable(
    pen,
    "M-42-96Q10-146 62-92Q112-40 112 136Q50 146 4 136Q20 40 10-44L-34-54Z",
    "M74-40Q98 40 96 132M60-30Q78 50 74 136M-10-102Q20-120 46-96",
  );
  pen.solid("M10-48L62-90 70-80 34-40Q48 40 40 116Q14 124-10 114Q8 40 10-48", 7);
  pen.fine("M18-30Q16 50 4 114M26-30Q30 50 22 116");
  pen.black("M-28-84L-6-76-26-4-60 56-70 50-42-10Z");
  pen.blank("M-72 46L-56 54-62 66-77 58Z");
  pen.black(repeated(print, [{ x: -88, y: 112, turn: -68, scale: 1.2 }]));
  pen.bare(() => palm(pen, { x: -69, y: 60, turn: 200, scale: 0.85, wide: 0.6 }));
  pen.line("M-4 26Q10-34 40 26", 2.4);
  pen.black(
    repeated(
      print,
      along("M2 22Q18 10 36 22", 3).map((p) => ({ ...p, turn: 70 + (p.turn ?? 0) })),
    ),
  );
  pen.bare(() => pen.solid("M-12 24H48L40 62H-4Z", 6));
  pen.fine(rungs("M-12 24L-4 62M48 24L40 62", 7), rungs("M-12 24H48M-4 62H40", 8));
  pen.at({ x: -62, y: -84, turn: -24, scale: 1.2 }, () => {
    pen.black(oval(0, -8, 22, 21));
    visage(pen, "M-4 13H4");
    pen.blank(paired(oval(8, -4, 5, 4)));
    pen.black(repeated(oval(0, 0, 2), spots("M-10-4 6-4")));
    pen.solid("M-24-14C-34-50 34-50 24-14Q0-26-24-14", 5);
    pen.line(repeated("M-3 0Q0 6 3 0", along("M-23-15Q0-27 23-15", 8)));
  });
}
