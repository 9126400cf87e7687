/** Things built or dug beside a path. */

import { turn } from "../../../figure/pen/lathe.ts";
import { cord, puff, write } from "../../../figure/pen/marks.ts";
import { lines } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import { along, box, oval, rays, repeated, rungs, spots } from "../../../figure/pen/shapes.ts";
import { bough, dusky, fur, leafy, mound, shaggy, tufts } from "./parts.ts";

export function fence(pen: Pen): void {
  pen.floor(138, 128, 0);
  bough(pen, "M-98 142L-108-36M4 138L0-70M102 136L114-24", 24, 20);
  const wires =
    "M-134-6L-106-12Q-50-4 2-22Q60-2 112-4L134 2M-134 42L-104 38Q-50 46 2 34Q60 48 108 42L134 46M-134 92L-100 88Q-50 96 4 86Q50 110 72 92";
  pen.line(wires, 2);
  pen.line(repeated("M-4-6L4 6M4-6L-4 6", along(wires, 11)), 1.4);
  pen.at({ y: -84, turn: -6 }, () => {
    pen.bare(() => pen.slab(box(-54, -36, 108, 66), 4, 3));
    pen.black(box(-44, -27, 88, 13));
    write(pen, "M-40 0H40M-32 16H32", 11, "carved");
  });
  tufts(pen, "M-116 142-78 144-14 142 26 140 86 140 120 138");
}

export function gate(pen: Pen): void {
  pen.floor(140, 128, 0);
  pen.rod("M-92 118L90 2", 11);
  pen.rod(rungs("M-94 0V120M92 0V120", 5), 11);
  pen.rod("M-86-40V130M86-12V130M0 0V120", 13);
  pen.black(lines(box(-104, -4, 52, 7), box(-104, 116, 42, 7), box(70, 26, 36, 6)));
  pen.both(() => {
    const post = "M100 141V-36L114-54 128-36V141Z";
    pen.solid(post, 8);
    fur(pen, box(102, -30, 24, 166), 90, 0.01, 20);
  });
  pen.line("M114-52V-126Q112-148 88-144Q74-140 76-124", 3.4);
  pen.black("M58-108L76-126 94-108ZM62-72H90V-66H62Z");
  pen.blank("M61-108H91L87-72H65Z");
  pen.cut("M76-76V-100", 7);
  tufts(pen, "M-94 144 94 145-30 142");
}

export function hut(pen: Pen): void {
  pen.floor(138, 128, 0);
  pen.black("M56-40V-104H50L62-118 74-104H68V-40Z");
  pen.fine("M62-122C40-136 90-140 70-158M68-122C60-134 104-138 88-156");
  dusky(pen, "M24 14H116V126L24 140Z");
  pen.line(rungs("M24 14V140M116 14V126", 9));
  pen.solid("M-112 136V16L-44-62 24 16V140Z", 0);
  pen.line(rungs("M-112 18V136M24 18V140", 10), 0.9);
  pen.hatch("M-110 16L-44-62 22 16Z", 5, 90);
  pen.solid("M-44-76L66-68 132 20 34 26Z", 0);
  pen.line(rungs("M-44-76L66-68M34 26L132 20", 20), 1.3);
  pen.line("M-126 24L-44-76 34 26", 7);
  pen.black(lines("M-72 137V42H-26V139Z", oval(-44, -16, 8)));
  pen.solid("M-72 42L-94 50V146L-72 137Z", 4);
  pen.blank("M50 48L94 46V84L50 88Z");
  pen.line("M50 48L94 46V84L50 88ZM72 47V86M50 68L94 65", 2.6);
  tufts(pen, "M-120 140 30 144 108 132");
}

export function bridge(pen: Pen): void {
  pen.floor(140, 90, 0);
  pen.hollow("M-72 134C-72 14 72 14 72 134Z");
  pen.blank("M-44 134C-44 44 68 40 70 134Z");
  pen.cut("M-40 118H20M0 126H60M-70 140H-10M10 144H84M-40 150H30", 2.4);
  const wall = "M-132 138V30Q0-56 132 30V138H72C72 14-72 14-72 138Z";
  pen.solid(wall, 7);
  pen.line("M-92 138C-96-12 96-12 92 138");
  pen.line(rungs("M-72 138C-72 14 72 14 72 138M-92 138C-96-12 96-12 92 138", 19), 1.6);
  pen.both(() =>
    pen.fine(
      "M92 116H132M88 94H132M80 72H132M64 50H132M40 30H110M112 116V138M104 94V116M116 72V94M98 50V72M84 30V50",
    ),
  );
  pen.rod("M-134 26Q0-60 134 26", 12);
  const rail = "M-128-22Q0-106 128-22";
  pen.line(rungs(`M-128 18Q0-64 128 18${rail}`, 13), 2.4);
  pen.line(rail, 4.5);
  tufts(pen, "M-120 142-84 144 90 144 122 142");
}

