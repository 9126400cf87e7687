/** The sheets that a place is drawn on, one over another. */

import { type Place, pathData, placed, type Shape, STEPS_PER_UNIT } from "../../figure/pen/path.ts";
import { Pen } from "../../figure/pen/pen.ts";
import { box } from "../../figure/pen/shapes.ts";
import { WASHES } from "../../figure/washes.ts";
import type { Chance } from "../../random.ts";

export const INK = "currentColor";
export const PAPER = "var(--paper)";
export const ACCENT = "var(--accent)";
/** Ink is pale on dark paper, so darkness needs a colour of its own. */
export const GLOOM = "#10142a";

/** The whole plate, with a little to spare. */
export const PLATE = box(-156, -196, 312, 412);

/** Drawings in several colours. A colour is the name of a wash, or any CSS colour. */
export class Sheet {
  readonly #chance: Chance;
  readonly #place: Place;
  #markup = "";

  constructor(chance: Chance, place: Place = {}) {
    this.#chance = chance;
    this.#place = place;
  }

  /** Draws with a fresh pen, whose bodies take the wash if there is one. */
  draw(drawing: (pen: Pen) => void, wash?: string): void {
    const pen = new Pen(this.#chance, wash && paint(wash));
    // A floor with no reach keeps scenery from throwing a shadow on the page.
    pen.floor(0, 0);
    pen.at(this.#place, () => drawing(pen));
    this.#markup += pen.markup();
  }

  /** Colour over an area, with no outline. */
  tint(area: Shape, colour: string, opacity = 0.2): void {
    this.#path(area, `fill="${paint(colour)}" stroke="none"`, "fill", opacity);
  }

  /** Lines in a colour. */
  rule(shape: Shape, colour: string, weight = 0.6, opacity = 1): void {
    const nib = `stroke="${paint(colour)}" stroke-width="${weight * STEPS_PER_UNIT}"`;
    this.#path(shape, nib, "stroke", opacity);
  }

  markup(): string {
    return this.#markup;
  }

  #path(shape: Shape, style: string, kind: "fill" | "stroke", opacity: number): void {
    const data = pathData(placed(shape, this.#place));
    const thin = opacity < 1 ? ` ${kind}-opacity="${opacity.toFixed(2)}"` : "";
    if (data) this.#markup += `<path d="${data}" ${style}${thin}/>`;
  }
}

function paint(colour: string): string {
  return WASHES.get(colour) ?? colour;
}

export interface Stage {
  /** Behind the place. Indoors it shows only through openings. */
  sky: Sheet;
  /** The place, which is faint behind a subject. */
  land: Sheet;
  /** Between the place and the subject. */
  air: Sheet;
  /** In front of the subject. */
  front: Sheet;
  chance: Chance;
  /** Whether there is no subject. */
  empty: boolean;
  indoors: boolean;
}

export type Drawing = (stage: Stage) => void;
