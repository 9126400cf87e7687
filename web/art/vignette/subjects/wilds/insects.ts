/** Insects and their works. */

import { write } from "../../../figure/pen/marks.ts";
import { lines, mix, steps, times } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import { along, circles, oval, repeated, rungs, symmetric } from "../../../figure/pen/shapes.ts";
import { bough, fliers, fur, perch, shaggy, strewn, tufts, twigs } from "./parts.ts";

export function moth(pen: Pen): void {
  pen.floor(140, 60, 0);
  pen.at({ y: -16, turn: -12 }, () => {
    pen.both(() => {
      pen.solid("M6 0L96 10C110 60 60 100 30 76Q12 50 6 0Z", 6);
      pen.cut("M92 26Q84 72 34 68", 6);
      pen.black(circles(54, 38, 13, 8, 5));
      pen.solid("M8-30Q60-80 128-76Q132-24 102 18Q50 22 8 0Z", 6);
      pen.hatch("M100-74L126-75Q130-24 101 17L82 17Q110-24 100-74Z", 1.7, -20);
      pen.cut("M98-74L104-56 96-46 100-30 90-20 90-4 80 16M40-52L46-38 38-28 44-14 36 8", 4);
      pen.fine("M12-20L98-62M12-16L96-38M12-10L88-10");
      pen.blank(oval(68, -30, 14));
      pen.black(circles(68, -30, 11, 7, 4));
      pen.line("M4-48Q12-84 40-100", 1.4);
      pen.fine(repeated("M3-6L0 0 3 6", along("M7-58Q15-84 38-99", 12)));
    });
    pen.solid(symmetric("M0-10H12Q18 40 0 68"), 5);
    pen.line(rungs("M-13 10L-8 50M13 10L8 50", 5, 3), 2.4);
    pen.solid(shaggy(pen, oval(0, -22, 16, 24), 4), 5);
    fur(pen, oval(0, -22, 13, 20), 90, 0.08);
    pen.black(oval(0, -47, 10, 6));
  });
}

export function beetle(pen: Pen): void {
  pen.floor(138, 122, 0);
  pen.line("M-40 70L-60 100-52 132M10 74L20 104 8 132M52 66L86 92 108 128", 3);
  pen.black("M-116 70C-116-4-30-14 18 14L20 82Q-60 104-116 70Z");
  pen.black("M22 16Q50 0 70 24L68 70Q44 84 24 78ZM72 26Q92 22 100 34L96 60 70 66Z");
  pen.black("M94 36Q124 20 112-34Q136-10 128 14L118 14 124 24Q118 48 96 54Z");
  pen.black("M84 28Q96 0 76-40Q106-20 104 4L96 2 102 14 96 34Z");
  pen.glint("M-96 36Q-74 6-30 10M32 20Q44 14 54 20", 4);
  pen.glint("M-106 58Q-60 14 12 28M-104 68Q-50 36 12 46M-100 74Q-40 66 14 66", 0.9);
  pen.glint("M88 44H89", 5);
  const legs =
    "M-44 84L-92 96-108 132-126 138M-6 84L-24 110-20 138-36 144M44 74L60 106 58 138 76 143";
  pen.line(legs, 4.5);
  pen.line("M96 58L118 66 130 88M124 80L132 78M127 85L134 84", 1.8);
}

export function ant(pen: Pen): void {
  pen.floor(138, 126, 0);
  pen.line("M-8 66L-34 40-62 130M8 64L14 94-2 130M24 56L66 84 92 128", 2);
  pen.black(lines("M-34 66C-56 20-122 36-128 94C-96 112-46 104-34 66", oval(-27, 62, 7, 12)));
  pen.glint("M-108 66Q-94 48-74 48", 3.4);
  pen.glint("M-60 48Q-52 76-66 96M-84 56Q-76 80-88 100", 0.9);
  pen.solid("M-22 66Q-14 46 4 48Q20 22 44 36Q48 60 20 68Q0 78-22 66Z", 9);
  pen.line("M-6 70L-52 92-84 136-100 140M10 68L-8 102 22 140H34M28 62L50 98 52 138 66 142", 3.4);
  pen.bare(() =>
    pen.at({ x: 100, y: 24, turn: -24 }, () => {
      pen.solid("M0-20C-64-50-40-130 6-170C50-120 60-50 0-20Z", 7);
      pen.line("M0 6Q-2-70 6-160", 2.4);
      pen.line(repeated("M22-24L0 0 22 24", along("M0-34L3-112", 5)), 0.9);
    }),
  );
  pen.black("M42 28Q52 0 80 8Q98 16 106 34L92 32 98 44Q54 56 42 28Z");
  pen.glint("M72 22H73", 6);
  pen.line("M70 10L44-22 10-18M76 10L66-30 34-46", 2);
}

