/** The comforts and pastimes of a household. */

import { turn } from "../pen/lathe.ts";
import { blotch, cord, crack, flame, MEANDER, puff, sprig, studs, write } from "../pen/marks.ts";
import { lines, placed, times } from "../pen/path.ts";
import type { Pen } from "../pen/pen.ts";
import {
  along,
  arc,
  circles,
  oval,
  repeated,
  rungs,
  spiral,
  spots,
  symmetric,
  toothed,
  upright,
} from "../pen/shapes.ts";

export function spectacles(pen: Pen): void {
  pen.at({ y: 34, turn: -8 }, () => {
    pen.rod("M-120-14L-66-134Q-46-164-24-130M120-14L96-126Q84-160 58-130", 6, 4);
    pen.rod("M-20-10Q0-38 20-10", 7);
    pen.both(() => {
      pen.blank(oval(66, 0, 48));
      pen.solid(
        "M26 20H34V4H44V16H52V-14L58-26 64-14V12H70Q70-4 80-4Q90-4 90 12H96V2H104V24Q70 70 26 20",
        7,
      );
      pen.line("M58-10V-4M58 4V10M39 10V14M80 14V22", 2);
      pen.solid(circles(66, 0, 52, 44), 3);
      pen.ball(121, -13, 6);
    });
    pen.fine(repeated("M-34-8L-10-34M-32-1L-2-34", spots("M-66 0 66 0")));
  });
  cord(pen, "M-120 42C-140 130-40 110 0 140Q40 164 70 130", 4);
}

export function gameboard(pen: Pen): void {
  pen.floor(132, 112, 4);
  pen.slab("M-84-84H84L126 92H-126Z", 0, 32);
  const ranks = rungs("M-78-77L-115 84M78-77L115 84", 7);
  const corners = ranks.map((rank) => along([rank], 6).map(({ x = 0, y = 0 }) => `${x} ${y}`));
  corners.slice(1).forEach((near, rank) => {
    const far = corners[rank] ?? [];
    for (let file = 0; file < 5; file++) {
      const square = `M${far[file]}L${far[file + 1]} ${near[file + 1]} ${near[file]}Z`;
      pen.line(square);
      if ((rank + file) % 2) pen.hatch(square, 2.8);
    }
  });
  pen.blank("M-108 99H108V117H-108Z");
  write(pen, "M-98 108H98", 10, "wedged");
  pen.at(spots("M-64-60 34-60 0-8-82 44 44 72 76 18"), (index) => {
    const piece = symmetric("M0-46Q12-44 8-32L5-28Q7-10 15 0Q10 7 0 7");
    pen.solid(piece, 4);
    if (index % 2) return;
    pen.black(piece);
    pen.glint("M-4-38L-2-41M-3-22L-8-2", 1.6);
  });
}

export function parasol(pen: Pen): void {
  pen.at({ x: -6, y: -4, turn: 12 }, () => {
    pen.bare(() => {
      pen.rod("M-70-44L0 14 70-44M-30-40L0 14 30-40", 3);
      pen.rod("M0-60V140C0 176-40 176-38 144", 7, 10);
      pen.ball(0, 16, 7);
    });
    cord(pen, "M0 96Q26 96 28 122", 3);
    pen.solid("M28 118Q40 130 38 152H20Q18 130 28 118", 5);
    pen.rod("M0-140V-168", 9, 4);
    const hem = "M-124-54Q-104-58-90-42Q-60-54-34-34Q0-50 34-34Q60-54 90-42Q104-58 124-54";
    pen.line(repeated("M0 0V22M3 0L4 18", upright(along(hem, 44))), 0.8);
    pen.solid(`${hem}C104-118 50-142 0-144C-50-142-104-118-124-54`, 17);
    pen.both(() => pen.cut("M0-144Q70-122 90-42M0-144Q28-108 34-34", 1.6));
    studs(pen, "M-110-68Q0-38 110-68", 21, 2);
    pen.line(repeated(toothed(0, 0, 6, 9, 4), spots("M-52-84 0-80 52-84")), 0.9);
    pen.ball(0, -146, 7);
  });
}

