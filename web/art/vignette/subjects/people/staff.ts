/** People in service, or on duty. */

import { type Shape, times } from "../../../figure/pen/path.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import { box, oval, rungs } from "../../../figure/pen/shapes.ts";
import { eitherWay, pick } from "./parts/choices.ts";
import { cloth, inked, seam } from "./parts/cloth.ts";
import { apron, coat, gown, NECK, trousers } from "./parts/dress.ts";
import { head } from "./parts/heads.ts";
import { arm, type Gesture, gesture, leg, limb, PUFFED, STOCKING } from "./parts/limbs.ts";
import { pail, type Thing, taper } from "./parts/things.ts";

function timber(pen: Pen, shape: Shape, width: number): void {
  pen.bare(() => pen.rod(shape, width));
}

export function clerk(pen: Pen): void {
  const tone = pick(pen, "black", "black", "grey", "tweed");
  const legs = tone === "black" ? "striped" : "black";
  const standing = pen.chance() < 0.35;
  const writing = pen.chance() < 0.65;
  pen.floor(140, 112, 0);
  eitherWay(pen, () => {
    timber(pen, "M30 0V140M102 0V140M30 112H102", 6);
    if (standing) pen.at({ x: -36 }, () => trousers(pen, legs));
    else {
      timber(pen, "M-72 30L-86 140M-40 30L-26 140M-80 100H-32", 6);
      timber(pen, "M-80 28H-32", 10);
      leg(pen, legs, "M-50 8 8 22 4 84", { tilt: 24 });
      leg(pen, legs, "M-56 10-4 34-26 88", { tilt: 22 });
    }
    pen.solid("M16-22L88-46H110V6H16Z", 7);
    pen.line("M14-19L88-42H112M26-12H100V0H26ZM63-6H64", 1.3);
    pen.blank("M18-24L20-31Q36-42 50-41Q64-52 82-52L85-46Z");
    pen.fine("M20-27Q36-38 51-37Q66-48 83-49M50-41L52-35");
    if (pen.chance() < 0.5) pen.at({ x: 99, y: -55 }, () => taper(pen));
    else {
      pen.at(
        times(pick(pen, 3, 6, 9), (row) => ({ x: 96 + pen.chance() * 8, y: -55 - row * 9 })),
        (row) => cloth(pen, row % 3 === 1 ? "black" : "white", box(-16, 0, 34, 9), "M-10 4H16"),
      );
    }
    if (standing) pen.at({ x: -36, turn: 9 }, () => coat(pen, tone, "frock"));
    else {
      cloth(
        pen,
        tone,
        "M-22-98C-56-96-76-50-78 0Q-92 40-94 78L-82 66-76 76Q-66 40-50 16Q-32 4-26-20Q-8-50-6-80Z",
        "M-72 4Q-80 36-82 64M-60-30Q-50-14-36-14",
      );
    }
    pen.at({ x: writing ? -5 : -12, y: writing ? -111 : -116, turn: writing ? 24 : 4 }, () => {
      head(
        pen,
        {},
        {
          face: writing ? pick(pen, "plain", "old") : "turned",
          hair: pick(pen, "short", "bald"),
          beard: pick(pen, undefined, "whiskers", "moustache"),
        },
      );
      pen.line(
        writing
          ? [
              ...oval(13, 0, 2.5, 4.5),
              [
                [11, -2],
                [-3, -2],
              ],
            ]
          : [...oval(0, 0, 4.6), ...oval(11.5, 0, 4.2)],
        0.8,
      );
      pen.blank("M-11 15L7 22 9 29-12 24Z");
    });
    const quill: Thing = () => {
      pen.blank("M6 10L2-12Q2-34 16-46Q16-24 4-10Z");
      pen.fine("M3-10Q7-30 15-44");
    };
    gesture(pen, tone, ["M-32-72-16-30 24-46", "fist", quill]);
  });
}

export function maid(pen: Pen): void {
  const tone = pick(pen, "black", "black", "grey");
  const tray: Thing = () => {
    pen.solid("M2-6Q-8-24 6-30H18Q30-26 26-16L36-28Q36-10 22-6Z", 4);
    pen.line("M0-24Q-14-22-2-11M8-32H16M12-35V-32", 1.8);
    inked(pen, "M-22-8H48L44-3H-18Z");
  };
  const broom: Thing = () => {
    timber(pen, "M-6-56L14 136", 4.5);
    cloth(
      pen,
      "white",
      "M9 126H18L36 176H0Z",
      "M11 134L7 175M14 134L16 175M17 134L26 175M8 134H21",
    );
  };
  const far = pick<Gesture>(
    pen,
    ["M12-76 22-38 48-40", "loose", tray],
    ["M12-76 28-40 54-52", "fist", taper],
    ["M12-76 26-40 50-36", "fist", broom],
    ["M12-76 26-38 46-6", "fist", pail],
  );
  pen.floor(140, 72);
  eitherWay(pen, () => {
    gesture(pen, tone, far, PUFFED);
    head(
      pen,
      { x: 3, y: -114, scale: 0.95, turn: 8 },
      { face: pick(pen, "soft", "oval"), hair: "bun", hat: "mobcap" },
    );
    gown(pen, tone, tone);
    apron(pen);
    cloth(pen, "white", "M-2-37L-4-66-14-88-7-91 3-70H15L12-89 17-86Q28-60 14-37Z", "M6-64V-40");
    arm(pen, tone, "M-14-75-20-36 6-22", "loose", PUFFED);
  });
}

