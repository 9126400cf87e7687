/** The dead, and those who may be. */

import { type Line, lines, type Point, steps, times } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import { along, oval, repeated, ribbon } from "../../../figure/pen/shapes.ts";
import { hatching } from "../../../figure/pen/tone.ts";
import { eitherWay, pick } from "./parts/choices.ts";
import { cloth, inked } from "./parts/cloth.ts";
import { hat } from "./parts/heads.ts";

const IN_A_COAT =
  "M-50 120Q-30 96-32 60Q-31 30-27 8L-34 4Q-40-40-31-78Q-26-90-8-97L-9-104Q-16-112-14-123L-22-124-14-129C-16-152 18-152 17-129L26-127 18-123 18-118 24-109 19-107Q20-95 10-95L10-92Q26-86 28-70L34-42 58-50 72-60 76-56 70-50 78-50 76-45 60-38Q40-24 26-24Q32 40 24 92Q20 110 10 120Q16 104 13 92Q8 124-12 134Q0 114-3 98Q-10 120-30 128Q-18 112-19 94Q-28 114-50 120Z";
const IN_A_GOWN =
  "M-58 122Q-30 60-24-4L-30-8Q-34-44-24-76Q-20-88-5-93L-5-102Q-16-108-16-122C-32-128-20-146-8-136C6-146 24-136 18-122L18-116 23-108 19-106Q19-96 9-96L9-90Q22-84 24-68L30-44 52-52 66-62 70-58 64-52 72-52 70-47 54-42Q34-28 18-30Q32 20 30 88Q28 110 16 122Q22 104 18 92Q12 124-10 134Q2 116 0 98Q-10 124-34 130Q-20 114-20 96Q-32 118-58 122Z";

/** An upright patch with ragged sides, whose teeth are `gap` apart. */
function gloom(pen: Pen, reach: number, gap: number): Line[] {
  const side = (sign: number) =>
    times(Math.floor(290 / gap), (row): Point => {
      const swell = Math.sin((Math.PI * row * gap) / 290) ** 0.4;
      return [2 + sign * reach * swell * (0.75 + pen.chance() * 0.35), row * gap - 162];
    });
  return [[...side(1), ...side(-1).reverse()]];
}

export function ghost(pen: Pen): void {
  const outline = lines(pick(pen, IN_A_COAT, IN_A_GOWN));
  pen.floor(140, 30, 0);
  eitherWay(pen, () => {
    // The figure is only where the dark is not.
    pen.line(hatching(gloom(pen, 96, 2.8), 2.8, 0, outline), 0.7);
    pen.line(hatching(gloom(pen, 66, 5), 2.4, 62, outline), 0.8);
    pen.line(hatching(gloom(pen, 54, 7), 2.6, -50, outline), 0.8);
    pen.solid(outline, 0);
    pen.fine("M-14 20Q-15 60-20 95M2 40Q2 70-1 97M14 30Q18 60 16 91");
  });
}

export function silhouette(pen: Pen): void {
  pen.floor(140, 80, 20);
  eitherWay(pen, () => {
    inked(
      pen,
      "M-9-102Q-16-112-14-126H15Q17-112 10-102L16-104 18-92Q33-88 36-72Q43-30 41 12L43 26 39 38 37 28 34 32 34 12 30-30Q32 30 42 92L22 96 20 130 34 137V141H8L5 98H-4L-7 141H-32V137L-19 130-21 96-34 98-50 88Q-34 30-29-30L-34 12-33 32-37 28-39 38-43 26-41 12Q-43-30-36-72Q-33-88-17-92L-15-104Z",
    );
    pen.at({ y: -116, turn: -3 }, () => hat(pen, pick(pen, "slouch", "topper", "bowler")));
    pen.glint("M-31-70Q-35-50-35-30M-28 30Q-32 60-40 84M3-20L1 90", 0.5);
    if (pen.chance() < 0.5) pen.glint("M-5-115H-3M5-115H7", 1.6);
  });
}

function bones(pen: Pen, joints: string, width: number): void {
  for (const bone of lines(joints).flatMap(steps)) {
    pen.solid([ribbon(bone, (share) => width * (1 + 1.1 * Math.abs(2 * share - 1) ** 4))], 2);
    pen.solid(oval(...bone[1], width * 0.75), 0);
  }
}

export function skeleton(pen: Pen): void {
  const greeting = pen.chance() < 0.5;
  const fingers = "M0 0L-7 9-8 15M0 0L-3 13-3 22M0 0L1 14 2 24M0 0L5 13 7 21M0 0L8 9 11 16";
  pen.floor(140, 72);
  eitherWay(pen, () => {
    cloth(
      pen,
      "black",
      "M-10-98Q-38-92-44-66Q-54 20-66 118L-52 108-46 128-32 112-20 126-6 110 8 124 20 108 36 122 40 104 52 112Q46 10 40-66Q36-92 12-98Z",
      "M-44 20L-52 100M38 30L42 96",
    );
    bones(pen, "M15 6 20 68 16 128M-15 6-15 70-22 130", 6);
    pen.solid("M11 128L20 126 42 136 40 140H10ZM-17 130L-26 128-44 137-42 141H-16Z", 0);
    pen.fine("M22 132L36 140M19 134L28 140M-28 134L-38 141M-24 135L-30 141");
    pen.blank(repeated("M-2.4-4.5H2.4V4.5H-2.4Z", along("M2-102Q-2-60 0-10", 15)));
    pen.both(() => {
      pen.solid("M0-10Q10-26 24-20Q28-8 17 2Q16 16 4 16L0 10Z", 3);
      pen.black([...oval(9, 8, 3.5), ...oval(3, -2, 6, 4)]);
      for (const [rib, reach] of [15, 21, 24, 25, 25, 22].entries()) {
        const y = -83 + rib * 7.5;
        pen.rod(`M${2 + Math.max(0, rib - 3) * 4} ${y}Q${reach} ${y + 9} ${reach} ${y - 1}`, 4.4);
      }
      pen.rod("M2-88L29-88", 4.4);
    });
    pen.solid("M-3-89H3L4-60 0-52-4-60Z", 0);
    bones(pen, `M-30-84-40-38-38 4M30-84${greeting ? " 62-62 66-102" : " 44-40 62-4"}`, 4.6);
    pen.at(
      [{ x: -38, y: 6 }, greeting ? { x: 66, y: -104, turn: 180 } : { x: 63, y: -2, turn: -30 }],
      () => {
        pen.line(fingers, 3.6);
        pen.glint(fingers, 2);
      },
    );
    pen.at({ x: 3, y: -120, turn: pick(pen, -10, 8) }, () => {
      pen.solid("M-11 8L-9 21Q2 28 11 21L12 8Z", 2);
      pen.solid("M-9 15L-10 9Q-16 7-15 1C-24-28 22-28 17 0Q18 7 12 9L11 15Z", 4);
      pen.black(
        "M-1-3Q-6-7-11-4Q-12 4-6 4Q-1 3-1-3ZM4-3Q9-7 14-4Q14 4 9 4Q4 3 4-3ZM2 3L5 11 2 10-1 11Z",
      );
      pen.fine("M-4-20L-2-14-5-10M-12 7L-6 9M14 7L9 9");
      pen.line("M-8 16H11M-5 13V19M-1 13V20M3 13V20M7 13V19", 0.7);
      if (greeting) pen.at({ x: 42, y: -2, turn: 22, scale: 0.9 }, () => hat(pen, "topper"));
    });
  });
}
