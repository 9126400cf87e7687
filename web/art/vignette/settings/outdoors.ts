/** Woods, wet ground and hillsides. */

import { sprig } from "../../figure/pen/marks.ts";
import { type Line, lines, type Place, times } from "../../figure/pen/path.ts";
import type { Pen } from "../../figure/pen/pen.ts";
import { along, box, oval, repeated, spots, toothed } from "../../figure/pen/shapes.ts";
import {
  BIRD,
  billowed,
  bough,
  fern,
  fir,
  ground,
  heavens,
  leafage,
  stones,
  thicket,
  trunk,
  turf,
} from "./growth.ts";
import { ACROSS, between, rough, streaks, strewn } from "./scatter.ts";
import { INK, PLATE, type Stage } from "./stage.ts";

const TRACK = "M-50 216C-70 160 50 140 14 112Q0 102 22 94H30Q18 102 36 112C84 146 20 170 56 216Z";

export function grass(stage: Stage): void {
  const { land, chance, empty } = stage;
  heavens(stage);
  land.draw((pen) => {
    const wood = billowed(chance, "M-160 100V50Q-90 34-40 66Q40 80 90 52L160 40V100Z", 13);
    pen.solid(wood, 0);
    pen.hatch(wood, 3, -60);
  }, "green");
  ground(stage, "green");
  land.draw((pen) => {
    pen.blank(TRACK);
    pen.line(repeated(BIRD, strewn(chance, 4, [10, 100], [-110, -60], [0.7, 1.1])), 0.9);
    trunk(pen, "M-132 134C-116 90-132-20-116-150", "M-104 136C-114 90-116-20-108-150", 2);
    pen.cut(repeated("M-5 0L4 1", along("M-119 110Q-124-10-114-100", 11)), 2.4);
    bough(pen, { x: -116, y: -60, turn: 40, scale: 1.1 }, 3);
  });
  land.draw((pen) => {
    thicket(pen, "M-30-176-74-146-128-122", 44);
    thicket(pen, "M134 96", 30);
    if (!empty) return;
    pen.at({ x: between(chance, 50, 66), y: 104 }, () => {
      thicket(pen, "M0-112-28-84 28-80", 33);
      bough(pen, { scale: 1.15 }, 3);
      pen.hatch(oval(12, 2, 38, 5), 2, 0);
    });
  }, "green");
  turf(stage);
  const daisies = strewn(chance, 9, ACROSS, [150, 195], [0.7, 1.1]);
  land.draw((pen) => pen.solid(repeated(toothed(0, 0, 6, 4.5, 2), daisies), 0), "yellow");
}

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

/** Trunks that stand far back in the shade. */
function farTrunks(stage: Stage, count: number, width: number): void {
  const { land, chance } = stage;
  const shapes = times(count, (index) => {
    const x = -130 + (260 * (index + chance() * 0.7)) / count;
    const bole = "M-8 0Q-4-10-4-40L-3-300H3L4-40Q4-10 8 0Z";
    const place = { x, y: 106, turn: between(chance, -3, 3), wide: width * (0.5 + chance()) };
    return rough(chance, repeated(bole, [place]), 24, 1);
  });
  land.draw((pen) => {
    pen.fine(...shapes);
    for (const shape of shapes) pen.hatch(shape, 2.6, 84);
  });
}

export function oak(stage: Stage): void {
  const { sky, land, front, chance, empty } = stage;
  sky.tint(PLATE, "green", 0.12);
  farTrunks(stage, 6, 1.5);
  ground(stage, "green", 98);
  land.draw((pen) => {
    trunk(pen, "M96 124C124 100 108 0 116-150", "M170 128C150 90 160 0 160-150", 5);
    pen.rod(rough(chance, "M122-50Q84-70 66-140", 18, 3), 18, 9);
    pen.at({ x: empty ? between(chance, 56, 76) : 0 }, () => {
      pen.rod(rough(chance, "M-104-40C-70-100-20-70 40-136", 20, 3), 30, 8);
      bough(pen, { x: -30, y: -90, turn: 84, scale: 0.8 }, 3);
      if (empty) pen.rod(rough(chance, "M-130-30Q-180-60-196-130", 20, 3), 26, 10);
      trunk(
        pen,
        "M-186 146C-130 120-160 40-150-20Q-140-80-152-160",
        "M-52 146C-110 116-84 40-90-20Q-108-80-100-160",
        11,
      );
      pen.cut("M-128 104Q-130 132-150 148M-108 108Q-106 134-88 148", 5);
      pen.solid(oval(-118, 30, 17, 30), 0);
      pen.black(rough(chance, oval(-117, 31, 12, 24), 8, 1.4));
    });
  }, "brown");
  land.draw((pen) => thicket(pen, "M0-176 62-150-64-160 124-122-126-128", 50), "green");
  turf(stage);
  front.draw((pen) => fern(pen, { x: 108, y: 194, scale: 0.9 }));
}

