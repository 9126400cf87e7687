/** Features that move, copy or undo the finished drawing of the plant. */
import { along, type Curve, oval, symmetric, trace } from "../ink/curves.ts";
import {
  bending,
  boxAround,
  lerp,
  ORIGIN,
  type Point,
  placing,
  pt,
  series,
  shift,
  within,
} from "../ink/geometry.ts";
import {
  extent,
  FINE,
  FIRM,
  HAIR,
  isShading,
  type Mark,
  silhouette,
  warped,
} from "../ink/marks.ts";
import { Pen } from "../ink/pen.ts";
import { drawLeaf } from "../organs/leaf.ts";
import { diluted, STONE, TINTS, WATER } from "../palette.ts";
import { headsOf, type Plant } from "../plant.ts";
import { type Features, perches, type Stage } from "./stage.ts";

type Drawing = readonly Mark[];

/** Shadows that no plant casts: a dog lying down and, deeper in the forest, a walker in a hat. */
const BEAST =
  trace(`-8,0! -30,-6 -52,-20 -44,-30 -22,-16 0,-22 14,-52 60,-58 96,-62 106,-88 106,-122!
  120,-104 128,-102! 136,-122! 142,-96
  150,-88 176,-80! 174,-72! 152,-70! 170,-60! 146,-56 136,-40 138,-16 172,-12 174,0! 90,0`);
const WALKER = symmetric(
  "0,-44! 10,0! 28,0! 22,-70 30,-80! 28,-128 42,-90! 48,-96 38,-164 10,-174! 14,-192! 34,-194! 16,-202! 14,-220 0,-220",
);
const WATERLINE = 48;

const span = (mark: Mark): number => {
  const { left, top, right, bottom } = boxAround(mark.curves);
  return Math.max(right - left, bottom - top);
};

const unshaded = (drawing: Drawing): Mark[] => drawing.filter((mark) => !isShading(mark));
const afterimage = (drawing: Drawing): Mark[] => [
  {
    kind: "dotted",
    curves: silhouette(drawing).map((curve) => [...curve, along(curve, 0)]),
    weight: 0.95,
  },
];

/** The largest parts of a drawing, which are enough to know it by when it is small. */
function miniature(drawing: Drawing, foot: Point, scale: number): Mark[] {
  const bodies = drawing.filter((mark) => mark.kind === "body" && mark.curves.length < 3);
  const largest = new Set(bodies.toSorted((a, b) => span(b) - span(a)).slice(0, 24));
  return warped(
    bodies.filter((mark) => largest.has(mark)),
    placing(foot, foot.x * 0.2, scale),
    0.65,
  );
}

/** A mark as it is when the fraction `undone` of it has come apart. */
function frayed(mark: Mark, undone: number, loosen: (curve: Curve) => Curve): Mark[] {
  if (undone < 0) return [mark];
  if (mark.kind !== "body") return undone < 0.3 && mark.weight > HAIR ? [mark] : [];
  if (undone < 0.45) return [{ ...mark, wash: undefined }];
  return [{ kind: "line", curves: mark.curves.map(loosen), weight: FINE }];
}

