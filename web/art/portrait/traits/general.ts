/** Marks for a change that has no picture of its own. Each has a place to itself. */

import { placed } from "../../figure/pen/path.ts";
import { oval, repeated, rungs, spiral, spots, toothed } from "../../figure/pen/shapes.ts";
import { eyeball } from "../parts.ts";
import type { Trait } from "./trait.ts";

const stars: Trait = {
  front(easel) {
    easel.body(
      repeated(toothed(0, 0, 4, 15, 4.5), spots("M-92-72-102-30-78 0 96-66 104-22 84 14")),
      "accent",
      0.9,
    );
  },
};

const horns: Trait = {
  head(easel) {
    for (const wide of [1, -1]) {
      const place = { x: 3, wide };
      const pen = easel.body(
        placed("M26-78Q60-92 54-136C86-106 72-70 42-62Z", place),
        "accent",
        0.55,
      );
      pen.line(placed(rungs("M32-80Q54-92 56-116M48-65Q74-82 68-112", 6), place));
    }
  },
};

const thirdEye: Trait = {
  front(easel) {
    easel.paint(oval(-8, -54, 22, 15), "accent", 0.75);
    eyeball(easel, "M-26-54Q-8-72 10-54Q-8-38-26-54", oval(-8, -54, 7), "accent");
    easel.paint(oval(-8, -54, 3), "pitch");
  },
};

const veins: Trait = {
  face(easel) {
    easel.streak(
      "M24 76L20 52 26 32 18 12 22-8M26 32L38 16 36-4M20 52L6 44M18 12L6 2M-30 48L-38 22-34 0M-38 22L-46 6",
      "accent",
      3.2,
    );
  },
};

const whorl: Trait = {
  front(easel) {
    easel.body(oval(0, 130, 24), "accent", 0.9).glint(spiral(0, 130, 19, 2.5), 2.6);
  },
};

const crystals: Trait = {
  front(easel) {
    for (const place of [
      { x: 70, y: 92, turn: -22, scale: 0.8 },
      { x: 88, y: 98, turn: 30, scale: 0.75 },
      { x: 78, y: 98, turn: 4 },
    ]) {
      easel
        .body(placed("M-6 0L-9-46 0-60 9-46 6 0Z", place), "accent", 0.6)
        .line(placed("M0-60L2-44V0M-9-46L2-44 9-46", place));
    }
  },
};

export const GENERAL = [stars, horns, thirdEye, veins, whorl, crystals];
