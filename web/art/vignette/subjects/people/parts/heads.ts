/** Heads and hats, facing right. A head is about 40 high, and its origin is level with its eye. */

import { type Place, placed } from "../../../../figure/pen/path.ts";
import type { Pen } from "../../../../figure/pen/pen.ts";
import { oval } from "../../../../figure/pen/shapes.ts";
import { cloth } from "./cloth.ts";

const SKULL = "M-8 27V14C-20 5-19-20 0-20";
const EYE = "M6.5-1Q9-3 11.5-1.5L10.5 1H8.8L8.3-.8Z";

/** Each is the outline from the crown down, what is solid ink, and what is in fine line. */
const FACES = {
  plain: [
    "Q12-20 14-8L15-4 13.5-2 20.5 7Q19 9 14.5 9L15 12.5 13.5 13.5 14.3 15 13 17Q15.5 22 10 22L5 20.5 5 27Z",
    `${EYE}M5-4.5Q10-7.5 14-5L13.5-3.8Q9-5.5 5-4.5ZM14 12.8L8.5 14.2 14 14Z`,
    "M14 6Q11.5 7 13.5 8.5M11 7Q8 10 7.5 13M7 3Q9 4 11 3",
  ],
  old: [
    "Q12-20 13.5-8L15.5-4 13.5-2L18 4Q22 8.5 17 9.2L14.5 9 14 12 12 13.5 14 15.5Q18 21 12 22L4 20 4 27Z",
    `${EYE}M4-3Q9-9 15.5-5L14-3.5Q9-5.5 4-3ZM13 12.7L7 15.5 13 14.2Z`,
    "M15 6Q12 6 13.5 8.5M11.5 6Q6 10 5.5 17M6 2.5Q9 5 11.5 2.5M6-10H13M7-13H12M3 5Q2 10 3 14M5-1L2-2M5 0L2 2",
  ],
  asleep: [
    "Q12-20 14-8L15-4 13.5-2 20.5 7Q19 9 14.5 9L15 12.5 12 14 14 16 13 18Q15 22 10 22L5 20.5 5 27Z",
    "M5.5-1Q9 1.5 12.5-1Q9 4 5.5-1ZM5-4.5Q10-7.5 14-5Q9-5.5 5-4.5ZM14.5 12.8L9 14.2 14 15.6Z",
    "M14 6Q11.5 7 13.5 8.5",
  ],
  soft: [
    "Q13-19 13.5-6L13-2Q14.5 2 17.5 6Q17 8 13.8 8.3L14.3 11 13 12.2 13.8 13.5 12.3 15Q13.5 19.5 9 19.5L3.5 18 3 27Z",
    `${EYE}M14.3 11L9.8 12.5 13.7 13.6 13 12.2Z`,
    "M6-5Q9-7 12.5-5.5M13 6.5L12.5 7.5",
  ],
  young: [
    "Q15-19 14.5-5L13.5 0Q14.5 3 17 5Q17 7.5 14 7.8L14.3 10.5 13 11.5Q14 17.5 8 17.5L2.5 16.5 2 27Z",
    "M7.5 0Q9-3.5 11 0Q9.5 4 7.5 0ZM13.5 10.8L10 12 13.3 12Z",
    "M6.5-4.5Q9-6 12-5M3 7L5 5M4.5 8.5L7 6",
  ],
  turned: [
    "Q14-19 15-6L14-1.5Q16 3 14.5 9Q13 20 7 22L5.5 22 6 27Z",
    "M-3-1Q0-3.5 3.5-1L1.8-.6 1.2 1H-.6L-1-.8ZM9-1Q11-3 13.5-1.3L12.3-.6 11.8 1H10.3L10-.7ZM-4-4Q0-7.5 5-4.5Q0-5.2-4-4ZM8.5-4.5Q12-7 14.5-4.5Q12-5 8.5-4.5ZM1.5 14.5Q7 12 11 14Q7 13.8 1.5 14.5ZM7.3-3Q8 2 12 7.5L7 9.5 4.5 8 10.3 7.2Q7 2 7.3-3Z",
    "M4.5 16.5H8.5M-2 3Q0 4 2.5 3M3 8Q0 10 0 13",
  ],
  oval: [
    "Q14-19 14.5-6L14-1Q15.5 4 13 11Q10.5 19 5.5 20L3.5 20 4 27Z",
    "M-3.5-.5Q0-3.5 3.5-.5L1.8-.3 1.2 1.6H-.6L-1-.3ZM8.7-.5Q11-3 13.5-1L12.3-.3 11.8 1.6H10.2L9.8-.3ZM3 13Q6 11 7 12Q8 11.3 10 12.8Q7 15 3 13Z",
    "M-3.5-4.5Q0-6.5 4-5M9-5Q11.5-6.5 13.5-5M7.5-1Q8 3 10 7L6.5 8.3",
  ],
} as const;

