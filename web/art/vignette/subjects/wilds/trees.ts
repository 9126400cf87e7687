/** Trees, living and dead, and what climbs them. */

import { lines, placed } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import {
  along,
  around,
  oval,
  repeated,
  scaled,
  spiral,
  spots,
  symmetric,
} from "../../../figure/pen/shapes.ts";
import { bough, dusky, florets, foliage, fur, leafy, strewn, tufts, twigs } from "./parts.ts";

const OAK_LEAF =
  "M0 0Q-12-4-7-13Q-22-18-10-27Q-22-38-8-41Q0-62 8-41Q22-38 10-27Q22-18 7-13Q12-4 0 0Z";

export function oak(pen: Pen): void {
  pen.floor(140, 110, 4);
  foliage(pen, -58, -100, 52);
  foliage(pen, 58, -102, 52);
  pen.hollow(oval(0, -58, 92, 46));
  pen.bare(() => {
    bough(pen, "M-12 30Q-40-10-92-26M12 20Q40-24 90-34M0 20Q-14-40 4-90", 28, 10);
    const trunk =
      "M-70 141Q-34 128-32 80Q-28 44-40 6L-18-8-2 6 20-14 36 0Q26 50 34 90Q38 128 76 141L34 138 20 145 0 137-26 145-36 137Z";
    pen.solid(trunk, 15);
    fur(pen, "M-28 14H26L34 132H-34Z", 90, 0.02, 20);
  });
  pen.black("M-8 84Q-16 56-2 46Q12 60 4 86Z");
  foliage(pen, 0, -118, 56, 38);
  foliage(pen, -88, -54, 44);
  foliage(pen, 88, -60, 44);
  foliage(pen, -22, -76, 40, 26);
  foliage(pen, 36, -74, 30);
  foliage(pen, -104, -12, 27);
  foliage(pen, 102, -18, 28);
}

export function sapling(pen: Pen): void {
  pen.floor(140, 74, 0);
  pen.bare(() => {
    pen.rod("M-2 62Q-30 84-30 112Q-36 130-62 138M2 62Q36 76 34 108Q36 136 60 140", 15, 4);
    pen.line(
      "M-30 112Q-22 130-26 142M34 108Q24 124 18 140M-18 78Q-44 80-54 100M0 70Q6 96-4 116",
      2,
    );
    pen.rod("M0 10Q-36 0-56-34M0-14Q44-4 74-30Q90-46 104-40M-2-50Q-24-62-34-84", 8, 3);
    bough(pen, "M0 72C-12 20 10-30 0-100", 21, 11);
  });
  pen.line("M102-40Q118-36 112-26Q104-22 104-30", 2);
  const leaves = [
    { x: -56, y: -34, turn: -20 },
    { x: -50, y: -24, turn: -92 },
    { x: -34, y: -84, turn: -44 },
    { x: 4, y: -62, turn: 52 },
    { x: 66, y: -24, turn: 8 },
    { x: 40, y: -12, turn: 140 },
  ];
  pen.at(scaled(leaves, 1.15), () => {
    pen.solid(OAK_LEAF, 4);
    pen.line("M0 0V-44M-10-22L0-15 10-22M-9-35L0-28 9-35", 0.9);
  });
  pen.at({ y: -98, turn: 14 }, () => {
    const cup = "M-28 0C-30-38 30-38 28 0Q0 9-28 0Z";
    pen.line("M0-26Q0-40 10-46", 4.5);
    pen.bare(() => dusky(pen, cup));
    pen.hatch(cup, 3, 40);
    pen.cut("M-29 0Q0 9 29 0", 4);
  });
}

