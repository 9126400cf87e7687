/** Pieces that the people of the city share. All of them face right. */

import type { Place } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import { along, oval, spots } from "../../../figure/pen/shapes.ts";

const HAIR = {
  bearded:
    "M13-14C4-29-25-24-19 2Q-16 12-10 13L-7 2Q-8-5-2-4L2-11ZM-3 1Q2 12 10 9L17 10Q22 24 14 35Q-4 28-3 1",
  bald: "M-5-6Q-14-12-19-8Q-21 8-10 13L-7 3Z",
  bun: "M14-12C6-28-16-26-18-12C-36-16-34 10-17 4Q-14 12-9 12L-5 0Q6-3 14-12",
};

/** A head in profile, about 42 high, about its own middle. */
export function profile(pen: Pen, place: Place, hair: keyof typeof HAIR): void {
  pen.at(place, () => {
    pen.bare(() =>
      pen.solid(
        "M-10 30L-10 12C-22 4-20-20-1-21Q13-21 15-8V-4L21 6 15 8 16 12 14 13Q16 21 9 21L6 20 7 31Z",
        0,
      ),
    );
    pen.hatch("M-10 12Q-2 20 6 20L7 26-10 20Z", 1.6);
    pen.black(HAIR[hair]);
    pen.cut("M4-7Q9-10 14-7", 1.6);
    pen.black(oval(10, -3, 1.9, 1.4));
    pen.fine("M15 13H9M-2-2Q-7-3-5 5H-2");
  });
}

/** A bare arm along a line, from the shoulder, ending in a hand. */
export function forearm(pen: Pen, path: string, width = 15): void {
  pen.bare(() => {
    pen.rod(path, width, width * 0.55);
    pen.at({ ...along(path, 14).at(-1), scale: width / 15 }, () => {
      pen.solid("M-2-4L5-10 8-9 6-5 16-4Q19 0 16 4L6 6-2 4", 0);
      pen.fine("M9-1H16M9 2H16");
    });
  });
}

/** Two sandalled feet, on the ground. */
export function sandalled(pen: Pen): void {
  pen.at(spots("M-24 140 16 139"), () => {
    pen.bare(() => pen.solid("M-6-26H6L6-12 24-4V-1H-8Z", 2));
    pen.line("M-9 0H25", 2.4);
    pen.line("M-6-12L6-14M6-12L0-1M14-8L11-1", 1.4);
  });
}

/** A standing body in a long robe, with room for a head at (2, -120). */
export function robed(pen: Pen): void {
  sandalled(pen);
  pen.solid("M-12-98Q-36-92-36-60L-34 20-42 122Q0 130 40 121L34 10Q42-60 26-88L10-96Z", 10);
  pen.black("M-41 111Q0 119 39 110L40 121Q0 130-42 122Z");
  pen.cut("M-24 60L-28 110M-8 70L-9 112M10 66L13 112M26 54L30 108", 1.8);
  pen.solid("M14-97Q34-94 37-60L42 44Q10 86-40 72Q-44 20-37-26Q0-44 14-97", 9);
  pen.cut(
    "M22-90Q10-30-36-12M28-76Q20-10-38 12M32-48Q24 20-38 36M36-8Q24 48-34 56M-22-84Q-14-66-16-46",
    2.4,
  );
  pen.line("M41 37Q8 79-40 65", 2.6);
}

/** Rows of heads and shoulders, from behind: `count` of them along each line. */
export function onlookers(pen: Pen, rows: string, count: number, scale: number): void {
  for (const { x, y = 0 } of along(rows, count)) {
    pen.at({ x, y: y + pen.chance() * 8 * scale, scale }, () => {
      const back = "M-17 22Q-19-4-6-7H6Q19-4 17 22Z";
      const dress = pen.chance();
      pen.bare(() => pen.solid(back, 4));
      if (dress < 0.3) pen.black(back);
      else pen.fine("M-12-3Q-4 12 12 16M-6-6Q2 6 14 8");
      if (dress > 0.7) pen.solid("M-11 0C-14-32 14-32 11 0Q0 8-11 0", 3);
      else {
        pen.blank(oval(0, -15, 8.5, 10));
        pen.black(oval(-0.5, -17, 8, 8));
      }
    });
  }
}