function canes(pen: Pen, shape: Line[]): void {
  pen.cut(shape, 2.6);
  const thorns = along(shape, 15).map((at, index) => ({
    ...at,
    turn: (at.turn ?? 0) + (index % 2) * 180,
  }));
  pen.line(repeated("M-2 0L-2-6 2 0", thorns), 1);
  const leaves = along(shape, 5).map((at) => ({ ...at, turn: pen.chance() * 360 }));
  pen.solid(repeated("M0 0L-9-3-14-11-5-9 0-2-4-11 0-20 4-11 0-2 5-9 14-11 9-3Z", leaves), 0);
}

export function bramble(stage: Stage): void {
  const { sky, land, front, chance, empty } = stage;
  sky.tint(PLATE, "yellow", 0.1);
  land.draw((pen) => {
    bough(pen, { x: between(chance, -40, 40), y: 0, scale: 1.5 }, 4);
    leafage(pen, 0, 50, 100, 64);
    if (empty) pen.hollow(rough(chance, "M-30 110C-44 10 44 10 32 110Z", 6, 3));
    thicket(pen, "M-134-26 136-4-116 66 122 76", 52);
  }, "green");
  ground(stage, "brown", 108);
  land.draw((pen) => {
    const lean = () => Math.round(between(chance, -20, 20));
    const arches = lines(
      `M-140 130C-150-130 ${lean() - 40}-220 ${50 + lean()}-120`,
      `M140 130C160-100 ${lean() + 80}-200 ${lean() - 20}-140`,
      `M-104 134C-150 0-110-130 ${lean() - 56}-70`,
      `M108 134C140 20 130-110 ${lean() + 64}-50`,
      "M-150 60C-100 10-60 70-72 128M150 50C110 20 66 70 76 124",
    );
    canes(pen, arches);
    const berries = along(arches, 4).map(({ x, y = 0 }) => ({ x, y: y + 9 }));
    pen.line(repeated("M0-3M-3 0M3 0M-2 4M2 4", berries), 4);
  }, "green");
  turf(stage);
  front.draw((pen) => {
    canes(pen, lines("M-146 160Q-100 150-56 194"));
    sprig(pen, "M136 190Q110 166 80 182", 5, 0.8);
  }, "green");
}

export function pine(stage: Stage): void {
  const { land, front, chance, empty } = stage;
  heavens(stage);
  land.draw((pen) => {
    pen.solid(rough(chance, "M-160 100V30L-70-10-40 8 14-56 70 4 160 30V100Z", 14, 3), 7);
  }, "silver");
  land.draw((pen) => {
    for (let tree = 0; tree < 7; tree++) {
      fir(pen, { x: -96 + tree * 32, y: 100, scale: between(chance, 0.5, 0.9) });
    }
  }, "green");
  ground(stage, "brown", 96);
  land.draw((pen) => {
    if (empty) pen.blank(TRACK);
    if (empty) fir(pen, { x: -44, y: 112, scale: 1.5 });
    fir(pen, { x: 112, y: 124, scale: between(chance, 2.3, 2.7), wide: 0.8 });
    fir(pen, { x: -122, y: 140, scale: between(chance, 2.8, 3.1), wide: 0.75 });
    pen.fine(repeated("M-4 0L4-2M-3-3L3 1", strewn(chance, 30, ACROSS, [120, 198])));
  }, "green");
  front.draw((pen) => stones(pen, spots("M-92 186-72 190 96 182")), "silver");
}

export function rocks(stage: Stage): void {
  const { land, front, chance, empty } = stage;
  heavens(stage, "silver");
  land.draw((pen) => {
    pen.solid(rough(chance, "M-60 100L30 20 70 30 112-34 160-10V100Z", 14, 3), 7);
    const cliff = "M-160-130L-118-122-104-66-84-52-78 0Q-20 70 70 100H-160Z";
    pen.solid(rough(chance, cliff, 13, 2.5), 14);
    pen.cut(rough(chance, "M-130-120L-124-20M-108-60L-104 10M-150-50L-106-60M-150 4L-84-8", 12, 3));
    pen.fine(repeated("M0 0L12 10", strewn(chance, 36, [-140, -70], [10, 80])));
  }, "silver");
  ground(stage, "white", 96);
  land.draw((pen) => {
    stones(pen, strewn(chance, 12, [-130, -20], [54, 100], [0.4, 0.8]));
    stones(pen, strewn(chance, 20, ACROSS, [98, 190], [0.4, 0.9]));
    stones(pen, [
      { x: 120, y: 124, scale: 4.2 },
      { x: -124, y: 144, scale: 3.4 },
    ]);
    pen.at({ x: 104, y: 150, turn: -12 }, () => pen.slab(box(-18, -20, 38, 22), 9, -6));
    if (!empty) return;
    const cairn = times(6, (tier) => ({
      x: 14 + between(chance, -4, 4),
      y: 144 - tier * (42 - tier * 3),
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