/** In the order they are applied. */
export const DOUBLES: Features<(drawing: Drawing, plant: Plant, stage: Stage) => Drawing> = {
  nested(drawing, plant) {
    const cradles = perches(plant, 3).map((perch) => shift(perch, perch.x * 0.15, -18));
    const copies = cradles.flatMap((cradle, index) => {
      const scale = lerp(0.32, 0.18, index / 2);
      const halo = new Pen();
      halo.body(oval(shift(cradle, 0, -135 * scale), 165 * scale), undefined, HAIR);
      return [...halo.marks, ...miniature(drawing, cradle, scale)];
    });
    return [...drawing, ...copies];
  },
  unravelling(drawing, plant, { box, foreground }) {
    const { chance } = plant;
    const loosen = (curve: Curve): Curve =>
      curve
        .filter((_, index) => index % 2 === 0)
        .map((point, index) => chance.near(point, Math.min(7, index)));
    const end = within(box, 0.62, 0.14);
    const thread = series(70, (t) =>
      shift(
        end,
        78 * Math.sin(t * 2.2) + 13 * Math.sin(t * 44),
        250 * t * t - 30 * t + 13 * (Math.cos(t * 44) - 1),
      ),
    );
    foreground.line(thread, FIRM);
    return drawing.flatMap((mark) => {
      const centre = within(boxAround(mark.curves), 0.5, 0.5);
      return frayed(mark, (centre.x * 0.6 - centre.y - 150) / 100, loosen);
    });
  },
  leaning: (drawing) => warped(drawing, (point) => placing(ORIGIN, 7)(bending(15)(point))),
  inverted(drawing, plant) {
    if (!plant.has("floating")) plant.footing = "buried";
    return warped(drawing, placing(ORIGIN, 180));
  },
  floating(drawing, plant, { foreground, backdrop }) {
    const box = extent(drawing);
    const fruit =
      plant.fruit === "pome" || plant.fruit === "berry" ? headsOf(plant).at(-1) : undefined;
    series(6, (t, index) => {
      const at = pt(
        (index % 2 ? box.left + 12 : box.right - 12) * lerp(0.55, 1, Math.abs(t - 0.4)),
        lerp(box.top - 26, box.bottom - 30, t),
      );
      (fruit?.draw ?? drawLeaf)(
        foreground.at(at, plant.chance.spread(fruit ? 20 : 120), 0.36),
        plant,
      );
      foreground.at(at).dotted("-4,36 -4,54; 4,38 4,48");
    });
    plant.footing = "air";
    const shadow = oval(pt(0, box.bottom + 34), 62, 8);
    backdrop.wash(shadow, STONE);
    backdrop.shade(shadow, 1.5);
    return drawing;
  },
  shadow(drawing, plant, { backdrop }) {
    const shape =
      plant.strangeness < 0.7
        ? BEAST.map(placing(pt(-20, 6), 0, 1.1))
        : WALKER.map(placing(pt(16, 6), 24, 1.25));
    backdrop.wash(shape, diluted(TINTS.black, 0.7));
    backdrop.shade(shape, 1.5);
    return drawing;
  },
  mirrored(drawing, plant, { foreground }) {
    const reflection = warped(
      unshaded(drawing),
      ({ x, y }) => pt(x + 1.6 * Math.sin(y / 3), WATERLINE * 2 - y),
      0.75,
    );
    const depths = { left: -90, right: 60, top: WATERLINE, bottom: extent(reflection).bottom };
    foreground.wash(
      oval(within(depths, 0.6, 0.5), 128, (depths.bottom - depths.top) / 2 + 14),
      diluted(WATER, 0.7),
    );
    foreground.line(
      plant.chance.scatter(depths, 30).map((at) => [at, shift(at, 34, 0)]),
      HAIR,
    );
    // With no other feature to show, the plant flowers only in its reflection.
    const flowerless = plant.features.length === 1 && plant.footing === "water";
    return [...reflection, ...(flowerless ? plant.pen.marks : drawing)];
  },
  twin(drawing, plant, { box }) {
    const squat = box.top > -220;
    const double = plant.has("ghost") ? afterimage(drawing) : unshaded(drawing);
    return [
      ...warped(double, placing(squat ? pt(24, box.top - 6) : pt(52, -34), 3, 0.92, -1), 0.9),
      ...warped(drawing, placing(pt(squat ? -12 : -52, 4), -3, 0.92)),
    ];
  },
  ghost(drawing, plant) {
    const { has, tint } = plant;
    if (has("twin")) return drawing;
    // A white ghost has no original.
    if (tint === TINTS.white) return afterimage(drawing);
    return [...warped(afterimage(drawing), placing(pt(26, -24), 9, 1.08)), ...drawing];
  },
};
