/** Furniture, footwear and playthings. */

import { blotch, cord, crack, stitch, studs, write } from "../pen/marks.ts";
import { lines, placed } from "../pen/path.ts";
import type { Pen } from "../pen/pen.ts";
import { along, box, circles, oval, repeated, rungs, spiral, symmetric } from "../pen/shapes.ts";

export function doll(pen: Pen): void {
  pen.both(() => {
    pen.rod("M22 70L34 146", 22, 18);
    pen.line(rungs("M15 100L23 138M37 98L43 134", 5, 2), 2.4);
    pen.solid("M22 142Q44 132 62 152Q64 168 26 164Z", 20);
  });
  pen.rod("M-30-42Q-74-20-84 34M30-42Q76-20 102-60", 21, 15);
  pen.ball(-85, 40, 12);
  pen.ball(105, -66, 12);
  pen.solid(symmetric("M0-60H24L52-42 42-14 30-18Q62 30 80 92Q60 106 44 98Q20 114 0 104"), 17);
  pen.cut("M-30 10Q-50 56-56 96M30 10Q50 56 56 96", 1.6);
  pen.blank(symmetric("M0-6H24Q38 30 42 72Q20 84 0 82"));
  stitch(pen, "M-20 2L-35 68Q0 82 35 68L20 2", 24);
  pen.hatch(box(2, 32, 22, 22), 4, 0);
  pen.hatch(box(2, 32, 22, 22), 4, 90);
  pen.rod("M-32-10H32", 9);
  studs(pen, "M0-44V-24", 3, 3);
  pen.ball(0, -156, 16);
  pen.bare(() => pen.solid(oval(0, -102, 47, 48), 10));
  pen.both(() => cord(pen, "M0-148Q48-146 52-78M0-140Q36-136 46-104M4-154Q62-146 60-64", 6));
  pen.black(oval(-18, -104, 9));
  pen.glint("M-21-107L-15-101M-15-107L-21-101", 1);
  pen.line("M11-111L25-97M25-111L11-97M-18-76Q0-70 18-77", 1.8);
  pen.fine(
    repeated("M0-4V4", along("M-14-75Q0-71 14-75", 5)),
    "M-20-124Q0-129 20-124M-30-91Q-20-86-10-91M30-91Q20-86 10-91",
  );
  blotch(pen, "M-28-80 28-84", 6);
}

export function shoe(pen: Pen): void {
  pen.floor(104, 116, 4);
  pen.slab("M52 70H116L110 104H62Z", 5, -2);
  pen.fine("M56 84H113M59 94H112");
  pen.solid("M-132 74Q-70 96-20 84Q30 60 118 62V76Q50 72 10 92Q-60 114-128 88Z", 7);
  pen.hollow("M10-92Q60-124 112-98L100-60 20-50Z");
  pen.solid(
    "M-128 76C-140 26-80 22-50 8Q4-20 8-94Q60-70 112-98Q100-40 114-4Q126 34 118 64Q40 62-10 82Q-70 100-128 76",
    20,
  );
  pen.line("M-84 22Q-58 50-66 88M112-6Q66 4 60 64M-40 4Q10 30 38-20Q46-50 44-82");
  stitch(pen, "M-90 26Q-66 52-72 86", 10);
  stitch(pen, "M112 1Q72 10 66 62", 11);
  stitch(pen, "M-122 72Q-70 92-12 76Q40 57 114 58", 32);
  stitch(pen, "M50-74Q80-74 106-87", 9);
  pen.at(along("M-14 2Q22-14 26-68", 6), () => {
    pen.line("M0 0L6-17", 3.4);
    pen.blank(oval(0, 0, 4.4));
    pen.black(oval(0, 0, 2));
  });
  cord(pen, "M8-74C-50-140-70-60 8-74C-6-150 50-140 8-74Q-40-50-70-34", 4);
  pen.cut("M-44 20Q-36 34-38 46M-118 54Q-112 38-96 34", 1.6);
  write(pen, "M72 36H102", 13, "penned");
}

