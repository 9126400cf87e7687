/** Traits of trees and creepers. */

import { lines, placed, times } from "../../figure/pen/path.ts";
import { along, oval, repeated, ribbon, spots } from "../../figure/pen/shapes.ts";
import { LEAF, scalloped } from "../parts.ts";
import type { Trait } from "./trait.ts";

const rings: Trait = {
  behind(easel) {
    easel.body(scalloped(oval(2, -40, 101), 44), "brown", 1);
    const pen = easel.body(oval(2, -40, 97), "orange", 0.4);
    pen.line(times(5, (ring) => oval(2 + (ring % 2), -40, 90 - ring * 7.5)).flat(), 1.4);
    pen.cut("M-94-22L-60-30M84-92L54-74M92-4L66-16M-56-118L-40-96", 3.4);
  },
};

const shoots: Trait = {
  collar(easel) {
    const rods = "M84 62Q66 20 78-50M88 60Q86 0 98-64M92 60Q102 20 110-30M96 64Q110 44 116 14";
    easel.body(
      lines(rods).map((rod) => ribbon(rod, (share) => 6 - share * 3.5)),
      "brown",
      0.9,
    );
    const buds = along(rods, 4).filter((_, index) => index % 4);
    easel.body(repeated(placed(LEAF, { scale: 0.5, turn: -25 }), buds), "green");
    const pen = easel.body(
      "M72 92Q80 78 74 66Q76 52 90 55Q106 54 105 68Q98 82 104 102Q86 102 72 92",
      "brown",
    );
    pen.cut("M82 64Q86 78 81 92M95 66Q91 80 95 96");
  },
};

const bark: Trait = {
  face(easel) {
    const rind =
      "M14-72L24-50 30-34 32-14 16-4 20 12 12 22 16 38 2 56 8 72 4 94 44 72Q38 44 47 8L54-30 52-72Z";
    const pen = easel.body(rind, "brown", 0.85);
    pen.cut(
      "M32-62Q42-40 38-18M46-52Q50-28 43-4M24-2Q26 16 20 28M42 8Q40 30 26 44M22 32Q18 48 11 56M18 60Q20 72 13 84M32 48Q28 62 31 76",
      3.2,
    );
    pen.line(lines(oval(32, 10, 5, 9), oval(32, 10, 1.5, 4)), 1.3);
    easel
      .body("M-50-10L-40-4-42 8-34 20-38 36Q-48 20-50-10", "brown", 0.85)
      .cut("M-46 0Q-45 14-39 26");
  },
};

const leaves: Trait = {
  head(easel) {
    for (const [stem, turn] of [
      ["M-50 14Q-60-30-40-72", -125],
      ["M54 20Q66-30 46-72", 125],
      ["M-50-6Q-54-50-20-64", -75],
      ["M52 0Q58-50 22-64", 75],
    ] as const) {
      const places = along(stem, 4).map((place) => ({
        ...place,
        turn: (place.turn ?? 0) + turn + easel.chance() * 30 - 15,
      }));
      easel
        .body(repeated(LEAF, places), "green", 0.85)
        .fine(repeated("M0 0H26M8 0L14-5M8 0L14 5M15 0L20-4M15 0L20 4", places));
    }
  },
};

const roots: Trait = {
  margin(easel) {
    const strands =
      "M-22 150C-20 176-54 176-70 204M-6 158C-12 180-26 184-26 206M10 156C20 176 2 188 10 207" +
      "M26 150C30 178 52 176 54 205M42 146C54 172 84 172 98 202";
    easel.piping(
      "M-46 180Q-70 176-90 196M-18 184Q-40 192-46 206M12 182Q30 190 30 206M70 172Q100 168 122 196M48 184Q70 190 74 206",
      "brown",
      2.6,
    );
    easel.body(
      lines(strands).map((root) => ribbon(root, (share) => 12 - share * 11)),
      "orange",
      0.4,
    );
    easel.pen().black(repeated(oval(0, 0, 7, 4.5), spots("M-22 149-6 157 10 155 26 149 42 145")));
  },
};

const tendrils: Trait = {
  front(easel) {
    const curl = "M0 4C-3-12 9-24 8-38C7-54-12-52-11-40C-10-32 0-33-1-40";
    const curls = [
      { x: 55, y: 146, turn: -66, scale: 0.85 },
      { x: 56, y: 130, turn: -36 },
      { x: 65, y: 126, turn: -4, scale: 1.15 },
      { x: 75, y: 127, turn: 16, wide: -1, scale: 1.2 },
      { x: 82, y: 133, turn: 30, wide: -1, scale: 0.6 },
    ];
    const fingers = repeated(curl, curls);
    const pen = easel.body(
      "M51 128Q68 120 86 131Q86 148 76 158L72 178H48L54 156Q48 144 51 128",
      "green",
      0.3,
    );
    pen.fine("M60 130L62 148M69 128V148M78 131L75 148");
    easel.piping(fingers, "pitch", 5.6);
    easel.streak(fingers, "green", 4.2);
    easel.streak(fingers, "ivory", 1.2, 0.6);
  },
};

export const WOOD = { rings, shoots, bark, leaves, roots, tendrils };
