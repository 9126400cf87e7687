/** Headgear. The origin is the middle of the brow, where the head is 112 across. */

import { flame, studs } from "../../figure/pen/marks.ts";
import { lines } from "../../figure/pen/path.ts";
import {
  along,
  box,
  enclosed,
  oval,
  paired,
  repeated,
  rungs,
  spiral,
  symmetric,
  upright,
} from "../../figure/pen/shapes.ts";
import type { Easel } from "../easel.ts";
import { flow, LEAF, sable, scalloped } from "../parts.ts";

const BAND = "M-54-6Q0-22 54-6L53-19Q0-34-53-19Z";
const CURLED_BRIM = "M-74-8Q-66 0-54-6Q0-20 54-6Q68 0 76-8Q78 14 56 12Q0-6-52 10Q-76 12-74-8";
const PEAK = "M-56-2Q-6-18 50-2Q20 16-28 14Q-62 14-56-2";

function brimmed(easel: Easel, wash: string, crown: string, brim: string): void {
  const pen = easel.pen(wash);
  pen.solid(crown, 13);
  pen.black(BAND);
  pen.solid(brim, 6);
}

export function field(easel: Easel): void {
  brimmed(
    easel,
    "brown",
    "M-54 0Q-52-44-36-58Q-16-64 0-56Q20-66 38-56Q54-40 55 0Z",
    "M-92 14Q-70-12 0-16Q70-14 94 10Q84 22 58 14Q0-4-52 14Q-80 26-92 14",
  );
  easel.pen().cut("M0-56Q-4-44 2-36M-34-50Q-26-42-30-32");
}

export function shako(easel: Easel): void {
  const pen = easel.body("M-55 2L-46-56Q0-68 48-52L58 8Q0-12-55 2", "blue", 0.6);
  pen.hatch("M26-59L48-52 58 8 32 0Z", 1.8);
  easel.streak("M-52-12Q0-26 54-9M-45-51Q0-62 47-47", "red", 3.5);
  easel.body(oval(-8, -38, 11), "yellow").fine(spiral(-8, -38, 7, 1.5));
  const peak = easel.pen();
  sable(peak, PEAK);
  peak.glint("M-44 4Q-24-2-4 0", 1.4);
}

export function beret(easel: Easel): void {
  const pen = easel.body(
    "M-52 2C-84-10-70-48-10-52C50-58 100-24 88 2Q78 14 56 8Q0-14-52 2",
    "red",
    0.6,
  );
  pen.hatch("M-52 2Q0-28 60-6Q82-4 84-20Q102 14 56 8Q0-14-52 2", 1.7);
  pen.cut("M-52 2Q0-14 56 8M0-52L4-64", 5);
  pen.cut("M20-40Q50-34 66-18M-50-30Q-56-20-50-12", 1.6);
}

export function deerstalker(easel: Easel): void {
  const crown = "M-56 2C-60-66 58-68 60 4L80 18Q60 22 50 6Q0-10-56 2";
  const pen = easel.body(crown, "green", 0.45);
  pen.hatch(crown, 7, 50);
  pen.hatch(crown, 7, -40);
  const cloth = easel.pen("green");
  cloth.solid("M-56-4Q-10-16 34-2Q0 16-70 16Z", 6);
  cloth.solid("M26-4C16-26 14-44 6-48C40-50 58-24 58 4Z", 8);
  cloth.line("M4-48C-20-70-20-44 4-48C24-72 30-50 4-48", 2);
  easel
    .body("M44-8Q50-50 84-70Q74-34 44-8", "orange")
    .line(rungs("M50-24L76-63M56-22L79-56", 7), 1.5);
}

export function kerchief(easel: Easel): void {
  const pen = easel.body("M-55 4C-62-58 62-60 61 8Q0-14-55 4", "red", 0.7);
  pen.cut("M-50-8Q0-28 58 0M-36-26Q10-34 56-8");
  easel.paint(repeated(oval(0, 0, 3), along("M-44-6Q0-16 44-4M-34-24Q4-40 40-24", 6)), "ivory");
  easel.body("M58 2Q70-22 88-16Q82 0 58 2Q86 8 84 32Q66 24 58 2", "red", 0.7).ball(60, 2, 7);
}

