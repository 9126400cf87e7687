/** The very young and the very old. */

import type { Pen } from "../../../figure/pen/pen.ts";
import { circles } from "../../../figure/pen/shapes.ts";
import { eitherWay, pick } from "./parts/choices.ts";
import { cloth, inked, seam } from "./parts/cloth.ts";
import { head } from "./parts/heads.ts";
import { arm, boot, type Gesture, gesture, leg, PUFFED } from "./parts/limbs.ts";
import { basket, cane, lamp, type Thing, taper } from "./parts/things.ts";

export function child(pen: Pen): void {
  const girl = pen.chance() < 0.5;
  const tone = pick(pen, "pale", "black", "striped");
  const sleeve = [15, 11, 11, 8] as const;
  const shin = { girth: [16, 11, 13, 7] as const };
  const hoop: Thing = () => pen.bare(() => pen.solid(circles(16, 50, 49, 45), 0));
  const doll: Thing = () => {
    pen.line("M0 0L4 18M12 20L18 34M6 44L4 60M14 44L17 59", 3);
    cloth(pen, "white", "M5 16H12L22 46H-2Z", "M9 24V44");
    pen.ball(13, 11, 6);
  };
  const far = pick<Gesture>(
    pen,
    ["M10-20 22 10 38 32", "fist", hoop],
    ["M10-20 20 12 34 36", "fist", doll],
    ["M10-20 26 8 50-2", "fist", pick(pen, lamp, taper)],
    ["M10-20 38-14 64-28", "pointing"],
  );
  pen.floor(140, 58);
  eitherWay(pen, () => {
    gesture(pen, tone, far, sleeve);
    leg(pen, "black", "M8 50 11 92 10 128", shin);
    leg(pen, "black", "M-8 50-8 93-13 130", shin);
    head(
      pen,
      { x: 2, y: -54, turn: pen.chance() * 16 - 10 },
      {
        face: pick(pen, "young", "young", "oval"),
        hair: girl ? "long" : "short",
        hat: pick(pen, undefined, girl ? undefined : "cap", "boater"),
      },
    );
    if (girl) {
      const frock = "M-6-33Q-18-28-18-14L-15 4Q-30 40-37 78Q0 92 35 78Q28 36 16 2Q20-24 6-32Z";
      cloth(pen, tone, frock, "M-14 14Q-22 50-25 80");
      const pinafore = "M-8-28L-2-14H10L11-28 16-22 17 0Q28 34 31 68Q8 78-16 70Q-14 30-8 0Z";
      cloth(pen, "white", pinafore, "M-8 0H17M0 4L-4 70M7 4L10 72M13 8L21 68M-15 63Q8 71 30 61");
    } else {
      const breeches = "M-18 30H19L23 84Q12 89 2 85L0 58-1 86Q-12 90-21 85Z";
      cloth(pen, "grey", breeches);
      const blouse = "M-6-33Q-19-28-20-14L-18 22-22 40Q0 47 22 39L18 22Q22-24 6-32Z";
      cloth(pen, tone, blouse, "M-18 22Q0 27 18 22M8-12L9 42");
      seam(pen, tone, "M12-2M13 8M13 17", 2.4);
      pen.blank("M-7-35L7-32 17-22 8-19 6-27 0-18-15-26Z");
      inked(pen, "M6-24L13-10 7-13 2-8Z");
    }
    arm(pen, tone, pick(pen, "M-11-17-17 14-13 40", "M-11-17-16 14 6 22"), "loose", sleeve);
  });
}

export function elder(pen: Pen): void {
  const tone = pick(pen, "black", "tweed", "grey", "pale");
  const legs = tone === "black" ? "pale" : "black";
  pen.floor(140, 76);
  eitherWay(pen, () => {
    gesture(pen, tone, ["M12-56 30-16 58-8", "fist", () => cane(pen, 144, 8)]);
    leg(pen, legs, "M-8 10 18 70 10 125");
    leg(pen, legs, "M-22 10-6 72-24 127");
    const hem = pick(pen, 44, 84);
    cloth(
      pen,
      tone,
      `M18-84C-16-98-42-62-42-16Q-46 20-50 ${hem}Q-16 ${hem + 12} 24 ${hem - 2}Q20 10 22-20Q34-46 32-68Z`,
      `M-30 0Q-34 20-35 ${hem}M-14 10L-16 ${hem + 4}M24-58Q10-20 14 ${hem}`,
    );
    seam(pen, tone, "M14-34M11-18M9-2", 3);
    cloth(pen, tone === "black" ? "striped" : "black", "M12-90Q4-82 8-74L20-66 19-34 29-36 34-70Z");
    head(
      pen,
      { x: 30, y: -98, turn: 4 + pen.chance() * 12 },
      {
        face: "old",
        hair: "bald",
        hoary: true,
        beard: pick(pen, "long", "long", "full", "whiskers"),
        hat: pick(pen, undefined, undefined, "slouch", "topper", "cap"),
      },
    );
    arm(
      pen,
      tone,
      pick(pen, "M-6-64-40-30-42 8", "M-6-64-8-18 30-6", "M-6-64-14-18 0 20"),
      "loose",
    );
  });
}

export function crone(pen: Pen): void {
  const [wrap, skirt] = pick(pen, ["black", "pale"], ["checked", "black"], ["black", "striped"]);
  pen.floor(140, 78);
  eitherWay(pen, () => {
    boot(pen, { x: 18, y: 128, scale: 0.9 });
    boot(pen, { x: -16, y: 129, scale: 0.9 });
    cloth(
      pen,
      skirt,
      "M-36-10Q-58 40-58 126L-44 130-36 125-18 132-4 126 14 130 36 124Q36 50 22-10Z",
      "M-34 30Q-44 80-42 126M-20 40L-20 128M-2 30Q2 80-2 124",
    );
    cloth(pen, "white", "M2 0H24Q38 50 39 100L24 106 8 102Q10 50 2 0Z", "M14 14Q22 60 22 102");
    const held = pick<Thing>(
      pen,
      () => cane(pen, 146, 6),
      () => cane(pen, 146, 6),
      lamp,
      basket,
    );
    gesture(pen, skirt, ["M8-40 28 0 60-6", "fist", held], PUFFED);
    head(pen, { x: 34, y: -70, turn: 8, scale: 0.96 }, { face: "old", hair: "bun", hoary: true });
    cloth(
      pen,
      wrap,
      "M52-82C46-106 6-108 4-78C-30-78-50-40-48 0L-44 52Q-4 34 22-4L26 22 36 16 32-16Q44-30 38-46Q26-56 32-72Q38-82 52-82Z",
      "M26-88Q14-66 30-44M6-74Q8-48 28-34M-14-62Q-14-30 20-16M-32-40Q-30-6-4 10M-40-4Q-38 18-28 30",
    );
    pen.line("M-44 52V61M-38 49V59M-32 46V55M-26 43V52M-20 39V48M-14 34V44M-8 30V39M-2 25V34", 0.9);
    arm(pen, wrap, "M-8-36 2-2 24-18", "fist", [22, 16, 14, 9]);
  });
}
