/** Galleries and stairs, which may be in a house or in a ruin. */

import { crack } from "../../figure/pen/marks.ts";
import { lines, placed, times } from "../../figure/pen/path.ts";
import { arc, box, rungs } from "../../figure/pen/shapes.ts";
import { archway, column, floor, litter, stoneRoom, surround, urn } from "./masonry.ts";
import { afar, between } from "./scatter.ts";
import type { Stage } from "./stage.ts";
import { heavens } from "./terrain.ts";

export function pillars(stage: Stage): void {
  const { land, chance, empty } = stage;
  stage.sky.tint(archway(24, -6, 99), "yellow");
  floor(stage, "white", 5);
  land.draw((pen) => {
    const end = lines(box(-80, -60, 160, 160), archway(24, -6, 99));
    pen.solid(end, 0);
    pen.hatch(end, 2.6, 90);
    if (empty) urn(pen, { y: 82, scale: 0.7 });
    if (empty) pen.solid(box(-9, 82, 18, 22), 4);
    for (const scale of [0.44, 0.58, 0.76, 1]) {
      pen.at(afar(0, scale), () => {
        const [half, spring] = [104, -236];
        const head = arc(0, spring, half, half * 0.8, 180, 360).flat();
        const bay = [[...head, ...lines("M170-236V-400H-170V-236H-104").flat()]];
        pen.solid(bay, 7);
        const ring = arc(0, spring, half + 16, half * 0.8 + 16, 180, 360);
        pen.fine(ring, rungs([head, ...ring], 20));
        for (const x of [-124, 124]) column(pen, { x, scale: 0.79, wide: 1.15 });
      });
    }
    crack(pen, between(chance, -60, 60), -184, 80, 36);
  }, "white");
  litter(stage);
}

export function steps(stage: Stage): void {
  const { land, chance } = stage;
  heavens(stage);
  const door = placed(archway(24, -142, -52), { x: 34 });
  stoneRoom(stage, "white", door);
  land.draw((pen) => {
    pen.at({ x: 34 }, () => surround(pen, 24, -142, -52, 10));
    const tread = (step: number) => {
      const share = (step / 15) ** 1.35;
      return { x: 34 - 44 * Math.sin(share * 2.2), y: -52 + 170 * share, half: 32 + 76 * share };
    };
    const flight = times(16, tread);
    flight.slice(0, -1).forEach(({ x, y, half }, step) => {
      const drop = tread(step + 1).y - y;
      pen.blank(box(x - half, y, half * 2, drop));
      pen.hatch(box(x - half, y + drop * 0.45, half * 2, drop * 0.55), 1.7, 0);
    });
    for (const side of [-1, 1]) {
      const string = flight.map(({ x, y, half }) => [x + side * half, y] as const);
      const rail = string.map(([x, y], step) => [x, y - 22 - step * 2.4] as const);
      const [x = 0, y = 0] = string.at(-1) ?? [];
      pen.line(rungs([string, rail], 20), 1.6);
      pen.rod([string], 3, 8);
      pen.rod([rail], 3, 7);
      pen.solid(box(x - 10, y - 62, 20, 68), 5);
      pen.ball(x, y - 72, 10);
    }
    crack(pen, between(chance, -120, -60), -150, 80, 70);
  }, "white");
  litter(stage);
}
