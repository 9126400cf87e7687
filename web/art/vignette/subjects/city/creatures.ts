/** What lives among the stones. */

import { turn } from "../../../figure/pen/lathe.ts";
import { crack, write, ZIGZAG } from "../../../figure/pen/marks.ts";
import { lines } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import {
  along,
  oval,
  paired,
  repeated,
  spots,
  symmetric,
  toothed,
} from "../../../figure/pen/shapes.ts";

export function goose(pen: Pen): void {
  pen.floor(140, 90);
  pen.black(
    repeated("M-9-58H7L2-34 4-12 34-3 24 0 20 5 8 1-7 2-4-12-5-34Z", spots("M-28 136 12 140")),
  );
  pen.solid(
    "M76-124C66-148 30-142 28-110C26-76 46-50 30-22C0-30-60-20-96 4L-128-8Q-124 30-92 52" +
      "C-60 120 44 122 70 46C92 0 54-60 56-96Q60-104 78-104Z",
    14,
  );
  pen.black("M74-127Q90-120 108-108L78-111 102-102Q86-100 75-103Z");
  pen.black(oval(60, -123, 3.2));
  pen.fine("M38-96Q38-76 44-60M45-96Q45-76 51-56M40 50Q54 44 60 26M30 62Q44 60 52 50");
  pen.at(along("M-30 44L-40 8", 5), (index) =>
    pen.at({ turn: 108 }, () => pen.solid(`M10-7Q-40-10${-46 - index * 7}-8Q-40 10 10 7Z`, 4)),
  );
  pen.solid("M36 6C10-18-36-10-56 6Q-48 40-30 52C10 62 48 40 36 6", 9);
  pen.line(
    repeated(
      "M2-6Q-14 0 2 6",
      spots("M14 6 18 20 12 34-4 4-2 18-4 32-8 44-22 8-20 22-24 36-38 14"),
    ),
    1,
  );
}

/** A hatchling with the legs of a table and the neck of a jar. */
export function chimera(pen: Pen): void {
  pen.floor(140, 100);
  pen.at(spots("M-52 -6 44 -6-80 0 18 0"), () =>
    pen.solid(symmetric("M0 30H11V52L6 56Q18 72 8 92L5 120Q13 126 5 132L6 140H0"), 4),
  );
  pen.cut("M-96 0Q-128-4-120 44", 4);
  pen.black("M-120 36Q-132 54-120 68Q-110 52-120 36");
  pen.solid("M-98 34C-112-20-70-22-54-48Q-34-70-10-36Q10-22 40-24Q74 0 58 40Q-20 58-98 34", 15);
  pen.line(repeated("M-5 0Q0 8 5 0", spots("M-70 0-54-14-36-26-40 0-22-10-56 18-24 16-4 4")), 1);
  pen.at({ x: 30, y: -6, turn: 20 }, () => {
    pen.rod("M-12-70C-48-82-44-34-22-24", 6);
    const neck = turn(pen, "M22-98L13-84Q8-40 28-14L30 0");
    neck.hoops(-72, -34, -18);
    pen.line(neck.frieze(ZIGZAG, -33, -19, 5), 1);
  });
  pen.solid("M42-100C30-130 60-144 80-126L112-96Q104-88 90-94Q70-80 42-100", 6);
  pen.black(oval(70, -114, 4));
  pen.line("M94-97Q98-102 102-96M62-96Q74-92 82-96");
  pen.blank("M34-116C24-164 84-170 86-130L76-134 70-124 60-132 52-119 44-126Z");
  pen.stipple("M38-126C34-160 78-162 82-136Z", 0.06);
}

