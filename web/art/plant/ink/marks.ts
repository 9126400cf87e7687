/**
 * A drawing is a list of marks, back to front, which can be copied and moved before it is printed.
 */
import type { Curve } from "./curves.ts";
import { type Box, boxAround, type Warp } from "./geometry.ts";

export interface Wash {
  readonly colour: string;
  readonly opacity: number;
}

export interface Mark {
  /**
   * A `body` is an outline that hides what is behind it; a `film` is one that does not. A `blot` is
   * filled with ink, and a `stain` is a line of colour.
   */
  readonly kind: "line" | "dotted" | "stain" | "body" | "film" | "blot";
  readonly curves: readonly Curve[];
  readonly weight: number;
  readonly wash?: Wash | undefined;
}

/** Line weights, in units of the plate. */
export const HAIR = 0.35;
export const FINE = 0.55;
export const FIRM = 0.85;
export const BOLD = 1.3;

export const isShading = (mark: Mark): boolean => mark.kind === "line" && mark.weight <= HAIR;

export function curvesIn(marks: readonly Mark[]): Curve[] {
  const curves: Curve[] = [];
  for (const mark of marks) curves.push(...mark.curves);
  return curves;
}

export const extent = (marks: readonly Mark[]): Box => boxAround(curvesIn(marks));

/** A copy of a drawing, moved by `warp`, with its lines `thinning` times as heavy. */
export function warped(marks: readonly Mark[], warp: Warp, thinning = 1): Mark[] {
  return marks.map(({ kind, curves, weight, wash }) => ({
    kind,
    curves: curves.map((curve) => curve.map(warp)),
    weight: weight * thinning,
    wash,
  }));
}

/** The outlines of a drawing's solid parts. */
export const silhouette = (marks: readonly Mark[]): Curve[] =>
  curvesIn(marks.filter(({ kind }) => kind === "body"));