/** Each is an outline, then its strands. */
const HAIR = {
  short: [
    "M13-12Q14-22 0-22C-20-22-22 4-10 14L-7 4-3-2-1 5 1 4V-7Q5-9 4-13Z",
    "M8-17Q-6-20-13-8M0-13Q-8-11-13 0",
  ],
  bald: ["M-15-9Q-22 4-11 17L-7 6-2-1-3-7Q-8-5-15-9Z", "M-14-4Q-16 4-11 12M-10-4L-11 6"],
  bun: [
    "M14-9C22-24 2-28-8-23C-14-34-32-22-21-11Q-23 6-9 12Q-1 6 0-4Q8-5 14-9Z",
    "M13-14Q2-20-10-17M6-9Q-4-9-14-13M-4 2Q-12-1-17-9M-9-23Q-12-14-21-11",
  ],
  long: [
    "M15-7C18-26-12-28-18-10Q-22 8-27 36Q-16 42-5 34Q1 14 0-5Q8-5 15-7Z",
    "M4-17Q-14-14-20 32M-4-8Q-8 14-13 34M9-16L8-8",
  ],
  tied: [
    "M13-11C16-26-16-28-19-6L-17 10-25 30-19 31-11 13Q2 12 1 5Q-3 3 1 0Q-2-3 2-6Q4-12 13-11Z",
    "M-14-5Q-6-8 1-5M-15 1Q-6-2 0 1M-14 7Q-6 4 0 6M8-17Q-4-20-12-12",
  ],
} as const;

const BEARDS = {
  moustache: ["M15 8.5Q19 12 16 14Q10 13 5 17Q6 9 15 8.5Z", ""],
  full: [
    "M-3 3L1 2Q4 11 14 8.5Q19 12 16 15Q20 26 13 32Q-2 27-3 3Z",
    "M9 14L15 13.5M3 14Q5 23 9 27M11 18L13 27",
  ],
  long: [
    "M-3 3L1 2Q4 11 14 9Q20 13 17 16Q25 36 16 58L13 50 10 54Q-4 30-3 3Z",
    "M7 16Q11 12 16 14M2 14Q4 32 10 46M9 19Q13 32 13 46M15 20Q19 32 17 44",
  ],
  whiskers: ["M-3 0H1Q3 8 8 11Q7 22 0 23Q-5 14-3 0Z", "M0 8L1 19M3 11L4 18"],
} as const;