export function lizard(pen: Pen): void {
  pen.floor(140, 116);
  pen.bare(() => {
    pen.slab("M-112 140L-104 60-70 34 84-4 108 20 112 140Z", 12, -8);
    pen.line("M-106 78H108M-108 122H110");
    write(pen, "M-94 100H98", 24, "carved");
    crack(pen, 40, 8, 95, 66);
  });
  pen.rod("M-40 2C-110 10-140-50-104-86Q-80-104-68-80", 22, 2);
  pen.rod("M54-40L78-26 74-4", 11, 6);
  pen.black(repeated("M-5 2L-2-10 5 2Z", along("M-56-12Q0-44 52-72", 13)));
  pen.solid("M-54-10Q0-44 50-70C66-96 104-98 122-84Q114-64 84-54Q60-10-42 14Z", 11);
  pen.black(repeated(oval(0, 0, 3, 7), along("M-34-8Q10-30 50-54", 7)));
  pen.rod("M-30 2L-2 2-22 24M42-32L30-10 46 6", 14, 7);
  pen.line(repeated("M-9 6L0 0 2 10M12 6L0 0 14-2", spots("M-22 24 46 6 74-4")), 2);
  pen.black(oval(94, -81, 4));
  pen.line("M120-82Q100-68 82-70");
}

export function ox(pen: Pen): void {
  pen.floor(140, 120);
  pen.black("M-78 50L-50 60-62 100-52 138H-68L-82 98ZM28 50H58L58 100 70 134 56 138 42 102Z");
  pen.cut("M-108-18Q-130 10-122 74", 5);
  pen.black("M-122 62Q-134 84-122 100Q-112 82-122 62");
  pen.solid(
    "M-106-24Q-60-30-20-26Q10-62 40-42L84-30 86 30Q70 72 44 74L34 104 36 132H18L16 102 8 70" +
      "Q-30 84-70 62L-96 100-94 132H-111L-114 94-106 64Q-122 10-106-24",
    17,
  );
  pen.black("M-111 130H-94L-88 141H-112ZM18 130H36L42 141H17Z");
  pen.cut("M-72 0Q-58 30-70 62M14-6Q0 30 8 68M56 16Q58 44 50 62M66 24Q68 40 63 54", 2.2);
  pen.fine("M-42 4Q-34 26-42 50M-28 2Q-20 26-28 52");
  pen.bare(() => pen.rod("M44-62L48 4", 13));
  pen.at({ x: 90, y: -12, turn: -6 }, () => {
    pen.both(() => {
      pen.bare(() => pen.rod("M14-28Q54-36 38-84", 11, 2));
      pen.black("M18-20Q36-26 44-12Q30-4 20-10Z");
    });
    pen.solid(symmetric("M0-36Q24-36 24-10L14 30Q22 52 0 52"), 8);
    pen.black(lines(paired(oval(15, -4, 4, 3)), oval(0, 41, 16, 11)));
    pen.glint(paired("M5 38L9 41"), 2);
    pen.fine("M-10-30L-6-20 0-28 5-19 10-30");
  });
}

export function hare(pen: Pen): void {
  pen.floor(140, 96);
  pen.at(
    [
      { x: 40, y: -52, turn: -4 },
      { x: 28, y: -48, turn: -26 },
    ],
    () => {
      pen.solid("M-6 0C-24-40-16-86 0-108C18-84 22-40 8 0Z", 4);
      pen.black("M-11-86Q-7-99 0-108Q8-98 11-84L0-90Z");
      pen.cut("M1-8Q-2-44 0-76", 6);
    },
  );
  pen.bare(() => pen.solid(toothed(-88, 108, 9, 19, 15), 3));
  pen.black("M40 60H58L60 130 78 136V140H50Z");
  const body =
    "M20-46C40-74 72-58 92-22Q96-6 80-2L60 0Q72 40 46 80L42 130 60 135V141H30L20 90 0 134H-66" +
    "C-104 90-70 20 0 0Q18-14 20-46";
  pen.solid(body, 14);
  pen.cut("M-44 58C0 44 20 96-14 126M60 0Q40 0 32-14M18 50L20 90", 2.8);
  pen.solid("M-66 126Q-20 122 14 130Q24 136 18 142H-66Z", 3);
  const fur = along("M-66 70Q-46 24 10 10M-56 96Q-40 66-10 80M-30 42Q0 26 44 26", 7);
  pen.fine(repeated("M0 0L-7 3M2 4L-5 7", fur), "M80-14L118-22M80-12L120-8M78-10L110 6");
  pen.blank(oval(58, -34, 8));
  pen.black(lines(oval(58, -34, 5.5), "M86-24L94-19 89-13Z"));
}
