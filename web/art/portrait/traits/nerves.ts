/** Traits of fright, and of ways of bearing it. */

import { lines, placed } from "../../figure/pen/path.ts";
import { arc, oval, rays, repeated, spiral, spots } from "../../figure/pen/shapes.ts";
import { bare, EYES, MOUTH } from "../face.ts";
import { eyeball, fist, PROFILE, scalloped } from "../parts.ts";
import type { Trait } from "./trait.ts";

const glance: Trait = {
  behind(easel) {
    const place = { x: 64, y: 2, wide: -1, scale: 0.82 };
    const pen = easel.body(placed(PROFILE, place), "accent", 0.35);
    pen.at(place, () => {
      pen.cut("M-44-36Q-32-42-20-36M-46 27L-34 29M-50 10L-43 7", 2.6);
      pen.line(PROFILE, 1.8);
    });
    eyeball(
      easel,
      placed("M-40-23Q-30-33-18-23Q-30-15-40-23", place),
      placed(oval(-33, -24, 4.5), place),
      "pitch",
    );
  },
};

const wool: Trait = {
  coat(easel) {
    const pen = easel.pen("white");
    pen.solid(scalloped("M-30 78Q-46 120-36 176L-112 140Q-124 62-62 62Z", 20), 6);
    pen.solid(scalloped("M44 66Q70 46 100 62Q126 90 112 140L40 176Q56 120 44 66", 21), 6);
    const curls = spots(
      "M-52 84-76 76-100 96-54 116-56 148-84 136 64 76 88 72 102 96 76 100 62 126 90 124 66 150",
    );
    pen.line(repeated(spiral(0, 0, 6, 1.3), curls), 1);
  },
};

const ears: Trait = {
  head(easel) {
    for (const place of [
      { x: 50, y: -12 },
      { x: -50, y: -12, wide: -1 },
    ]) {
      const pen = easel.body(
        placed("M0-10C8-46 44-40 38-6C34 12 22 16 18 28Q6 38-1 18Z", place),
        "pink",
        0.45,
      );
      pen.at(place, () => {
        pen.cut("M6-12C14-36 36-28 29-4Q24 8 16 14", 2.6);
        pen.black("M4-2Q14-14 19-4Q16 8 6 12Q10 4 4-2");
      });
      easel.piping(
        placed(lines(arc(18, -8, 30, 34, -40, 40), arc(18, -8, 40, 46, -34, 34)), place),
        "accent",
        2.4,
      );
    }
  },
};

const blinkers: Trait = {
  face(easel, face) {
    bare(
      easel,
      face,
      EYES.flatMap((place) => placed(oval(1, -1, 14, 8), place)),
    );
    const pen = easel.pen();
    pen.at(EYES, () => {
      pen.cut("M-12 1Q0 11 14 1", 3);
      pen.line("M-6 5L-7 10M0 6V11M6 5L8 10M11 3L14 7M-10-3Q1-9 13-3", 0.9);
    });
  },
  head(easel) {
    easel.piping("M-50-48Q-6-56 42-48", "accent", 5);
    const flaps = "M-46-50L-70-46Q-78-22-68-2L-47-6ZM35-50L60-46Q68-22 58-2L35-6Z";
    easel
      .body(flaps, "accent", 1)
      .glint("M-52-43L-65-41Q-71-22-64-9L-52-11ZM41-43L55-41Q61-22 54-9L41-11Z", 0.8);
  },
};

const staring: Trait = {
  face(easel) {
    for (const { x = 0, y = 0 } of EYES) {
      easel.paint(oval(x, y + 2, 19, 20), "accent", 0.55);
      eyeball(easel, oval(x, y, 14), oval(x, y, 4), "pitch");
      easel.streak(rays(x, y, 10, 13, 9), "red", 0.7);
    }
  },
};

const smile: Trait = {
  skin(easel) {
    easel.paint(lines(oval(-38, 7, 10, 11), oval(24, 7, 13, 12)), "red", 0.6);
  },
  face(easel, face) {
    bare(easel, face, placed(oval(1, 2, 21, 9), MOUTH));
    easel
      .body(placed("M-13-2Q-6-4-1-1Q6-4 15-2Q1 14-13-2", MOUTH), "red")
      .cut(placed("M-17-6Q0 10 19-6", MOUTH), 2);
  },
  collar(easel) {
    const pen = easel.body(
      "M6 88C-34 52-40 116 6 94L-10 126 2 122 8 98 20 126 30 120 12 94C56 114 54 52 10 88Z",
      "pink",
      0.9,
    );
    pen.fine("M2 90L-18 82M2 92L-18 96M14 90L34 82M14 92L34 96");
    easel.body(oval(8, 91, 7), "pink", 1);
  },
};

