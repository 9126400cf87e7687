import type { Plant } from "../plant.ts";
import type { Word } from "../vocabulary.ts";
import { growFern, growMoss } from "./ferns.ts";
import { growPitchers, growSucculent } from "./fleshy.ts";
import { growBrackets, growFungus } from "./fungi.ts";
import { growBulb, growGrass, growHerb, growRosette } from "./herbs.ts";
import { growAquatic, growCreeper, growHanging, growVine } from "./trailing.ts";
import { growShrub, growTree } from "./woody.ts";

const HABITS: Record<Word<"habit">, (plant: Plant) => void> = {
  herb: growHerb,
  rosette: growRosette,
  shrub: growShrub,
  tree: growTree,
  vine: growVine,
  creeper: growCreeper,
  grass: growGrass,
  fern: growFern,
  moss: growMoss,
  fungus: growFungus,
  bracket: growBrackets,
  bulb: growBulb,
  succulent: growSucculent,
  aquatic: growAquatic,
  pitcher: growPitchers,
  hanging: growHanging,
};

export function grow(plant: Plant): void {
  HABITS[plant.habit](plant);
}
