/** Glades, thickets and stands of trees. */

import { type Line, lines, times } from "../../figure/pen/path.ts";
import type { Pen } from "../../figure/pen/pen.ts";
import { along, oval, repeated, spots, toothed } from "../../figure/pen/shapes.ts";
import { bough, fern, fir, leafage, thicket, trunk } from "./growth.ts";
import { ACROSS, between, billowed, rough, strewn } from "./scatter.ts";
import { PLATE, type Stage } from "./stage.ts";
import { BIRD, ground, heavens, stones, turf } from "./terrain.ts";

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
    bough(pen, { x: -116, y: -60, turn: 40, scale: 1.1 }, 2);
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
  const daisies = strewn(chance, 5, ACROSS, [150, 195], [0.7, 1.1]);
  land.draw((pen) => pen.solid(repeated(toothed(0, 0, 6, 4.5, 2), daisies), 0), "yellow");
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
  farTrunks(stage, 5, 1.5);
  ground(stage, "green", 98);
  land.draw((pen) => {
    pen.rod(rough(chance, "M134-40Q84-70 76-140", 18, 3), 18, 9);
    trunk(pen, "M96 124C124 100 108 0 116-150", "M170 128C150 90 160 0 160-150", 5);
    pen.at({ x: empty ? between(chance, 56, 76) : 0 }, () => {
      pen.rod(rough(chance, "M-104-40C-70-100-20-70 40-136", 20, 3), 30, 8);
      if (empty) pen.rod(rough(chance, "M-130-30Q-180-60-196-130", 20, 3), 26, 10);
      trunk(
        pen,
        "M-186 146C-130 120-160 40-150-20Q-140-80-152-160",
        "M-52 146C-110 116-84 40-90-20Q-108-80-100-160",
        11,
      );
      pen.solid("M-136 112Q-134 142-164 158Q-132 156-120 136Q-108 158-78 160Q-104 140-104 112", 4);
      pen.black("M-120 136Q-126 148-134 151H-108Q-116 146-120 136");
      pen.hatch(oval(-40, 148, 44, 5), 2.2, 0);
      pen.black(rough(chance, "M-130 20C-140-16-104-22-106 4L-108 22Z", 7, 1.4));
      pen.glint("M-124 6M-115 6", 3.4);
    });
  }, "brown");
  land.draw((pen) => thicket(pen, "M0-176 62-150-64-160 124-122-126-128", 50), "green");
  turf(stage);
  front.draw((pen) => fern(pen, { x: 108, y: 194, scale: 0.9 }));
}

function canes(pen: Pen, shape: Line[]): void {
  pen.line(shape, 2);
  const thorns = along(shape, 11).map((at, index) => ({
    ...at,
    turn: (at.turn ?? 0) + (index % 2) * 180,
  }));
  pen.line(repeated("M-1 0L-3-6 2 0", thorns), 1);
  const leaves = along(shape, 4).map((at) => ({ ...at, turn: pen.chance() * 360 }));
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
    const berries = along(arches, 3).map(({ x, y = 0 }) => ({ x, y: y + 9 }));
    pen.line(repeated("M-2 0M2 0M0 3.5", berries), 4);
  }, "green");
  front.draw((pen) => canes(pen, lines("M-146 160Q-100 150-56 194")), "green");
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
