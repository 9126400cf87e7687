/** What every feature works on, and ways of finding a place on a plant. */
import { along } from "../ink/curves.ts";
import { type Box, distance, lerp, ORIGIN, type Pose, pose, series } from "../ink/geometry.ts";
import type { Pen } from "../ink/pen.ts";
import { type Plant, type Spot, spot } from "../plant.ts";
import type { Word } from "../vocabulary.ts";

/** A plant's surroundings, which stay put when the plant is doubled or turned over. */
export interface Stage {
  /** The room that the plant took up before it had any features. */
  readonly box: Box;
  readonly backdrop: Pen;
  readonly foreground: Pen;
}

export type Features<Draw = (plant: Plant, stage: Stage) => void> = Partial<
  Record<Word<"feature">, Draw>
>;

/** Up to `count` leaves or flowers, each as far as can be from those before it. */
export function perches({ leaves, heads }: Plant, count: number): Spot[] {
  const places = leaves.length > 0 ? leaves : heads;
  const chosen: Spot[] = [];
  const room = (place: Spot): number =>
    Math.min(...[ORIGIN, ...chosen].map((other) => distance(place, other)));
  while (chosen.length < Math.min(count, places.length)) {
    chosen.push(places.reduce((best, place) => (room(place) > room(best) ? place : best)));
  }
  return chosen;
}

/** The places that draw the eye: flowers and fruit, or failing those, leaves. */
export function foci(plant: Plant, count: number): Spot[] {
  return plant.heads.length > 0 ? plant.heads.slice(0, count) : perches(plant, count);
}

/** The single place that draws the eye most. */
export function focus(plant: Plant): Spot {
  return foci(plant, 1)[0] ?? plant.bulk ?? spot(ORIGIN, 20);
}

/**
 * `count` places shared among the stems, between two fractions of their length; or else on leaves.
 */
export function onStems(plant: Plant, count: number, from: number, to: number): Pose[] {
  const { stems } = plant;
  if (stems.length === 0) return perches(plant, count).map((perch) => pose(perch, 0));
  return series(count, (t, index) =>
    along(
      stems[Math.round(t * (stems.length - 1))]?.spine ?? [],
      lerp(from, to, (index * 0.618) % 1),
    ),
  );
}
