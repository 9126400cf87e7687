/** SVG paths in the order they were drawn. */

import { type Line, pathData, STEPS_PER_UNIT } from "./path.ts";

export class Layer {
  readonly #paths: { paint: string; shape: Line[] }[] = [];

  /** Strokes that follow one another with the same nib share a path, to keep the plate small. */
  stroke(shape: readonly Line[], weight: number, colour?: string): void {
    if (!shape.length) return;
    const paint = nib(weight) + (colour ? ` stroke="${colour}"` : "");
    const last = this.#paths.at(-1);
    if (last?.paint === paint) last.shape.push(...shape);
    else this.#paths.push({ paint, shape: [...shape] });
  }

  fill(shape: Line[]): void {
    this.#paths.push({ paint: ' fill="currentColor"', shape });
  }

  /** Hides what lies behind an area, washes it if there is a colour, and outlines it. */
  cover(shape: Line[], weight: number, wash?: string): void {
    this.#paths.push({ paint: ` fill="var(--paper)"${wash ? "" : nib(weight)}`, shape });
    if (wash)
      this.#paths.push({ paint: ` fill="${wash}" fill-opacity=".24"${nib(weight)}`, shape });
  }

  markup(): string {
    return this.#paths.map(({ paint, shape }) => `<path d="${pathData(shape)}"${paint}/>`).join("");
  }
}

/** The width that a path has when it names none, in steps. It is that of the commonest nib. */
const USUAL_NIB = 2.4;

function nib(weight: number): string {
  const width = Math.round(weight * STEPS_PER_UNIT * 10) / 10;
  return width === USUAL_NIB ? "" : ` stroke-width="${width}"`;
}

/** Sets the markup of layers on a 300 by 400 plate, with their origin a little above its middle. */
export function mounted(markup: string): string {
  return (
    `<g transform="translate(150 190) scale(${1 / STEPS_PER_UNIT})" fill="none" ` +
    `fill-rule="evenodd" stroke="currentColor" stroke-width="${USUAL_NIB}" ` +
    `stroke-linecap="round" stroke-linejoin="round">${markup}</g>`
  );
}
