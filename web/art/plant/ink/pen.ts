import { type Curve, chords, refined, trace } from "./curves.ts";
import { mix, ORIGIN, type Point, placing, type Warp } from "./geometry.ts";
import { FINE, FIRM, HAIR, type Mark, type Wash } from "./marks.ts";

/** One curve, several, or their text as `trace` reads it, with ";" between curves. */
export type Figure = string | Curve | readonly Curve[];

const HATCH_GAP = 1.9;
const HATCH_SLANT = 38;
const toHatchAxes = placing(ORIGIN, -HATCH_SLANT);
const fromHatchAxes = placing(ORIGIN, HATCH_SLANT);

const isCurve = (figure: Curve | readonly Curve[]): figure is Curve => !Array.isArray(figure[0]);

const traced = new Map<string, Curve[]>();

function curvesOf(figure: Figure): readonly Curve[] {
  if (typeof figure === "string") {
    const curves = traced.get(figure) ?? figure.split(";").map(trace);
    traced.set(figure, curves);
    return curves;
  }
  return (isCurve(figure) ? [figure] : figure).filter((curve) => curve.length > 0);
}

/** Adds marks to a drawing. It has its own coordinates, but line weights are always the plate's. */
export class Pen {
  readonly marks: Mark[];
  /** From this pen's coordinates to the drawing's. */
  readonly place: Warp;
  /** The size of one of this pen's units, by which organs judge how much detail will show. */
  readonly scale: number;

  constructor(marks: Mark[] = [], place: Warp = (point) => point, scale = 1) {
    this.marks = marks;
    this.place = place;
    this.scale = scale;
  }

  /** A pen on the same drawing, moved, turned and scaled. A negative `widen` mirrors it. */
  at(origin: Point, angle = 0, scale = 1, widen = 1): Pen {
    return this.through(placing(origin, angle, scale, widen), scale);
  }

  through(warp: Warp, scale = 1): Pen {
    return new Pen(this.marks, (point) => this.place(warp(point)), this.scale * scale);
  }

  line(figure: Figure, weight = FINE): void {
    this.add("line", figure, weight);
  }

  dotted(figure: Figure, weight = FIRM): void {
    this.add("dotted", figure, weight);
  }

  dots(points: readonly Point[], size = FIRM): void {
    this.add(
      "line",
      points.map((point) => [point]),
      size,
    );
  }

  stain(figure: Figure, wash: Wash, weight: number): void {
    this.add("stain", figure, weight, wash);
  }

  /** A closed outline that hides what is behind it. */
  body(figure: Figure, wash?: Wash, weight = FIRM): void {
    this.add("body", figure, weight, wash);
  }

  /** A closed outline that hides nothing. */
  loop(figure: Figure, weight: number, wash?: Wash): void {
    this.add("film", figure, weight, wash);
  }

  wash(figure: Figure, wash: Wash): void {
    this.add("film", figure, 0, wash);
  }

  blot(figure: Figure): void {
    this.add("blot", figure, 0);
  }

  /** Hatches the fraction `depth` of a shape that faces away from a light at the upper left. */
  shade(figure: Figure, depth: number): void {
    const curves = curvesOf(figure).flatMap((curve) => {
      const polygon = refined(curve, true).map((point) => toHatchAxes(this.place(point)));
      return chords(polygon, HATCH_GAP).map(([lit, dark], row) =>
        [mix(dark, lit, Math.min(1, depth * (row % 2 ? 0.7 : 1.2))), dark].map(fromHatchAxes),
      );
    });
    if (curves.length > 0) this.marks.push({ kind: "line", curves, weight: HAIR });
  }

  /** A body, shaded so that it looks round. */
  solid(figure: Figure, wash: Wash, depth = 0.3): void {
    this.body(figure, wash);
    this.shade(figure, depth);
  }

  private add(kind: Mark["kind"], figure: Figure, weight: number, wash?: Wash): void {
    const curves = curvesOf(figure).map((curve) => curve.map(this.place));
    if (curves.length > 0) this.marks.push({ kind, curves, weight, wash });
  }
}
