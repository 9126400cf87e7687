/** Arms and legs. Each is given as path data through its three joints, from the body outward. */

import {
  DEGREE,
  distance,
  heading,
  type Line,
  lines,
  mix,
  ORIGIN,
  type Place,
  type Point,
  placed,
  steps,
} from "../../../../figure/pen/path.ts";
import type { Pen } from "../../../../figure/pen/pen.ts";
import { cloth, inked, type Tone } from "./cloth.ts";
import type { Thing } from "./things.ts";

type Girth = readonly [root: number, joint: number, swell: number, end: number];

const SLEEVE: Girth = [20, 17, 16, 12];
export const PUFFED: Girth = [21, 11, 11, 8];
const TROUSER: Girth = [28, 20, 20, 16];
export const STOCKING: Girth = [22, 13, 17, 8];

/** Each runs rightward from the wrist, with its thumb on top: an outline, then its fingers. */
const HANDS = {
  loose: [
    "M-1-4Q5-5 9-7L15-7Q16-5 11-3.5Q18-4 23-1Q24 1 21 1Q23 4 19 4Q14 7 8 5L-1 4Z",
    "M13-1L21 1M13 2L19 4",
  ],
  fist: ["M-1-4L6-6Q12-8 15-4Q17 1 14 6Q8 7 4 5L-1 4Z", "M6-3L13-3M10 0H15M10 3H15"],
  pointing: ["M-1-4L7-6 24-6Q26-4 23-3L14-2Q16 3 12 6Q7 7 4 5L-1 4Z", "M5-2L13-1M9 2H14"],
  hidden: ["", ""],
} as const;

type Hand = keyof typeof HANDS;

function rounded(line: Line): Line {
  const corners = steps(line).flatMap(([a, b]) => [mix(a, b, 0.25), mix(a, b, 0.75)]);
  return [...line.slice(0, 1), ...corners, ...line.slice(-1)];
}

/** The far end of a limb, turned the way that its last bone runs. */
function tip(joints: string): Required<Pick<Place, "x" | "y" | "turn">> {
  const spine = lines(joints).flat();
  const [x, y] = spine.at(-1) ?? ORIGIN;
  return { x, y, turn: heading(spine, spine.length - 1) / DEGREE };
}

export function limb(pen: Pen, tone: Tone, joints: string, girth: Girth): void {
  const [a = ORIGIN, b = a, c = b] = lines(joints).flat();
  const [root, joint, swell, end] = girth;
  const [upper, lower] = [heading([a, b], 0), heading([b, c], 0)];
  const bend = Math.atan2(Math.sin(lower - upper), Math.cos(lower - upper));
  const inward = bend < 0 ? -1 : 1;
  const beside = ([x, y]: Point, angle: number, width: number): Point => [
    x - (Math.sin(angle) * width) / 2,
    y + (Math.cos(angle) * width) / 2,
  ];
  const crook = beside(b, upper + bend / 2, (inward * joint) / Math.max(0.5, Math.cos(bend / 2)));
  const side = (sign: number): Line => [
    beside(mix(a, b, (-0.4 * root) / distance(a, b)), upper, sign * root * 0.7),
    beside(mix(a, b, 0.2), upper, sign * root * 1.08),
    ...(sign === inward
      ? [crook, crook]
      : [beside(b, upper, sign * joint), beside(b, lower, sign * joint)]),
    beside(mix(b, c, 0.4), lower, sign * swell * 1.05),
    beside(mix(b, c, 0.85), lower, sign * end),
    beside(c, lower, sign * end),
  ];
  const outline = rounded(rounded([...side(1).toReversed(), ...side(-1)]));
  const creases = placed("M0 0Q3-3 9-2M0 1Q5 2 9 7M1-5Q4-12 7-22", {
    x: crook[0],
    y: crook[1],
    turn: (upper + bend / 2) / DEGREE - 90,
    scale: joint / 16,
    wide: inward,
  });
  cloth(pen, tone, [[...outline, ...outline.slice(0, 1)]], creases);
}

export function arm(pen: Pen, tone: Tone, joints: string, hand: Hand, girth = SLEEVE): void {
  const [skin, fingers] = HANDS[hand];
  if (skin) {
    pen.at({ ...tip(joints), scale: 0.5 + girth[3] / 26 }, () => {
      pen.blank(skin);
      pen.fine(fingers);
      pen.blank("M-2-5.5H2.5V5.5H-2Z");
    });
  }
  limb(pen, tone, joints, girth);
}

/** Where a fist closes, at the end of an arm. */
function grip(joints: string): Place {
  const [x, y] = placed("M10 0", tip(joints)).flat()[0] ?? ORIGIN;
  return { x, y };
}

/** An arm, with whatever its hand holds. */
export type Gesture = readonly [joints: string, hand: Hand, thing?: Thing | undefined];

export function gesture(
  pen: Pen,
  tone: Tone,
  [joints, hand, thing]: Gesture,
  girth = SLEEVE,
): void {
  if (thing) pen.at(grip(joints), () => thing(pen));
  arm(pen, tone, joints, hand, girth);
}

/** The sole is 13 below the ankle, and the toe points right. */
export function boot(pen: Pen, place: Place): void {
  pen.at(place, () => {
    inked(pen, "M-6-6H6Q7 2 16 5Q27 6 27 12Q16 14 6 12L2 10V13H-8Q-10 4-6-6Z");
    pen.glint("M15 7.5Q20 7.5 23 9.5M-6 9H0", 0.7);
  });
}

/** The heel lifts by `tilt` degrees, and at a `toe` below zero the foot points left. */
export function leg(
  pen: Pen,
  tone: Tone,
  joints: string,
  { tilt = 0, toe = 1, girth = TROUSER } = {},
): void {
  boot(pen, { ...tip(joints), turn: tilt, wide: toe, scale: 0.7 + girth[3] / 52 });
  limb(pen, tone, joints, girth);
}
