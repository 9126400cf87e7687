/** What lessons are done with. */

import { turn } from "../pen/lathe.ts";
import { cord } from "../pen/marks.ts";
import { lines } from "../pen/path.ts";
import type { Pen } from "../pen/pen.ts";
import { along, arc, box, oval, paired, repeated } from "../pen/shapes.ts";

export function slate(pen: Pen): void {
  pen.at({ x: -6, y: -8, turn: -5 }, () => {
    pen.slab(box(-104, -138, 208, 272), 5, 5);
    pen.fine(paired("M104-138L84-118M104 134L84 114M94-100V60M98-40V100"));
    pen.black(box(-84, -118, 168, 232));
    pen.glint(
      "M18-90C10-112-16-92 0-80Q14-76 18-90Q20-72 8-62M42-100C22-98 24-60 42-62C60-64 60-100 42-100M-56-22H-30M22-42H0L-2-26C26-34 24 4-4-4M56-42H34L32-26C60-34 58 4 30-4M-54 16Q10 12 66 16",
      2.6,
    );
    pen.glint(
      "M-66 96V74L-52 60-38 74V96ZM-56 96V84H-48V96M14 42Q30 28 36 42Q36 54 24 62V72M24 84V86",
      1.8,
    );
    pen.hollow(oval(0, -128, 4));
  });
  cord(pen, "M-17-136C30-190 140-170 122-60Q116 0 124 60", 3);
  pen.bare(() => pen.rod("M124 60L72 160", 10, 5));
}

export function globe(pen: Pen): void {
  pen.floor(156, 84);
  turn(pen, "M9 70Q24 86 10 98Q10 126 62 138V148").hoops(98, 138);
  pen.at({ y: -46, turn: 22 }, () => {
    pen.rod("M0-122V122", 6);
    pen.bare(() => pen.solid(oval(0, 0, 98), 20));
    pen.fine(
      oval(0, 0, 36, 98),
      oval(0, 0, 72, 98),
      "M-98 0Q0 26 98 0M-85-49Q0-28 85-49M-85 49Q0 72 85 49",
    );
    pen.solid(
      "M-78-56L-52-76-26-74-34-58-18-52-40-34-44-18-54-24-50-6-30-2-12 14-24 40-38 74-46 68-46 34-60 12-56-2-72-22Z",
      3,
    );
    pen.solid(
      "M8-52L18-74 44-84Q78-62 92-28L76-14 66-30 52-24 64-4 52 18 48 44 32 58 24 30 24 8 4 2-2-18 14-34 38-34 30-46Z",
      3,
    );
    pen.line(
      lines("M-8-86Q-22 0 8 84", repeated("M-2-5L2 5", along("M-8-82Q-22 0 7 80", 15))),
      1.2,
    );
    pen.rod(arc(0, 0, 112, 112, -96, 96), 11);
    pen.fine(repeated("M0-4V2", along(arc(0, 0, 112, 112, -90, 90), 37)));
  });
}

export function telescope(pen: Pen): void {
  pen.floor(152, 96, 4);
  pen.rod("M4 20L22 132M-4 20L-74 152M8 20L84 154", 13, 7);
  pen.line("M-44 96L16 88 50 96");
  turn(pen, "M8-40V0Q24 8 22 24");
  pen.at({ y: -56, turn: 62 }, () => {
    turn(pen, "M9 96V124H14V134");
    turn(pen, "M15 50V94H17V100");
    turn(pen, "M21 0V50H23V57");
    turn(pen, "M27-100V6H29V14").hoops(-80, -4);
    pen.hatch(box(-27, -72, 54, 70), 3.4, 10);
    turn(pen, "M33-128V-98", "open", 0.32).hoops(-120);
  });
  pen.ball(4, -28, 12);
  pen.line("M-2-31L10-25", 1.6);
}
