/** The sitter's own head, turned a little to the left. The eyes are level at y = -23. */

import {
  distance,
  type Line,
  lines,
  mix,
  type Place,
  type Point,
  placed,
  type Shape,
} from "../figure/pen/path.ts";
import { oval } from "../figure/pen/shapes.ts";
import { hatching } from "../figure/pen/tone.ts";
import { seeded } from "../random.ts";
import type { Easel } from "./easel.ts";
import { NECK } from "./parts.ts";

export interface Face {
  outline: string;
  /** Each from 0 up to 1. */
  nose: number;
  lips: number;
  brows: number;
  lids: number;
  age: number;
  skin: number;
  hair: number;
  hue: number;
  breadth: number;
}

/** The far eye and the near one. In each place, +x is toward the temple. */
export const EYES: Place[] = [
  { x: -30, y: -23, wide: -0.86 },
  { x: 14, y: -23 },
];
export const MOUTH = { x: -11, y: 29 };

export function faceOf(seed: string): Face {
  const chance = seeded(`${seed}/face`);
  const [jaw, chin] = [Math.round(chance() * 7), 55 + Math.round(chance() * 6)];
  return {
    outline:
      `M-46-68Q-50-50-51-36Q-48-27-49-21Q-54-9-50 4C-47 18 ${-39 - jaw} 32 ${-29 - jaw / 2} ${chin - 10}` +
      `Q-24 ${chin + 1}-10 ${chin}Q2 ${chin} 12 ${chin - 5}C${26 + jaw} 44 ${39 + jaw} 34 47 8` +
      "L54-30C60-76 34-94 2-94C-24-94-42-84-46-68",
    nose: chance(),
    lips: chance(),
    brows: chance(),
    lids: chance(),
    age: chance(),
    skin: chance(),
    hair: chance(),
    hue: chance(),
    breadth: chance(),
  };
}

/** A soft patch of shade. */
type Patch = Record<"x" | "y" | "rx" | "ry" | "depth", number>;

const FACE_SHADE: Patch[] = [
  { x: 54, y: -14, rx: 24, ry: 80, depth: 0.95 },
  { x: 28, y: 17, rx: 15, ry: 14, depth: 0.42 },
  { x: 22, y: 48, rx: 22, ry: 12, depth: 0.5 },
  { x: 0, y: -28, rx: 8, ry: 9, depth: 0.75 },
  { x: 17, y: -30, rx: 17, ry: 6, depth: 0.55 },
  { x: -22, y: -28, rx: 7, ry: 7, depth: 0.5 },
  { x: -36, y: -30, rx: 12, ry: 5, depth: 0.35 },
  { x: -3, y: -5, rx: 5, ry: 15, depth: 0.62 },
  { x: -7, y: 16, rx: 10, ry: 4, depth: 0.6 },
  { x: -8, y: 40, rx: 12, ry: 4, depth: 0.62 },
  { x: -46, y: 18, rx: 7, ry: 16, depth: 0.4 },
  { x: 4, y: -64, rx: 60, ry: 12, depth: 0.6 },
];
const NECK_SHADE: Patch[] = [
  { x: 14, y: 54, rx: 44, ry: 20, depth: 1 },
  { x: 42, y: 60, rx: 18, ry: 44, depth: 0.7 },
  { x: -4, y: 86, rx: 6, ry: 7, depth: 0.5 },
];

/** The graver's passes: the angle of each, and how deep the shade must be for it to cut. */
const PASSES = [
  [-62, 0.24],
  [-18, 0.58],
  [64, 0.9],
] as const;

function depthAt(point: Point, shade: Patch[]): number {
  let sum = 0;
  for (const { x, y, rx, ry, depth } of shade) {
    const [across, down] = [(point[0] - x) / rx, (point[1] - y) / ry];
    const far = across * across + down * down;
    if (far < 5) sum += depth * Math.exp(-far);
  }
  return sum;
}

function modelling(area: Shape, shade: Patch[]): Line[] {
  const edge = lines(area);
  const strokes: Line[] = [];
  for (const [angle, least] of PASSES) {
    hatching(edge, 1.9, angle).forEach(([from, to], row) => {
      const count = Math.ceil(distance(from, to) / 2.2);
      let stroke: Point[] | undefined;
      for (let step = 0; step <= count; step++) {
        const point = mix(from, to, step / count);
        if (depthAt(point, shade) < least + (row % 2) * 0.12) stroke = undefined;
        else if (stroke) stroke[1] = point;
        else {
          stroke = [point];
          strokes.push(stroke);
        }
      }
    });
  }
  return strokes;
}

