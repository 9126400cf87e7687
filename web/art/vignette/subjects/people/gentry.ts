/** People of consequence. */

import { studs } from "../../../figure/pen/marks.ts";
import type { Pen } from "../../../figure/pen/pen.ts";
import { oval, repeated, rungs, spots } from "../../../figure/pen/shapes.ts";
import { eitherWay, pick } from "./parts/choices.ts";
import { cloth, inked, seam } from "./parts/cloth.ts";
import { coat, NECK, trousers } from "./parts/dress.ts";
import { head } from "./parts/heads.ts";
import { arm, gesture, PUFFED } from "./parts/limbs.ts";
import { brolly, cane } from "./parts/things.ts";

export function lady(pen: Pen): void {
  const tone = pick(pen, "pale", "striped", "black");
  const trim = tone === "black" ? "pale" : "black";
  pen.floor(140, 96, -6);
  eitherWay(pen, () => {
    gesture(pen, tone, ["M14-72 30-36 56-22", "fist", () => brolly(pen, 156)], PUFFED);
    cloth(
      pen,
      tone,
      "M-8-34C-44-16-22 50-44 96Q-62 126-98 136Q-70 146-48 139Q-26 147-6 140Q20 145 44 136C22 90 28 0 12-32Z",
      "M-14-14Q-18 80-64 136M-4 20Q-8 90-34 138M8 40Q6 100-4 138M16 70Q18 110 26 138",
    );
    cloth(pen, trim, "M-44 96Q-6 116 32 98L35 110Q-10 128-53 108Z");
    head(
      pen,
      { x: 6, y: -110, scale: 0.92, turn: -6 },
      { face: pick(pen, "soft", "oval"), hair: "bun" },
    );
    cloth(
      pen,
      tone,
      "M-1-90Q-15-84-18-74Q-14-52-8-32L12-28C34-46 32-66 18-78L10-88Z",
      "M4-56L4-34",
    );
    cloth(
      pen,
      "white",
      "M-1-97L10-94 11-86Q22-80 25-68L21-70 21-62 16-68 13-63 11-72 6-72Z",
      "M0-90L10-87",
    );
    cloth(pen, trim, "M-10-39L16-35 12-24-11-30Z");
    arm(pen, tone, pick(pen, "M-10-72-26-36-20 2", "M-10-72-14-34 10-56"), "loose", PUFFED);
    pen.at({ x: 4, y: -122, turn: -9 }, () => {
      inked(pen, "M-54 4Q-40-8-22-9L-19-24Q2-30 21-23L24-9Q44-10 56-2Q30 5 4 1Q-26 2-54 4Z");
      cloth(
        pen,
        "white",
        "M12-12C14-42-34-42-52-22Q-64-10-60 6L-54-6-50-2-47-13-40-9-36-19-28-13-24-21-14-13-10-19 0-10Z",
      );
      pen.fine("M10-14Q-14-42-54-14M-2-24L-4-32M-12-27L-18-33M-24-27L-32-30M-36-24L-44-24");
      pen.at(spots("M14-13 25-11"), () => {
        pen.ball(0, 0, 6.5);
        pen.fine("M-3 1Q0-5 3 0Q1 3-1 0");
      });
    });
  });
}

export function gentleman(pen: Pen): void {
  const tone = pick(pen, "black", "black", "grey");
  pen.floor(140, 70);
  eitherWay(pen, () => {
    gesture(pen, tone, ["M16-78 32-38 58-18", "fist", () => cane(pen, 152, 18)]);
    trousers(pen, pick(pen, "striped", "checked"), pen.chance() < 0.3);
    head(
      pen,
      { ...NECK, turn: -6 },
      {
        face: pick(pen, "plain", "turned"),
        beard: pick(pen, "moustache", "whiskers", "full"),
        hoary: pen.chance() < 0.5,
        hat: "topper",
      },
    );
    coat(pen, tone, "frock");
    pen.blank(oval(22, -72, 3.5));
    gesture(pen, tone, pick(pen, ["M-17-77-24-32 6-54", "fist"], ["M-17-77-42-38-22-14", "fist"]));
  });
}

