/** Traits of statues, pictures and texts. */

import { WALKER, write } from "../../figure/pen/marks.ts";
import { lines, placed } from "../../figure/pen/path.ts";
import {
  along,
  box,
  oval,
  rays,
  repeated,
  ribbon,
  scaled,
  spiral,
  spots,
  symmetric,
  toothed,
} from "../../figure/pen/shapes.ts";
import { hatching } from "../../figure/pen/tone.ts";
import { EYES } from "../face.ts";
import { COAT, DROP, dashed, eyeball, flow, PROFILE, sable } from "../parts.ts";
import type { Trait } from "./trait.ts";

const gilt: Trait = {
  behind(easel) {
    easel.body(toothed(2, -36, 22, 112, 78), "yellow", 0.55).fine(rays(2, -36, 60, 108, 22));
  },
  skin(easel, face) {
    easel.paint(face.outline, "yellow", 0.55);
    easel.paint(lines(toothed(-38, 2, 4, 11, 2.4), toothed(14, 6, 4, 7, 1.8)), "ivory");
  },
};

const profile: Trait = {
  behind(easel) {
    const place = { x: -58, y: -8, scale: 0.92 };
    const pen = easel.body(placed(PROFILE, place), "red", 0.55);
    pen.at(place, () => {
      pen.cut("M-44-36Q-28-44-12-34M-46 27L-34 28", 3);
      pen.line(PROFILE, 2);
    });
    eyeball(
      easel,
      placed("M-39-23Q-28-34-12-23Q-28-15-39-23", place),
      placed(oval(-27, -24, 4.5), place),
      "pitch",
    );
  },
};

const doubled: Trait = {
  behind(easel, face) {
    const place = { x: 62, y: -2 };
    const shoulder = placed("M-24 40V70L-60 100H70L44 72Q38 44 44 4Z", place);
    for (const part of [shoulder, placed(face.outline, place)]) {
      easel.paint(part, "paper");
      easel.paint(part, "accent", 0.22);
      easel.streak(part, "accent", 3);
    }
    const features =
      "M0-34Q18-44 34-32M2-22Q14-32 27-22Q14-16 2-22M-2 2Q4 8-4 12M-20 30H9M-10 39H0M-30-66Q20-56 50-40";
    easel.streak(placed(features, place), "accent", 2.4);
    easel.paint(placed(oval(15, -23, 4.5), place), "accent");
  },
};

const marble: Trait = {
  coat(easel) {
    const stone =
      "M-118 140C-116 112-106 96-78 90L-46 80-30 98-10 92 10 104 30 88 56 76 82 85C108 92 118 110 120 140L70 180H-70Z";
    easel.body(stone, "ivory", 1);
    const veins =
      "M-60 92Q-56 110-44 118Q-52 140-30 160M-44 118Q-14 120-6 150M60 84Q44 104 54 124Q50 150 36 164M50 108Q22 114 14 140M100 104Q76 114 84 144";
    easel.streak(veins, "silver", 9, 0.6);
    easel.streak(veins, "black", 0.9);
    const folds = flow("M-44 92Q4 134 56 86M-96 124Q10 230 96 100", 5);
    easel.paint(
      folds.map((fold) => ribbon(fold, (share) => 3.4 * Math.sin(share ** 2 * Math.PI))),
      "pitch",
      0.75,
    );
    easel.streak(
      hatching(lines("M82 85Q118 92 120 140L70 180Q96 130 82 85"), 2.4, -55),
      "pitch",
      0.6,
    );
  },
  skin(easel) {
    easel.streak(
      "M26 44Q32 32 22 24Q28 12 24 2M26 30Q36 24 40 10M-34 40Q-42 22-36 8",
      "silver",
      1.8,
    );
  },
};

const restored: Trait = {
  face(easel) {
    const jaw = easel.body(
      "M-52 6L-38 18-12 16 18 20 34 6 48 0Q56 60-8 80Q-58 62-52 6",
      "orange",
      0.4,
    );
    const curls = [
      ...along("M-47 24Q-42 68-8 72Q40 64 45 16", 11),
      ...along("M-34 42Q-6 72 30 28", 6),
    ];
    jaw.line(repeated(spiral(0, 0, 6.5, 1.5), curls), 1.2);
    jaw.cut("M-11 22Q-26 20-32 36M-11 22Q8 20 16 36M-21 32Q-10 29 2 32M-17 38Q-10 41-2 38", 3);
    easel
      .body("M-16-20Q-30-6-29 12Q-14 20 1 12L-7-18Z", "orange", 0.4)
      .hatch("M-10-18L-13 15 1 12-7-18Z", 1.6);
    easel.piping("M-42 7L-47 18M22 7L30 19M38-4L42 10M-21-14L-5-20", "accent", 3.2);
  },
};

