/** People who came to a house on business, a long while ago. */

import { cord, studs, write } from "../../../figure/pen/marks.ts";
import { lines } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import { box, oval, paired, rungs, symmetric } from "../../../figure/pen/shapes.ts";
import { fist, footwear, palm, sable, visage } from "./parts.ts";

/** On tiptoe, in a mask and a striped jersey. */
export function burglar(pen: Pen): void {
  pen.floor(140, 80, 6);
  pen.solid("M6-76C40-150 128-120 122-44C118 6 50 4 30-40Z", 16);
  pen.fine("M14-76Q50-104 84-104M20-68Q60-70 92-48");
  sable(
    pen,
    "M-18 14H46Q50 50 40 72L72 106 58 118 14 78 10 54-30 56-34 102H-52L-58 42Q-52 26-18 14",
    "M10 52L22 28",
  );
  footwear(pen, { x: -42, y: 122, turn: -36, wide: -1 });
  footwear(pen, { x: 74, y: 124, turn: -38, wide: -1 });
  pen.bare(() => pen.solid("M-40-62Q0-92 30-62Q52-24 48 18Q14 30-22 18Q-44-14-40-62", 6));
  pen.line(rungs("M-37-54Q-38-16-21 10M30-56Q46-24 45 10", 6, 4), 5.5);
  pen.bare(() => pen.rod("M-32-52Q-50-14-66-16L-92-26", 19, 13));
  pen.line("M-48-42L-33-33M-56-28L-44-17M-67-23L-69-10M-79-28L-83-16", 5);
  pen.line("M-98-28V-12", 2);
  pen.solid("M-110-4L-98-14-86-4V26H-110Z", 3);
  pen.black(oval(-101, 10, 7, 9));
  fist(pen, { x: -98, y: -29, wide: -1, scale: 0.85 });
  fist(pen, { x: 12, y: -70 });
  pen.at({ x: -26, y: -96, turn: -10, scale: 1.15 }, () => {
    visage(pen);
    pen.stipple("M-14 8H14L6 23H-6Z", 0.3);
    pen.black("M-20-11H20L30-16 27-4 19-3Q10 6 0-1Q-10 6-20-1Z");
    pen.blank(paired(oval(8, -4, 4.4, 3.2)));
    pen.black(lines(oval(-6, -4, 1.8), oval(10, -4, 1.8)));
    pen.hollow("M-34-13L-20-21C-16-40 30-38 22-15Z");
  });
}

/** A very old man in a child's sailor suit, who has tied his own ankles. */
export function sailor(pen: Pen): void {
  pen.floor(140, 76, 0);
  pen.bare(() => {
    pen.both(() => pen.rod("M42 52L56 138", 9));
    pen.solid(box(-58, 40, 116, 13), 3);
    pen.both(() => {
      pen.rod("M24 46L10 116", 16, 10);
      pen.ball(24, 50, 11);
    });
  });
  pen.both(() => {
    footwear(pen, { x: 11, y: 140 });
    sable(pen, "M0 8H36Q46 26 42 44Q24 34 6 44Z", "M34 16L37 36");
  });
  pen.bare(() => cord(pen, "M-18 102H18M-18 109H18M0 108Q-24 112-36 96", 5));
  pen.solid(symmetric("M0-76L34-62Q42-20 36 14Q16 20 0 18"), 8);
  pen.both(() => {
    pen.rod("M34-56Q62-26 52 0L36 16", 18, 13);
    pen.line("M35 8L45 17", 4);
    pen.bare(() => palm(pen, { x: 35, y: 17, turn: -160, scale: 0.55, wide: 0.8 }));
    sable(pen, "M10-78L46-66 40-44 0-22V-40Z", "M41-64L36-48 4-29");
  });
  pen.black("M0-26L-10 2 0-6 10 2Z");
  pen.at({ y: -96, turn: 8, scale: 1.15 }, () => {
    visage(pen);
    pen.blank("M-17 2Q-22 30 2 54Q22 30 17 2Q12 12 0 9Q-12 12-17 2");
    pen.fine("M-11 16Q-10 32-2 44M0 22L2 46M11 16Q11 30 6 42");
    pen.cut("M-6 17Q0 13 6 17");
    pen.solid("M-19-22C-56-44 56-44 19-22Z", 3);
    pen.black("M-20-25H20L36-8 30-6 34 6 19-17H-20Z");
  });
}

