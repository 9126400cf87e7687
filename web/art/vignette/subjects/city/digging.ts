/** An excavation, and its gear. */

import { studs, write } from "../../../figure/pen/marks.ts";
import { lines, placed } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import { along, box, oval, rays, repeated, rungs, spots } from "../../../figure/pen/shapes.ts";
import { forearm } from "./people-parts.ts";
import { blocks, crock, weeds } from "./stone-parts.ts";

export function trench(pen: Pen): void {
  pen.floor(140, 128, 0);
  pen.bare(() => pen.rod("M104 0V-140", 7));
  pen.black(repeated(box(100.5, 0, 7, 22), spots("M0-140 0-96 0-52")));
  pen.bare(() => pen.rod("M-92-20L-106-112", 6));
  pen.line("M-116-112L-96-115M-116-112Q-120-132-108-133Q-96-134-96-115", 3);
  pen.black("M-106-46L-84-50-80-16-100-12Z");
  pen.solid("M-132 4Q-104-44-70-12L-60 4Z", 8);
  pen.hollow(box(-66, 0, 132, 122));
  pen.solid("M-132 0H-64L-56 114H56L64 0H132V140H-132Z", 0);
  pen.both(() => {
    pen.line("M62 26Q100 34 132 24M60 56Q100 48 132 58M58 86Q100 94 132 84M56 114L132 118");
    pen.stipple("M64 2H132V24Q100 34 62 26Z", 0.16);
    pen.hatch("M60 56Q100 48 132 58V84Q100 94 58 86Z", 2.4);
    pen.line(
      repeated(oval(0, 0, 6, 3.4), spots("M76 40 98 42 118 38 80 102 110 104 30 128 92 130")),
      0.9,
    );
  });
  pen.bare(() => {
    crock(pen, { x: -32, y: 108, turn: 24 });
    pen.ball(26, 100, 13);
    pen.slab("M-92-26Q-60-2 0-2Q60-2 92-26L95-18Q60 7 0 7Q-60 7-95-18Z", 3, -7);
  });
  pen.black(lines(oval(21, 100, 3.4), oval(31, 100, 3.4)));
  weeds(pen, "M120 0");
}

/** A heap of potsherds, with a barrow at its foot. */
export function spoil(pen: Pen): void {
  pen.floor(140, 130, 0);
  pen.solid(
    "M-136 140L-122 70-104 44-92-6-70-30-58-72-30-92-14-116 12-110 30-84 52-72 66-24 88 0 100 52 120 80 136 140Z",
    30,
  );
  pen.cut("M-30-90Q-40-30-76 30M30-82Q36-20 70 40M-6-50Q0 10-20 70M30 20Q36 70 60 104", 2.2);
  for (let row = 0; row < 34; row++) {
    const place = {
      x: (pen.chance() - 0.5) * (70 + row * 5) - 4,
      y: row * 6.8 - 92,
      turn: row * 77,
    };
    const sherd = placed("M-8-4L2-7 9 2-3 6Z", place);
    if (row % 3) pen.blank(sherd);
    else pen.black(sherd);
  }
  blocks(pen, "M84-56 108-10 126 40", 0.5);
  crock(pen, { x: 70, y: 134, turn: 60 });
  pen.line("M-128 92L-30 128M-96 106L-100 142", 4);
  pen.bare(() => pen.slab("M-108 78L-24 90-44 120-92 106Z", 4, -4));
  pen.blank(oval(-28, 128, 16));
  pen.line(oval(-28, 128, 16), 3.4);
  pen.line(rays(-28, 128, 0, 16, 8));
}

