/** Streets, towers and walls under the sky. */

import { sprig, write } from "../../figure/pen/marks.ts";
import { lines, type Place, placed } from "../../figure/pen/path.ts";
import type { Pen } from "../../figure/pen/pen.ts";
import {
  arc,
  box,
  circles,
  oval,
  rays,
  repeated,
  rungs,
  spots,
  toothed,
} from "../../figure/pen/shapes.ts";
import { thicket } from "./growth.ts";
import { archway, column, courses, floor, litter, surround, urn, watchtower } from "./masonry.ts";
import { afar, between, rough, strewn } from "./scatter.ts";
import { INK, type Stage } from "./stage.ts";
import { BIRD, ground, heavens, pebbles, stones, turf } from "./terrain.ts";

function mausoleum(pen: Pen, place: Place): void {
  pen.at(place, () => {
    pen.solid(box(-40, -120, 80, 120), 6);
    const domed = pen.chance() < 0.4;
    pen.solid(domed ? "M-36-128C-36-176 36-176 36-128Z" : "M-48-128L0-160 48-128Z", 6);
    urn(pen, { y: domed ? -163 : -158, scale: 0.55 });
    pen.solid(lines(box(-46, -128, 92, 9), box(-46, -8, 92, 8)), 2);
    pen.hollow("M-17-8L-14-82H14L17-8Z");
    pen.line("M-34-119V-8M-26-119V-8M26-119V-8M34-119V-8M-20-87H20", 0.8);
    write(pen, "M-18-102H18", 9, "carved");
  });
}

export function tomb(stage: Stage): void {
  const { land, chance, empty } = stage;
  heavens(stage, "violet");
  land.draw((pen) => {
    const cypress = "M-8 0C-22-50-10-120 0-170C10-120 22-50 8 0Z";
    for (const x of [-76, 60, 112]) {
      const tree = rough(
        chance,
        placed(cypress, { x, y: 100, scale: between(chance, 1, 1.4) }),
        10,
        1.8,
      );
      pen.solid(tree, 0);
      pen.hatch(tree, 1.6, 80);
    }
  }, "green");
  floor(stage, "white", 5);
  land.draw((pen) => {
    if (empty) pen.slab("M-12 102L-7-50 0-64 7-50 12 102Z", 4, 0);
    if (empty) pen.solid(box(-17, 86, 37, 18), 3);
    for (const scale of [0.54, 0.9]) {
      for (const x of [-1, 1]) mausoleum(pen, afar(x * (86 + scale * 46), scale));
    }
  }, "white");
  litter(stage);
}

export function mosaic(stage: Stage): void {
  const { land, chance } = stage;
  heavens(stage);
  land.draw((pen) => {
    for (const x of [-96, 96]) watchtower(pen, { x, y: 90, scale: between(chance, 0.68, 0.78) });
    for (const x of [-20, 18, -60, 58, -134, 132, -98, 96]) {
      pen.at({ x, y: 100, scale: between(chance, 0.7, 1.1) }, () => {
        const whole = chance() < 0.5;
        if (whole) pen.solid(arc(0, -48, 17, 19, 180, 360), 5);
        pen.solid(whole ? box(-22, -48, 44, 48) : "M-22 0V-62H-6V-54H4L8-42H22V0Z", 4);
        pen.black(repeated(archway(3, -13, 0), spots("M-12-22 1-22-8 0 9 0")));
      });
    }
  }, "white");
  floor(stage, "white", 5);
  const lying = { y: 154, scale: 0.29, wide: 3.4 };
  land.draw((pen) => pen.blank(placed(oval(0, 0, 130), lying)));
  land.tint(placed(circles(0, 0, 124, 100), lying), "blue", 0.4);
  land.tint(placed(toothed(0, 0, 8, 96, 40), lying), "red", 0.4);
  const pattern = lines(
    circles(0, 0, 124, 112, 100, 24),
    rays(0, 0, 100, 124, 56),
    toothed(0, 0, 8, 96, 40),
    rays(0, 0, 24, 96, 8),
  );
  land.rule(placed(pattern, lying), INK);
  litter(stage);
}

export function arch(stage: Stage): void {
  const { land, chance } = stage;
  heavens(stage);
  land.draw((pen) => {
    pen.solid("M-160 100V70Q-40 40 10 64Q80 50 160 66V100Z", 7);
    column(pen, { x: 26, y: 98, scale: 0.3 });
    column(pen, { x: -4, y: 98, scale: 0.3 }, false);
  }, "silver");
  floor(stage, "white", 5);
  land.draw((pen) => {
    const pile =
      "M-170 122V-40H-136V-92H-118V-148H-40L-30-160H64V-138H104V-86H122V-10H146V30H170V122Z";
    const wall = lines(rough(chance, pile, 14, 1.2), archway(72, -106, 121));
    pen.solid(wall, 5);
    courses(pen, wall, 16);
    surround(pen, 72, -106, 122, 22);
    pen.slab("M-9-102L-14-136H14L9-102Z", 3, 2);
    stones(pen, strewn(chance, 4, [90, 140], [126, 150], [1, 1.6]));
  }, "white");
  land.draw((pen) => {
    thicket(pen, "M-104-146", 24);
    sprig(pen, "M-104-134Q-94-90-108-50M-88-138Q-74-110-80-86", 7, 0.7);
  }, "green");
  litter(stage);
}

