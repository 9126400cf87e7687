/** What is worn at the neck and over the coat. The throat is at about (-4, 80). */

import { cord, studs } from "../../figure/pen/marks.ts";
import { oval, rungs } from "../../figure/pen/shapes.ts";
import type { Drawing, Easel } from "../easel.ts";
import { flow, sable, scalloped } from "../parts.ts";

const STAND = "M-26 62Q0 78 42 54L45 74Q0 100-28 80Z";

function lapels(easel: Easel): void {
  easel.pen().solid("M-26 76L-4 92 44 68 22 130-4 166-24 126Z", 4);
  const pen = easel.pen("black");
  pen.solid("M-25 64L-46 92-36 102-48 110-4 172Q-26 120-25 64", 4);
  pen.solid("M41 56L66 88 52 100 64 110-4 172Q30 120 41 56", 8);
}

function points(easel: Easel): void {
  const pen = easel.pen();
  pen.solid("M-24 64L-4 88-22 102Q-30 84-24 64", 0);
  pen.solid("M40 56Q24 78-4 88L18 104Q40 84 40 56", 3);
}

export function tie(colour: string): Drawing {
  return (easel) => {
    lapels(easel);
    easel.body("M-11 86H4L1 99 9 134-4 156-14 132-8 99Z", colour).line("M-8 99H1");
    points(easel);
  };
}

export function bow(colour: string): Drawing {
  return (easel) => {
    lapels(easel);
    points(easel);
    const pen = easel.body("M-4 90L-28 78Q-34 92-28 106L-4 94 24 106Q30 92 24 78Z", colour);
    pen.black(oval(-4, 92, 5, 6));
    studs(pen, "M-4 116V140", 2, 2.6);
  };
}

export function scarf(colour: string): Drawing {
  return (easel) => {
    easel
      .body("M0 90Q-22 112-18 146Q2 128 4 104Q8 128 28 140Q28 108 8 90Z", colour, 0.6)
      .fine("M0 100L-10 130M8 102L20 128");
    const rails = "M-27 62Q0 80 42 54M-33 80Q0 112 50 74";
    easel.body("M-27 62Q0 80 42 54L50 74Q0 112-33 80Z", colour, 0.6).line(flow(rails, 3), 0.8);
    easel.body(oval(3, 95, 9, 8), colour, 0.6);
  };
}

export function tunic(colour: string): Drawing {
  return (easel) => {
    const pen = easel.body(STAND, colour, 0.6);
    pen.line("M-5 70V88M-12 88V178", 1.6);
    studs(pen, "M-3 104V164", 4, 4.4);
    easel.body("M66 80L84 86 10 180H-12Z", "brown");
  };
}

export function cape(easel: Easel): void {
  const pen = easel.pen();
  pen.solid("M-28 80H44L46 180H-44Z", 5);
  easel.body("M-36 84L-26 80 46 158 38 170Z", "red");
  easel.body("M44 74L56 82-32 170-42 158Z", "red");
  const collar = easel.pen();
  collar.solid(STAND, 4);
  collar.ball(-4, 80, 4);
}

export function lace(easel: Easel): void {
  const pen = easel.pen();
  pen.solid(scalloped("M58 78Q40 130-4 150Q-36 124-42 82", 15), 0);
  pen.fine(rungs("M-24 82Q0 100 40 76M-36 92Q-4 186 52 88", 15));
  pen.solid(STAND, 3);
  pen.fine(rungs("M-26 62Q0 78 42 54M-28 80Q0 100 45 74", 14));
  sable(pen, oval(-4, 92, 8, 10));
}

export function apron(easel: Easel): void {
  points(easel);
  const pen = easel.body(
    "M-40 84L-32 80-28 122H32L48 72 57 77 44 124 50 180H-44L-38 122Z",
    "white",
    0.5,
  );
  pen.fine("M-36 128H42M-12 142H20V164H-12Z");
  studs(pen, "M-32 124L37 124", 2, 3.4);
}

export function rope(easel: Easel): void {
  points(easel);
  cord(easel.pen("yellow"), "M58 76Q50 140-20 176M70 80Q62 148-4 180", 10);
}

export function upturned(easel: Easel): void {
  const pen = easel.pen("silver");
  pen.solid("M-30 56L-58 44-52 100 10 150-2 104Z", 7);
  pen.solid("M42 44L74 26 72 92-14 156-4 104Z", 12);
  studs(pen, "M14 150L40 146", 2, 4);
}

export function fleece(easel: Easel): void {
  const pen = easel.pen("white");
  pen.solid(scalloped("M-26 66Q-10 120-14 180H-50Q-44 120-60 84Z", 18), 5);
  pen.solid(scalloped("M42 58L76 80Q52 120 52 180H8Q14 110 42 58", 19), 6);
  pen.line("M-16 118L16 128-14 138 12 148", 1.8);
}

export function drape(easel: Easel): void {
  const pen = easel.pen("red");
  pen.solid("M-40 80Q0 124 52 70L86 86Q80 170-30 180Q-70 150-66 88Z", 8);
  pen.cut(flow("M-40 84Q0 126 60 80M-60 130Q30 210 78 92", 5), 2.2);
  easel.body(oval(64, 84, 10), "yellow").fine(oval(64, 84, 5));
}

export function bands(easel: Easel): void {
  const pen = easel.pen();
  sable(pen, "M-26 70L-60 86-44 180H50L74 82 42 62Z");
  pen.glint("M-44 96L-32 170M56 92L38 170", 1);
  pen.solid("M-10 84L-24 138-6 140-4 90 0 140 18 137 2 84Z", 0);
  pen.solid(STAND, 3);
  pen.line("M-18 78L-4 70 12 78-4 88Z");
}