/** Each is a tone, an outline and its folds. */
const HATS = {
  bowler: [
    "black",
    "M-23-11Q-20-9-17-11C-20-37 17-37 15-12Q20-11 23-14Q23-7 14-7Q-8-8-18-5Q-24-6-23-11Z",
    "M-16-12Q0-14 14-12M-10-19Q-9-25-3-26",
  ],
  topper: [
    "black",
    "M-24-12Q-20-9-16-11Q-14-26-18-41Q-1-46 16-41Q12-26 14-12Q20-11 24-14Q23-7 14-7Q-8-8-18-5Q-24-6-24-12Z",
    "M-15-16Q0-18 13-16M-10-38Q-8-28-9-20M-7-38V-21",
  ],
  slouch: [
    "black",
    "M-28 3Q-25-7-17-12Q-17-27-6-28L6-27Q13-26 15-14Q24-12 29-4Q16-7 2-8Q-16-7-28 3Z",
    "M-16-12Q0-17 14-14M-7-24Q0-21 6-24",
  ],
  cap: [
    "grey",
    "M-18-4C-28-22-4-28 10-22Q22-18 19-12L27-7Q16-5 10-9Q-4-9-18-4Z",
    "M-12-11Q6-15 19-12",
  ],
  boater: ["white", "M-27-8L-16-12-16-25Q0-28 14-26L15-14 28-13Q26-9 0-8Z", ""],
  kerchief: [
    "checked",
    "M15-10C16-32-32-36-26-6L-22 12-32 24-12 22 4 23 0 32 8 25 13 29 8 20Q-6 12-2-3Q3-11 15-10Z",
    "M-4-16Q-14-4-8 14",
  ],
  bonnet: [
    "black",
    "M25-20Q10-32-6-24C-34-32-32 4-15 9L-21 19-4 16 5 22 2 36 8 26 12 34 9 20Q-3 10 1-3Q7-16 25-20Z",
    "M-5-22Q-15-6-7 12M-9-22Q-19-6-11 10M20-21Q2-18-2-3",
  ],
  mobcap: [
    "white",
    "M15-13L12-19C6-36-26-32-22-12L-24-5Q-34 10-30 32L-25 28Q-28 10-19-3L-14-7-10-5-7-11-2-9 1-14 6-11 9-15Z",
    "M-21-10Q-6-20 12-19M-12-17L-14-24M-4-19V-27M4-20L3-26",
  ],
  shako: [
    "black",
    "M-17-3L-15-36Q0-40 15-36V-12L25-5Q14-4 9-8ZM7-38Q2-50 10-52Q17-48 11-38Z",
    "M-15-31Q0-34 15-31M-16-10L15-13M10-28L14-23 10-17 6-23Z",
  ],
} as const;

export interface Look {
  face: keyof typeof FACES;
  hair?: keyof typeof HAIR;
  beard?: keyof typeof BEARDS | undefined;
  hat?: keyof typeof HATS | undefined;
  hoary?: boolean;
}

export function hat(pen: Pen, kind: keyof typeof HATS): void {
  const [tone, outline, folds] = HATS[kind];
  cloth(pen, tone, outline, folds);
  if (kind === "boater") pen.black("M-16-12V-18L14.6-20 15-14Z");
}

export function head(pen: Pen, place: Place, look: Look): void {
  const [outline, inks, creases] = FACES[look.face];
  // As a face turns toward us, its ear, hairline and beard slide back.
  const slide = look.face === "turned" || look.face === "oval" ? -6 : 0;
  const locks = ([shape, strands]: readonly [string, string]) => {
    if (look.hoary) {
      pen.blank(shape);
      pen.fine(strands);
    } else {
      pen.black(shape);
      pen.glint(strands, 0.5);
    }
  };
  pen.at(place, () => {
    pen.bare(() => pen.solid(SKULL + outline, 0));
    pen.hatch("M-8 10Q-2 19 5 21V27H-8Z", 1.7, -30);
    pen.black(inks);
    pen.fine(creases, placed("M-2 8Q0 18 8 21", { x: slide / 2 }));
    const hair = look.hair ?? "short";
    pen.at({ x: slide / 2, wide: 1 + slide / 40 }, () => locks(HAIR[hair]));
    const { beard } = look;
    if (beard) pen.at({ x: slide * 0.9, wide: 1 - slide / 50 }, () => locks(BEARDS[beard]));
    if (hair === "short" || hair === "bald") {
      pen.blank(oval(slide - 4.5, 2.5, 3, 4.8));
      pen.fine(placed("M-4 0Q-7 2-4 5", { x: slide }));
    }
    if (look.hat) hat(pen, look.hat);
  });
}

/** A hatted head at the back of a crowd, in few strokes, to keep the plate small. */
export function glimpse(pen: Pen, place: Place, face: Look["face"], worn: keyof typeof HATS): void {
  const [outline, inks] = FACES[face];
  pen.at(place, () => {
    pen.blank(SKULL + outline);
    pen.black(`${inks}M-16-9H-3L-5 4-9 14Q-18 6-16-9Z`);
    pen.black(HATS[worn][1]);
  });
}