/** Clear skin, over whatever was there. */
export function bare(easel: Easel, face: Face, area: Shape): void {
  easel.paint(area, "ivory");
  easel.paint(area, "brown", Math.round(6 + 40 * face.skin ** 2) / 100);
}

function complexion(easel: Easel, face: Face, area: Shape, shade: Patch[]): void {
  bare(easel, face, area);
  const pen = easel.pen();
  pen.line(modelling(area, shade), 0.45);
  pen.line(area, 1.5);
}

export function drawNeck(easel: Easel, face: Face): void {
  complexion(easel, face, NECK, NECK_SHADE);
  easel.pen().fine("M26 54Q16 74 2 88M-16 64Q-14 78-9 87");
}

function drawEyes(easel: Easel, face: Face): void {
  const lid = -6.5 - face.lids * 2.5;
  const upper = `M-11 2C-6 ${lid} 6 ${lid} 13 1`;
  const each = (shape: Shape) => EYES.flatMap((place) => placed(shape, place));
  const irises = (shape: Shape) => EYES.flatMap(({ x = 0, y }) => placed(shape, { x: x + 1, y }));
  easel.paint(each(`${upper}Q3 7-11 2`), "ivory", 0.9);
  easel.paint(irises(oval(0, -0.8, 4.9)), "pitch");
  easel.paint(irises(oval(-1.8, -1.8, 1.2)), "ivory");
  const pen = easel.pen();
  pen.at(EYES, () => {
    pen.cut(upper, 2.4);
    pen.line(`M13 1Q3 7-11 2M-10-3C-4 ${lid - 4} 8 ${lid - 3} 15-2`, 0.7);
    pen.fine("M-6 8Q3 12 12 6M16 1L21 0M16 4L20 6");
    if (face.age > 0.5) pen.fine("M-8 10Q-2 17 8 15M15 7L18 11");
    const arch = -14 - face.brows * 4;
    pen.cut(`M-13-12Q-4-15 7 ${arch}Q15 ${arch} 21-9`, 4.2 - face.brows * 2);
    pen.cut("M-13-12Q-8-14 2-15", 2.6);
  });
}

export function drawFeatures(easel: Easel, face: Face): void {
  drawEyes(easel, face);
  const [full, wide] = [2.5 + face.lips * 3, 20 - face.lips * 3];
  const parting = `M${3 - wide} 1Q-6-1-1 0.6Q6-1 ${wide} 1.4`;
  const upper = `${parting}Q9 ${-full} 3 ${-full}L-1 ${1.4 - full}-5 ${-full}Q-10 ${1 - full} ${3 - wide} 1`;
  const lower = `${parting}C8 ${full * 2.1}-9 ${full * 2.1} ${3 - wide} 1`;
  easel.paint(placed(lines(upper, lower), MOUTH), "red", 0.22);
  const pen = easel.pen();
  pen.at(MOUTH, () => {
    pen.hatch(upper, 1.1);
    pen.cut(parting, 1.8);
    pen.cut(`M-8 ${full + 4}Q0 ${full + 6} 9 ${full + 3}`, 1.4);
  });
  const [bridge, tip] = [-14 - face.nose * 6, 6 + face.nose * 4];
  pen.cut(`M-16-32Q-12-26-14-18Q${bridge}-8-21 ${tip - 4}Q-23 ${tip + 2}-17 ${tip + 4}`, 1.4);
  pen.at({ y: tip }, () => {
    pen.cut("M-19 3Q-14 7-9 4Q-5 2-2 4", 2.2);
    pen.cut("M-3-5Q4 0-1 5", 1.3);
    pen.fine("M-14 8L-15 12M3 1Q10 7 12 15");
  });
  pen.fine("M-7-36L-6-43M-20 47Q-11 44-2 47");
  if (face.age > 0.3)
    pen.fine("M-34-49Q-22-53-12-50M-4-50Q12-54 26-49M-25 12Q-31 18-32 26M28 6Q22 20 22 32");
  if (face.age < 0.2) pen.stipple(lines(oval(18, -4, 14, 6), oval(-36, -4, 9, 6)), 0.09);
}

export function drawFace(easel: Easel, face: Face): void {
  complexion(easel, face, face.outline, FACE_SHADE);
  complexion(easel, face, "M47-22C54-38 66-30 61-14Q58 0 53 6Q47 10 45 2Z", [
    { x: 52, y: -12, rx: 6, ry: 12, depth: 0.9 },
  ]);
  easel.pen().cut("M51-20C56-30 61-22 55-6", 1.4);
}
