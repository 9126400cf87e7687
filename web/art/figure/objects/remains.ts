/** What was once alive, or may be yet. */

import { turn } from "../pen/lathe.ts";
import { blotch, crack, puff, studs } from "../pen/marks.ts";
import { lines, placed } from "../pen/path.ts";
import type { Pen } from "../pen/pen.ts";
import { along, oval, repeated, rungs, symmetric } from "../pen/shapes.ts";

export function skull(pen: Pen): void {
  pen.floor(160, 84);
  turn(pen, "M44 106Q10 116 14 128Q30 142 66 146L66 154").hoops(146);
  pen.solid(symmetric("M0 0H68Q70 40 58 68Q34 106 18 108H0"), 14);
  pen.hollow(symmetric("M0 10H54L44 56Q20 72 0 72"));
  pen.solid(
    symmetric("M0-168C60-168 94-128 90-72Q88-46 80-30Q92-8 80 8Q60 14 50 22L42 46Q20 54 0 54"),
    20,
  );
  pen.both(() => {
    pen.hollow("M14-44Q20-66 52-62Q74-58 70-32Q66-10 42-12Q16-18 14-44");
    pen.black("M20-44Q24-60 50-57Q64-54 62-42Q40-46 30-24Q20-30 20-44");
    pen.cut("M10-62Q36-82 74-62M74-112Q82-84 74-64M76-6Q54-2 44 18M62 40Q56 62 40 76", 2);
    pen.hatch("M66 2Q40-4 32 22L44 34 50 20Z", 2);
    pen.black(lines(oval(34, 2, 1.8), oval(28, 88, 1.8)));
  });
  pen.black("M4-32Q18-6 18 8Q10 18 2 10Q-10 20-16 8Q-14-8-4-18Z");
  pen.line("M-12-38L-3-34 2-42 12-36", 1.4);
  const tooth = "M-5-9Q0-14 5-9L5.5 7Q0 9-5.5 7Z";
  pen.blank(repeated(placed(tooth, { turn: 180, scale: 0.85 }), along("M-34 60Q0 78 34 60", 8)));
  pen.at(along("M-39 42Q0 60 39 42", 8), (index) =>
    index === 2 ? pen.hollow(tooth) : pen.solid(tooth, 2),
  );
  pen.fine(repeated("M-4 0L-2-3 0 3 2-2 4 0", along("M-68-132Q0-158 68-132", 18)));
  crack(pen, -22, -144, 100, 54);
}

export function jawbone(pen: Pen): void {
  pen.floor(122, 112, 4);
  pen.solid(oval(0, 96, 130, 34), 5);
  pen.fine(oval(0, 94, 106, 24));
  const molar = "M-9 6Q-13-14-6-16L0-13 6-16Q13-14 9 6Z";
  pen.solid(
    "M-104 10Q-50-22 0-34Q14-50 10-104Q30-80 46-94L52-120Q66-128 72-114Q62-70 70-14Q10 20-80 50Z",
    30,
  );
  pen.at(along("M-84 2Q-50-20-6-30", 5), () => pen.solid(molar, 4));
  pen.solid(
    "M-112 8Q-90 36-40 30Q10 24 40 8Q58-10 52-76Q76-48 94-64L102-96Q120-108 128-90Q114-50 122 30" +
      "Q122 62 90 70Q0 108-76 104Q-124 98-118 72Q-106 48-112 8",
    17,
  );
  pen.at(along("M-108 8Q-92 30-60 30", 5), () => pen.solid("M-5 5L-7-20H6L5 5Z", 3));
  pen.at(along("M-42 28Q0 24 28 13", 4), (index) =>
    index === 1 ? pen.hollow(oval(0, 2, 9, 4)) : pen.solid(molar, 5),
  );
  pen.cut("M-20 70Q50 50 66-10M-108 76Q-96 90-70 90M98-44Q104-10 96 24", 1.8);
  pen.fine(repeated("M0 0Q4 8 0 16", along("M-98 36Q-50 48 20 28", 9)));
  pen.black(oval(-48, 68, 4, 3));
  blotch(pen, "M80 20", 18);
  crack(pen, 30, 90, -100, 36);
}

