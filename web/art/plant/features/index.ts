import { extent, type Mark } from "../ink/marks.ts";
import { Pen } from "../ink/pen.ts";
import type { Plant } from "../plant.ts";
import { AIR } from "./air.ts";
import { ARTEFACTS } from "./artefacts.ts";
import { CREATURES } from "./creatures.ts";
import { DOUBLES } from "./doubles.ts";
import { FLESH } from "./flesh.ts";
import { drawGround } from "./ground.ts";
import { GROWTHS } from "./growths.ts";
import type { Features, Stage } from "./stage.ts";

/** Features of leaves and stems alone are not here: the organs draw those themselves. */
const ADDITIONS: Features = { ...GROWTHS, ...FLESH, ...CREATURES, ...ARTEFACTS, ...AIR };

/** The entries of a table for the features that a plant has, in the table's order. */
function chosen<Draw>(table: Features<Draw>, plant: Plant): Draw[] {
  const features: readonly string[] = plant.features;
  return Object.entries(table).flatMap(([word, draw]) => (features.includes(word) ? [draw] : []));
}

/** The whole drawing: a grown plant with its features, in its surroundings. */
export function stagePlant(plant: Plant): Mark[] {
  const drawn = (): Mark[] => [...plant.pen.marks, ...plant.front.marks];
  const stage: Stage = { box: extent(drawn()), backdrop: new Pen(), foreground: new Pen() };
  for (const add of chosen(ADDITIONS, plant)) add(plant, stage);
  const figure = chosen(DOUBLES, plant).reduce<readonly Mark[]>(
    (marks, alter) => alter(marks, plant, stage),
    drawn(),
  );
  drawGround(plant, stage);
  return [...stage.backdrop.marks, ...figure, ...stage.foreground.marks];
}