/** A side-tipping wagon on a light railway. */
export function tipper(pen: Pen): void {
  pen.floor(140, 128, 0);
  pen.bare(() => {
    pen.solid("M-92-28Q-60-84-20-96Q20-112 46-76Q76-64 90-28Z", 14);
    blocks(pen, "M-46-52 2-72 44-48-6-42 108-70");
    crock(pen, { x: -30, y: -84, turn: -24, scale: 0.8 });
  });
  pen.solid("M-108-28H108L70 66H-70Z", 16);
  pen.solid(box(-114, -36, 228, 12), 3);
  pen.line("M-50-24L-36 66M50-24L36 66", 2);
  studs(pen, "M-98-16L-68 58M98-16L68 58", 6);
  write(pen, "M-14 16H16", 24, "carved");
  pen.black("M-112 70H112V84H-112ZM-74 70L-60 50-46 70ZM74 70L60 50 46 70Z");
  pen.line("M-108 74L-126-6M112 78H130", 4);
  pen.bare(() =>
    pen.both(() => {
      pen.solid(oval(58, 102, 28), 0);
      pen.line(oval(58, 102, 25), 4);
      pen.line(rays(58, 102, 0, 24, 8), 2.4);
      pen.ball(58, 102, 6);
    }),
  );
  pen.black(repeated(box(-10, 0, 20, 8), along("M-116 136H116", 7)));
  pen.blank(box(-134, 130, 268, 6));
}

/** A plate camera, with its photographer under the cloth. */
export function camera(pen: Pen): void {
  pen.floor(140, 112);
  pen.rod("M36-40L44 134M28-40L-10 140M44-40L104 140", 8, 4);
  pen.black(repeated("M-8-20H6V-10Q22-6 22 0H-9Z", spots("M-96 140-60 140")));
  pen.bare(() => pen.solid("M-96-30Q-116 40-120 124Q-80 132-38 122Q-46 40-52-30Z", 12));
  pen.cut("M-92 20L-102 118M-76 24L-78 122M-62 20L-54 118", 2);
  pen.slab(box(-4, -48, 100, 9), 3, -3);
  pen.solid("M22-122L80-106V-56L22-50Z", 0);
  pen.line(rungs("M28-120L76-107M28-51L76-56", 8), 2.2);
  pen.slab(box(78, -112, 10, 64), 3, -2);
  pen.solid(box(90, -94, 22, 26), 5);
  pen.black(oval(113, -81, 5, 16));
  pen.slab(box(4, -128, 20, 80), 3, -2);
  pen.black(
    "M12-132Q-20-128-40-134Q-70-130-84-92Q-112-50-106 2L-84-8-62 10-44-10-20-4Q-4-30 10-46Z",
  );
  pen.glint("M0-120Q-20-70-30-20M-34-122Q-54-70-60-6M-62-108Q-86-60-90-18", 1);
  pen.line("M98-68Q104-10 70-8Q30-4 6 14");
  forearm(pen, "M-34-2L-14 18 0 16", 12);
  pen.black(oval(12, 12, 6, 8));
}

/** A pair of laced boots, one of them tapping, with a luggage label. */
export function boots(pen: Pen): void {
  pen.floor(140, 116);
  pen.at(
    [
      { x: 26, y: 126, turn: -14, scale: 0.92 },
      { x: -52, y: 140 },
    ],
    () => {
      pen.rod("M-50-150Q-66-184-48-182Q-40-176-42-150", 5);
      pen.solid(
        "M-54-156Q-20-146 14-160Q6-100 24-72Q50-52 84-48Q108-40 104-12H-56Q-66-44-50-80Z",
        14,
      );
      pen.black(oval(-20, -156, 33, 7));
      pen.black("M-58-14H106V-4Q50 4 6-6H-12V2H-56Z");
      pen.line("M68-50Q56-34 62-14M-56-56Q-20-56-14-14M-8-146Q-14-84 14-56");
      pen.line(repeated("M-6-7L6 7M-6 7L6-7", along("M4-142Q0-90 26-64", 7)), 1.5);
      pen.fine("M-46-92Q-30-84-18-92M-46-82Q-32-74-20-80M40-56L34-42");
    },
  );
  pen.line("M-100-36Q-124-70-96-88");
  pen.at({ x: -96, y: -88, turn: -24 }, () => {
    pen.blank("M-6-8L6-18H72V18H6L-6 8Z");
    pen.line(oval(3, 0, 3));
    write(pen, "M16-6H64M16 7H56", 9, "penned");
  });
}