export function shell(pen: Pen): void {
  pen.at({ turn: 16, x: -6 }, () => {
    pen.solid("M0-172L14-146H-12Z", 4);
    for (const [y, scale] of [
      [-140, 0.26],
      [-118, 0.46],
      [-86, 0.72],
    ] as const) {
      pen.at({ y, scale }, () => {
        pen.solid("M-50-40Q0-56 50-44L84-8 72 34Q0 54-72 40L-84 0Z", 20 * scale);
        pen.fine(rungs("M-46-40Q0-56 46-44M-78 0Q0 14 78-8", 9));
        pen.line(repeated("M-12-2L0 10 12-2", along("M-68 2Q0 14 68-6", 6)));
      });
    }
    pen.solid(
      "M-56-62Q0-54 54-70L96-52 84-22Q70 70 14 166Q0 172-6 160C-10 100-70 60-82-8L-106-34Z",
      22,
    );
    pen.fine(rungs("M-80-4C-66 56-14 96-6 150M30-20Q20 60 10 140", 15, 9));
    pen.line(repeated("M-13-6L-2 12 13-6", along("M-76-30Q-30-14 20-28", 4)), 1.6);
    pen.solid("M40-62C90-96 134-40 114 20C100 80 50 110 16 168C20 110-6 70 8 10Q16-30 40-62", 6);
    pen.fine(rungs("M62-44C104-40 92 40 24 130M66-70C156-50 110 70 30 146", 20));
    pen.hollow("M46-44C84-56 92-6 76 36Q56 84 24 130C28 90 8 50 22 8Q28-22 46-44");
  });
}

export function feather(pen: Pen): void {
  const spine = "M-22 118C-24 20-34-92 30-128Q66-142 88-100";
  const outer = "M-58 76C-100 0-100-110-24-158C50-196 128-140 98-74";
  const inner = "M16 78C50 20 54-40 46-86Q66-108 94-76";
  pen.solid(
    "M-22 118L-58 76Q-70 54-76 30L-48 52-80 16Q-90-20-84-58L-56-28-81-72Q-70-116-44-142L-34-116" +
      "-34-151C44-200 130-142 98-74L90-90 88-80Q66-106 46-86Q50-60 48-38L18-14 47-26Q44 6 36 32" +
      "L6 56 32 44Q26 62 16 78Z",
    6,
  );
  const barbs = [rungs(lines(spine, outer), 110, 3), rungs(lines(spine, inner), 80, 3)];
  for (const side of barbs) {
    pen.fine(side);
    // Every few barbs are dark toward the tip, which bars the vane.
    const barred = side.filter((_, index) => index % 14 > 8);
    pen.cut(
      barred.map((barb) => barb.slice(2)),
      1.6,
    );
  }
  const down =
    "M0 0Q-8 16 8 24Q16 30 10 40M0 0Q-8-16 8-24Q16-30 10-40M2 0Q0 14 16 18M2 0Q0-14 16-18";
  pen.fine(repeated(down, along("M-21 138L-22 112", 5)));
  pen.bare(() => pen.rod("M-18 172L-22 118C-24 20-34-92 30-128Q66-142 88-100", 10, 1.5));
}

export function egg(pen: Pen): void {
  pen.floor(150, 112, 6);
  pen.hollow("M-116 72L-90 44H124L100 72Z");
  pen.solid(symmetric("M0-156C50-156 88-70 88-4C88 60 50 96 0 96"), 30);
  blotch(pen, "M-40-70 10-116-58 0-10 20 30-60", 11);
  pen.line("M-82-50L-60-38-48-52-28-32-12-46 6-28 26-44 40-26 56-34", 2);
  pen.black("M-12-46L6-28 26-44 8-54Z");
  pen.blank("M2-38L8-62 16-42Z");
  crack(pen, 56, -34, 20, 28);
  crack(pen, -28, -32, 100, 34);
  pen.bare(() => pen.slab("M-116 76H100V146H-116Z", 24, -22));
  pen.fine(
    "M-116 110H100M-90 90Q-20 82 60 94M-70 98Q0 94 40 100M-80 128Q10 138 80 124M-96 76V146M80 76V146",
  );
  studs(pen, "M-106 88V134M90 88V134", 3);
  pen.at(along("M-96 50Q0 74 106 40M-104 66Q0 78 96 62", 8), (index) =>
    puff(pen, { turn: index * 83, scale: 0.75 }),
  );
}