export function sandal(pen: Pen): void {
  const sole =
    "M-8-150C40-156 58-100 52-50Q40 10 42 60C52 130 30 152 2 152C-36 152-44 110-34 60Q-22 20-40-30C-60-90-50-146-8-150";
  pen.at({ x: 66, y: 10, scale: 0.92, wide: -1, turn: 5 }, () => {
    pen.stipple(sole, 0.035);
    pen.line(repeated("M0 0", along(sole, 44)), 3);
    pen.line(
      repeated(
        "M0 0",
        along("M-18-70L2-112 24-70M-14-44H26M6-44V-4M-10 24L22 44-10 64M-14 96L4 124 22 96", 8),
      ),
      4,
    );
  });
  pen.at({ x: -58, turn: -5 }, () => {
    pen.slab(sole, 6, 6);
    stitch(pen, placed(sole, { scale: 0.94, wide: 0.9 }), 64);
    blotch(pen, "M4 116-12-124 12-124 30-108", 11);
    pen.rod("M-36 70C-60 140 66 146 44 70", 11);
    pen.rod("M-6-96Q-4-30-40 30M-6-96Q14-30 46 26", 8, 15);
    pen.rod("M-38 70Q2 26 46 70", 16);
    stitch(pen, "M-32 64Q2 32 40 64", 11);
    pen.ball(-6, -96, 8);
    pen.solid(circles(4, 48, 14, 8), 3);
    crack(pen, 52, -60, 170, 28);
  });
}

const PIPS = ["M0 0", "M-1-1 1 1", "M-1-1 0 0 1 1", "M-1-1 1-1-1 1 1 1", "M-1-1 1-1 0 0-1 1 1 1"];

export function dice(pen: Pen): void {
  pen.floor(140, 104);
  const dies = [
    { x: 38, y: -84, turn: 24, scale: 0.92, faces: [1, 3, 0] },
    { x: -28, y: 62, turn: 0, scale: 1.08, faces: [0, 4, 2] },
  ];
  for (const { faces, ...place } of dies) {
    pen.at(place, () => {
      pen.solid(symmetric("M0-80Q4-80 66-43Q70-40 70-34V34Q70 40 66 43Q4 80 0 80"), 5);
      pen.hatch("M2 2L69-37V39L2 78Z");
      pen.stipple("M-2 2L-69-37V39L-2 78Z", 0.03);
      pen.cut("M-68-39L0 0M68-39L0 0M0-2V79", 1.8);
      for (const [side, face] of faces.entries()) {
        // A square turned on its corner and squashed is the top face; the others are it, turned.
        const pips = lines(PIPS[face] ?? "").flat();
        const drilled = (radius: number) => {
          const square = pips.flatMap(([x, y]) => oval(x * 15, y * 15, radius));
          const top = placed(placed(square, { turn: 45 }), { y: -40, wide: 1.73 });
          return placed(top, { turn: -120 * side });
        };
        pen.blank(drilled(7.5));
        pen.black(drilled(5));
      }
      crack(pen, -69, 20, 10, 24);
    });
  }
}

export function chair(pen: Pen): void {
  pen.floor(152, 104, 4);
  pen.rod("M-40 20L-44 128M70 20L78 128M-42 96H74", 10);
  pen.rod("M-34-128H64M-36-20H68", 13);
  pen.rod(rungs("M-14-122H44M-14-24H46", 4), 8);
  pen.solid("M-38-146Q-10-144 14-168Q40-144 68-146V-116H-38Z", 8);
  pen.line(lines(spiral(2, -134, 9, 1.6), spiral(28, -134, 9, 1.6)));
  pen.rod("M-40 24L-38-150M70 24L68-150", 13, 11);
  pen.ball(-38, -157, 9);
  pen.ball(68, -157, 9);
  pen.line("M-20 50L-14 82M24 50L18 82");
  pen.bare(() => pen.solid("M-24 68H20Q28 70 28 76H40V86H28Q28 94 20 96H-24Q-32 82-24 68", 10));
  pen.rod("M-80 50L-84 134M46 50L50 154M-82 116H48M48 116L76 100", 14, 10);
  pen.slab("M-46 12H78L56 44H-92Z", 0, 13);
  pen.fine(rungs("M-40 16H70M-82 41H52", 14), rungs("M-46 16L-80 40M70 16L54 40", 5));
  pen.rod("M-78 38V-26M50 38V-26", 9);
  pen.rod("M-38-54Q-60-36-86-28M68-54Q60-36 44-26", 11, 14);
  pen.slab("M-112 150L-66 130V150Z", 8, -3);
}
