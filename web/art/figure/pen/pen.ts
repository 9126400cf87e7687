/** The pen. It draws back to front, about the middle of the plate, with y running down. */

import type { Chance } from "../../random.ts";
import { Layer } from "./layer.ts";
import { type Line, lines, type Place, type Point, placed, type Shape, steps } from "./path.ts";
import { enclosed, oval, ribbon } from "./shapes.ts";
import { castShadow, hatching, shading, stippling } from "./tone.ts";

/** Positive where a line runs clockwise. */
function signedArea(line: Line): number {
  return steps(line).reduce((sum, [a, b]) => sum + (a[0] * b[1] - b[0] * a[1]) / 2, 0);
}

/** The stretches of an area's edge that face toward (x, y). Lines after the first are holes. */
function facing(area: Line[], x: number, y: number): Line[] {
  const runs: Point[][] = [];
  area.forEach((line, index) => {
    const outward = Math.sign(signedArea(line)) * (index ? -1 : 1);
    for (const [a, b] of steps(line)) {
      if (outward * ((b[1] - a[1]) * x - (b[0] - a[0]) * y) <= 0) continue;
      const run = runs.at(-1);
      if (run?.at(-1) === a) run.push(b);
      else runs.push([a, b]);
    }
  });
  return runs;
}

/** Bodies smaller than this, in square units, throw no shadow and have a lighter outline. */
const SLIGHT = 500;

export class Pen {
  readonly chance: Chance;
  #wash: string | undefined;
  readonly #ink = new Layer();
  /** The places in force, innermost first. */
  readonly #places: Place[] = [];
  readonly #silhouettes: Line[][] = [];
  #floorShadow: Line[] | undefined;

  constructor(chance: Chance, wash?: string) {
    this.chance = chance;
    this.#wash = wash;
  }

  /** Draws with the origin at a place, or at each of several. Light and nib stay as they are. */
  at(where: Place | Place[], draw: (index: number) => void): void {
    for (const [index, place] of [where].flat().entries()) {
      this.#places.unshift(place);
      draw(index);
      this.#places.shift();
    }
  }

  /** Draws something on the right, and again in mirror on the left. */
  both(draw: () => void): void {
    this.at([{}, { wide: -1 }], draw);
  }

  /** Draws without the wash: for the stand, label or cushion, which is not the find itself. */
  bare(draw: () => void): void {
    const wash = this.#wash;
    this.#wash = undefined;
    draw();
    this.#wash = wash;
  }

  /** A line of even weight. */
  line(shape: Shape, weight = 1.1): void {
    this.#ink.stroke(this.#onPlate(shape), weight);
  }

  fine(...shapes: Shape[]): void {
    this.line(lines(...shapes), 0.6);
  }

  /** A line that swells in the middle, as a graver cuts it. */
  cut(shape: Shape, weight = 2.2): void {
    const swell = (share: number) => 0.3 + weight * Math.sin(share * Math.PI);
    this.#ink.fill(this.#onPlate(shape).map((line) => ribbon(line, swell)));
  }

  /** A line of bare paper, over ink. */
  glint(shape: Shape, weight = 2): void {
    this.#ink.stroke(this.#onPlate(shape), weight, "var(--paper)");
  }

  black(shape: Shape): void {
    this.#ink.fill(this.#onPlate(shape));
  }

  hatch(shape: Shape, gap = 2.4, angle = -55): void {
    this.#ink.stroke(hatching(this.#onPlate(shape), gap, angle), 0.6);
  }

  stipple(shape: Shape, density = 0.1): void {
    this.#ink.stroke(stippling(this.#onPlate(shape), density, 1, this.chance), 0.95);
  }

  /** An opening, or the inside of something, in deep shade. */
  hollow(shape: Shape): void {
    const area = this.#onPlate(shape);
    this.#ink.cover(area, 1.1);
    this.#ink.stroke([...hatching(area, 2, -55), ...hatching(area, 2.3, 20)], 0.9);
  }

  /** An opaque area of bare paper, with no wash or shade. */
  blank(shape: Shape): void {
    this.#ink.cover(this.#onPlate(shape), 0.9);
  }

  /** An opaque, rounded body. Its shade reaches `depth` in from the edge; at 0 it is flat. */
  solid(shape: Shape, depth: number): void {
    const area = this.#onPlate(shape);
    const size = Math.abs(area.reduce((sum, line) => sum + signedArea(line), 0));
    if (size > SLIGHT) {
      this.#silhouettes.push(area);
      this.#ink.stroke(placed(facing(area, 1, 0.8), { x: 0.7, y: 0.6 }), 2.2);
    }
    this.#ink.cover(area, size > SLIGHT ? 1.3 : 1, this.#wash);
    if (depth > 0) this.#ink.stroke(shading(area, depth * 1.25, -58, this.chance), 0.6);
    if (depth > 7) {
      this.#ink.stroke(shading(area, depth * 0.6, 70, this.chance), 0.6);
      this.#ink.stroke(stippling(area, Math.min(0.03, 550 / size), 3.2, this.chance), 0.9);
    }
  }

  /** A flat face with thickness behind it, seen from the side that (x, y) points to. */
  slab(shape: Shape, x: number, y: number): void {
    for (const edge of facing(lines(shape), x, y)) {
      const wall = enclosed(edge, placed([edge], { x, y }).flat());
      this.solid([wall], 0);
      this.#ink.stroke(hatching(this.#onPlate([wall]), 1.9, 35), 0.8);
    }
    this.solid(shape, 0);
    this.stipple(shape, 0.008);
  }

  /** A round bar bent along each line, tapering from one width to another. */
  rod(shape: Shape, from: number, to = from): void {
    for (const line of lines(shape)) {
      const outline = ribbon(line, (share) => from + (to - from) * share);
      this.solid([outline], from + to < 9 ? 0 : (from + to) / 6);
    }
  }

  ball(x: number, y: number, radius: number): void {
    this.solid(oval(x, y, radius), radius * 0.5);
  }

  /** Stands the object on the ground. Without this it lies on the page, and is shadowed there. */
  floor(y: number, reach: number, x = 12): void {
    const strokes = hatching(this.#onPlate(oval(x, y, reach, 5 + reach / 9)), 2.4, 0);
    this.#floorShadow = strokes.map((ends) =>
      ends.map((end) => [end[0] + (this.chance() - 0.5) * 14, end[1]]),
    );
  }

  /** Everything drawn, over its shadow. */
  markup(): string {
    const shadow = new Layer();
    shadow.stroke(this.#floorShadow ?? castShadow(this.#silhouettes), 0.6);
    return shadow.markup() + this.#ink.markup();
  }

  #onPlate(shape: Shape): Line[] {
    return this.#places.reduce<Line[]>(placed, lines(shape));
  }
}
