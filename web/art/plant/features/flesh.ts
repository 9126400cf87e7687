/** Where borrowed anatomy appears, besides taking the place of leaves. */
import { cornered, oval, spaced } from "../ink/curves.ts";
import { heading, lerp, pt, series, shift, step } from "../ink/geometry.ts";
import { FIRM } from "../ink/marks.ts";
import { drawEar, drawEye, drawFace, drawFeather, drawHand, drawMouth } from "../organs/anatomy.ts";
import { TINTS } from "../palette.ts";
import { spot } from "../plant.ts";
import { type Features, foci, perches } from "./stage.ts";

export const FLESH_FEATURES: Features = {
  eyes({ plant }) {
    for (const head of foci(plant, 7))
      drawEye(
        plant.front.at(head, plant.specimen.chance.spread(12), Math.max(head.radius, 15) / 44),
      );
  },
  faces({ plant }) {
    const trunk = plant.specimen.habit === "tree" ? plant.bulk : undefined;
    for (const place of trunk
      ? [spot(shift(trunk, 0, -16), trunk.radius * 1.25)]
      : foci(plant, 6)) {
      drawFace(
        plant.front.at(place, plant.specimen.chance.spread(12), Math.max(place.radius, 19) / 48),
      );
    }
  },
  teeth({ plant }) {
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
      drawMouth(plant.front.at(place, place.x * 0.3, Math.max(place.radius, 20) / 48));
  },
  ears({ plant }) {
    for (const mouth of plant.mouths) {
      const side = mouth.x < 0 ? -1 : 1;
      drawEar(plant.front.at(shift(mouth, side * mouth.radius, 52), side * 14, 0.44, side));
    }
  },
  hands({ plant }) {
    if (plant.specimen.leaf === "palmate") return;
    for (const perch of perches(plant, 2)) {
      drawHand(
        plant.front.at(perch, perch.x < 0 ? -30 : 30, 0.6, perch.x < 0 ? 1 : -1),
        plant.specimen,
      );
    }
  },
  feathers({ plant, box, foreground }) {
    const { chance, habit } = plant.specimen;
    if (habit === "bracket") {
      for (const shelf of plant.leaves) {
        const nock = step(shelf, shelf.x < 0 ? -42 : 42, 22);
        plant.front.line([shelf, nock], 2);
        drawFeather(plant.front.at(nock, heading(shelf, nock), 0.56, 1.2), plant.specimen);
      }
      return;
    }
    series(4, (t, index) => {
      const at = pt(index % 2 ? box.left + 20 : box.right - 20, box.top * lerp(1, 0.55, t));
      drawFeather(foreground.at(at, chance.spread(70), 0.42), plant.specimen);
    });
  },
};