export function tower(stage: Stage): void {
  const { land, chance, empty } = stage;
  heavens(stage);
  land.draw((pen) => {
    pen.solid(rough(chance, "M-160 100V56L-90 30-20 62 70 40 160 64V100Z", 16, 2), 7);
    pen.line(repeated(BIRD, strewn(chance, 6, [-110, -40], [-150, -70], [0.7, 1.2])), 1);
  }, "silver");
  ground(stage, "white");
  land.draw((pen) => thicket(pen, "M-124 92 128 96-84 104", 30), "green");
  land.draw((pen) => {
    const x = empty ? between(chance, 0, 24) : 80;
    pen.hatch(oval(x + 30, 126, 70, 8), 2.2, 0);
    watchtower(pen, { x, y: 124, scale: empty ? 1.03 : 0.96 });
    pen.at({ x, y: 124 }, () =>
      pen.blank(lines(box(-16, 0, 32, 5), box(-22, 5, 42, 6), box(-30, 11, 54, 7))),
    );
  }, "white");
  turf(stage);
}

export function gate(stage: Stage): void {
  const { sky, land, chance } = stage;
  heavens(stage);
  sky.tint(oval(0, 62, 70), "yellow", 0.25);
  sky.rule(lines(oval(0, 62, 20), rays(0, 62, 26, 66, 30)), "orange", 0.9);
  land.draw((pen) => {
    pen.solid("M-70 124V74Q-30 58 0 70Q40 60 70 68V124Z", 0);
    pen.blank("M-34 124C-30 96 22 90 4 71H8C40 92 16 100 34 124Z");
    thicket(pen, "M-128-52 130-46", 62);
  }, "green");
  land.draw(
    (pen) =>
      pen.both(() => {
        const wall = box(84, -22, 86, 146);
        pen.solid(wall, 0);
        courses(pen, wall, 11);
        pen.solid(box(84, -30, 86, 8), 3);
      }),
    "red",
  );
  ground(stage, "green", 124);
  land.draw((pen) => {
    pen.blank("M-54 124H54Q60 170 96 216H-84Q-50 170-54 124");
    pebbles(pen, strewn(chance, 8, [-46, 50], [132, 192], [0.2, 0.5]));
    pen.both(() => {
      pen.solid(box(56, -66, 32, 194), 6);
      pen.fine(rungs("M56-66V128M88-66V128", 12));
      pen.solid(lines(box(51, -76, 42, 10), box(53, 116, 38, 14)), 3);
      pen.solid("M62-76L68-84H76L82-76Z", 2);
      pen.ball(72, -96, 13);
      pen.line("M56-62C50-112 14-100 0-132M56-50C40-96 20-88 0-96", 1.8);
      pen.line("M30-100C40-124 14-130 14-116Q16-110 21-115");
    });
    // One leaf is shut, and the other stands open.
    for (const [x, top, foot, bars] of [
      [0, -46, 122, 7],
      [30, -50, 146, 5],
    ] as const) {
      pen.at({ wide: x ? 1 : -1 }, () => {
        const uprights = rungs(`M55-22L${x} ${top}M55 122L${x} ${foot}`, bars);
        pen.line(uprights, 1.4);
        pen.line(
          `M55-10L${x} ${top + 14}M55 118L${x} ${foot - 4}M55 60L${x} ${foot - 62}M55 68L${x} ${foot - 54}`,
          2,
        );
        pen.black(
          uprights.flatMap(([[tipX, y] = [0, 0]]) => placed("M0-9L2.4 0H-2.4Z", { x: tipX, y })),
        );
      });
    }
    pen.line("M0-96V-84");
  }, "white");
  land.draw((pen) => {
    pen.solid("M-8-78H8L5-60H-5Z", 0);
    pen.black("M-10-78L0-86 10-78ZM-1.5-72H1.5V-60H-1.5Z");
  }, "yellow");
  land.draw((pen) =>
    sprig(
      pen,
      `M-130 124Q-104 70-${120 + Math.round(chance() * 12)} 0M112 124Q126 90 108 56`,
      6,
      0.9,
    ),
  );
  turf(stage);
}
