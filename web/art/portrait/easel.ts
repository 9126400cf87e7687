/** Pens of several washes, and body colour, laid one over another. */

import { lines, pathData, type Shape, STEPS_PER_UNIT } from "../figure/pen/path.ts";
import { Pen } from "../figure/pen/pen.ts";
import { WASHES } from "../figure/washes.ts";
import { type Chance, seeded } from "../random.ts";

/** The sitter is in pitch on ivory in either theme: a face in negative is not a likeness. */
export const PITCH = "#231f15";
const IVORY = "#f0e6cd";

const COLOURS = new Map([
  ...WASHES,
  ["accent", "var(--accent)"],
  ["paper", "var(--paper)"],
  ["pitch", PITCH],
  ["night", "#08070a"],
  ["ivory", IVORY],
]);

/** Every colour is named: a wash, or one of those above. */
export class Easel {
  readonly chance: Chance;
  readonly #coats: (() => string)[] = [];
  readonly #strength: number;

  /** `strength` thins the colour of every body. */
  constructor(seed: string, strength: number) {
    this.#strength = strength;
    this.chance = seeded(seed);
  }

  /** A fresh pen. Its work lies over all that was begun before, and under all begun after. */
  pen(wash = ""): Pen {
    const pen = new Pen(this.chance, COLOURS.get(wash));
    this.#coats.push(() => pen.markup().replaceAll("var(--paper)", IVORY));
    return pen;
  }

  paint(shape: Shape, colour: string, opacity = 1): void {
    this.#lay(shape, `fill="${COLOURS.get(colour)}" stroke="none" opacity="${opacity}"`);
  }

  /** A line of colour. */
  streak(shape: Shape, colour: string, weight: number, opacity = 1): void {
    const width = Math.round(weight * STEPS_PER_UNIT);
    this.#lay(
      shape,
      `stroke="${COLOURS.get(colour)}" stroke-width="${width}" opacity="${opacity}"`,
    );
  }

  /** A line of colour edged so that it shows on any ground. */
  piping(shape: Shape, colour: string, weight: number): void {
    this.streak(shape, colour === "accent" ? "paper" : "ivory", weight + 2.4);
    this.streak(shape, colour, weight);
  }

  /** Opaque, outlined areas of strong colour. Gives a pen for the detail on them. */
  body(shape: Shape, colour: string, opacity = 0.75): Pen {
    this.pen().blank(shape);
    this.paint(shape, colour, Math.round(opacity * this.#strength * 100) / 100);
    const pen = this.pen();
    pen.line(shape, 1.2);
    return pen;
  }

  markup(): string {
    return this.#coats.map((coat) => coat()).join("");
  }

  #lay(shape: Shape, paint: string): void {
    this.#coats.push(() => `<path d="${pathData(lines(shape))}" ${paint}/>`);
  }
}

export type Drawing = (easel: Easel) => void;
