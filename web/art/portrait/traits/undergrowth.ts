/** Traits of moss, moths and flowers. */

import { lines, placed } from "../../figure/pen/path.ts";
import {
  along,
  around,
  circles,
  oval,
  rays,
  repeated,
  ribbon,
  spots,
} from "../../figure/pen/shapes.ts";
import { EYES } from "../face.ts";
import { COAT, DROP, eyeball, fist, flow, scalloped } from "../parts.ts";
import type { Trait } from "./trait.ts";

const damp: Trait = {
  skin(easel, face) {
    easel.paint(face.outline, "blue", 0.38);
    easel.streak("M-38-8Q-41 6-35 18M8-8Q4 2 9 14M-10-56V-42", "ivory", 2, 0.8);
  },
  front(easel) {
    const drops = spots("M-72-36-66-6-80-14-58 24 74-34 68 2 66 36 -30 60 20 6-40 84");
    easel.body(repeated(DROP, drops), "blue").glint(repeated("M-3 3Q-3 6-1 7", drops), 1.4);
  },
};

const wings: Trait = {
  behind(easel) {
    for (const wide of [1, -1]) {
      const wing = (shape: string) => placed(shape, { wide, x: 3 });
      const pen = easel.body(
        wing("M30 90Q50 10 112-22Q126 30 108 56Q118 84 96 110Z"),
        "silver",
        0.7,
      );
      pen.fine(flow(wing("M34 86Q56 16 110-16M36 90L104 92"), 7));
      pen.stipple(wing("M80 0L112-22Q126 30 108 56L96 90Z"), 0.07);
      eyeball(easel, oval(3 + 95 * wide, 20, 13), oval(3 + 95 * wide, 20, 7), "accent");
    }
  },
  skin(easel) {
    easel.streak(repeated("M0 0L1 2", along("M-44-6L-28 0M-42 2L-30 7", 4)), "silver", 3);
  },
};

const feelers: Trait = {
  head(easel) {
    for (const shaft of ["M-28-44Q-32-104-76-122", "M12-44Q20-108 72-124"]) {
      const plume = lines(shaft).flatMap((line) => [line.slice(Math.floor(line.length / 4))]);
      const vane = plume.map((line) => ribbon(line, (share) => 2 + 27 * Math.sin(share * Math.PI)));
      const pen = easel.body(vane, "accent", 0.5);
      pen.line(
        along(plume, 17).flatMap((place, index) =>
          placed("M6-14L0 0 6 14", { ...place, scale: Math.sin((index / 17) * Math.PI) }),
        ),
        0.9,
      );
      pen.line(shaft, 2.4);
    }
  },
};

const pupils: Trait = {
  face(easel) {
    for (const { x = 0, y = 0 } of EYES) {
      easel.paint(oval(x, y, 17, 15), "yellow", 0.9);
      easel.paint(oval(x, y, 14, 12), "pitch");
      easel.paint(lines(oval(x - 5, y - 4, 3), oval(x + 5, y + 5, 1.2)), "ivory");
      easel.pen().line(oval(x, y, 17, 15), 1.3);
    }
  },
};

const moss: Trait = {
  head(easel) {
    const cushion = scalloped("M-34 28Q-12 40 14 28Q22 50 0 62Q-34 68-34 28", 17);
    const pen = easel.body(cushion, "green", 0.9);
    pen.stipple(cushion, 0.14);
    const breath = lines(scalloped(oval(-45, 30, 6, 5), 6), scalloped(oval(-68, 24, 13, 9), 8));
    easel.body(breath, "green", 0.6).stipple(breath, 0.08);
  },
};

const velvet: Trait = {
  coat(easel) {
    easel.paint(COAT, "green", 0.45);
    const nap = along("M-112 112Q-100 92-78 90Q-44 82-30 70M46 64Q58 80 82 85Q106 90 114 108", 12);
    easel.streak(repeated("M0 3L-2-6M2 3L4-7", nap), "green", 1.8);
  },
  margin(easel) {
    const steps = [
      { x: -128, y: -112, turn: 16 },
      { x: -122, y: -160, turn: 40 },
      { x: -76, y: -166, turn: 62 },
    ];
    const sole = lines(scalloped("M-7 6C-16-28 14-30 8 6Z", 13), scalloped(oval(0, 18, 6), 7));
    const prints = repeated(sole, steps);
    easel.body(prints, "green", 0.95).stipple(prints, 0.1);
  },
};

const blossom: Trait = {
  front(easel) {
    easel.piping("M38 94Q50 74 56 58M38 94Q34 112 26 126", "green", 2.4);
    easel.body(
      repeated(DROP, [
        { x: 57, y: 54, turn: 20 },
        { x: 25, y: 128, turn: 200 },
      ]),
      "accent",
    );
    const petals = around(38, 94, 3, 6);
    const pen = easel.body(
      repeated("M0 0C-16-14-10-24 0-25C10-24 16-14 0 0", petals),
      "accent",
      0.85,
    );
    pen.glint(rays(38, 94, 9, 20, 6), 1.2);
    easel.body(circles(38, 94, 6), "yellow", 1);
  },
};

const ink: Trait = {
  margin(easel) {
    const blot = lines(
      scalloped(oval(-122, 186, 18, 14), 7),
      oval(-92, 201, 5),
      oval(-142, 162, 4),
    );
    easel.piping("M-112 152C-150 130-140 96-126 108C-116 120-142 150-124 176", "green", 4);
    easel.paint(blot, "green");
    const pen = easel.pen();
    const hand = { x: -66, y: 164, turn: -96, wide: -1, scale: 0.72 };
    pen.at(hand, () => {
      pen.rod("M-14-12Q-18-40-19-66", 15, 12);
      fist(pen);
    });
    easel.body(placed(oval(-19, -58, 7, 12), hand), "green", 1);
  },
};

const nectar: Trait = {
  front(easel) {
    easel.piping(rays(-6, 94, 19, 26, 12), "yellow", 2);
    easel.body(placed(DROP, { x: -6, y: 88, scale: 2.1 }), "yellow", 1);
    easel.streak("M-13 94Q-14 101-8 104", "ivory", 2.6);
    easel.body("M-40 108C-56 92-36 88-40 108C-26 90-20 106-40 108", "white");
    easel
      .body(oval(-40, 113, 10, 6), "yellow", 1)
      .line("M-44 108V118M-38 108V118M-31 112V114", 2.6);
  },
};

export const UNDERGROWTH = { damp, wings, feelers, pupils, moss, velvet, blossom, ink, nectar };