const laughter: Trait = {
  face(easel) {
    const mouth = placed("M-18-4Q0-3 22-5C15 20-12 20-18-4", MOUTH);
    easel.paint(mouth, "pitch");
    easel.paint(placed("M-15-3Q0-2 19-4L16 1Q0 4-13 1Z", MOUTH), "ivory");
    easel.pen().line(lines(mouth, "M-28 17Q-35 24-32 33M10 15Q19 23 14 34"), 1.2);
  },
  margin(easel) {
    const peals = [
      { x: -92, y: -96, turn: -24, scale: 1.25 },
      { x: 96, y: -92, turn: 22, scale: 1.1 },
      { x: 100, y: 62, turn: -12 },
    ];
    easel.piping(
      repeated("M-17-10V10M-17 0H-5M-5-10V10M2 10L10-10 18 10M5 4H15", peals),
      "accent",
      4,
    );
  },
};

const patted: Trait = {
  margin(easel) {
    const pen = easel.pen("pink");
    pen.rod("M-14-160Q-48-156-62-132", 20, 15);
    pen.solid("M-28-178H40Q54-156 50-140H-32Z", 6);
    pen.rod(
      "M40-152Q54-134 54-112M20-150Q30-126 28-98M-2-150Q2-124 0-94M-22-150Q-26-128-28-102",
      21,
      16,
    );
    pen.fine(
      repeated("M-4-4Q0-7 4-4V3Q0 6-4 3ZM-5-22H5M-5-25H5", spots("M54-116 28-102 0-98-28-106")),
    );
    const cuff = easel.body("M-38-188H50L48-166Q6-156-36-166Z", "accent", 0.85);
    cuff.blank(scalloped("M48-168Q6-158-36-168", 9));
  },
};

const knuckles: Trait = {
  front(easel) {
    easel.body("M46 152L52 76 58 58 62 77 56 152Z", "accent", 1).black("M55 66L58 58 60 67Z");
    const pen = easel.pen();
    pen.at({ x: 66, y: 116 }, () => fist(pen));
    easel.piping("M30 98L22 92M28 114H18M31 130L22 136M84 86L90 78M96 100L104 96", "accent", 2.6);
  },
};

const hush: Trait = {
  front(easel) {
    easel.pen("black").solid("M-54 128H-12L-16 180H-72Z", 12);
    const pen = easel.pen("pink");
    pen.at({ x: -28, y: 76, wide: -1, scale: 0.85 }, () => {
      pen.rod("M-14-12Q-18-40-19-70", 14, 11);
      fist(pen);
      pen.fine("M-22-42H-13M-22-62Q-19-58-15-62");
    });
  },
};

const shards: Trait = {
  margin(easel) {
    const pieces = [
      { x: -116, y: 180, turn: -20, scale: 1.4 },
      { x: -58, y: 186, turn: 150, scale: 1.1 },
      { x: 10, y: 174, turn: 20, scale: 1.4 },
      { x: -126, y: 126, turn: 250 },
      { x: -122, y: 40, turn: 300, scale: 1.1 },
    ];
    easel.body(repeated("M-22-6Q0-22 22-8L10 2 8 12-2 20-6 6Z", pieces), "ivory", 1);
    easel.paint(repeated("M-21-6Q0-21 21-8L12-1Q0-7-12 1ZM1 2L5 7 0 12-3 6Z", pieces), "blue");
    easel.streak(repeated("M-12-6L-6-10-3-6 2-11 6-6 11-8", pieces), "ivory", 1.2);
  },
};

const tallies: Trait = {
  margin(easel) {
    const fours = spots("M-128-168-86-170-130-130 128-168 86-170 130-130 128 188 86 190");
    easel.piping(repeated("M-13-14L-14 14M-4-15V13M5-13L4 15M13-15L14 13", fours), "accent", 4);
  },
};

export const NERVES = {
  glance,
  wool,
  ears,
  blinkers,
  staring,
  smile,
  laughter,
  patted,
  knuckles,
  hush,
  shards,
  tallies,
};