export function wasp(pen: Pen): void {
  pen.floor(140, 66, 0);
  perch(pen);
  pen.solid(symmetric("M0-126H14C90-104 96 10 24 62H0"), 15);
  const bands = rungs("M-46-104Q-104-30-36 44M46-104Q104-30 36 44", 8, 13);
  pen.cut(bands, 1.8);
  write(pen, rungs("M-50-90Q-84-30-42 26M44-90Q72-30 36 26", 6, 13), 10, "penned");
  pen.black(oval(0, 58, 15, 8));
  fliers(pen, [
    { x: -92, y: 66, turn: -24, scale: 1.9 },
    { x: 74, y: 96, turn: 20, scale: 2.1, wide: -1 },
    { x: 108, y: 10, scale: 1.3, wide: -1 },
    { x: -110, y: -44, turn: 14, scale: 1.2 },
    { x: -20, y: 106, turn: -50, scale: 1.2 },
  ]);
}

export function swarm(pen: Pen): void {
  pen.floor(140, 70, 0);
  pen.at({ y: 10, wide: -1 }, () => perch(pen));
  const cluster = "M-56-116H62C84-50 44 10 26 44Q10 92-6 56C-20 10-84-40-56-116Z";
  pen.solid(shaggy(pen, cluster, 5), 20);
  pen.black(repeated("M-4 0L-2-2H3L4 0 3 2H-2Z", strewn(pen, cluster, 0.034, 1.3)));
  pen.line(repeated("M-1 0H1", strewn(pen, oval(0, -10, 126, 118), 0.0028)), 2.4);
  fliers(pen, [
    { x: -84, y: 44, turn: -24, scale: 1.5 },
    { x: 82, y: 66, turn: 26, scale: 1.6, wide: -1 },
    { x: 104, y: -30, scale: 1.1, wide: -1 },
    { x: -44, y: 100, turn: -44, scale: 1.1 },
  ]);
}

export function cobweb(pen: Pen): void {
  pen.floor(140, 124, 0);
  bough(pen, "M-112 142Q-128 0-112-126M116 142Q106 0 118-118", 17, 4);
  twigs(pen, { x: -112, y: -124, turn: 24 }, 18, 2);
  twigs(pen, { x: 118, y: -116, turn: -20 }, 20, 2);
  const hub = [-4, -24] as const;
  const anchors = lines(
    "M-112-124L-50-132 30-132 118-116 112-40 110 44 64 96-8 100-76 90-116 50-118-36Z",
  ).flat();
  pen.fine(anchors.map((anchor) => [hub, anchor]));
  pen.line(lines([anchors], "M64 96L112 124M-76 90L-112 120"), 1);
  for (const share of times(9, (ring) => 0.14 + ring * 0.09)) {
    const corners = anchors.map((anchor) => mix(hub, anchor, share));
    const threads = steps(corners).map(([a, b]) => [a, mix(mix(a, b, 0.5), hub, 0.06), b]);
    pen.line(threads, 0.8);
  }
  pen.at({ x: 22, y: -4, turn: -20 }, () => {
    pen.both(() =>
      pen.line("M4 4L26-14 32-40M4 8L34 0 50-14M4 12L30 22 40 44M3 14L18 34 16 60", 2.6),
    );
    pen.black(lines(oval(0, -16, 16, 20), oval(0, 12, 9)));
    pen.glint("M0-28V-6M-7-19H7", 2.6);
  });
  tufts(pen, "M-96 142 98 142");
}