export function footman(pen: Pen): void {
  const tone = pick(pen, "black", "pale", "grey");
  const breeches = tone === "black" ? "pale" : "black";
  const salver: Thing = () => {
    pen.solid("M-20-8Q-20-36 4-36Q28-36 28-8Z", 7);
    pen.ball(4, -39, 3.5);
    inked(pen, "M-28-9H36L30-3H-22Z");
  };
  const branch: Thing = () => {
    pen.line("M0 12V-34M-20-24Q-20-6 0-10Q20-6 20-24M-7 13H7", 2.8);
    pen.at(
      [
        { x: -20, y: -20, scale: 0.7 },
        { y: -32, scale: 0.7 },
        { x: 20, y: -20, scale: 0.7 },
      ],
      () => taper(pen),
    );
  };
  pen.floor(140, 62);
  eitherWay(pen, () => {
    gesture(
      pen,
      tone,
      pick<Gesture>(
        pen,
        ["M16-78 32-40 62-60", "loose", salver],
        ["M16-78 34-40 64-58", "fist", branch],
      ),
    );
    leg(pen, "white", "M8 10 11 68 7 128", { girth: STOCKING });
    leg(pen, "white", "M-8 10-7 68-7 129", { girth: STOCKING, toe: -0.7 });
    limb(pen, breeches, "M9-12 12 40 11 74", [27, 21, 17, 15]);
    limb(pen, breeches, "M-8-12-8 40-7 75", [27, 21, 17, 15]);
    head(pen, { ...NECK, turn: -12 }, { face: "plain", hair: "tied", hoary: true });
    coat(pen, tone, "tailed");
    cloth(pen, "white", "M4-66H22Q26-40 23-16L14-8 3-16Z");
    pen.line(rungs("M4-62L3-18M23-62L24-18", 11), 1.3);
    cloth(pen, "white", "M3-94H12Q22-78 16-62Q4-72 3-94Z", "M8-88L14-80 10-76 15-68");
    seam(pen, tone, "M-1-58M-1-47M-1-36M-2-25", 3.2);
    arm(pen, tone, "M-17-77-24-32-21 8", "loose");
    pen.blank("M-29-82Q-22-94-9-88L-10-78Z");
    pen.line("M-28-81V-73M-24-81V-72M-20-80V-71M-16-79V-71M-12-78V-71");
  });
}

export function sentry(pen: Pen): void {
  const tone = pick(pen, "pale", "grey");
  const pike: Thing = () => {
    timber(pen, "M0-90V182", 5);
    inked(pen, "M0-118L6-98 2-92Q12-90 18-98Q24-82 18-68Q12-78 2-76H-2L-14-84-2-90-6-98Z");
  };
  pen.floor(140, 84);
  pen.bare(() => pen.solid("M-66 138V-116L-12-152 42-116V138Z", 4));
  pen.hollow("M-54 138V-96Q-50-128-12-130Q26-128 30-96V138Z");
  inked(pen, "M-76-114L-12-160 52-114 48-108-12-150-72-108Z");
  pen.at({ y: 10, scale: 0.94 }, () => {
    gesture(pen, tone, ["M16-78 32-38 60-42", "fist", pike]);
    leg(pen, "black", "M9-4 11 64 9 126");
    leg(pen, "black", "M-8-4-9 66-11 127", { toe: -0.8 });
    head(pen, NECK, { face: pick(pen, "plain", "turned"), beard: "moustache", hat: "shako" });
    coat(pen, tone, "long");
    cloth(pen, "black", "M-8-101L12-96 17-60H8Z");
    cloth(pen, "white", "M20-88L25-80-18-26-23-34Z");
    cloth(pen, "white", "M-16-93L-8-95 25-34 19-28Z");
    inked(pen, "M-24-30Q0-24 24-30V-20Q0-14-24-20Z");
    pen.blank([...box(6, -28, 10, 11), ...oval(5, -58, 4, 5)]);
    arm(pen, tone, "M-17-77-25-32-22 8", "fist");
  });
}