/** A telegraph boy, holding out a telegram. */
export function messenger(pen: Pen): void {
  pen.floor(140, 54, 14);
  pen.at({ x: 16 }, () => {
    pen.both(() => {
      pen.solid("M0 14H30L27 78H5Z", 7);
      footwear(pen, { x: 15, y: 140 });
      pen.bare(() => pen.solid("M5 76H27L23 124H7Z", 4));
      studs(pen, "M21 84L19 118", 5, 1.4);
    });
    sable(
      pen,
      "M-12-76H12V-66Q38-64 42-44L48 16H35L32 28H-32L-29-28-44-14-76-30-70-44-48-36Q-38-64-12-66Z",
      "M29-40L34 14",
    );
    studs(pen, "M0-58V16", 6);
    pen.glint("M-26-60L30 4M-30 0H30", 4);
    pen.solid("M14 0H46V30Q30 38 14 30Z", 5);
    pen.line("M14 12Q30 22 46 12");
    pen.at({ x: -104, y: -56, turn: -14 }, () => {
      pen.solid(box(-30, -20, 60, 38), 0);
      write(pen, "M-22-8H22M-22 4H10", 8, "penned");
    });
    fist(pen, { x: -80, y: -39, wide: -1, scale: 0.85 });
    pen.at({ y: -98, turn: -5, scale: 1.1 }, () => {
      pen.blank(paired(oval(19, 0, 4, 6)));
      visage(pen, "M-4 14H4");
      sable(pen, "M-22-11L-18-20-16-42H16L18-20 22-11Q0-17-22-11", "M-17-22H17");
      pen.ball(0, -31, 4);
    });
  });
}

/** A drowned sea captain, with the water running out of his sleeves and a toy boat. */
export function mariner(pen: Pen): void {
  pen.bare(() => pen.solid("M-100 136C-110 120 110 118 106 136C90 154-80 154-100 136", 0));
  pen.fine(oval(0, 137, 70, 8));
  pen.both(() => footwear(pen, { x: 18, y: 138, scale: 1.2 }));
  sable(
    pen,
    "M-18-98L-46-80Q-62-60-68 20H-48L-42-30-48 108Q0 118 48 108L42 0Q70-10 62-40Q58-70 46-80L18-98Z",
    "M-20-88L-26-62 6-40V110M20-88L26-62 6-40M-66 8H-48M-65 2H-48M-30 40L-34 104",
  );
  studs(pen, paired("M15-34V26"), 4, 2.8);
  pen.bare(() => palm(pen, { x: -58, y: 20, turn: 182, scale: 0.65, wide: 0.7 }));
  pen.cut("M-66 22Q-72 80-70 134M-58 60V132M-51 50Q-52 90-54 130", 2.6);
  pen.at({ x: 70, y: -14, turn: -12 }, () => {
    pen.solid("M6-6V-76L46-8ZM0-8V-62L-28-8Z", 3);
    pen.line("M3 0V-82", 2);
    pen.solid("M-38-2H56Q40 24-26 20Z", 6);
  });
  fist(pen, { x: 52, y: 8, turn: -70 });
  pen.at({ y: -112, turn: 6, scale: 1.1 }, () => {
    visage(pen);
    pen.black(paired(oval(8, -4, 5.5)));
    pen.blank("M-18 0Q-22 30-10 40L-6 32 0 46 6 33 12 40Q22 26 18 0Q12 12 0 9Q-12 12-18 0");
    pen.fine("M-12 14L-11 32M0 22V38M12 14L11 32");
    pen.black(oval(0, 16, 4, 2.6));
    pen.solid("M-19-22C-46-46 46-46 19-22Z", 3);
    pen.black("M-20-25H20L23-11Q0-16-23-11Z");
    pen.cut("M-24-32Q-36-14-28 2Q-24 14-32 28M22-30Q32-16 26-2", 4);
  });
}
