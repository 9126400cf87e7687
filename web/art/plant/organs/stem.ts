/** Stems, trunks and roots: anything that is a tapering tube round a spine. */
import {
  along,
  beside,
  type Curve,
  lengthOf,
  refined,
  spaced,
  symmetric,
  tube,
  walk,
} from "../ink/curves.ts";
import { distance, heading, lerp, type Pose, pose, series, sideOf, step } from "../ink/geometry.ts";
import { BOLD, FINE, FIRM, HAIR, type Wash } from "../ink/marks.ts";
import type { Pen } from "../ink/pen.ts";
import { PITH, TINTS } from "../palette.ts";
import type { Specimen } from "../specimen.ts";

export interface Limb {
  readonly spine: Curve;
  readonly width: (t: number) => number;
}

export const tapering = (spine: Curve, base: number, tip = base * 0.4): Limb => ({
  spine,
  width: (t) => lerp(base, tip, t),
});

/** A plain limb: heavier on its shaded side, and hatched if it is thick enough. */
export function drawLimb(pen: Pen, { spine, width }: Limb, wash: Wash): void {
  const girth = width(0.3) * pen.scale;
  pen.body(tube(spine, width), wash, girth < 4 ? FINE : FIRM);
  if (girth < 2.4) return;
  const shaded = Math.abs(along(spine, 0.5).angle - 20) < 110 ? 1 : -1;
  pen.line(
    beside(spine, (t) => (shaded * width(t)) / 2),
    girth < 7 ? FIRM * 1.2 : BOLD,
  );
  if (girth < 6) return;
  const hatching = series(Math.min(80, (lengthOf(spine) * pen.scale) / 2.4), (t, index) => {
    const here = along(spine, t);
    const edge = step(here, here.angle + 90, (shaded * width(t)) / 2);
    return [edge, step(edge, here.angle - shaded * 102, width(t) * (index % 2 ? 0.22 : 0.38))];
  });
  pen.line(hatching, HAIR);
}

const BONE = symmetric("0,-3 12,5 20,-6 8,-18 6,-50 8,-82 20,-94 12,-105 0,-97");

function drawBones(pen: Pen, { spine, width }: Limb): void {
  const joints = spaced(spine, Math.max(2, lengthOf(spine) / 38 + 1));
  joints.forEach((from, index) => {
    const to = joints[index + 1];
    if (!to) return;
    const length = distance(from, to);
    const stoutness = ((width(index / joints.length) + 2) * 5.5) / length;
    pen.at(from, heading(from, to), length / 100, stoutness).solid(BONE, TINTS.white, 0.25);
  });
}

/** Places on the edge of a limb, `gap` apart on alternate sides, facing out. */
function flanks({ spine, width }: Limb, gap: number): Pose[] {
  return series(lengthOf(spine) / gap, (t, index) => {
    const place = lerp(0.06, 0.95, t);
    const here = along(spine, place);
    const angle = here.angle + sideOf(index) * 90;
    return pose(step(here, angle, width(place) / 2), angle);
  });
}

/** A limb with whatever the specimen's features put on its stems. */
export function drawStem(pen: Pen, specimen: Specimen, limb: Limb, wash: Wash): void {
  const { has, chance } = specimen;
  if (has("bones")) {
    drawBones(pen, limb);
    return;
  }
  if (has("embers")) pen.stain(limb.spine, TINTS.orange, limb.width(0.5) + 3);
  drawLimb(pen, limb, wash);
  if (has("veined")) pen.stain(limb.spine, TINTS.red, 1.8);
  if (has("thorns")) {
    const thorns = flanks(limb, 13).map((at, index) => {
      const tip = step(at, at.angle + sideOf(index) * 22, chance.between(9, 14));
      return [
        step(at, at.angle + 90, 4),
        step(at, at.angle, 2),
        tip,
        tip,
        step(at, at.angle, 3),
        step(at, at.angle - 90, 4),
      ];
    });
    pen.blot(thorns);
  }
  if (has("hairs")) {
    pen.line(
      flanks(limb, 3).map((at) => [at, step(at, at.angle + chance.spread(25), 4)]),
      HAIR,
    );
  }
  if (has("spots")) {
    const spots = flanks(limb, 6).map((at) => [step(at, at.angle, -1.6)]);
    pen.stain(spots, TINTS.violet, 4.5);
    pen.line(spots, 1.6);
  }
  if (has("stripes")) {
    const bands = series(lengthOf(limb.spine) / 15, (t) => {
      const here = along(limb.spine, lerp(0.03, 0.97, t));
      return tube([step(here, here.angle, -4), step(here, here.angle, 4)], () => limb.width(t));
    });
    pen.body(bands, specimen.tint, FINE);
  }
}

/** Broken lines of bark, running the length of a trunk. */
export function drawBark(pen: Pen, { chance }: Specimen, { spine, width }: Limb): void {
  const fine = refined(spine);
  const furrows = series((lengthOf(spine) * width(0.3)) / 190, () => {
    const [start, across] = [0.84 * chance.next() ** 1.6, chance.spread(0.42)];
    return series(4, (t) => {
      const place = start + t * 0.16;
      const here = along(fine, place);
      return step(here, here.angle + 90, across * width(place) + chance.spread(1.1));
    });
  });
  pen.line(furrows);
}

/** A root and its rootlets, wandering downwards. */
export function drawRoot(
  pen: Pen,
  { chance }: Specimen,
  from: Pose,
  length: number,
  girth: number,
): void {
  const phase = chance.between(0, 6);
  const spine = walk(
    from,
    length,
    (t) => (180 - from.angle) * t * 0.45 + 22 * Math.sin(t * 9 + phase),
    8,
  );
  const rootlets = series(length / 13, (t, index) => {
    const here = along(spine, lerp(0.25, 0.85, t));
    return walk(
      pose(here, here.angle + sideOf(index) * 48),
      Math.min(30, length * chance.between(0.18, 0.36)),
      () => chance.spread(30),
      3,
    );
  });
  pen.line(rootlets, 0.45);
  if (girth < 2.2) pen.blot(tube(spine, (t) => lerp(girth, 0.3, t)));
  else drawLimb(pen, tapering(spine, girth, 0.3), PITH);
}