export function thorn(pen: Pen): void {
  pen.floor(140, 90, 0);
  const limbs =
    "M-12 60L-48 20-62-24-88-50M-4 30L-16-30 4-74M0 56L38 10 44-32 70-62M24 28L68 22 94-4";
  pen.black("M-48 141Q-18 124-24 84Q-30 60-14 36L14 44Q0 76 12 100Q16 130 44 141Z");
  pen.glint("M-16 70Q-16 100-14 114L-24 132M-4 84Q2 110 8 128", 1.1);
  pen.line(limbs, 8);
  for (const [index, place] of along(limbs, 4).entries()) {
    const turn = (place.turn ?? 0) + 90 + (index % 4 === 3 ? 0 : index % 2 ? 48 : -48);
    if (index % 4) twigs(pen, { ...place, turn }, 25, 2);
  }
  pen.black(repeated("M-3 0L3-17 3 0ZM5 0L12 16 11 0Z", along(limbs, 7)));
  const crown = strewn(pen, oval(0, -56, 112, 66), 0.0013);
  florets(pen, scaled(crown, 0.7));
  tufts(pen, "M-60 142 56 142");
}

export function stump(pen: Pen): void {
  pen.floor(138, 124, 0);
  leafy(pen, "M54 30Q84-10 76-84", 7, 1.3);
  pen.solid(
    "M-72 4Q-66 90-124 132L-78 128-62 144-26 132 6 148 34 132 74 142 80 128 124 134Q66 90 72 4Z",
    18,
  );
  fur(pen, "M-68 30H68L84 122H-84Z", 90, 0.012, 24);
  pen.cut(
    "M-46 40Q-46 100-76 128M-14 60Q-14 104-26 132M22 44Q22 100 34 132M52 50Q56 104 80 128",
    4,
  );
  pen.bare(() => {
    pen.solid("M-66-4L-62-48-52-28-44-66-34-30-26-42-16-14Z", 5);
    pen.solid(oval(0, 4, 73, 26), 0);
    pen.line(
      [62, 50, 39, 27, 16, 6].flatMap((radius) => oval(0, 4, radius, radius * 0.35)),
      0.8,
    );
    pen.cut("M0 4L44 24M-4 2L-50-8", 2.6);
    pen.at(spots("M-76 62-82 82"), () => pen.solid("M12-6Q-16-14-24 2Q-6 12 12 4Z", 5));
  });
  tufts(pen, "M-104 144 52 148");
}

export function log(pen: Pen): void {
  pen.floor(136, 128, 0);
  twigs(pen, { x: 62, y: -36, turn: 22 }, 38, 3);
  twigs(pen, { x: 44, y: 6, turn: -36 }, 38, 2);
  bough(pen, "M30 70Q38 10 63-38", 24, 5);
  bough(pen, "M-24 70L-38 14", 22, 15);
  const trunk = "M-90 46L104 52 130 62 110 74 134 88 112 98 126 116 100 122-90 138Z";
  pen.solid(trunk, 18);
  fur(pen, trunk, -2, 0.012, 24);
  pen.cut("M-50 70Q10 64 84 70M-44 98Q30 100 100 90M-50 120L60 112", 3);
  pen.bare(() => pen.solid(oval(-90, 92, 36, 46), 0));
  pen.fine(oval(-90, 92, 31, 40), oval(-90, 92, 26, 34));
  pen.black(oval(-88, 94, 19, 26));
  pen.bare(() =>
    pen.at(
      [
        { x: 6, y: 144 },
        { x: 34, y: 146, scale: 0.7, turn: 14 },
      ],
      () => {
        pen.solid("M-5 0L-3-28H4L6 0Z", 2);
        pen.solid("M-20-24C-16-48 16-48 20-24Z", 5);
      },
    ),
  );
  tufts(pen, "M-44 144 84 136");
}

export function snag(pen: Pen): void {
  pen.floor(140, 84, 0);
  twigs(pen, { x: -84, y: -76, turn: -14 }, 32, 2);
  twigs(pen, { x: 90, y: -50, turn: 20 }, 30, 2);
  twigs(pen, { x: 48, y: -108, turn: 16 }, 22, 2);
  bough(pen, "M-10 0L-62-30-84-78M10 34L66 6 90-52M6-50L38-72 48-110", 22, 4);
  bough(pen, "M-14 62L-58 44M-60-28L-104-18", 13, 7);
  const trunk =
    "M-58 141Q-26 120-26 60Q-18-20-28-112L-18-98-12-148-2-110 8-124Q14-30 24 40Q26 120 60 141L18 138 0 144-20 137Z";
  pen.solid(trunk, 13);
  fur(pen, "M-20-90H4L24 130H-26Z", 88, 0.014, 22);
  pen.black(lines("M-14 138Q-18 86 0 64Q16 96 14 138Z", oval(-6, -30, 6, 11)));
  tufts(pen, "M-70 142 70 143");
}