export function coif(easel: Easel): void {
  const pen = easel.pen();
  pen.both(() => pen.solid("M40-40Q74-20 96 66Q78 82 64 76Q68 30 48 0Z", 8));
  pen.solid("M-56 4L-60-36Q0-66 60-34L57 8Q0-16-56 4", 7);
  pen.fine("M-56-4Q0-24 57 0");
  easel.paint("M-11-45H-1V-36H8V-26H-1V-17H-11V-26H-20V-36H-11Z", "red");
}

export function veil(easel: Easel): void {
  const net = "M-88 8Q-90 100-44 142L-56 90-58 10ZM90 8Q92 100 50 138L66 84 64 10Z";
  easel.paint(net, "ivory", 0.65);
  const pen = easel.pen();
  pen.hatch(net, 4.5, 45);
  pen.hatch(net, 4.5, -45);
  pen.line(net, 0.9);
  brimmed(
    easel,
    "yellow",
    "M-54 0C-56-66 56-66 55 0Z",
    "M-96 8Q0-38 98 8Q80 18 56 11Q0-6-52 11Q-80 18-96 8",
  );
}

export function checked(easel: Easel): void {
  const crown = "M-56 2C-86-14-60-46 0-46C60-48 84-16 58 8Q0-10-56 2";
  const pen = easel.body(crown, "yellow", 0.5);
  pen.line(
    "M-44-35L-50 0M-20-44L-24-2M6-45V-2M30-42L34 1M52-32L55 5M-64-16Q0-30 66-12M-48-32Q0-42 52-30",
    3,
  );
  easel.pen("yellow").solid(PEAK, 7);
  easel.body("M40-6L52-52 74-46 58 0Z", "pink").line("M56-40L66-37M53-30L63-27", 2);
}

export function slouch(easel: Easel): void {
  brimmed(
    easel,
    "green",
    "M-54 0Q-48-50-14-68Q10-80 34-62L26-54Q52-36 55 0Z",
    "M-88 36Q-76-8 0-16Q74-12 90 40Q70 34 54 14Q0-6-50 14Q-66 36-88 36",
  );
  easel.pen().cut("M26-54Q8-58 0-50M-66 6L-72 24M66 6L74 26");
}

export function bowler(easel: Easel): void {
  const pen = easel.pen();
  sable(pen, "M-54 0C-62-82 62-82 55 0Z");
  sable(pen, CURLED_BRIM);
  pen.glint("M-40-28Q-36-48-16-53", 3.4);
  pen.glint("M-52-18Q0-32 52-18", 1);
}

export function toque(easel: Easel): void {
  easel
    .body("M24-34C20-70 60-84 82-56Q60-62 56-48Q50-34 24-34", "white")
    .fine(flow("M26-36C26-66 56-76 76-60M40-38Q50-66 76-58", 4));
  const pen = easel.body("M-60 0Q-66-30-48-44Q0-58 50-42Q68-26 62 4Q0-14-60 0", "violet");
  pen.cut("M-56-8Q-20-44 30-46M-30-8Q10-36 50-38M6-8Q36-24 60-22", 2.6);
  pen.line("M60-30L84-20", 1.5);
  pen.ball(86, -19, 4);
  studs(pen, "M-58 0Q0-14 60 4", 15, 3.2);
}

export function fez(easel: Easel): void {
  const pen = easel.body("M-54 2L-48-42Q0-58 50-40L57 6Q0-12-54 2", "green", 0.65);
  pen.line("M-53-8Q0-22 55-5M-49-34Q0-48 51-32");
  easel.streak(repeated(spiral(0, 0, 6, 1.4), along("M-41-23Q0-34 44-21", 6)), "ivory", 1.5);
  easel.piping("M2-50Q56-60 66-16", "yellow", 2);
  easel.body("M66-18Q56 0 60 18H78Q78-2 66-18", "yellow").fine("M65-4V18M70-4L72 18");
}

export function cap(easel: Easel): void {
  const pen = easel.pen("black");
  pen.solid("M-58 0C-80-20-40-44 10-42C60-40 76-14 60 10Q0-10-58 0", 16);
  pen.solid("M-62-6Q-10-18 44-2Q4 14-70 12Z", 9);
  pen.cut("M-62-6Q-10-18 44-2M4-40Q-24-32-34-14M4-40Q24-28 26-10M4-40Q48-32 58-8", 2.6);
  pen.ball(4, -42, 4);
}

