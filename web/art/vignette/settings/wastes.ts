/** Marsh, scree and sand. */

import { type Place, times } from "../../figure/pen/path.ts";
import type { Pen } from "../../figure/pen/pen.ts";
import { along, box, oval, repeated } from "../../figure/pen/shapes.ts";
import { bough } from "./growth.ts";
import { ACROSS, between, billowed, rough, streaks, strewn } from "./scatter.ts";
import { INK, type Stage } from "./stage.ts";
import { BIRD, ground, heavens, pebbles, stones } from "./terrain.ts";

function rushes(pen: Pen, place: Place, count: number): void {
  pen.at(place, () => {
    for (let stem = 0; stem < count; stem++) {
      const [x, height] = [between(pen.chance, -22, 22), Math.round(between(pen.chance, 70, 130))];
      pen.at({ x, turn: x / 3 + between(pen.chance, -5, 5), wide: stem % 2 ? 1 : -1 }, () => {
        if (stem % 3) return pen.cut(`M0 0C0-50 2 ${-height} 20 ${18 - height}`, 1.7);
        pen.line(`M0 0V${-height - 20}`, 0.9);
        pen.black(oval(0, -height, 2.6, 11));
      });
    }
  });
}

const HERON =
  "M-26-30Q-14-56 6-54Q12-58 5-66C0-78 10-84 16-78L34-73 15-72Q10-72 13-66C24-50 8-32-6-32Z";

export function reeds(stage: Stage): void {
  const { land, front, chance, empty } = stage;
  heavens(stage, "silver");
  land.draw((pen) => {
    const bank = billowed(chance, "M-160 62V44Q-80 40-50 56L60 58Q110 42 160 48V62Z", 9);
    pen.solid(bank, 0);
    pen.hatch(bank, 2.2, 80);
    bough(pen, { x: between(chance, 60, 84), y: 54, turn: -6, scale: 1.1 }, 4);
  }, "green");
  land.draw((pen) => {
    pen.solid(box(-160, 62, 320, 160), 0);
    pen.fine(streaks(chance, box(-150, 64, 300, 140), 4.4, 70, 0.5));
    pen.line(streaks(chance, box(58, 64, 28, 36), 2.6, 30, 0.6));
  }, "blue");
  land.draw((pen) => {
    const shore = empty
      ? "M-160 140Q-70 130-60 160Q-20 190 60 180Q90 140 160 144V220H-160Z"
      : "M-160 124Q0 100 160 120V170Q40 186-40 170L-160 186Z";
    pen.solid(rough(chance, shore, 12, 2), 4);
    rushes(pen, { x: -70, y: 84, scale: 0.4 }, 8);
    rushes(pen, { x: -122, y: 156, scale: 1.6 }, 15);
    rushes(pen, { x: 126, y: 160, scale: 1.25 }, 13);
    if (!empty) return;
    pen.at({ x: -6, y: 128, scale: 1.35 }, () => {
      pen.line("M-3-33L-5-16-3 0M2-34L10-20-2-16M10-79L-4-74", 1.3);
      pen.blank(HERON);
      pen.black("M-26-30Q-14-52 4-50Q2-36-26-30");
      pen.line([...oval(-3, 0, 12, 2.5), ...oval(-3, 1, 24, 5), ...oval(13, -76, 0.5)], 0.8);
    });
  }, "green");
  front.draw((pen) => rushes(pen, { x: 104, y: 204, scale: 0.45 }, 7));
}

