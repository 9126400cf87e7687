/** The surveyor, from the chest up. */

import { mounted } from "../figure/pen/layer.ts";
import { type Place, STEPS_PER_UNIT } from "../figure/pen/path.ts";
import { DRESSES, drawCoat, PLAIN } from "./dress/index.ts";
import { type Drawing, Easel, PITCH } from "./easel.ts";
import { drawFace, drawFeatures, drawNeck, faceOf } from "./face.ts";
import { drawGround, drawMount } from "./frame.ts";
import { drawHair } from "./hair.ts";
import { traitsOf } from "./traits/index.ts";
import type { Stage } from "./traits/trait.ts";

export interface Sitter {
  /** Sets the face. */
  seed: string;
  /** The background's word. */
  dress: string;
  /** Of each mutation in the order taken: its word, or "" if it has none, and its id. */
  traits: { word: string; id: string }[];
  /** From 1 to 6. */
  x: number;
}

const SITTER = { y: -4, scale: 1.15 };
const HAT = { x: 4, y: -66, turn: 2 };
const ATTRIBUTE = { x: -80, y: 92, turn: -8 };
/** The colours of the dress are kept low, so that those of the traits stand out. */
const FADED = 0.62;

function group(
  { x = 0, y = 0, turn = 0, scale = 1, wide = 1 }: Place,
  ...markup: string[]
): string {
  const moved = `translate(${x * STEPS_PER_UNIT} ${Math.round(y * STEPS_PER_UNIT)})`;
  return `<g transform="${moved} rotate(${turn}) scale(${(scale * wide).toFixed(3)} ${scale.toFixed(3)})">${markup.join("")}</g>`;
}

function positive(markup: string): string {
  return `<g color="${PITCH}" stroke="${PITCH}">${markup}</g>`;
}

/** The inner markup of a plate, for the viewBox "0 0 300 400". */
export function drawPortrait(sitter: Sitter): string {
  const face = faceOf(sitter.seed);
  const dress = DRESSES.get(sitter.dress) ?? PLAIN;
  const traits = traitsOf(sitter.traits);
  const depth = Math.min(5, Math.max(0, Math.round(sitter.x) - 1));

  // Each part has an easel, and so a run of chance, to itself: adding one disturbs no other.
  const part = (draw: Drawing, strength = 1) => {
    const easel = new Easel(sitter.seed, strength);
    draw(easel);
    return easel.markup();
  };
  const stage = (name: Stage) =>
    traits.map((trait) => part((easel) => trait[name]?.(easel, face))).join("");
  const stature = Math.max(1, ...traits.map((trait) => trait.stature ?? 1));
  const pose = {
    y: SITTER.y + (1 - stature) * 40,
    scale: SITTER.scale * stature,
    wide: 0.94 + face.breadth * 0.08,
  };

  const figure = group(
    pose,
    stage("behind"),
    part((easel) => drawCoat(easel, dress), FADED),
    part((easel) => drawNeck(easel, face)),
    part(dress.collar, FADED),
    stage("coat"),
    part((easel) => drawFace(easel, face)),
    stage("skin"),
    part((easel) => drawFeatures(easel, face)),
    part((easel) => drawHair(easel, face)),
    stage("face"),
    group(HAT, part(dress.hat, FADED)),
    group(ATTRIBUTE, part(dress.attribute, FADED)),
    stage("head"),
    stage("collar"),
    stage("front"),
  );
  return mounted(
    part((easel) => drawGround(easel, depth)) +
      positive(figure) +
      part(drawMount) +
      positive(stage("margin")),
  );
}
