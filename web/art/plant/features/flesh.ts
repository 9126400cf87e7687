/** Where borrowed anatomy appears, besides taking the place of leaves. */
import { cornered, oval, spaced } from "../ink/curves.ts";
import { clamp, heading, lerp, pt, series, shift, sideward, step } from "../ink/geometry.ts";
import { FIRM } from "../ink/marks.ts";
import { drawEar, drawEye, drawFace, drawFeather, drawHand, drawMouth } from "../organs/anatomy.ts";
import { BARK, diluted, TINTS } from "../palette.ts";
import { spot } from "../plant.ts";
import { type Features, foci, perches } from "./stage.ts";

export const FLESH: Features = {
  eyes(plant) {
    for (const head of foci(plant, 7))
      drawEye(plant.front.at(head, plant.chance.spread(12), Math.max(head.radius, 15) / 44));
  },
  faces(plant) {
    const trunk = plant.habit === "tree" ? plant.bulk : undefined;
    for (const place of trunk
      ? [spot(shift(trunk, 0, -16), trunk.radius * 1.15)]
      : foci(plant, 6)) {
      drawFace(
        plant.front.at(place, plant.chance.spread(12), Math.max(place.radius, 19) / 48),
        trunk ? BARK : diluted(plant.tint, 0.5),
      );
    }
  },
  teeth(plant) {
    for (const mouth of plant.mouths) {
      const fangs = spaced(oval(mouth, mouth.radius, mouth.radius * 0.45), 11).map((root) =>
        cornered([
          shift(root, -3, 0),
          shift(root, (mouth.x - root.x) * 0.15, -14),
          shift(root, 3, 0),
        ]),
      );
      plant.front.body(fangs, TINTS.white, FIRM);
    }
    if (plant.mouths.length > 0) return;
    for (const place of foci(plant, 5))
      drawMouth(plant.front.at(place, place.x * 0.3, clamp(place.radius, 20, 32) / 48));
  },
  ears(plant) {
    if (plant.habit === "bracket") return;
    for (const place of plant.mouths.length > 0 ? plant.mouths : perches(plant, 3)) {
      const side = sideward(place);
      drawEar(plant.front.at(shift(place, side * place.radius, 46), side * 14, 0.44, side));
    }
  },
  hands(plant) {
    if (plant.leaf === "palmate") return;
    for (const perch of perches(plant, 2)) {
      drawHand(plant.front.at(perch, sideward(perch) * 30, 0.6, -sideward(perch)), plant);
    }
  },
  feathers(plant, { box, foreground }) {
    const { chance, habit } = plant;
    if (habit === "bracket") {
      for (const shelf of plant.leaves) {
        const nock = step(shelf, sideward(shelf) * 42, 22);
        plant.front.line([shelf, nock], 2);
        drawFeather(plant.front.at(nock, heading(shelf, nock), 0.56, 1.2), plant);
      }
      return;
    }
    series(4, (t, index) => {
      const at = pt(index % 2 ? box.left + 20 : box.right - 20, box.top * lerp(1, 0.55, t));
      drawFeather(foreground.at(at, chance.spread(70), 0.42), plant);
    });
  },
};