export function fan(pen: Pen): void {
  pen.at({ y: 62 }, () => {
    cord(pen, "M0 14C-30 50 30 44 22 72", 4);
    pen.solid("M22 66Q38 80 38 108Q24 114 8 108Q8 80 22 66", 6);
    pen.fine(rungs("M16 80H28M12 108H34", 6));
    pen.at(
      times(14, (leaf) => ({ turn: leaf * 7.4 - 48 })),
      () => {
        pen.bare(() => pen.solid("M-2 22L-3-80H3L2 22Z", 0));
        pen.solid("M-5-72L-11-168Q0-182 11-168L5-72Z", 0);
        pen.hatch("M0-72V-175L11-168 5-72Z", 2.6);
        pen.blank(oval(0, -160, 3));
      },
    );
    pen.line(lines(arc(0, 0, 150, 150, 219, 321), arc(0, 0, 84, 84, 219, 321)));
    sprig(pen, arc(0, 0, 118, 118, 226, 308), 9, 1.5);
    pen.at([{ turn: -51 }, { turn: 51 }], () => pen.solid(symmetric("M0-174L7-166 4 24H0"), 3));
    pen.ball(0, 0, 7);
  });
}

export function brazier(pen: Pen): void {
  pen.floor(160, 96, 4);
  pen.rod("M0 40V134", 10, 8);
  pen.solid(lines(oval(0, 102, 54, 12), oval(0, 102, 46, 7)), 2);
  pen.both(() => {
    pen.rod("M62 20C100 60 30 100 72 152", 16, 9);
    pen.solid("M62 148Q84 140 92 162H62Z", 4);
    pen.line("M74 154V162M82 154L84 162");
    pen.solid(circles(108, 8, 18, 12), 2);
  });
  const bowl = turn(pen, "M104-22L104-14 98-10Q92 40 30 54", "open", 0.22);
  bowl.hoops(-10, 10);
  pen.line(bowl.frieze(MEANDER, -6, 7, 11));
  puff(pen, { x: -52, y: -140 });
  puff(pen, { x: -88, y: -112, scale: 0.6 });
  flame(pen, -50, -20, 66);
  flame(pen, 50, -20, 72);
  flame(pen, -4, -18, 112);
  pen.at(along("M-76-20Q0-4 76-20", 9), () => pen.solid("M-10 4L-8-7 3-11 11-3 8 6Z", 6));
  pen.at({ x: 66, y: -132, turn: 18 }, () => {
    pen.blank("M-22-30H24Q18 0 24 20L12 16 6 28-6 20-20 28Q-26 0-22-30");
    pen.cut("M24 20L12 16 6 28-6 20-20 28", 4);
    write(pen, "M-14-18H14M-14-6H14M-14 6H10", 7, "penned");
  });
}

export function stool(pen: Pen): void {
  pen.floor(134, 104, 4);
  pen.rod("M4-50L10 96", 18, 15);
  pen.rod("M-66 62L8 36 68 62", 9);
  pen.rod("M-70 70H70", 12);
  pen.both(() => {
    pen.rod("M48-50L86 138", 25, 18);
    pen.fine("M52-14L66 50M68 80L80 130");
  });
  cord(pen, "M59 58L82 78M60 80L82 56", 5);
  turn(pen, "M102-84Q110-70 100-56", "shut", 0.36);
  pen.fine(oval(-6, -84, 76, 25), oval(-10, -85, 50, 16), oval(-14, -86, 22, 7));
  pen.hatch("M-76-84C-70-116 60-116 68-86C40-104-50-104-76-84");
  pen.solid(repeated(oval(0, 0, 9, 4), spots("M-54-68 54-68 4-108")), 3);
  crack(pen, -34, -24, -80, 40);
  blotch(pen, "M-80 120 82 122", 8);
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