export function rocks(stage: Stage): void {
  const { land, front, chance, empty } = stage;
  heavens(stage, "silver");
  land.draw((pen) => {
    const fell = rough(chance, "M-60 100L30 20 70 30 112-34 160-10V100Z", 14, 3);
    pen.solid(fell, 0);
    pen.hatch(fell, 2.8, -40);
    const cliff = "M-160-130L-118-122-104-66-84-52-78 0Q-20 70 70 100H-160Z";
    pen.solid(rough(chance, cliff, 13, 2.5), 7);
    pen.hatch("M-130-120L-118-122-104-66-84-52-78 0-104 10-108-58-126-52Z", 2, 80);
    pen.cut(rough(chance, "M-130-120L-124-20M-108-60L-104 10M-150-50L-106-60M-150 4L-84-8", 12, 3));
    pen.fine(repeated("M0 0L12 10", strewn(chance, 36, [-140, -70], [10, 80])));
  }, "silver");
  ground(stage, "white", 96);
  land.draw((pen) => {
    pebbles(pen, strewn(chance, 16, [-130, -20], [54, 100], [0.4, 0.8]));
    pebbles(pen, strewn(chance, 22, ACROSS, [98, 190], [0.4, 0.9]));
    stones(pen, [
      { x: 120, y: 124, scale: 4.2 },
      { x: -124, y: 144, scale: 3.4 },
    ]);
    pen.at({ x: 104, y: 150, turn: -12 }, () => pen.slab(box(-18, -20, 38, 22), 9, -6));
    if (!empty) return;
    const cairn = times(6, (tier) => ({
      x: 14 + between(chance, -7, 7),
      turn: between(chance, -12, 12),
      wide: tier % 2 ? -1.1 : 0.9,
      y: 144 - tier * (40 - tier * 3),
      scale: 4.2 - tier * 0.6,
    }));
    stones(pen, cairn);
  }, "silver");
  front.draw(
    (pen) => stones(pen, strewn(chance, 4, [-110, 110], [182, 194], [0.8, 1.3])),
    "silver",
  );
}

export function dunes(stage: Stage): void {
  const { sky, land, front, chance, empty } = stage;
  heavens(stage, "orange");
  const ridges: Place[] = [
    { x: between(chance, 40, 80), y: 0, scale: 0.8 },
    { x: between(chance, -100, -70), y: 14, scale: 1.1 },
    { x: between(chance, 90, 120), y: 76, scale: 1.2 },
  ];
  sky.rule(repeated(BIRD, strewn(chance, 2, [-60, 60], [-90, -50])), INK, 1);
  land.draw((pen) => {
    pen.at(ridges, () => {
      pen.solid("M-300 90Q-90 60 0 0Q70 56 240 80V240H-300Z", 0);
      const crest = "M0 0C-22 26 40 40 6 78";
      pen.hatch(`${crest}Q90 86 150 64Q54 40 0 0`, 2.4, 32);
      pen.cut(crest, 1.6);
    });
    const ripples = strewn(chance, 30, ACROSS, [112, 200], [0.6, 1.3]);
    pen.fine(repeated("M-20 0Q-10-4 0 0Q10 3 20-2", ripples));
    const prints = along("M-30 196C-60 150 10 140-14 100", 14);
    pen.line(
      repeated(
        "M-1 0H2",
        prints.map((at, step) => ({ ...at, x: (at.x ?? 0) + (step % 2) * 7 })),
      ),
      2.6,
    );
  }, "yellow");
  land.draw((pen) => {
    pen.at(empty ? { x: 34, y: 134, turn: 11, scale: 1.5 } : { x: -116, y: 124, turn: -9 }, () => {
      pen.solid("M-15 2L-12-100H12L15-3Q0-5-15 2", 7);
      pen.fine("M-8-3L-7-98M-1-4V-98M6-4L5-98");
      pen.solid("M-12-100L-21-110V-118H8L12-113 21-112 12-100Z", 4);
      pen.line("M-34 8Q-4-8 34-4M-21-110H14");
    });
  }, "white");
  front.draw((pen) =>
    pen.at({ x: 104, y: 188 }, () => {
      pen.cut("M0 0Q-4-18-20-26M1 0Q0-22-6-36M2 0Q6-20 16-30M3 0Q12-12 26-14", 1.2);
    }),
  );
}
