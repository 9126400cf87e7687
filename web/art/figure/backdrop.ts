/** What surrounds the object: a scale bar, and an aura that grows stranger with depth. */

import type { Chance } from "../random.ts";
import { Layer } from "./pen/layer.ts";
import { DEGREE, type Line, type Point, times } from "./pen/path.ts";
import { around, box, circles, rays, repeated, spots, toothed } from "./pen/shapes.ts";

const STAR = toothed(0, 0, 4, 8, 2);

/** Circles that have lost their shape, one inside another. */
function ripples(chance: Chance): Line[] {
  const phase = chance() * 360;
  return times(4, (ripple) =>
    times(73, (step): Point => {
      const angle = step * 5 * DEGREE;
      const radius = 88 + ripple * 10 + 4 * Math.sin(angle * 5 + phase + ripple * 0.8);
      return [radius * Math.cos(angle), radius * Math.sin(angle)];
    }),
  );
}

/** Rays of uneven length, which reach further up and down than the plate allows sideways. */
function corona(chance: Chance): Line[] {
  return around(0, 0, 134, 72).flatMap((place) => {
    const room = 10 + 30 * Math.cos((place.turn ?? 0) * DEGREE) ** 2;
    return repeated(`M0 0V${(-room * (0.3 + 0.7 * chance())).toFixed(1)}`, [place]);
  });
}

/** Each ring past the first adds one of these to those before it. */
const AURAS: ((chance: Chance) => Line[])[] = [
  () => circles(0, 0, 130),
  () => rays(0, 0, 126, 130, 72),
  () => [...circles(0, 0, 126), ...repeated(STAR, spots("M-124-156 124-156 124 176-124 176"))],
  corona,
  ripples,
];

export function backdrop(ring: number, chance: Chance): string {
  const aura = new Layer();
  for (const draw of AURAS.slice(0, Math.max(0, ring - 1))) aura.stroke(draw(chance), 0.6);
  const scale = new Layer();
  scale.stroke(box(-40, 188, 80, 4), 0.6);
  scale.fill(times(3, (bar) => box(-40 + bar * 32, 188, 16, 4)).flat());
  return `<g opacity=".36">${aura.markup()}</g>${scale.markup()}`;
}
