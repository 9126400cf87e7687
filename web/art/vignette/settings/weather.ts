/** Weather and light. Each adds to whatever is on the stage, so that they combine. */

import { flame } from "../../figure/pen/marks.ts";
import { lines, type Place, placed, times } from "../../figure/pen/path.ts";
import {
  arc,
  box,
  circles,
  oval,
  rays,
  repeated,
  ribbon,
  toothed,
} from "../../figure/pen/shapes.ts";
import { hatching } from "../../figure/pen/tone.ts";
import {
  ACROSS,
  adrift,
  aside,
  between,
  billowed,
  broken,
  DOWN,
  rough,
  streaks,
  strewn,
} from "./scatter.ts";
import { ACCENT, GLOOM, INK, PAPER, PLATE, type Stage } from "./stage.ts";

/** Snow and moonlight are white on any paper. */
const WHITE = "#fbf8ee";

export function rain({ air, front, chance }: Stage): void {
  air.tint(PLATE, "silver", 0.16);
  air.rule(broken(chance, hatching(PLATE, 10, 106), 100, 0.5), INK, 0.5, 0.65);
  air.rule(repeated(oval(0, 0, 8, 2), strewn(chance, 6, ACROSS, [140, 196], [0.6, 1.3])), INK);
  front.rule(repeated("M0 0L-7 24", strewn(chance, 22, ACROSS, DOWN)), INK, 0.75, 0.7);
}

export function mist({ air, front, chance }: Stage): void {
  const wisp = "M-130 0Q-80-16-30-12C10-26 70-12 130 0C60 16 20 8-20 15Q-80 14-130 0";
  air.tint(PLATE, PAPER, 0.3);
  for (let bank = 0; bank < 4; bank++) {
    const place = { x: (bank % 2 ? 1 : -1) * between(chance, 40, 90), y: -110 + bank * 72 };
    for (const scale of [1.3, 0.9]) air.tint(placed(wisp, { ...place, scale }), PAPER, 0.6);
    air.tint(placed(wisp, place), "silver", 0.14);
    air.rule(streaks(chance, placed(wisp, place), 4.5, 90, 0.6), INK, 0.5, 0.45);
  }
  for (const x of [-60, 70]) {
    const low = placed(wisp, { x, y: 160 + x / 8 });
    front.tint(low, PAPER, 0.65);
    front.rule(streaks(chance, low, 5, 90, 0.6), INK, 0.5, 0.5);
  }
}

/** Darkens all but an oval, by degrees. */
function darken({ air }: Stage, x: number, y: number, radius: number, strength: number): void {
  for (const size of [0, 1, 1.2, 1.4]) {
    air.tint(
      lines(PLATE, size ? oval(x, y, radius * size, radius * size * 1.3) : []),
      GLOOM,
      strength,
    );
  }
}

export function night(stage: Stage): void {
  const { sky, air, chance } = stage;
  sky.tint(PLATE, GLOOM, 0.6);
  const stars = strewn(chance, 26, ACROSS, [-180, 20], [1.1, 0.5]);
  sky.tint(repeated(toothed(0, 0, 4, 4, 1.2), stars), WHITE, 1);
  darken(stage, 0, 20, 92, 0.09);
  air.tint(PLATE, "blue", 0.1);
  if (stage.indoors) return;
  const moon = placed("M4-17C-24-18-24 20 4 17Q11 15 14 10C-8 16-14-10 4-17", { x: 78, y: -128 });
  air.tint(moon, WHITE, 1);
  air.rule(moon, INK, 0.75);
}

export function wind({ air, front, chance }: Stage): void {
  const gust =
    "M-80 6C-40-10 0 14 40 2C62-6 54-26 42-20Q34-14 44-10M-66 12C-30 0 0 20 50 9M-50-3Q-30-6-6 0";
  const gusts = times(6, (index) => ({
    x: (index % 2 ? 1 : -1) * between(chance, 50, 90),
    y: -140 + index * 46,
    turn: -6,
  }));
  air.rule(repeated(gust, gusts), PAPER, 4, 0.7);
  air.rule(repeated(gust, gusts), INK, 0.75);
  const leaves = adrift(chance, 22, 0.7, 1.1).filter(aside);
  front.draw((pen) => pen.solid(repeated("M-9 1L-6 0Q0-7 8 0Q0 6-6 0", leaves), 0), "orange");
}

export function snow({ air, front, chance }: Stage): void {
  air.tint(PLATE, "silver", 0.24);
  const drift = "M-156 122Q-90 104-30 118Q70 100 156 120V216H-156Z";
  air.tint(drift, PAPER, 0.85);
  air.tint(drift, WHITE, 0.36);
  air.rule(`${drift}M-130 160Q-90 148-50 164M40 180Q90 164 134 174`, INK, 0.6, 0.7);
  for (const [sheet, count, size] of [
    [air, 110, 3],
    [front, 30, 4.5],
  ] as const) {
    const flakes = repeated("M0 0", strewn(chance, count, ACROSS, DOWN));
    sheet.rule(flakes, INK, size + 1, 0.6);
    sheet.rule(flakes, WHITE, size);
  }
}