const inlaid: Trait = {
  face(easel) {
    for (const place of EYES) {
      const almond = placed("M-16 2Q0-21 19-1L28-2 19 3Q2 18-16 2", place);
      easel.streak(almond, "blue", 6);
      eyeball(easel, almond, placed(oval(1, 0, 9), place), "blue");
      easel.paint(placed(oval(1, 0, 4), place), "pitch");
      easel.streak(placed("M-14-13Q4-24 25-12", place), "blue", 4);
    }
  },
};

const alleged: Trait = {
  coat(easel) {
    easel.streak(hatching(lines(COAT), 9, 0), "paper", 4.6, 0.85);
    easel.streak(dashed(COAT, 34), "accent", 2.6);
  },
  head(easel) {
    easel.streak(hatching(oval(4, -36, 96, 104), 9, 0), "paper", 2.6, 0.6);
  },
  margin(easel) {
    const comma = "M7 0C7-10-8-10-8 0Q-7 7 0 6Q0 13-6 17Q8 14 7 0";
    const opening = spots("M-134-158-112-158").map((place) => ({
      ...place,
      turn: 180,
      scale: 1.2,
    }));
    const closing = scaled(spots("M112-172 134-172"), 1.2);
    easel.paint(repeated(comma, [...opening, ...closing]), "accent");
  },
};

const lacuna: Trait = {
  front(easel) {
    const gap =
      "M-72-104L-48-116-30-106-8-112-2-90 6-74-10-62-14-46-34-52-52-42-60-62-76-74-68-88Z";
    easel.paint(gap, "paper");
    easel.streak(dashed(gap, 20), "accent", 3);
    easel.paint(
      placed(
        "M-12-2Q-8-5-4-4Q0-20 18-26Q6-14 5-3L22-5 13 0 22 5 5 3Q6 14 18 26Q0 20-4 4Q-10 4-15 0Z",
        { x: -38, y: -80, turn: 20, scale: 0.95 },
      ),
      "accent",
    );
  },
};

const jar: Trait = {
  front(easel) {
    easel.piping("M58 60Q40 76 42 170M61 64Q48 84 50 166", "blue", 4.4);
    easel.body(repeated(placed(DROP, { scale: 0.6 }), spots("M32 112 60 128 33 144")), "blue");
    const place = { x: 88, y: 62, turn: -92 };
    const pen = easel.body(
      placed(symmetric("M0-30H13L8-20C32-14 28 16 9 28L12 32H0"), place),
      "orange",
      0.8,
    );
    pen.at(place, () => {
      pen.line("M10-26Q30-30 22-8M-10-26Q-30-30-22-8", 3);
      pen.black("M-23-5H23V9H-22Z");
      pen.glint("M-19 6L-13-2-6 6 0-2 6 6 13-2 19 6", 1.4);
    });
  },
};

const colossus: Trait = {
  stature: 1.14,
  margin(easel) {
    const towers =
      "M-146 204V150L-138 136-130 150V178H-120V164H-102V204ZM146 204V140H141V132H131V140H126V176Q114 158 102 176V204Z";
    easel
      .body(towers, "orange", 0.5)
      .line("M-138 156V164M-111 172V180M136 148V156M136 168V176M114 184V192", 3);
    const crowd = [-88, -68, -50, 52, 72, 90].map((x) => ({
      x,
      y: 205,
      scale: 0.7,
      wide: -Math.sign(x),
    }));
    const pen = easel.pen();
    sable(pen, repeated(WALKER, crowd));
    pen.line("M-148 205H148", 2);
  },
};

const caption: Trait = {
  margin(easel) {
    easel.body(
      "M-80 146L-110 140-100 156-110 172-70 176ZM80 146L110 140 100 156 110 172 70 176Z",
      "accent",
    );
    const pen = easel.body("M-86 138Q0 158 86 138V168Q0 188-86 168Z", "accent", 0.15);
    write(pen, "M-72 156Q0 172 72 156", 17, "carved");
  },
};

const footnote: Trait = {
  margin(easel) {
    const numeral = placed("M-13-14Q-3-17 1-25H7V17Q7 21 15 21V25H-13V21Q-4 21-4 17V-12L-13-10Z", {
      x: 98,
      y: -112,
    });
    easel.streak(numeral, "paper", 8);
    easel.paint(numeral, "accent");
    easel.paint(box(-40, 187, 80, 21), "ivory");
    easel.streak("M-36 189H36M-35 196L-31 193V205", "accent", 2);
    write(easel.pen(), "M-20 200H34", 8, "penned");
  },
};

export const ANTIQUITY = {
  gilt,
  profile,
  doubled,
  marble,
  restored,
  inlaid,
  alleged,
  lacuna,
  jar,
  colossus,
  caption,
  footnote,
};
