/** Beds, and what may be found in, round and under them. */

import { turn } from "../../../figure/pen/lathe.ts";
import { stitch, studs, write } from "../../../figure/pen/marks.ts";
import { lines } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import {
  along,
  around,
  box,
  oval,
  rays,
  repeated,
  rungs,
  spots,
  symmetric,
} from "../../../figure/pen/shapes.ts";
import { baluster, bedrail, footwear, panel, sable, steam } from "./parts.ts";

export function bed(pen: Pen): void {
  pen.floor(138, 120, 0);
  bedrail(pen, { x: 74, y: 108 }, 190);
  pen.bare(() => {
    pen.solid("M30-26Q74-40 120-24Q112-4 120 14L28 12Q36-8 30-26", 7);
    pen.solid("M24 4H124V62L-10 112-124 104V56Z", 6);
  });
  pen.solid("M-6 18L96 22 98 84-10 122-124 108V56Z", 9);
  pen.fine(rungs("M-6 18L-124 56M96 22L-10 62", 6), rungs("M96 22L-10 62M98 84L-10 122", 6));
  pen.line("M96 22L-10 62", 0.9);
  pen.blank("M-6 18L12 11 110 16V78L96 86V24Z");
  bedrail(pen, { x: -68, y: 142, scale: 1.14 }, 112);
}

/** A bolster with a sweep's brush for a head, sitting up in a state bed. */
export function bolster(pen: Pen): void {
  pen.floor(142, 130, 0);
  pen.hollow(box(-104, -126, 208, 190));
  pen.bare(() => {
    pen.solid(symmetric("M0-100Q50-104 76-60V60H0"), 0);
    pen.fine(rays(0, -44, 42, 54, 44));
    pen.solid(symmetric("M0-4Q40-14 80-8Q70 20 82 50H0"), 8);
  });
  pen.at({ turn: 7, y: 50 }, () => {
    pen.bare(() => pen.solid(symmetric("M0-72H8Q34-66 33-40Q28-20 34 10H0"), 7));
    pen.line(rungs("M-20-60H20M-26 8H26", 7), 1.6);
    pen.black(repeated("M-3 0L-1-30H1L3 0Z", around(0, -98, 8, 34)));
    pen.black(oval(0, -98, 20));
    pen.glint(oval(0, -98, 6), 1.2);
    pen.solid("M0-68L-20-78V-58L20-78V-58Z", 2);
  });
  pen.solid(symmetric("M0 48H84Q108 70 112 134Q60 144 0 140"), 12);
  pen.fine(rungs("M-86 56L-110 120M86 56L110 120", 4, 5));
  pen.fine(rungs("M-84 52H84M-108 136H108", 9));
  pen.black(
    repeated(
      "M0-8L9 0 0 8-9 0Z",
      spots("M-58 70-12 72 34 72 78 70-84 92-36 94 12 94 60 93-64 114-13 116 39 116 89 113"),
    ),
  );
  pen.blank("M-86 42Q0 52 86 42L92 58Q0 68-92 58Z");
  pen.both(() => {
    pen.solid("M52-130H128V20L134 136H112Q116 60 110 10Q66-30 52-130", 8);
    pen.cut("M68-124Q80-40 114 6M88-124Q96-50 118 4M110-124L122 4M120 22L122 132", 2);
    pen.line("M108 12L130 16", 5);
    pen.solid("M0-140H66Q56-108 32-110Q8-108 0-140", 6);
    pen.solid("M66-140H132Q124-108 100-110Q74-108 66-140", 6);
    pen.black("M66-132L71-104H61Z");
  });
  pen.solid(symmetric("M0-166Q10-150 40-150H136L132-136H0"), 4);
  studs(pen, "M-124-143H124", 24);
}

/** A bedroom, being drawn into its own ventilator. */
export function maelstrom(pen: Pen): void {
  pen.floor(142, 110, 0);
  const eye = { x: 44, y: -88 };
  pen.cut(repeated("M0-40C30-44 62-30 84 6", around(eye.x, eye.y, 0, 22)), 2);
  pen.cut(
    "M-134 20Q-110-100-20-128M-130-50Q-100-130-30-150M124 110Q144 40 122-20M96 124Q124 60 104 0",
    1.8,
  );
  pen.at(eye, () => {
    pen.bare(() => pen.solid(oval(0, 0, 52), 4));
    studs(pen, oval(0, 0, 47), 17);
    pen.black(oval(0, 0, 42));
    pen.glint(repeated("M0-8Q16-18 10-39", around(0, 0, 0, 10)), 2);
  });
  pen.solid("M-6 140C60 130 30 60 70 30Q84 0 62-44L76-48Q116 10 100 50C84 100 110 130 70 142Z", 7);
  pen.black(repeated("M-7 0L0-7 7 0 0 7Z", along("M48 130C80 110 58 70 84 36Q94 10 80-18", 8)));
  pen.at({ x: -46, y: 56, turn: -22, scale: 0.62 }, () => pen.bare(() => bed(pen)));
  pen.at({ x: -92, y: -70, turn: 58, scale: 0.7 }, () => ewer(pen));
  pen.at({ x: -34, y: -44, turn: -40 }, () =>
    pen.bare(() => pen.solid("M-26-16Q0-9 26-16Q20 0 26 16Q0 9-26 16Q-20 0-26-16", 6)),
  );
  footwear(pen, { x: -48, y: -122, turn: 30, scale: 0.8 });
}