export function glare({ air, chance }: Stage): void {
  const [x, y] = [between(chance, 60, 80), -128];
  air.tint(PLATE, PAPER, 0.25);
  air.tint(toothed(x, y, 14, 420, 44), "yellow", 0.2);
  air.rule(broken(chance, rays(x, y, 30, 170, 44), 70, 0.65), INK, 0.5, 0.6);
  air.draw((pen) => {
    pen.solid(toothed(x, y, 16, 33, 23), 0);
    pen.blank(oval(x, y, 20));
  }, "yellow");
}

export function dust({ air, front, chance }: Stage): void {
  air.tint(PLATE, "orange", 0.1);
  for (const x of [-110, 116]) {
    const cloud = billowed(chance, oval(x, between(chance, 90, 120), 66, 48), 22);
    air.tint(cloud, PAPER, 0.55);
    air.tint(cloud, "brown", 0.16);
    air.draw((pen) => pen.stipple(cloud, 0.011));
  }
  front.rule(repeated("M0 0", strewn(chance, 110, ACROSS, DOWN)), "brown", 1.5, 0.8);
}

export function smoke({ air, chance }: Stage): void {
  const [spine = []] = lines("M-104 130C-140 40-70 0-96-60C-110-130 0-130 130-156");
  const plume = billowed(chance, [ribbon(spine, (share) => 8 + share * 70).toReversed()], 20);
  air.tint(PLATE, "black", 0.12);
  air.tint(plume, PAPER, 0.8);
  air.tint(plume, "black", 0.3);
  air.rule(lines(plume, broken(chance, hatching(plume, 4, -35), 40, 0.6)), INK, 0.6, 0.8);
}

export function petals({ air, front, chance }: Stage): void {
  const petal = "M-6 0Q0-7 6-3L4 0 6 3Q0 6-6 0";
  const fallen: Place[] = strewn(chance, 9, ACROSS, [150, 196]);
  air.tint(repeated(petal, [...adrift(chance, 26, 0.5, 0.9), ...fallen]), "pink", 0.8);
  const near = repeated(petal, adrift(chance, 24, 0.9, 1.4).filter(aside));
  front.tint(near, "pink", 0.9);
  front.rule(near, INK);
}

export function storm(stage: Stage): void {
  const { air, chance } = stage;
  air.tint(PLATE, GLOOM, 0.16);
  rain(stage);
  const bolt = rough(chance, "M84-124L112-74 92-66 124-4 108 0 128 66", 30, 2);
  const flash = bolt.map((line) => ribbon(line, (share) => 8 - share * 7.5));
  air.tint(flash, WHITE, 1);
  air.tint(flash, "yellow", 0.5);
  air.rule(flash, INK, 0.75);
  for (const y of [-128, -152]) {
    const cloud = times(8, (lobe) => {
      const x = 154 - lobe * 44 + (y % 44) / 2;
      return arc(x, y - 8 + Math.abs(x) / 9 + between(chance, -4, 4), 22, 14).flat();
    }).flat();
    air.tint([[...cloud, [-170, -200], [170, -200]]], GLOOM, 0.4);
    air.rule([cloud], INK, 1.25);
  }
}

export function gaze({ air, front, chance }: Stage): void {
  const beam = "M-8-150H8L112 152Q0 190-112 152Z";
  air.tint(lines(PLATE, beam), GLOOM, 0.2);
  air.tint(beam, PAPER, 0.4);
  front.tint(beam, "yellow", 0.13);
  const edges = times(7, (ray) => lines(`M${ray * 4 - 12}-140L${ray * 37 - 111} 152`)).flat();
  air.rule(broken(chance, edges, 80, 0.75), ACCENT, 0.6, 0.8);
  air.rule(rays(0, -152, 22, 46, 28), ACCENT, 1);
  air.draw((pen) => {
    pen.blank("M-36-152Q0-182 36-152Q0-124-36-152");
    pen.cut("M-38-151Q0-183 38-151", 3);
    pen.solid(oval(0, -150, 12), 0);
    pen.black(oval(0, -148, 6));
  }, ACCENT);
}

export function candlelight(stage: Stage): void {
  const { air, front } = stage;
  const [x, y] = [-108, 126];
  darken(stage, -24, 50, 96, 0.11);
  for (const radius of [150, 80, 44, 24]) air.tint(oval(x, y, radius), "yellow", 0.13);
  air.rule(lines(rays(x, y, 20, 32, 20), circles(x, y, 38)), "orange", 0.75);
  front.draw((pen) => {
    pen.at({ x, y }, () => {
      pen.line(oval(19, 46, 6), 1.8);
      pen.solid(oval(0, 52, 19, 5), 3);
      pen.solid(box(-5, 14, 10, 37), 3);
      flame(pen, 0, 12, 24);
    });
  }, "white");
  front.tint(oval(x, y + 4, 5, 9), "orange", 0.5);
}
