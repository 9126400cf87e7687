/** Made things that have no business growing. */
import { oval, trace, tube, walk } from "../ink/curves.ts";
import { lerp, ORIGIN, pose, pt, series, shift, sideward, step } from "../ink/geometry.ts";
import { BOLD, FINE, FIRM, HAIR } from "../ink/marks.ts";
import type { Pen } from "../ink/pen.ts";
import { PITH, TINTS } from "../palette.ts";
import { spot } from "../plant.ts";
import { type Features, focus, onStems, perches } from "./stage.ts";

/** A key 100 long, hanging by its bow. */
function drawKey(pen: Pen): void {
  pen.body(
    "-4,30! 4,30! 4,72! 24,72! 24,80! 15,80! 15,87! 24,87! 24,96! 4,96! 4,102! -4,102!",
    TINTS.yellow,
  );
  pen.body(oval(pt(0, 18), 18), TINTS.yellow);
  pen.body(oval(pt(0, 18), 9));
}

/** A round-topped door 100 high, ajar, standing on the origin. */
function drawDoor(pen: Pen): void {
  const doorway = "-30,0! -30,-70 -20,-100 20,-100 30,-70 30,0!";
  pen.at(pt(0, 3), 0, 1.13, 1.1).body(doorway, PITH);
  pen.body(doorway, TINTS.yellow);
  pen.blot("16,-96! 28,-80 30,-60 30,0! 24,0! 24,-70");
  pen.body("-30,0! -30,-70 -22,-96 4,-98 14,-70 14,9!", TINTS.brown, BOLD);
  pen.line("-19,2 -19,-88; -8,4 -8,-95; 3,7 3,-90", HAIR);
  pen.line("-30,-66 -10,-65; -30,-18 -10,-15", BOLD * 1.4);
  pen.blot([oval(pt(6, -44), 4), trace("6,-44! 9,-30! 3,-30!")]);
}

/** A dial 100 across, at a quarter to the hour. */
function drawDial(pen: Pen): void {
  pen.body(oval(ORIGIN, 50), PITH, BOLD);
  pen.loop(oval(ORIGIN, 44), HAIR);
  pen.line(
    series(12, (_, hour) => [
      step(ORIGIN, hour * 30, hour % 3 ? 35 : 29),
      step(ORIGIN, hour * 30, 43),
    ]),
    BOLD,
  );
  pen.blot("5,0 -10,-4 -38,0! -10,4; 0,5 -6,-12 -3,-27! 4,-12");
  pen.blot(oval(ORIGIN, 4));
}

export const ARTEFACTS: Features = {
  keys(plant) {
    for (const perch of perches(plant, 7)) {
      const hook = shift(perch, 0, 16);
      plant.front.line([perch, hook]);
      drawKey(plant.front.at(hook, plant.chance.spread(14), 0.42, sideward(perch)));
    }
  },
  door(plant) {
    const [head] = plant.heads;
    const roomy = head && head.radius > 26 ? head : undefined;
    const { x, y, radius } = plant.bulk ?? roomy ?? spot(pt(0, -38), 28);
    drawDoor(plant.front.at(pt(x, y + radius * 1.15), 0, (radius * (roomy ? 2.1 : 2.6)) / 100));
  },
  clockface(plant) {
    const head = focus(plant);
    drawDial(plant.front.at(head, 0, Math.max(head.radius, 26) / 52));
  },
  ribbon(plant) {
    const { chance } = plant;
    const [stem = ORIGIN] = onStems(plant, 1, 0.4, 0.4);
    const main = plant.bulk
      ? spot(shift(plant.bulk, 0, -plant.bulk.radius - 10), plant.bulk.radius)
      : spot(stem, 5);
    for (const tie of [
      main,
      ...onStems(plant, 4, 0.5, 0.8)
        .slice(1)
        .map((at) => spot(at, 3)),
    ]) {
      const pen = plant.front.at(tie, 0, tie === main ? 1 : 0.5, tie.x < -20 ? -1 : 1);
      const knot = pt(tie.radius + 2, 0);
      pen.body(
        tube([pt(-knot.x, -2), pt(0, 3), knot], () => 9),
        TINTS.red,
      );
      for (const angle of [92, 138]) {
        const tail = walk(
          pose(knot, angle),
          chance.between(58, 76),
          (t) => 38 * Math.sin(t * 7 + angle),
        );
        pen.body(
          tube(tail, (t) => lerp(4, 9, Math.abs(Math.sin(t * 5)))),
          TINTS.red,
          FINE,
        );
        pen.dotted(tail, 1.6);
      }
      pen.body(oval(knot, 5), TINTS.red);
    }
  },
  rings(plant) {
    const { x, y, radius } = plant.bulk ?? focus(plant);
    const woody = plant.habit === "tree" || plant.habit === "bracket";
    const pen = plant.front.at(
      pt(x, plant.has("door") ? y - radius * 2.7 : y),
      0,
      radius / 100,
      woody ? 0.8 : 1,
    );
    pen.body(oval(ORIGIN, 108), woody ? PITH : plant.tint);
    pen.loop(
      series(5, (t) => oval(ORIGIN, lerp(16, 90, t))),
      FIRM,
    );
  },
};