export function boater(easel: Easel): void {
  const pen = easel.body("M-52-4V-44Q0-54 52-44V-4Z", "yellow", 0.4);
  pen.fine(flow("M-52-44Q0-54 52-44M-52-26Q0-36 52-26", 4));
  easel.body("M-52-6V-26Q0-36 52-26V-6Z", "red");
  easel.streak("M-51-19Q0-29 51-19", "ivory", 3);
  easel.body(oval(0, -2, 88, 11), "yellow", 0.4).hatch("M-84 0Q0-12 84 0Q0 18-84 0", 2);
}

export function stovepipe(easel: Easel): void {
  const pen = easel.pen();
  sable(pen, "M-52 0Q-44-30-50-44L-44-52-52-72Q0-84 46-74L54-56 46-46Q48-24 54 0Z");
  sable(pen, CURLED_BRIM);
  pen.glint("M-36-66L-31-53-37-43-35-28", 3);
  pen.glint("M-48-18Q0-32 50-18M46-46L14-52", 1.2);
}

export function helmet(easel: Easel): void {
  const pen = easel.pen("orange");
  pen.solid("M-56 0C-58-64 58-64 58 2Z", 16);
  pen.solid("M-70 10Q-60-12 0-14Q60-12 72 14Q0-6-70 10", 4);
  studs(pen, "M-48-12Q0-28 50-10", 9);
  easel.paint(oval(-10, -58, 19), "yellow", 0.75);
  const candle = easel.pen();
  candle.solid(box(-16, -46, 12, 30), 3);
  candle.solid(oval(-10, -16, 13, 7), 5);
  flame(candle, -10, -47, 27);
}

export function folded(easel: Easel): void {
  const pen = easel.pen();
  pen.solid("M-54-10L-56-50-14-60 56-48V-8Z", 0);
  pen.hatch("M-14-60L56-48V-8L-14-20Z", 2.6);
  pen.line("M-14-60V-20M-56-50L-36-18-14-60 22-18 56-48");
  pen.solid("M-58 4V-16L-14-24 60-14V8L-14-2Z", 3);
  pen.line("M-14-24V-2");
}

export function homburg(easel: Easel): void {
  const pen = easel.pen("silver");
  pen.at({ turn: -9, y: 2 }, () => {
    pen.solid("M-54 0Q-52-40-40-60Q-20-66-2-52Q20-68 40-58Q52-38 55 0Z", 14);
    pen.black("M-54-6Q0-22 54-6L52-26Q0-40-52-26Z");
    sable(pen, "M-84 6Q-40-16 10-14Q60-12 80-18Q80 8 54 10Q-10 4-44 16Q-72 20-84 6");
  });
}

export function turban(easel: Easel): void {
  const pen = easel.pen("orange");
  pen.solid("M50-8Q80 20 84 92L64 84Q66 40 48 6Z", 8);
  for (const rails of [
    "M-50-26C-40-66 46-66 54-24M-54-6Q0-10 58-6",
    "M-50-36Q40-46 68-14Q70 0 58 10M-54-14Q10-18 58 10",
    "M44-46Q-30-46-64-14Q-66 0-54 8M52-30Q0-12-54 8",
  ]) {
    const [upper = [], lower = []] = lines(rails);
    pen.solid([enclosed(upper, lower)], 5);
    pen.line(flow(rails, 3), 0.8);
  }
}

export function diadem(easel: Easel): void {
  const spikes = along("M-54-8Q0-46 54-8", 7);
  easel.body(repeated("M-7 0L0-40 7 0Z", spikes), "yellow").fine(repeated("M0 0V-34", spikes));
  studs(easel.body("M-56 4L-58-10Q0-48 58-10L56 4Q0-28-56 4", "yellow"), "M-48-7Q0-34 48-7", 9);
  easel.body(paired(repeated(LEAF, [{ x: 52, y: 0, turn: 35, scale: 0.8 }])), "green");
}

export function wig(easel: Easel): void {
  const pen = easel.pen("white");
  pen.solid(symmetric("M0-46Q62-46 64 10L50 12Q40-6 0-2"), 6);
  pen.line(scalloped("M-46-10Q0-22 46-10M-44-22Q0-36 44-22M-34-32Q0-46 34-32", 9), 0.9);
  pen.both(() =>
    pen.at(upright(along("M60 46Q64 20 54-6", 4)), () => {
      pen.solid("M-12-8H8V9H-12Q-19 0-12-8", 4);
      pen.blank(oval(8, 0.5, 8.5));
      pen.line(spiral(8, 0.5, 6, 1.5));
    }),
  );
}
