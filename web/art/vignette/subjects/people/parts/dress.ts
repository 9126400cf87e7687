/** Clothes for an adult who stands at the origin, turned three quarters to the right. */

import type { Pen } from "../../../../figure/pen/pen.ts";
import { cloth, inked, seam, type Tone } from "./cloth.ts";
import { boot, leg } from "./limbs.ts";

/** Where the head goes. */
export const NECK = { x: 4, y: -116 };

const SHOULDERS = "L23-24Q30-56 25-82Q19-91 10-95L-7-98Q-22-92-27-80Q-29-50-22-24";

/** Each is the skirt of the coat from the back of the waist round to the front, then its folds. */
const COATS = {
  long: [
    "Q-33 20-39 76Q-22 84-6 80Q14 85 33 76Q30 20 23-24",
    "M-16 0Q-23 40-24 78M-4 14Q-7 50-6 79M22 10Q24 44 24 76",
  ],
  frock: [
    "Q-34 10-35 58Q-14 66 8 60L13 0 20 59 31 55Q30 10 23-24",
    "M-14-16Q-22 20-21 60M-2-10L-5 58",
  ],
  short: ["Q-27-4-28 18Q-10 25 4 21Q11 18 13 2Q17 19 27 17Q27-4 23-24", "M-16-22Q-6-16 6-24"],
  tailed: ["Q-36 16-36 70Q-20 64-12 30Q-6 0 2-18L14-12 23-17", "M-20-14Q-28 24-29 58"],
} as const;

export function coat(pen: Pen, tone: Tone, cut: keyof typeof COATS): void {
  const [skirt, folds] = COATS[cut];
  cloth(pen, tone, `M-22-24${skirt}${SHOULDERS}Z`, `${folds}M-8-58Q-4-40 6-32`);
  pen.blank("M-5-99L11-95Q17-78 13-58Q1-76-5-99Z");
  pen.black("M6-91H12L11-86 14-70 12-61 8-71 8-86Z");
  pen.fine("M-4-96L4-87 8-92 13-87");
  seam(pen, tone, "M-8-97L-9-84-2-82-4-77 13-54 22-76 18-80 21-84 12-95M13-54Q15-30 13-8");
  seam(pen, tone, "M9-48M10-35M9-22", 3);
  if (cut === "long") seam(pen, tone, "M13-8L15 80M-18 4L0 7V12L-19 9");
}

/** A shirt with a waistcoat over it. */
export function waistcoat(pen: Pen, tone: Tone): void {
  cloth(pen, "pale", `M-22-24L-22-4H23${SHOULDERS}Z`);
  const front =
    "M-9-96L-17-92Q-8-62-25-52L-22-10Q-6-10 8-2L13-10 19-3 25-11Q29-60 19-90L13-94 12-62Z";
  cloth(pen, tone, front, "M12-62L13-10M-6-28H4M0-27Q6-16 12-30");
  seam(pen, tone, "M16-54M16-43M16-32M16-21", 2.6);
  inked(pen, "M-8-99Q2-93 11-96L12-89 18-76 11-79 6-73 6-88Q-4-88-9-93Z");
}

export function cape(pen: Pen, tone: Tone): void {
  const outline =
    "M-8-101Q-26-94-32-76Q-40-48-44-20Q-18-8 8-18L13-70 22-20 38-26Q34-60 27-82Q21-92 12-97L8-90Z";
  cloth(pen, tone, outline, "M-20-78Q-28-50-28-17M-8-70Q-12-40-10-15M-10-92Q0-82 9-88");
}

export function trousers(pen: Pen, tone: Tone, walking = false): void {
  cloth(pen, tone, "M-21-18H22Q25 4 18 22H-16Q-26 4-21-18Z");
  if (walking) {
    leg(pen, tone, "M-7-4-14 66-42 117", { tilt: 26 });
    leg(pen, tone, "M7-4 24 62 35 125", { tilt: -10 });
  } else {
    leg(pen, tone, "M9-4 15 64 14 124");
    leg(pen, tone, "M-8-4-9 66-17 128", { tilt: 5, toe: 0.85 });
  }
}

export function gown(pen: Pen, skirt: Tone, bodice: Tone): void {
  boot(pen, { x: 22, y: 130, scale: 0.85 });
  cloth(
    pen,
    skirt,
    "M-11-36C-34-16-30 60-54 132Q-42 141-28 135Q-12 144 2 136Q18 141 26 133L42 130C32 70 29-10 12-36Z",
    "M-10-24Q-24 50-38 134M-8 30Q-14 90-24 134M2-20Q0 60-2 134M16 40Q19 90 24 131",
  );
  seam(pen, skirt, "M-48 114Q-6 128 39 113M-49 119Q-6 133 40 118", 0.8);
  cloth(
    pen,
    bodice,
    "M-4-94Q-17-89-21-78Q-19-55-11-34H12Q29-54 21-72Q18-86 8-92Z",
    "M0-62L2-38M16-56L9-38",
  );
  seam(pen, bodice, "M11-80M15-70M17-60M15-50", 2.2);
  inked(pen, "M-12-39Q0-36 14-39L13-30Q0-28-13-32Z");
  pen.blank("M-5-99L8-96 9-89Q0-88-6-92Z");
}

export function apron(pen: Pen): void {
  cloth(pen, "white", "M-12-35Q-30-50-31-34Q-24-30-12-35Q-32-20-40 14L-32 10Q-28-16-12-35Z");
  cloth(
    pen,
    "white",
    "M-12-37H14Q32 0 38 102Q26 110 14 105Q0 111-14 104Q-14 20-5-30L-12-31Z",
    "M-5-31H15M2-26Q-3 40-2 104M9-24Q14 40 14 102M18 10Q26 60 27 104",
  );
}

export function shawl(pen: Pen, tone: Tone): void {
  const outline =
    "M-6-97Q-24-90-28-72Q-32-40-30-8Q-4-26 12-54L14-26 22-30 18-56Q30-68 18-86L9-93 10-74Z";
  cloth(pen, tone, outline, "M-12-88Q-6-68 11-58M-22-72Q-16-54-2-46");
  pen.fine("M-30-8V0M-26-11V-2M-22-14V-5M-18-17V-9M-14-21V-12M-10-24V-16M-6-28V-20M-2-33V-25");
}