/** The country under a bed: flannel hills, a tree of chair legs, a cow and a colander. */
export function valance(pen: Pen): void {
  pen.floor(142, 128, 0);
  pen.both(() => {
    pen.line("M122-90V-146", 6);
    pen.bare(() => pen.ball(122, -152, 9));
  });
  pen.bare(() => {
    pen.solid("M-118-98Q-124-126-112-138Q-84-132-58-116L-56-98Z", 6);
    pen.solid("M-66-98Q-62-136-24-130Q0-116 24-128Q60-132 82-114Q110-126 116-98Z", 8);
  });
  pen.fine(rungs("M-50-122Q20-118 104-114M-56-98H112", 10));
  pen.at({ y: 21, scale: 0.85, wide: 1.12 }, () => outdoors(pen));
}

function outdoors(pen: Pen): void {
  pen.black(box(-118, -110, 236, 200));
  pen.glint(rungs("M-118-100H118M-70-20H70", 11), 2);
  pen.solid("M-118 30Q-70-20-10 24Q60-30 118 16V100H-118Z", 7);
  pen.solid("M-118 70Q-50 40 10 66Q70 36 118 56V140H-118Z", 9);
  stitch(pen, "M-114 77Q-50 47 10 73Q70 43 114 62", 28, 1.1);
  pen.blank("M-30 140C30 110-30 96 8 66H14C0 96 60 110 30 140Z");
  pen.bare(() => {
    pen.at({ x: -62, y: 84 }, () => {
      for (const [y, turn] of [
        [-50, -44],
        [-60, 48],
        [-84, -24],
        [-86, 22],
      ] as const)
        baluster(pen, { y, turn, scale: 0.52, wide: 1.3 });
      baluster(pen, { wide: 1.3 });
    });
    pen.at({ x: 56, y: -46 }, () => {
      pen.solid("M-26 0H26C24 30-24 30-26 0", 3);
      pen.black(repeated(oval(0, 0, 1.6), spots("M-15 6-5 7 5 7 15 6-9 14 0 16 9 14")));
      pen.glint("M0 0V-50M-14 26L-16 36M0 28L-2 42M14 26L12 36", 1.2);
    });
    pen.at({ x: 68, y: 96 }, () => {
      pen.line(
        "M-15 6V26M-8 6V25M3 6V26M11 6V25M18 6V26M21-6Q30 0 28 12M-30-16L-34-24M-23-17L-20-25",
        2.4,
      );
      pen.solid("M-18-10H20Q24 2 20 12H-18L-22-2-34 0-32-16-22-17Z", 0);
      pen.black(lines("M-10-10H4Q2 4-8 0ZM8 12Q8 0 20 2V12Z", oval(-28, -10, 1.4)));
    });
    pen.both(() => baluster(pen, { x: 124, y: 142, scale: 2.6, wide: 0.5 }));
    pen.solid(symmetric("M0-152H124Q136-150 134-126H0"), 5);
    pen.line(rungs("M-122-151H122M-122-127H122", 26));
    pen.both(() => {
      pen.solid(
        "M0-126H134V-30L120-38 110-32 102-54 88-56 78-78 60-80 48-96 28-96 16-108 0-106Z",
        4,
      );
      pen.fine("M120-38L112-124M102-54L92-124M78-78L68-124M48-96L42-124");
    });
    pen.at({ x: -80, y: 116, turn: -8 }, () => {
      pen.solid("M-32-12H24L34 0 24 12H-32Z", 0);
      write(pen, "M-25 0H20", 10, "carved");
    });
  });
}

function ewer(pen: Pen): void {
  pen.rod("M16-34C56-44 50 6 24 14", 6);
  turn(pen, "M20-44Q10-26 22-8Q38 20 16 38", "open").hoops(0, 6);
}

export function washstand(pen: Pen): void {
  pen.floor(140, 96, 0);
  pen.slab(symmetric("M0-124Q30-124 44-100H84V0H0"), 5, -2);
  pen.line("M-84-50Q-50-60-40-90M50-98Q56-60 84-40", 0.6);
  pen.both(() => baluster(pen, { x: 76, y: 140 }));
  pen.line("M0 40V84C0 110 30 110 30 90V76H50V138", 7);
  pen.slab(box(-88, 8, 176, 36), 5, -2);
  panel(pen, -74, 14, 148, 24);
  pen.bare(() => {
    pen.solid("M-84-10H88L100 10H-98Z", 3);
    turn(pen, "M66-24Q58 0 30 0", "open", 0.16);
    pen.at(spots("M-40-70 0-76 40-70"), () => {
      pen.line("M-12-16H12M0-16V0", 4);
      pen.ball(0, 0, 10);
      pen.rod("M0 0V20", 9);
    });
  });
  pen.cut("M40-48Q43-36 39-18", 7);
}

export function bath(pen: Pen): void {
  pen.floor(140, 116, 0);
  pen.at(spots("M-66 0-26-8 14 4 52-4"), () => steam(pen));
  pen.rod("M120 138V-20C120-50 88-50 88-18", 9);
  pen.line("M104-42V-56M94-56H114", 3.6);
  pen.both(() =>
    sable(pen, "M56 104H84Q80 124 94 140H70Q74 124 56 104", "M80 132V139M86 133L88 139"),
  );
  pen.solid("M-128 6Q-60 40 112 32C112 90 96 116 50 116H-50C-100 116-112 60-128 6", 18);
  pen.solid("M-128 4Q-110-6-60 8Q20 18 100 16Q124 24 110 36Q-70 56-128 4", 0);
  pen.hatch("M-110 10Q0 26 104 22Q106 34 40 37Q-70 40-110 10", 2, 0);
  pen.rod("M-130 4Q-70 56 114 34", 8);
  pen.bare(() => pen.solid("M-30 34L14 36 16 96-32 92Z", 5));
  pen.line("M-31 78L15 82M-31 84L15 88", 2);
  pen.fine(rungs("M-32 92L16 96M-32 100L16 104", 12));
}