export function bud(pen: Pen): void {
  pen.floor(140, 70, -10);
  pen.bare(() => {
    bough(pen, "M-30 142C-50 100-10 80 0 30", 20, 17);
    leafy(pen, "M-32 116Q-70 104-92 66M-24 92Q20 108 70 84", 3, 2.1);
  });
  pen.at({ x: 2, y: 36, turn: 10 }, () => {
    pen.solid(symmetric("M0-188Q14-160 42-130C84-70 50-6 0 0"), 14);
    pen.cut("M0-186C-30-130 30-90 10-20M4-178Q44-110 34-50M-6-172Q-44-120-34-60", 4);
    pen.bare(() => {
      pen.both(() => {
        dusky(pen, "M0 4C70 0 80-70 66-122C50-80 6-70 0 4Z", 70);
        pen.glint("M14-12Q54-40 64-96", 1.6);
      });
      pen.solid(symmetric("M0-84C20-56 44-16 0 8"), 9);
    });
    pen.line("M0 4V-66", 1.2);
    pen.fine(repeated("M0 0V-14", scaled(along("M-52-152Q-30-196 0-192Q30-196 52-152", 8), 0.7)));
  });
}

export function vine(pen: Pen): void {
  pen.floor(140, 70, 0);
  pen.bare(() => {
    pen.solid("M-30 141Q-16 40-22-110L-10-96-4-132 6-104 16-116Q14 40 32 141Z", 12);
    fur(pen, "M-18-90H12L24 134H-24Z", 90, 0.015, 18);
  });
  pen.rod("M-46 140Q-30 110 26 92M-24 72Q-10 44 22 32M-22 10Q-8-14 20-26M-22-48Q-6-74 30-86", 8);
  leafy(
    pen,
    "M26 92Q70 84 92 46M-24 72Q-70 62-92 22M-22-48Q-56-52-74-84M30-86Q50-92 62-106",
    5,
    1.3,
  );
  leafy(pen, "M20-26Q60-14 96-34", 4, 1.2);
  pen.line(spiral(106, -22, 15, 2), 1.8);
  pen.at(spots("M-82-100 70-120-98 4"), () =>
    pen.at(around(0, 0, 3, 7), () => {
      pen.solid("M-1.5 0Q-2-16-8-26L0-23 7-28Q2-14 1.5 0Z", 0);
      pen.fine(placed("M0 0L-2-10M0 0L3-9", { y: -23 }));
    }),
  );
}

export function foxglove(pen: Pen): void {
  pen.floor(140, 100, 0);
  pen.at(
    [{ x: -72, y: 44, turn: -12, scale: 0.68 }, { x: 74, y: 52, turn: 12, scale: 0.62 }, {}],
    () => {
      pen.line("M0 140Q-8-20 6-156", 4);
      for (const [row, { x, y }] of along("M0 30Q-2-60 5-146", 8).entries()) {
        const bell = { x, y, scale: 1.15 - row * 0.11, turn: row % 2 ? 44 : -44 };
        pen.at(bell, () => {
          pen.solid(symmetric("M0 0Q12 4 12 30L18 46H0"), 3);
          pen.black(oval(0, 46, 17, 7));
          pen.glint("M-8 46H-7M0 48H1M7 45H8", 2);
        });
      }
    },
  );
  pen.bare(() =>
    pen.at(
      [-76, 76, -40, 40].map((turn) => ({ y: 140, turn })),
      () => {
        pen.solid(symmetric("M0-84Q30-44 0 0"), 5);
        pen.line("M0 0V-74M-10-38L0-24 10-38M-9-56L0-44 9-56", 1);
      },
    ),
  );
}