export function judge(pen: Pen): void {
  const tone = pick(pen, "black", "grey");
  pen.floor(140, 112, 0);
  pen.bare(() => pen.solid("M-54 20V-124Q-30-128-22-144Q0-164 22-144Q30-128 54-124V20Z", 4));
  pen.hollow("M-46 20V-117Q-24-121-16-138Q0-152 16-138Q24-121 46-117V20Z");
  pen.both(() => pen.ball(54, -131, 7));
  cloth(
    pen,
    tone,
    "M-12-76Q-46-70-54-40L-66 26H66L54-40Q46-70 12-76Z",
    "M-34-44L-38 10M34-44L38 10",
  );
  cloth(pen, "white", "M-12-76Q-42-72-50-44Q-30-30-14-32L-12 24H12L14-32Q30-30 50-44Q42-72 12-76Z");
  pen.black(repeated("M0-3L2 3H-2Z", spots("M-40-48-30-40 30-40 40-48-6-20 6-8-6 4")));
  head(pen, { x: -3, y: -96, scale: 1.15 }, { face: "turned", hair: "bald", hoary: true });
  pen.both(() => {
    cloth(pen, "white", "M0-124Q24-124 27-98L33-46Q24-38 14-46L15-98Q13-111 0-110Z");
    pen.line(rungs("M15-104L15-50M25-108L32-50", 11, 2.5), 0.9);
    pen.fine("M4-123L3-111M11-122L8-110M18-118L12-107");
    pen.blank("M0-70H5L9-46H1Z");
  });
  arm(pen, tone, "M-46-34-66 10-30 16", "loose", [24, 26, 26, 16]);
  gesture(pen, tone, ["M46-34 76 4 84-36", pick(pen, "pointing", "loose")], [24, 26, 24, 15]);
  pen.solid("M-94 34H94V140H-94Z", 8);
  pen.bare(() => pen.slab("M-104 24H104V35H-104ZM-100 128H100V140H-100Z", 2, 3));
  pen.at(spots("M-60 0 0 0 60 0"), () => {
    pen.line("M-23 48H23V116H-23Z");
    pen.hatch("M-18 53H18V111H-18Z", 2.4, 90);
    pen.black("M-23 48H23L19 52H-19V112L-23 116Z");
  });
  studs(pen, "M-90 41H90", 13, 1.8);
  inked(pen, "M-92 24V14L-88 10H-80L-76 14V24Z");
  pen.blank("M-84 10Q-104-14-102-36Q-86-20-84 10Z");
}

export function veiled(pen: Pen): void {
  const [dress, veil] = pick(pen, ["black", "white"], ["black", "pale"], ["pale", "black"]);
  pen.floor(140, 84, 0);
  eitherWay(pen, () => {
    cloth(
      pen,
      dress,
      "M-18-80L-16-30Q-36 40-58 136Q-36 144-20 138Q0 145 18 138Q36 143 52 135Q34 40 18-30L22-80Z",
      "M-10 0Q-20 70-32 136M2 10L-2 138M14 10Q22 80 30 136",
    );
    arm(pen, dress, "M20-70 32-30 14-8", "loose", PUFFED);
    arm(pen, dress, "M-16-70-26-28-4-8", "loose", PUFFED);
    cloth(
      pen,
      veil,
      "M2-142C20-142 21-124 20-116L24-106 21-96Q34-84 36-60L44-10Q34-2 28-18Q22-30 14-28Q4-40-6-32Q-16-30-22-10Q-24 50-36 108Q-48 100-56 114Q-68 106-80 112Q-46 30-38-60Q-34-86-20-98C-22-120-18-142 2-142Z",
      "M-10-124Q-12-96-24-70Q-36 20-64 106M-28-30Q-34 40-50 104M-4-94Q-14-70-16-30M6-90Q2-60 4-38M16-90Q26-64 28-22",
    );
    seam(pen, veil, "M42-18Q32-12 28-27Q22-37 14-35Q4-47-8-39Q-20-36-27-12Q-29 50-39 99", 0.7);
    if (veil !== "black") {
      pen.hatch("M-4-122Q8-128 18-121L19-104Q16-92 8-92Q-6-100-4-122Z", 2.2, 85);
      pen.line("M-1-115Q3-112 7-115M12-115Q15-112 18-115M6-100H13", 1.5);
    }
    studs(pen, "M-17-128Q0-138 19-131", 7, 3);
  });
}