export function signpost(pen: Pen): void {
  pen.floor(140, 64, 0);
  pen.slab("M-9 140L-5-134H11L11 140Z", 6, -3);
  fur(pen, box(-5, 30, 14, 106), 90, 0.03, 16);
  pen.ball(5, -144, 12);
  const arms = [
    { y: -106, turn: -8 },
    { y: -72, turn: 7, wide: -1 },
    { y: -38, turn: 9, scale: 0.9 },
    { y: -2, turn: -28, wide: -1, scale: 0.85 },
  ];
  pen.at(arms, () => {
    pen.slab("M-10-15H102L126 0 102 15H-10Z", 2, 4);
    pen.black(lines(oval(2, 0, 2.6), "M98-8L113 0 98 8Z"));
    write(pen, "M20 0H86", 15, "carved");
  });
  pen.bare(() => leafy(pen, "M-20 140Q30 110 0 84Q-20 66 12 50", 7, 0.9));
  tufts(pen, "M-36 142 34 143");
}

export function tent(pen: Pen): void {
  pen.floor(136, 128, 0);
  pen.line("M-36-84V-124M72-62V-84M-36-84L-132 128M72-62L134 100M-132 120V138", 1.6);
  pen.black("M-36-124Q-14-128 6-114Q-14-114-36-104Z");
  pen.solid("M-36-86Q20-62 72-64Q92 40 130 116L52 138Z", 18);
  pen.fine("M0-72Q26 40 80 130M36-64Q60 40 106 123");
  pen.solid("M-36-86Q-64 40-118 134L52 138Q-6 40-36-86Z", 0);
  pen.black("M-36-56Q-44 50-78 135L14 137Q-26 50-36-56Z");
  pen.glint("M-35-30L-33 136", 2.4);
  pen.solid(
    "M-36-56Q-44 50-78 135L-84 84Q-56 40-36-56ZM-36-56Q-26 50 14 137L18 86Q-16 40-36-56Z",
    4,
  );
  pen.line(box(62, 30, 20, 22), 0.9);
  tufts(pen, "M60 142-108 142");
}

export function pit(pen: Pen): void {
  pen.floor(138, 120, 0);
  pen.at({ x: 66, y: 30, turn: 12 }, () => {
    pen.bare(() => pen.rod("M0-30V-124M-15-126H15", 8));
    dusky(pen, "M-18-40H18V10H-18Z", 90);
  });
  mound(pen, shaggy(pen, "M-10 84Q20 6 66 8Q112 14 132 96Z", 7));
  const rim = shaggy(pen, oval(-8, 102, 120, 42), 9);
  pen.solid(rim, 5);
  pen.hollow(oval(-8, 102, 106, 33));
  pen.black("M-108 112Q-10 62 94 112Q70 136-8 135Q-80 136-108 112");
  pen.line("M-70 76Q-62 88-70 98M-30 70Q-36 82-28 92M30 72Q36 82 30 92", 2);
  tufts(pen, "M-118 88-84 70-44 64-96 140 20 150 100 132");
}

export function well(pen: Pen): void {
  pen.floor(140, 106, 0);
  turn(pen, "M82 44V126", "shut").hoops(64, 84, 104);
  pen.black(oval(0, 44, 66, 11));
  pen.line(
    repeated(
      "M0 0V20",
      spots("M-52 57 0 61 52 57-70 73-26 80 26 80 70 73-52 97 0 101 52 97-26 120 26 120"),
    ),
  );
  pen.bare(() => {
    pen.rod("M-74 48V-90M74 48V-90", 13);
    pen.rod("M-68-48H68", 17);
    pen.line("M80-48H102V-20H124", 4.5);
    cord(pen, "M-14-57V-39M-7-57V-39M0-57V-10");
    pen.line("M-18 6Q0-28 18 6", 1.8);
    dusky(pen, "M-19 4H19L14 36H-14Z", 90);
  });
  pen.solid("M-72-146H72L104-82H-104Z", 8);
  pen.line(rungs("M-72-146L-104-82M72-146L104-82", 5), 1.6);
  pen.fine(rungs("M-72-146H72M-104-82H104", 14));
  tufts(pen, "M-94 138 92 140");
}

export function postbox(pen: Pen): void {
  pen.floor(140, 84, 0);
  turn(pen, "M52-92V98L58 104V130").hoops(-66, -62, 98);
  pen.black("M-58 104Q0 126 58 104V130Q0 152-58 130Z");
  turn(pen, "M2-142Q44-138 56-112L66-106V-96L54-90").hoops(-112, -104);
  pen.ball(0, -146, 7);
  pen.black("M-34-48Q0-40 34-48V-32Q0-24-34-32Z");
  pen.blank("M-8-36L16-56 30-40 18-30Z");
  pen.blank(box(-22, -12, 44, 46));
  write(pen, "M-15 0H15M-15 12H15M-15 24H8", 7, "carved");
  pen.cut("M-16 74L-20 52-9 63 0 48 9 63 20 52 16 74Z", 2);
  pen.bare(() => leafy(pen, "M-62 142Q-84 80-70 10M-80 142Q-96 110-112 84M68 142Q86 100 80 50", 7));
}

export function mantrap(pen: Pen): void {
  pen.floor(134, 126, 0);
  pen.rod("M-128 112Q-136 82-84 100M128 112Q136 82 84 100M-128 114H128", 10);
  const jaw = (path: string, teeth: string) => {
    pen.black(repeated(teeth, along(path, 13).slice(1, -1)));
    pen.rod(path, 12);
  };
  jaw("M-92 106C-104-50 104-50 92 106", "M-9 3L0 34 9 3Z");
  pen.black(box(-5, 86, 10, 28));
  pen.slab(oval(0, 88, 36, 12), 0, 5);
  jaw("M-92 106C-80 156 80 156 92 106", "M-7-3L0-27 7-3Z");
  pen.ball(-92, 106, 9);
  pen.ball(92, 106, 9);
  tufts(pen, "M-112 140 114 142");
}

export function knot(pen: Pen): void {
  pen.floor(140, 120, 0);
  const stretch = (path: string, paces: number) => {
    pen.rod(path, 34);
    pen.black(
      repeated("M-14-8H-4Q4-6-4-2H-14ZM2 2H12Q20 5 12 8H2Z", along(path, paces).slice(1, -1)),
    );
  };
  pen.bare(() => pen.solid("M-24-30L-26-62-4-80 20-70 28-36 6-24Z", 12));
  stretch("M62-40C96 10 70 56 0 30C-30 18-56-14-62-40", 8);
  stretch("M-124 132C-90 110-100 40-60 10C-30-8 10 0 30 24C60 70 80 116 124 132", 14);
  stretch("M0 30C70 56 96 10 76-50C50-136-50-136-72-56Q-76-30-62-12", 14);
  tufts(pen, "M-84 140 84 140 0 132");
}

export function locomotive(pen: Pen): void {
  pen.floor(138, 130, 0);
  pen.bare(() => {
    puff(pen, { x: -56, y: -122, scale: 1.7 });
    puff(pen, { x: 12, y: -110, scale: 1.35 });
    puff(pen, { x: 66, y: -82 });
  });
  pen.black("M74 10L72-44 64-54H100L92-44 90 10Z");
  pen.bare(() => pen.solid("M-6 10V-8C-6-32 28-32 28-8V10Z", 7));
  pen.solid("M-54 4H104Q120 36 104 70H-54Z", 14);
  pen.black("M66 4H104Q120 36 104 70H66Z");
  pen.line("M-20 4V70M40 4V70M-54 24H66", 1.6);
  pen.solid("M-126 82V24H-110V-32H-50V82Z", 7);
  pen.black(
    "M-120-32Q-80-48-42-32V-27H-120ZM-100-16H-64V22H-100ZM-130 74H122V102H-130ZM122 82H130V76H135V98H130V92H122Z",
  );
  for (const [x, radius] of [
    [-80, 35],
    [0, 35],
    [82, 23],
  ] as const) {
    pen.solid(oval(x, 134 - radius, radius), 0);
    pen.line(lines(rays(x, 134 - radius, 3, radius - 4, 12), oval(x, 134 - radius, radius - 4)), 2);
  }
  pen.rod("M-72 112H8L64 90", 7);
  pen.line("M-135 136H135", 4);
}
